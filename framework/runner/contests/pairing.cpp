#include <mancala/runner/pairing.hpp>

namespace mancala {

void Forfeits::add(const Cause& cause) {
  games += cause.games;
  if (const auto known = std::ranges::find(causes, cause.reason, &Cause::reason);
      known != causes.end()) {
    known->games += cause.games;
    known->traceback = known->traceback.empty() ? cause.traceback : known->traceback;
  } else if (causes.size() < most_causes) {
    causes.push_back(cause);
  }
}

Forfeits& Forfeits::operator+=(const Forfeits& more) {
  const std::uint64_t all = games + more.games;
  for (const Cause& cause : more.causes) {
    add(cause);
  }
  games = all;
  return *this;
}

}  // namespace mancala
