#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <mancala/engine.hpp>
#include <mancala/runner/standings.hpp>

namespace mancala {

struct Entrant {
  std::string player;   ///< As records name it: with the effort that the match gave it.
  std::string entry{};  ///< As it was typed.
  std::string name{};   ///< What it calls itself; may be empty.
  /// What else makes it this player, such as a hash of its code. Only the same one resumes a run.
  std::string version{};

  [[nodiscard]] const std::string& shown() const { return name.empty() ? entry : name; }
};

/// How long a player's moves took.
struct Pace {
  double seconds = 0;
  double longest = 0;
  std::uint64_t moves = 0;

  [[nodiscard]] double mean_milliseconds() const {
    return moves == 0 ? 0 : 1000 * seconds / static_cast<double>(moves);
  }
  Pace& operator+=(const Pace& more) {
    return *this = {seconds + more.seconds, std::max(longest, more.longest), moves + more.moves};
  }
};

/// The games that a player has forfeited.
struct Forfeits {
  static constexpr std::size_t most_causes = 5;

  struct Cause {
    std::string reason;
    std::string traceback{};  ///< Of the first such game, if the player left one.
    std::uint64_t games = 1;
  };

  std::uint64_t games = 0;
  std::vector<Cause> causes{};  ///< The first few, in the order in which they came.

  void add(const Cause& cause);
  Forfeits& operator+=(const Forfeits& more);
};

/// What games must have in common to be counted together.
struct MatchTerms {
  std::string variant;
  std::string rules;    ///< The variant's key, which tells two versions of a game file apart.
  std::string clock{};  ///< Empty for none.
  std::size_t most_moves = usual_most_moves;
  std::optional<Milliseconds> move_time{};

  friend auto operator<=>(const MatchTerms&, const MatchTerms&) = default;
};

/// Two players' games on the same terms.
struct Pairing {
  MatchTerms terms;
  std::array<Entrant, 2> entrants;
  Standings standings{};
  std::array<Pace, 2> paces{};  ///< Of the games that this run played.
  std::array<Forfeits, 2> forfeits{};
};

}  // namespace mancala
