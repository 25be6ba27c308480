#include <string>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include <mancala/board/message.hpp>
#include <mancala/game/draft.hpp>

#include "screens/choosing.hpp"
#include "screens/conversations.hpp"
#include "screens/prompts.hpp"
#include "study/practice.hpp"
#include "terminal/board_view.hpp"
#include "text/text.hpp"

namespace mancala::cli {
namespace {

void show_refutation(Console& console, Game game, Move tried, const std::vector<Move>& line) {
  const app::Names names{};
  game.play(tried);
  for (const Move move : line) {
    const std::string name = written(game, move);
    game.play(move);
    console.say(fmt::format("{}: {}", name, wording::headline(game, game.moves().size(), names)));
  }
  show_board(console, game, names);
  if (game.is_over()) {
    console.say(app::tell_ending(game, names, std::nullopt).title);
  }
}

/// Returns false if the player leaves.
bool ask_puzzle(Console& console, app::Practice& practice) {
  const app::Names names{};
  const Game& game = practice.puzzle().game;
  const Side side = practice.puzzle().answer.side();
  show_board(console, game, names);
  console.say(practice.task(), Style::mark);
  for (;;) {
    const std::string line = support::folded(ask_menu(
        console, tr("Your move ({pits}), answer or menu", {{"pits", tell_choices(game, side)}})));
    if (line == "menu" || line == "back") {
      return false;
    }
    if (line == "answer") {
      console.say(practice.reveal(), Style::mark);
      return true;
    }
    try {
      if (!MoveDraft::is_move(game, line)) {
        console.say(wording::paragraph(
            {tell_how_to_move(game.variant()), tr("Or type answer, menu or quit.")}));
      } else if (const auto choice = complete_choice(console, game, names, side, line)) {
        const app::Practice::Feedback feedback = practice.attempt(*choice);
        console.say(feedback.text, feedback.right ? Style::mark : Style::warning);
        if (feedback.right) {
          return true;
        }
        show_refutation(console, game, *choice, feedback.refutation);
        console.say(tr("Here is the puzzle again."));
        show_board(console, game, names);
      }
    } catch (const InputError& error) {
      say_error(console, error.what());
    }
  }
}

}  // namespace

void ask_puzzles(Console& console, app::Profile& profile, const Variant& variant,
                 app::PuzzleFinder& finder, std::size_t count) {
  app::Practice practice(profile, variant);
  for (std::size_t number = 1; number <= count; ++number) {
    auto puzzle = finder.find(practice.level());
    if (!puzzle) {
      console.say(tr("This game has no more puzzles."));
      return;
    }
    practice.pose(std::move(*puzzle));
    console.say();
    console.say(tr("Puzzle {number}, at level {level} of {top_puzzle_level}",
                   {{"number", number},
                    {"level", practice.level()},
                    {"top_puzzle_level", app::top_puzzle_level}}),
                Style::strong);
    if (!ask_puzzle(console, practice)) {
      return;
    }
  }
}

void practise(Console& console, app::Profile& profile, const Variant& variant) {
  std::vector<Game> own = app::past_games_of(profile, variant);
  const auto source = own.empty()
                          ? 0
                          : pick(console, tr("Which puzzles?"),
                                 {{"1", tr("New ones")}, {"2", tr("From your past games")}}, 0);
  if (source) {
    app::PuzzleFinder finder(variant, profile.folders(), app::any_seed(),
                             *source == 1 ? std::move(own) : std::vector<Game>());
    ask_puzzles(console, profile, variant, finder, SIZE_MAX);
  }
}

}  // namespace mancala::cli
