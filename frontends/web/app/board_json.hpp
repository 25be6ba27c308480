#pragma once

#include <cstddef>

#include <mancala/game/game.hpp>

#include "json.hpp"
#include "match/match.hpp"

namespace mancala::web {

/// A hollow's place in a `Board`'s list: South's pits, North's, and then the two stores.
std::size_t index_of(Spot spot, const Position& position);
/// The inverse. Throws `InputError` if there is no such hollow.
Spot spot_at(std::size_t index, const Position& position);

/// A `Board`, with `near` at the bottom.
Json board_json(const Variant& variant, const Position& position, const app::Names& names = {},
                Side near = Side::south);

/// The `Animation` of some events.
Json animation_json(const Position& before, const Events& events);

/// The `Preview` of a legal choice: where its seeds would fall, and what it would take.
Json preview_json(const Game& game, Pick choice);

/// Marks on a board what the game's last move played, took and lost.
void mark_last_move(Json& board, const Game& game);

/// Puts a few words on a hollow, in one of the tones of `said`.
void put_tag(Json& board, std::size_t index, std::string_view text, const char* tone);

}  // namespace mancala::web
