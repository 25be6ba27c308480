#include "game/move_reader.hpp"

#include <fmt/format.h>

#include <mancala/board/error.hpp>
#include <mancala/board/notation.hpp>

#include "text/text.hpp"

namespace mancala::detail {
namespace {

constexpr std::string_view needs_both =
    "both players choose at once here, so write two letters, South's first, as in Aa";

}  // namespace

void MoveReader::read(char letter) {
  const int pits = game_->variant().size().pits;
  const auto pit = pit_of(letter);
  if (!pit || pit->pit() >= pits) {
    fail(letter,
         fmt::format("there is no such pit; South has A to {} and North a to {}",
                     letter_of({Side::south, pits - 1}), letter_of({Side::north, pits - 1})));
  }
  const bool together = !game_->is_over() && game_->position().turn() == Turn::both;
  if (together && pit->owner() != (south_choice_ ? Side::north : Side::south)) {
    fail(letter, needs_both);
  }
  if (const auto reason = game_->why_illegal(*pit)) {
    fail(letter, *reason);
  }
  if (together && !south_choice_) {
    south_choice_ = pit;
    return;
  }
  game_->play(south_choice_ ? Move::together(south_choice_->pit(), pit->pit())
                            : Move(pit->owner(), pit->pit()));
  south_choice_.reset();
  ++moves_read_;
}

void MoveReader::finish() const {
  if (south_choice_) {
    throw InputError(fmt::format("move {} ('{}') is incomplete: {}", moves_read_ + 1,
                                 letter_of(*south_choice_), needs_both));
  }
}

void MoveReader::fail(char letter, std::string_view reason) const {
  const std::string move =
      (south_choice_ ? std::string(1, letter_of(*south_choice_)) : "") + letter;
  throw InputError(
      fmt::format("move {} ({}) is illegal: {}", moves_read_ + 1, support::quote(move), reason));
}

}  // namespace mancala::detail
