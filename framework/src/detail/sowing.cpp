#include <map>
#include <mutex>
#include <tuple>

#include <mancala/detail/sowing.hpp>

namespace mancala::detail {

const SowingTable& SowingTable::shared(Route route, int pits) {
  static std::mutex mutex;
  static std::map<std::tuple<bool, bool, bool, int>, SowingTable> tables;
  const std::tuple key{route.sows_store, route.first_seed_back, route.skips_origin, pits};
  const std::scoped_lock lock(mutex);
  auto found = tables.find(key);
  if (found == tables.end()) {
    found = tables.emplace(key, SowingTable(route, pits)).first;
  }
  return found->second;
}

SowingTable::SowingTable(Route route, int pits)
    : changes_(index(Place::opponent(pits), 0)), landings_(changes_.size()) {
  const Board empty(pits);
  Silent silent;
  for (const Place pit : empty.all_pits()) {
    // Each handful is the one before it and one seed more, so one long walk fills them all.
    Board full = empty;
    full.add(pit, max_seeds);
    Hand hand = Walk(route).lift(full, pit, silent);
    Landing landing;
    for (int seeds = 1; seeds <= max_seeds; ++seeds) {
      Walk::drop(full, hand, landing, silent);
      Board before = empty;
      before.add(pit, seeds);
      // A single seed is the exception: it never goes back into its pit.
      Board after = seeds == 1 ? before : full;
      landings_[index(pit, seeds)] = seeds == 1 ? Walk(route).sow(after, pit, silent) : landing;
      changes_[index(pit, seeds)] = Access::lanes(after) - Access::lanes(before);
    }
  }
}

}  // namespace mancala::detail
