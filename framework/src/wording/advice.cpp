#include "wording/advice.hpp"

#include <algorithm>

#include <mancala/game/exercise.hpp>
#include <mancala/game/naming.hpp>
#include <mancala/game/summary.hpp>

#include "text/text.hpp"
#include "text/unicode.hpp"
#include "wording/terms.hpp"

namespace mancala::wording {

namespace {

std::string tell_landing(const Variant& variant, Pick choice, Spot landing, const Names& names) {
  Blanks blanks = landing_blanks(landing, variant, names);
  blanks.emplace_back("from", pit_name({choice.side(), choice.pit()}, variant, names));
  return landing.is_store()
             ? tr("From {from}, the last seed would fall in the store{word}.", blanks)
             : tr("From {from}, the last seed would fall in {pit}.", blanks);
}

/// The capturer's own last seed is no loss to the victim.
int seeds_at_risk(const Game& game, Side side) {
  int seeds = 0;
  for (const auto& [pit, taken] : summarise(threat_by(game, other(side)), other(side)).captured) {
    seeds += std::min(taken, game.position().at(pit));
  }
  return seeds;
}

std::string tell_prize(const Summary& move) {
  const Blanks blanks{{"seeds", move.seeds_captured()}, {"why", tr(move.why)}};
  if (move.captured.empty() && move.claimed) {
    return tr("It would make a claim.");
  }
  if (move.captured.empty()) {
    return move.refused ? tr("It would capture nothing: {why}.", blanks) : "";
  }
  return move.claimed ? tr("It would capture {seeds} and claim the pit.", blanks)
                      : tr("It would capture {seeds}.", blanks);
}

}  // namespace

std::string tell_preview(const Game& game, Pick choice, const Names& names) {
  if (choice.is_swap()) {
    return tr("Swap: the rows and the stores would change hands.");
  }
  const Side side = choice.side();
  const Events events = game.preview_alone(choice);
  const Summary move = summarise(events, side);
  std::vector told{tell_landing(game.variant(), choice, move.landing->pit, names)};
  if (move.lifted.size() > 1) {
    told.push_back(move.cut_short
                       ? tr("The relay is endless, and is stopped there.")
                       : tr_count("You would pick up seeds {n} time.",
                                  "You would pick up seeds {n} times.", std::ssize(move.lifted)));
  }
  const int given = summarise(events, other(side)).seeds_captured();
  told.insert(
      told.end(),
      {tell_prize(move),
       choice.extra_pit() ? tr("That counts an extra pit, which you choose.") : "",
       given > 0 ? tr("It would give away {seeds}.", {{"seeds", given}}) : "",
       move.earned_move ? tr("It would earn another move.") : "",
       events.back().kind == Event::Kind::end ? tr("The game would end.") : "",
       game.position().turn() == Turn::both ? tr("The other player's move may change that.") : ""});
  return paragraph(told);
}

std::string tell_merit(const Game& game, Pick choice) {
  if (choice.is_swap()) {
    return tr("The other side of the board is the better one.");
  }
  const Side side = choice.side();
  const Summary move = summarise(game.preview_alone(choice), side);
  const Blanks blanks{{"seeds", move.seeds_captured()}};
  Game next = game;
  if (game.position().turn() != Turn::both) {
    next.play(choice);
  }
  if (next.winner() == win_for(side)) {
    return tr("It wins the game.");
  }
  if (!move.captured.empty()) {
    return paragraph({move.earned_move ? tr("It captures {seeds} and earns another move.", blanks)
                                       : tr("It captures {seeds}.", blanks),
                      move.claimed ? tr("It makes a claim.") : ""});
  }
  if (move.claimed) {
    return tr("It makes a claim.");
  }
  if (move.earned_move) {
    return tr("It earns another move.");
  }
  if (const int threat = seeds_at_risk(game, side); seeds_at_risk(next, side) < threat) {
    return tr_count("It saves {n} seed from capture.", "It saves {n} seeds from capture.", threat);
  }
  const int prize = greatest_capture(next, side);
  return prize > greatest_capture(game, side)
             ? tr_count("It gets ready to capture {n} seed.", "It gets ready to capture {n} seeds.",
                        prize)
             : tr("It wins nothing now, but it is best for later.");
}

std::string tell_outcome(const Game& game, Pick choice, const Names& names) {
  const Summary move = summarise(game.preview_alone(choice), choice.side());
  Blanks blanks = landing_blanks(move.landing->pit, game.variant(), names);
  blanks.emplace_back("seeds", move.seeds_captured());
  if (move.landing->pit.is_store()) {
    return move.captured.empty() ? tr("ends in the store{word}", blanks)
                                 : tr("captures {seeds}, ends in the store{word}", blanks);
  }
  return move.captured.empty() ? tr("ends in {pit}", blanks)
                               : tr("captures {seeds}, ends in {pit}", blanks);
}

std::string tell_question(const Game& game, const MoveDraft::Question& question) {
  if (!question.takings.empty()) {
    return tr("You have captured. Now choose one more of your opponent's pits to take.");
  }
  if (!question.offer.empty()) {
    return support::capitalised(with_own_words(tr(question.offer), game.variant())) +
           tr_as("after a question", "?");
  }
  return asks_for_an_end(game, question) ? tr("At which end do the captured seeds come in?")
                                         : tr("Which way?");
}

bool asks_for_an_end(const Game& game, const MoveDraft::Question& question) {
  const Summary move =
      summarise(game.preview_alone(question.answers[0]), question.answers[0].side());
  return question.offer.empty() && move.lifted.front().pit.is_store() && !move.captured.empty();
}

std::string tell_answer(const Game& game, const MoveDraft::Question& question, std::size_t index) {
  if (!question.takings.empty()) {
    return label_of(extra_pit_of(question.takings.at(index)).value_or(Spot()), game.variant());
  }
  if (!question.offer.empty()) {
    return index == 0 ? tr("Yes") : tr("No");
  }
  const Pick answer = question.answers[index];
  if (!answer.has_choice_of_way()) {
    return answer.way() == Way::forward ? tr("Forwards") : tr("Backwards");
  }
  if (asks_for_an_end(game, question)) {
    return answer.goes_left() ? tr("Left end") : tr("Right end");
  }
  return answer.goes_left() ? tr("Left") : tr("Right");
}

}  // namespace mancala::wording
