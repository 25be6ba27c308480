#include "match/advice.hpp"

#include <algorithm>
#include <functional>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <mancala/board/notation.hpp>
#include <mancala/game/exercise.hpp>
#include <mancala/game/naming.hpp>
#include <mancala/game/summary.hpp>

#include "text/text.hpp"

namespace mancala::app {

std::string tell_preview(const Game& game, Pick choice) {
  if (choice.is_swap()) {
    return "Swap: the rows and the stores would change hands.";
  }
  const Side side = choice.side();
  const Events events = game.preview_alone(choice);
  const Summary move = summarise(events, side);
  std::string text =
      fmt::format("From {}{}{}, ", place_name({side, choice.pit()}, game),
                  tell_choice_of_way(game, choice, move, " "),
                  game.position().turn() == Turn::both ? ", if the other hand kept still" : "");
  if (move.lifted.size() > 1) {
    text += move.cut_short ? "after an endless relay "
                           : fmt::format("after {} laps ", move.lifted.size());
  }
  text += "the last seed would fall in " + place_name(move.landing->pit, game);
  std::vector<std::string> gains;
  if (!move.captured.empty()) {
    gains.push_back(fmt::format("capture {}{}", move.seeds_captured(),
                                move.claimed ? ", claiming the pit" : ""));
  } else if (move.refused) {
    gains.push_back(fmt::format("capture nothing: {}", move.why));
  }
  if (const int given = summarise(events, other(side)).seeds_captured(); given > 0) {
    gains.push_back(fmt::format("give away {}", given));
  }
  if (move.earned_move) {
    gains.emplace_back("earn another move");
  }
  if (!gains.empty()) {
    text += (game.variant().traits().has_hooks ? "; the move would " : " and ") +
            support::listed(gains, "and");
  }
  return text + (events.back().kind == Event::Kind::end ? ". The game would end." : ".");
}

std::string tell_hint(const Game& game, Pick choice) {
  if (choice.is_swap()) {
    return "Swap, since the other side of the board is the better one.";
  }
  const Side side = choice.side();
  const Summary move = summarise(game.preview_alone(choice), side);
  std::vector<std::string> merits;
  if (!move.captured.empty()) {
    merits.push_back(fmt::format("captures {}", move.seeds_captured()));
  }
  if (move.earned_move) {
    merits.emplace_back("earns another move");
  }
  if (game.position().turn() != Turn::both) {
    Game next = game;
    next.play(choice);
    const int threat = greatest_capture(game, other(side));
    if (next.winner() == win_for(side)) {
      merits.emplace_back("wins the game");
    } else if (!move.earned_move && greatest_capture(next, other(side)) < threat) {
      merits.push_back("escapes a threat to capture " + support::counted(threat, "seed"));
    } else if (merits.empty() && greatest_capture(next, side) > greatest_capture(game, side)) {
      merits.push_back("threatens to capture " +
                       support::counted(greatest_capture(next, side), "seed"));
    }
  }
  return fmt::format("{} {}.", written(game, choice),
                     merits.empty() ? "gains nothing at once, but leaves the best prospects"
                                    : support::listed(merits, "and"));
}

std::string tell_outcome(const Game& game, Pick choice) {
  const Summary move = summarise(game.preview_alone(choice), choice.side());
  return fmt::format(
      "{}ends in {}",
      move.captured.empty() ? "" : fmt::format("captures {}, ", move.seeds_captured()),
      place_name(move.landing->pit, game));
}

std::string tell_question(const Game& game, const MoveDraft::Question& question) {
  return question.offer.empty()
             ? "Which way?"
             : support::capitalised(with_own_words(question.offer, game.variant())) + '?';
}

}  // namespace mancala::app
