#include <mutex>
#include <set>
#include <unordered_set>

#include <mancala/policies/reason.hpp>

namespace mancala::detail {

std::string_view lasting(std::string_view text) {
  // A search asks for the same few texts millions of times, so each thread remembers its own.
  static thread_local std::unordered_set<std::string_view> known;
  if (const auto found = known.find(text); found != known.end()) {
    return *found;
  }
  static std::mutex mutex;
  static std::set<std::string, std::less<>> kept;
  const std::scoped_lock lock(mutex);
  return *known.insert(*kept.emplace(text).first).first;
}

}  // namespace mancala::detail
