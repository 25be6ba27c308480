#pragma once

#include <functional>
#include <optional>

#include "play/controller.hpp"
#include "study/puzzles.hpp"
#include "study/replay.hpp"
#include "study/review.hpp"
#include "study/tutor.hpp"
#include "terminal/console.hpp"

// The conversations of the terminal game. Each returns when it is done, or throws `Quit`.
namespace mancala::cli {

void main_menu(Console& console, app::Profile& profile);
/// Asks for the opponent and the rest. Nothing if the player goes back.
std::optional<app::Match> set_up_match(Console& console, const Variant& variant,
                                       app::Profile& profile);
void play_match(Console& console, app::Controller& controller);
/// Resumes the saved match. Returns false if there is none.
bool continue_match(Console& console, app::Profile& profile);

void choose_lesson(Console& console, app::Profile& profile, const Variant& variant);
/// That lesson, and those after it for as long as the learner likes.
void take_lessons(Console& console, app::Profile& profile, const app::Course& course,
                  std::size_t first);

void past_games(Console& console, app::Profile& profile);
void save_options(Console& console, app::Profile& profile);
/// Shows every version of a save in conflict, and returns the rival that is chosen, if one is.
std::optional<std::size_t> choose_version(Console& console, const app::Autosave& autosave);
void show_notices(Console& console, app::Profile& profile);

void show_review(Console& console, const Record& record, const Review& review);
/// The lines that might have been played in place of the current move.
void show_variations(Console& console, const app::Replay& replay);

/// Asks puzzles until `count` are done or the player leaves.
void ask_puzzles(Console& console, app::Profile& profile, const Variant& variant,
                 app::PuzzleFinder& finder, std::size_t count);
/// Asks where the puzzles are to come from first.
void practise(Console& console, app::Profile& profile, const Variant& variant);

/// Lists the games by family, and lets them be searched. Nothing if the player goes back.
std::optional<Definition> choose_game(Console& console, std::string_view heading,
                                      const std::vector<Definition>& games);

}  // namespace mancala::cli
