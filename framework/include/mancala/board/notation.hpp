#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include <mancala/board/move.hpp>
#include <mancala/board/position.hpp>

namespace mancala {

/// `A`, `B`, ... for South's pits and `a`, `b`, ... for North's.
char letter_of(Spot pit);
/// The pit that a letter names on the largest board.
std::optional<Spot> pit_of(char letter);

/// `C`, or `Cd` for a move made together.
std::string to_string(Move move);
std::string to_string(std::span<const Move> moves, std::string_view separator = "");
/// `4-4-4-4-4-4-4-4-4-4-4-4-0-0-S`
std::string to_string(const Position& position);

/// Reads a position of `pits` a row, whatever the rules; `Variant::position` checks those too.
/// Throws `InputError`.
Position parse_position(std::string_view text, int pits);

}  // namespace mancala
