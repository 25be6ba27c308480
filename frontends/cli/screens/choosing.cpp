#include "screens/choosing.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <mancala/board/error.hpp>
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
    items.push_back({word.substr(0, 1), word, wording::tell_outcome(game, answer)});
  }
  list_items(console, items);
  for (;;) {
    const std::string typed = ask_menu(
        console, fmt::format("{} ({} or {}; or back)", wording::tell_question(game, question),
                             items[0].key, items[1].key));
    const std::string first_word = support::folded(typed.substr(0, typed.find(' ')));
    const auto item = std::ranges::find_if(items, [&](const MenuItem& each) {
      return first_word == each.key || first_word == support::words(each.title).front();
    });
    if (item != items.end()) {
      return static_cast<std::size_t>(item - items.begin());
    }
    if (first_word == "back") {
      return std::nullopt;
    }
    say_error(console, fmt::format("type {} for {}, or {} for {}", items[0].key, items[0].title,
                                   items[1].key, items[1].title));
  }
}

}  // namespace

std::string tell_choices(const Game& game, Side side) {
  const Board board = game.position().board();
  std::vector<std::string> choices;
  if (uses_digits(game.variant())) {
    choices.push_back(fmt::format("1-{}", board.pits()));
  } else if (board.rows() == 2) {
    choices.push_back(fmt::format("{}-{} or 1-{}", to_string(Pick(side, 0)),
                                  to_string(Pick(side, board.pits() - 1)), board.pits()));
  }
  for (const Place pit : board.rows() == 4 ? game.playable(side) : PitSet()) {
    choices.push_back(name_of({pit, side}, board));
  }
  return fmt::format("{}{}", fmt::join(choices, " "),
                     game.why_not(Pick::swap(side)) ? "" : ", or swap");
}

std::string tell_how_to_move(const Variant& variant) {
  const bool either = variant.traits().ways == Ways::either;
  if (variant.traits().rows == 4) {
    return either ? "Type a pit, as in A3, or a pit and your own left or right, as in A3L."
                  : "Type a pit, as in B3.";
  }
  if (uses_digits(variant)) {
    return "Type a pit's number, or a move as it is written, as in 76.";
  }
  return std::string("Type a pit's letter or number.") +
         (either ? " Add a hyphen, as in C-, to sow backwards." : "");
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
      throw InputError(fmt::format("{}. You can play {}", error.what(), tell_choices(game, side)));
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
