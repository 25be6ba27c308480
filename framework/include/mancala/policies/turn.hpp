#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include <mancala/policies/questions.hpp>

namespace mancala {

struct PlainTurns {
  static constexpr Axis axis = Axis::turn;
  static constexpr std::string_view summary =
      "The players take turns, unless a move earns another.";

  static bool is_in_force() { return false; }
  static NextTurn next_turn(const Board& /*board*/, const HandState& /*hand*/, bool earned) {
    return {earned};
  }
  static std::string describe() { return {}; }
};

struct SecondMove {
  static constexpr Axis axis = Axis::turn;
  static constexpr bool ignores_stores = true;
  static constexpr char mark = '2';

  static NextTurn next_turn(const Board& board, const HandState& hand, bool earned) {
    const bool due = !hand.captured_at.empty() && board.turn_mark() != mark;
    return due && !board.filled().own().empty() ? NextTurn{true, mark} : NextTurn{earned};
  }
  static std::vector<MarkInfo> marks(const Board& /*board*/) { return {{mark, "second move"}}; }
  static std::string describe() {
    return "If a handful of your move ends in a capture you must make a second move, which never "
           "earns a third.";
  }
};

struct PieRule {
  enum class After : std::uint8_t { never, turn, move };

  static constexpr Axis axis = Axis::turn;
  static constexpr bool ignores_stores = true;
  static constexpr bool keeps_to_route = true;

  After after = After::turn;

  [[nodiscard]] bool is_in_force() const { return after != After::never; }
  static char first_mark() { return '1'; }
  [[nodiscard]] NextTurn next_turn(const Board& board, const HandState& /*hand*/,
                                   bool earned) const {
    if (board.turn_mark() != first_mark()) {
      return {earned};
    }
    return earned && after == After::turn ? NextTurn{true, first_mark()}
                                          : NextTurn{false, swap_mark};
  }
  static std::vector<MarkInfo> marks(const Board& /*board*/) {
    return {{first_mark(), "first turn"}, {swap_mark, "may swap"}};
  }
  [[nodiscard]] std::string describe() const {
    return std::string(after == After::turn ? "After the first player's whole turn"
                                            : "After the first move, which earns no other") +
           ", the second player may swap instead of sowing: the rows and the stores are exchanged, "
           "and the first player moves.";
  }
  static Option<PieRule, After> pie_option() {
    return {"pie",
            &PieRule::after,
            {{"off", After::never, "there is no swap"},
             {"turn", After::turn, "sides may be swapped after the first turn"},
             {"move", After::move, "sides may be swapped after the first move"}}};
  }

  static Settings<PieRule> settings() { return {pie_option()}; }
};

}  // namespace mancala
