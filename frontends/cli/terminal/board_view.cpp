#include "terminal/board_view.hpp"

#include <algorithm>

#include <fmt/format.h>

#include <mancala/board/notation.hpp>
#include <mancala/game/naming.hpp>
#include <mancala/game/summary.hpp>

#include "terminal/picture.hpp"
#include "text/text.hpp"

namespace mancala::cli {

namespace {

/// What the letters on the board mean.
std::string tell_marks(const Variant& variant, const Board& board, const app::Names& names) {
  std::string text = board.closed().empty() ? "" : " x: " + wording::tell_closed_pit(variant) + '.';
  for (const Place place :
       variant.traits().closure == Closure::drained ? board.closed() : PitSet()) {
    const Spot pit(place, board.mover());
    text += ' ' + wording::say("holds", {{"who", names[other(pit.owner())]},
                                         {"pit", label_of(pit, variant)}});
  }
  for (const MarkInfo& mark : variant.marks()) {
    if (!mark.pits.empty() && !board.marked(mark.symbol).empty()) {
      text += fmt::format(" {}: {}.", mark.symbol, wording::with_own_words(mark.meaning, variant));
    }
  }
  return text;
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
  console.say((stopped || game.is_over() ? "Game over." : app::tell_turn(game, names) + '.') +
              (legend.empty() ? "" : " Last move " + legend + ", last seed *.") +
              (target ? " The flag is at " +
                            (target->is_store() ? "your store"
                                                : '(' + label_of(*target, game.variant()) + ')') +
                            '.'
                      : "") +
              tell_marks(game.variant(), game.position().board(), names));
}

void show_board_in_mid_move(Console& console, const Game& game, const app::Names& names,
                            const Events& so_far) {
  const Position now = replayed(game.position(), so_far);
  const int held = game.position().board().total_seeds() - now.board().total_seeds();
  const Spot hand = where_the_hand_is(so_far);
  console.write('\n' + draw_board(console, game.variant(), now, names, {.landings = {hand}}));
  console.say(fmt::format("The hand is at {} (*){}.", name_of(hand, now.board()),
                          held > 0 ? ", holding " + support::counted(held, "seed") : ""));
}

void show_diagram(Console& console, const app::Diagram& diagram, const app::Names& names) {
  const Game after = diagram.after();
  const Spot origin(Side::south, diagram.move.pit());
  const Spot landing = summarise(after.events_of(1), Side::south).landing->pit;
  console.write(
      '\n' + draw_board(console, after.variant(), after.start(), names, {.hint = origin}) + '\n');
  console.say(diagram.title + ". " + narrate(after, 1, names), Style::mark);
  console.write(
      '\n' + draw_board(console, after.variant(), after.position(), names, {{origin}, {landing}}));
}

void show_ending(Console& console, const app::Ending& ending) {
  console.say(ending.reason);
  for (const std::string& sum : ending.sums) {
    console.row("  ", sum);
  }
  console.say(ending.result, Style::mark);
  for (const auto& [round, south, north] : ending.rounds) {
    console.write(fmt::format("  {:<7}{:>12}{:>12}\n", round, south, north));
  }
  for (const std::string* line : {&ending.match, &ending.tally}) {
    if (!line->empty()) {
      console.say(*line);
    }
  }
}

void show_rules(Console& console, const Variant& variant) {
  console.say(app::tell_variant(variant), Style::strong);
  if (!variant.about().summary.empty()) {
    console.say(variant.about().summary);
  }
  console.say();
  int number = 0;
  for (const std::string& paragraph : app::tell_rules(variant)) {
    console.row(fmt::format("{:>2}. ", ++number), paragraph);
  }
  // The last is the one that is most the game's own.
  if (const auto diagrams = app::diagrams_of(variant); !diagrams.empty()) {
    show_diagram(console, diagrams.back(), {"South", "North"});
  }
}

}  // namespace mancala::cli
