#include "screens/choosing.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <mancala/board/error.hpp>
#include <mancala/board/message.hpp>
#include <mancala/board/notation.hpp>
#include <mancala/game/draft.hpp>
#include <mancala/game/naming.hpp>

#include "screens/prompts.hpp"
#include "terminal/board_view.hpp"
#include "text/text.hpp"

namespace mancala::cli {

namespace {

/// Which answer the player gives; nothing for `back`.
std::optional<std::size_t> ask(Console& console, const Game& game,
                               const MoveDraft::Question& question) {
  std::vector<MenuItem> items;
  for (const Pick answer : question.answers) {
    const std::string word = wording::tell_answer(game, question, items.size());
    items.push_back({std::to_string(items.size() + 1), word, wording::tell_outcome(game, answer)});
  }
  list_items(console, items);
  for (;;) {
    const std::string typed = support::folded(ask_menu(
        console,
        wording::paragraph({wording::tell_question(game, question), tr("(1 or 2; or back)")})));
    const auto begins = [&](const MenuItem& each) {
      return !typed.empty() && typed != "back" && support::folded(each.title).starts_with(typed);
    };
    const auto item = std::ranges::count_if(items, begins) == 1
                          ? std::ranges::find_if(items, begins)
                          : std::ranges::find(items, typed, &MenuItem::key);
    if (item != items.end()) {
      return static_cast<std::size_t>(item - items.begin());
    }
    if (typed == "back") {
      return std::nullopt;
    }
    say_error(console, tr("type the number of an answer, or its first letter"));
  }
}

}  // namespace

std::string tell_choices(const Game& game, Side side) {
  const Board board = game.position().board();
  std::vector<std::string> choices;
  if (uses_digits(game.variant())) {
    choices.push_back(fmt::format("1-{}", board.pits()));
  } else if (board.rows() == 2) {
    choices.push_back(support::any_listed(
        std::array{to_string(Pick(side, 0)) + '-' + to_string(Pick(side, board.pits() - 1)),
                   fmt::format("1-{}", board.pits())}));
  }
  for (const Place pit : board.rows() == 4 ? game.playable(side) : PitSet()) {
    choices.push_back(name_of({pit, side}, board));
  }
  const Blanks pits{{"pits", fmt::format("{}", fmt::join(choices, " "))}};
  return game.why_not(Pick::swap(side)) ? pits.front().text
                                        : tr_as("name", "{pits}, or swap", pits);
}

std::string tell_how_to_move(const Variant& variant) {
  const bool either = variant.traits().ways == Ways::either;
  if (variant.traits().rows == 4) {
    return either ? tr("Type a pit, as in A3, or a pit and your own left or right, as in A3L.")
                  : tr("Type a pit, as in B3.");
  }
  if (uses_digits(variant)) {
    return tr("Type a pit's number, or a move as it is written, as in 76.");
  }
  return wording::paragraph({tr("Type a pit's letter or number."),
                             either ? tr("Add a hyphen, as in C-, to sow backwards.") : ""});
}

std::optional<Pick> complete_choice(Console& console, const Game& game, const app::Names& names,
                                    Side side, std::string_view line) {
  MoveDraft draft = [&] {
    try {
      return MoveDraft(game, line, side);
    } catch (const InputError& error) {
      if (game.position().board().rows() == 2) {
        throw;
      }
      throw InputError(
          wording::paragraph({support::as_sentence(error.what()),
                              tr("You can play {pits}.", {{"pits", tell_choices(game, side)}})}));
    }
  }();
  while (const auto question = draft.question()) {
    if (!question->offer.empty()) {
      show_board_in_mid_move(console, game, names, question->so_far);
    }
    const auto answer = ask(console, game, *question);
    if (!answer) {
      return std::nullopt;
    }
    draft.answer(*answer);
  }
  return draft.move();
}

}  // namespace mancala::cli
