#include "terminal/board_view.hpp"

#include <algorithm>

#include <fmt/format.h>

#include <mancala/board/message.hpp>
#include <mancala/board/notation.hpp>
#include <mancala/game/naming.hpp>
#include <mancala/game/summary.hpp>

#include "terminal/picture.hpp"
#include "text/text.hpp"

namespace mancala::cli {

namespace {

/// What the letters on the board mean.
std::string tell_marks(const Variant& variant, const Board& board, const app::Names& names) {
  std::vector<std::string> told{
      board.closed().empty() ? "" : "x: " + wording::tell_closed_pit(variant) + '.'};
  for (const Place place :
       variant.traits().closure == Closure::drained ? board.closed() : PitSet()) {
    const Spot pit(place, board.mover());
    told.push_back(names.tr_of(other(pit.owner()), "{who} holds {pit}.", "You hold {pit}.",
                               {{"pit", label_of(pit, variant)}}));
  }
  for (const MarkInfo& mark : variant.marks()) {
    if (!mark.pits.empty() && !board.marked(mark.symbol).empty()) {
      told.push_back(
          fmt::format("{}: {}.", mark.symbol, wording::with_own_words(tr(mark.meaning), variant)));
    }
  }
  return wording::paragraph(told);
}

std::string tell_flag(Spot flag, const Variant& variant) {
  return flag.is_store() ? tr("The flag is at your store.")
                         : tr("The flag is at ({pit}).", {{"pit", label_of(flag, variant)}});
}

}  // namespace

void show_board(Console& console, const Game& game, const app::Names& names,
                const Pointers& pointers) {
  const auto& [hint, target, stopped] = pointers;
  Highlights highlights{.target = target};
  if (hint && !hint->is_swap()) {
    highlights.hint = Spot(hint->side(), hint->pit());
  }
  const Events events = game.events_of(game.moves().size());
  std::string legend;
  for (const Side side : sides) {
    if (const Summary move = summarise(events, side); move.landing) {
      highlights.origins.emplace_back(side, game.moves().back().pit(side));
      highlights.landings.push_back(move.landing->pit);
      legend += fmt::format("[{}]", label_of(highlights.origins.back(), game.variant()));
    }
  }
  console.write('\n' + draw_board(console, game.variant(), game.position(), names, highlights));
  console.say(wording::paragraph(
      {stopped || game.is_over() ? tr("Game over.") : app::tell_turn(game, names) + '.',
       legend.empty() ? "" : tr("Last move {pits}, last seed *.", {{"pits", legend}}),
       target ? tell_flag(*target, game.variant()) : "",
       tell_marks(game.variant(), game.position().board(), names)}));
}

void show_board_in_mid_move(Console& console, const Game& game, const app::Names& names,
                            const Events& so_far) {
  const Position now = replayed(game.position(), so_far);
  const int held = game.position().board().total_seeds() - now.board().total_seeds();
  const Spot hand = where_the_hand_is(so_far);
  console.write('\n' + draw_board(console, game.variant(), now, names, {.landings = {hand}}));
  const Blanks pit{{"pit", name_of(hand, now.board())}};
  console.say(held > 0 ? tr_count("The hand is at {pit} (*), holding {n} seed.",
                                  "The hand is at {pit} (*), holding {n} seeds.", held, pit)
                       : tr("The hand is at {pit} (*).", pit));
}

void show_diagram(Console& console, const app::Diagram& diagram, const app::Names& names) {
  const Game after = diagram.after();
  const Spot origin(Side::south, diagram.move.pit());
  const Spot landing = summarise(after.events_of(1), Side::south).landing->pit;
  console.write(
      '\n' + draw_board(console, after.variant(), after.start(), names, {.hint = origin}) + '\n');
  console.say(diagram.title + ". " + wording::tell_move(after, 1, names), Style::mark);
  console.write(
      '\n' + draw_board(console, after.variant(), after.position(), names, {{origin}, {landing}}));
}

void show_ending(Console& console, const app::Ending& ending) {
  console.say(ending.title, Style::mark);
  for (const std::vector<std::string>& row : ending.rounds) {
    console.write(fmt::format("  {:<7}{:>12}{:>12}\n", row[0], row[1], row[2]));
  }
  for (const std::string& line : ending.lines) {
    console.say(line);
  }
}

void show_rules(Console& console, const Variant& variant) {
  console.say(app::tell_variant(variant), Style::strong);
  if (!variant.about().summary.empty()) {
    console.say(tr(variant.about().summary));
  }
  console.say();
  int number = 0;
  for (const std::string& paragraph : app::tell_rules(variant)) {
    console.row(fmt::format("{:>2}. ", ++number), paragraph);
  }
  // The last is the one that is most the game's own.
  if (const auto diagrams = app::diagrams_of(variant); !diagrams.empty()) {
    show_diagram(console, diagrams.back(), {});
  }
}

}  // namespace mancala::cli
