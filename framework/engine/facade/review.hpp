#pragma once

#include <optional>

#include <mancala/engine.hpp>

namespace mancala::engine {

/// Judges the choice of `side` by an analysis of every move. A sure win outranks any guess, and any
/// guess a sure loss.
Remark remark_on(Move played, Side side, const Analysis& analysis, const Traits& traits);

std::optional<std::size_t> find_turning_point(const Review& review);

Review review_with(Engine& engine, const Game& game, const Limits& limits, const Watch& watch);

}  // namespace mancala::engine
