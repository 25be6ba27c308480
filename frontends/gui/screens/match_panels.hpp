#pragma once

#include <span>
#include <string>

#include "match/narration.hpp"
#include "shell.hpp"

namespace mancala::gui {

// The panels of text under the board during a match.

/// What has just happened, with the preview under it, or in its place if both will not fit.
void draw_message(const Widgets& ui, Rect box, const std::string& text, bool is_warning,
                  const std::string& preview);

/// How the round ended, after the account of its last move if there is room.
void draw_ending(const Widgets& ui, Rect box, const app::Match& match,
                 const std::string& last_move);

/// Whether the match is saved and, if it is, the tally and the last of `moves`.
void draw_state(Shell& shell, const Widgets& ui, Rect foot, const app::Match& match,
                std::span<const ListedMove> moves, Action on_save_state, Action on_moves);

/// A line for each player's latest turn, the later one brighter.
void draw_latest_turns(const Widgets& ui, Rect box, const std::vector<std::string>& turns);

/// Lists every move, the latest first. `replay` gets one's number, from 1.
void open_moves(Shell& shell, const app::Match& match,
                const std::function<void(std::size_t)>& replay);

}  // namespace mancala::gui
