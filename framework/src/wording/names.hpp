#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include <mancala/board/message.hpp>
#include <mancala/board/side.hpp>

namespace mancala::wording {

/// "South" or "North", in the player's language.
inline std::string tell_side(Side side) {
  return side == Side::south ? tr_as("name", "South") : tr_as("name", "North");
}

/// What the players are called, and which of them, if either, is spoken to.
struct Names : BySide<std::string> {
  Names() : Names(tell_side(Side::south), tell_side(Side::north)) {}
  Names(std::string souths, std::string norths) : BySide{std::move(souths), std::move(norths)} {}

  [[nodiscard]] Names speaking_to(Side side) const {
    Names names = *this;
    names[side] = tr_as("name", "You");
    names.you = side;
    return names;
  }

  /// One of two messages, by whether that side is spoken to. Their name fills `{who}`.
  [[nodiscard]] std::string tr_of(Side side, std::string_view of_them, std::string_view to_you,
                                  Blanks blanks = {}) const {
    blanks.emplace_back("who", (*this)[side]);
    return tr(you == side ? to_you : of_them, blanks);
  }

  /// The same for messages that depend on a count.
  [[nodiscard]] std::string tr_count_of(Side side, std::string_view one_of_them,
                                        std::string_view many_of_them, std::string_view one_to_you,
                                        std::string_view many_to_you, std::int64_t count,
                                        Blanks blanks = {}) const {
    blanks.emplace_back("who", (*this)[side]);
    return you == side ? tr_count(one_to_you, many_to_you, count, std::move(blanks))
                       : tr_count(one_of_them, many_of_them, count, std::move(blanks));
  }

  std::optional<Side> you;
};

}  // namespace mancala::wording
