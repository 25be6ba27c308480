#pragma once

#include <functional>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "match/match.hpp"
#include "platform/folders.hpp"
#include "search/alpha_beta.hpp"

namespace mancala::app {

/// How one move compares with the best. Values are final margins in seeds.
struct Remark {
  Side side;  ///< Who made it; of a move made together, whoever lost more by it.
  Move played;
  Move best;
  double cost = 0;
  double south_value = 0;  ///< After the move.
  bool proved = false;
  bool is_mistake = false;
  std::vector<Move> punishment{};  ///< How play should go on after the move.
  std::vector<Move> best_line{};
  std::string_view
      decides{};  ///< Where the rules name the winner: "loses the game", "misses a win".
};

struct Review {
  double first_south_value = 0;
  std::vector<Remark> remarks;  ///< One for each move.
  /// The loser's mistake after which the winner was always ahead, or else the costliest mistake.
  std::optional<std::size_t> turning_point;

  /// South's value at the start and after each move.
  [[nodiscard]] std::vector<double> chart() const;
  /// The remark on a move in words: the better move and the line that punishes this one.
  [[nodiscard]] std::string tell(std::size_t move) const;
};

inline constexpr engine::Milliseconds usual_review_time{100};

/// Searches the position before each move within `limits`. A review that is stopped is worthless.
Review review_game(const Game& game, const Folders& folders, const engine::Limits& limits,
                   const std::stop_token& stop, const std::function<void(double)>& on_progress);

/// As `tell_value`, but "wins" or "loses" where the rules name a winner and one is in sight.
std::string tell_score(engine::Score score, const Variant& variant);
/// "+3.5", or "+4" if it is proved.
std::string tell_value(double seeds, bool proved);

}  // namespace mancala::app
