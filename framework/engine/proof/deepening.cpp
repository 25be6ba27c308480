#include <mutex>

#include "proof/methods.hpp"
#include "proof/seeker.hpp"
#include "resources/parallel.hpp"

namespace mancala::engine {

namespace {

constexpr std::uint64_t least_nodes_for_threads = 20'000;
constexpr double most_positions_kept = 0x1p26;

/// One kind of seeker, and how far it has got.
struct Campaign {
  bool is_hasty;
  int depth = 0;
  std::uint64_t nodes = 0;
};

/// Asks, at one depth, the easiest open question from each end of each move's bounds. Threads take
/// the moves in order, so the first that wins is always found.
class Pass {
 public:
  Pass(const Workshop& shop, Ledger::Aim aim, int depth)
      : shop_(&shop), ledger_(shop.ledger), aim_(aim), depth_(depth) {}

  void work(Seeker& seeker) {
    const Side mover = shop_->game->position().board().mover();
    std::unique_lock lock(mutex_);
    const auto reach = [&](Move move, Side side, int target) {
      lock.unlock();
      const auto value = seeker.reach(move, side, target, depth_);
      lock.lock();
      return value;
    };
    while (next_ < ledger_->entries().size()) {
      Ledger::Entry& entry = ledger_->entries()[next_++];
      const auto doubt = [&] { return ledger_->doubt(entry, aim_); };
      for (std::optional<int> least;
           !doubt().is_exact() && (least = reach(entry.move, mover, doubt().lower + 1));) {
        ledger_->narrow(entry, {*least, max_seeds}, depth_);
      }
      while (!cap_holds_ && !doubt().is_exact() && ledger_->caps(entry, aim_)) {
        const auto theirs = reach(entry.move, other(mover), 1 - doubt().upper);
        if (!theirs) {
          cap_holds_ = !shop_->problem->all_moves;
          break;
        }
        ledger_->narrow(entry, {-max_seeds, -*theirs}, depth_);
        has_lowered_ = true;
      }
    }
  }

  /// Whether the same depth may lower the position's upper bound again.
  [[nodiscard]] bool is_worth_repeating() const {
    return has_lowered_ && !cap_holds_ && !shop_->problem->all_moves;
  }

 private:
  const Workshop* shop_;
  Ledger* ledger_;
  Ledger::Aim aim_;
  int depth_;
  std::mutex mutex_;
  std::size_t next_ = 0;
  bool cap_holds_ =
      false;  ///< One move keeps the upper bound where it is, so the others do not matter.
  bool has_lowered_ = false;
};

}  // namespace

/// Where a repetition can help a player, hasty and careful seekers get equal shares of the effort.
void prove_by_deepening(const Workshop& shop, Ledger::Aim aim) {
  const Variant& variant = shop.game->variant();
  const Board root = shop.game->position().board();
  const Traits traits = traits_from(variant, root);
  Board all_in_play = root;
  all_in_play.add(Place::own(0),
                  traits.stores_shrink ? root.total_seeds() - root.seeds_in_play() : 0);
  Seeker::Shared shared{
      shop.game,
      shop.problem->evaluation.suited_to(variant, root),
      shop.endgames,
      SearchTable(shop.hash_bytes(std::min(most_positions_kept, 16 * difficulty(all_in_play)))),
      shop.budget,
      shop.ledger->counts_wins()};
  std::vector<Campaign> campaigns{{.is_hasty = true}};
  if (traits.can_repeat && variant.detail_referee().on_repetition().kind != Verdict::Kind::draw) {
    campaigns.push_back({.is_hasty = false});
  }
  while (!campaigns.empty() && !shop.ledger->is_done(aim) && !shop.budget->spend(0)) {
    const auto campaign = std::ranges::min_element(campaigns, {}, &Campaign::nodes);
    const std::uint64_t before = shop.budget->nodes();
    Pass pass(shop, aim, campaign->depth + 1);
    in_parallel(
        campaign->nodes > least_nodes_for_threads ? useful_threads(shop.problem->threads) : 1,
        [&](int /*thread*/) {
          Seeker seeker(shared, campaign->is_hasty);
          pass.work(seeker);
        });
    campaign->nodes += shop.budget->nodes() - before;
    campaign->depth += pass.is_worth_repeating() ? 0 : 1;
    if (campaign->depth == max_search_depth) {
      campaigns.erase(campaign);
    }
    shop.ledger->report();
  }
}

}  // namespace mancala::engine
