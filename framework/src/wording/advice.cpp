#include "wording/advice.hpp"

#include <algorithm>

#include <mancala/game/exercise.hpp>
#include <mancala/game/naming.hpp>
#include <mancala/game/summary.hpp>

#include "text/text.hpp"
#include "wording/terms.hpp"

namespace mancala::wording {

std::string tell_preview(const Game& game, Pick choice) {
  if (choice.is_swap()) {
    return say("would-swap");
  }
  const Variant& variant = game.variant();
  const Side side = choice.side();
  const Events events = game.preview_alone(choice);
  const Summary move = summarise(events, side);
  const bool takes_from_hand = move.lifted.front().pit.is_store() && !move.captured.empty();
  const bool has_choice =
      !takes_from_hand && std::ranges::any_of(game.choices(side), [&](Pick each) {
        return each.pit() == choice.pit() && each.way() != choice.way();
      });
  std::vector told{say(has_choice ? "would-land-way" : "would-land",
                       {{"from", place_name({side, choice.pit()}, variant)},
                        {"way", tell_way(choice)},
                        {"pit", place_name(move.landing->pit, variant)}})};
  if (move.lifted.size() > 1) {
    told.push_back(say(move.cut_short ? "would-not-end" : "would-relay",
                       {{"handfuls", static_cast<int>(move.lifted.size())}}));
  }
  if (!move.captured.empty()) {
    told.push_back(
        say(move.claimed ? "would-claim" : "would-capture", {{"seeds", move.seeds_captured()}}));
  } else if (move.refused) {
    told.push_back(say("would-be-refused", {{"why", move.why}}));
  }
  const int given = summarise(events, other(side)).seeds_captured();
  told.insert(told.end(), {given > 0 ? say("would-give", {{"seeds", given}}) : "",
                           move.earned_move ? say("would-earn") : "",
                           events.back().kind == Event::Kind::end ? say("would-end") : "",
                           game.position().turn() == Turn::both ? say("would-if-alone") : ""});
  return paragraph(told);
}

std::string tell_hint(const Game& game, Pick choice) {
  if (choice.is_swap()) {
    return say("hint-swap");
  }
  const Side side = choice.side();
  const Summary move = summarise(game.preview_alone(choice), side);
  const Blank name("move", written(game, choice));
  Game next = game;
  if (game.position().turn() != Turn::both) {
    next.play(choice);
  }
  if (next.winner() == win_for(side)) {
    return say("hint-wins", {name});
  }
  if (!move.captured.empty()) {
    return say(move.earned_move ? "hint-captures-again" : "hint-captures",
               {name, {"seeds", move.seeds_captured()}});
  }
  if (move.earned_move) {
    return say("hint-again", {name});
  }
  if (const int threat = greatest_capture(game, other(side));
      greatest_capture(next, other(side)) < threat) {
    return say("hint-escapes", {name, {"seeds", support::counted(threat, "seed")}});
  }
  const int prize = greatest_capture(next, side);
  return say(prize > greatest_capture(game, side) ? "hint-threatens" : "hint-quiet",
             {name, {"seeds", support::counted(prize, "seed")}});
}

std::string tell_outcome(const Game& game, Pick choice) {
  const Summary move = summarise(game.preview_alone(choice), choice.side());
  return say(
      move.captured.empty() ? "outcome" : "outcome-capture",
      {{"seeds", move.seeds_captured()}, {"pit", place_name(move.landing->pit, game.variant())}});
}

std::string tell_question(const Game& game, const MoveDraft::Question& question) {
  return question.offer.empty()
             ? say(asks_for_an_end(game, question) ? "which-end" : "which-way")
             : support::capitalised(with_own_words(question.offer, game.variant())) + '?';
}

bool asks_for_an_end(const Game& game, const MoveDraft::Question& question) {
  const Summary move =
      summarise(game.preview_alone(question.answers[0]), question.answers[0].side());
  return question.offer.empty() && move.lifted.front().pit.is_store() && !move.captured.empty();
}

std::string tell_answer(const Game& game, const MoveDraft::Question& question, std::size_t index) {
  if (!question.offer.empty()) {
    return index == 0 ? "yes" : "no";
  }
  const std::string way = tell_way(question.answers[index]);
  return asks_for_an_end(game, question) ? say("end", {{"way", way}}) : way;
}

}  // namespace mancala::wording
