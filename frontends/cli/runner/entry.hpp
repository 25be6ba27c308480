#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include <mancala/runner/contest.hpp>

#include "command.hpp"

namespace mancala::cli {

/// What the words and flags of `match` or `tournament` ask for.
struct Entry {
  /// Throws `InputError`.
  Entry(const Invocation& call, std::uint64_t usual_games);

  static std::vector<Flag> flags();

  Schedule schedule;
  std::vector<Contestant> contestants;
  std::map<std::string, Milliseconds> time_limits;  ///< By `Entrant::player`.
  /// Of each Hard that may have to learn first, so that its progress can be shown.
  std::vector<Equipment> timed_engines;
};

}  // namespace mancala::cli
