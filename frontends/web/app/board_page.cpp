#include "board_page.hpp"

#include <mancala/board/error.hpp>
#include <mancala/game/record.hpp>
#include <mancala/game/summary.hpp>

#include "match/narration.hpp"
#include "text/checksum.hpp"
#include "text/text.hpp"
#include "wording/phrase_book.hpp"

namespace mancala::web {

namespace {

/// Whether a hand that sets off so, or an end that is chosen so, is on the right of a wide screen.
bool is_to_the_right(const Game& game, Pick answer, Side near) {
  const Variant& variant = game.variant();
  if (variant.traits().rows == 4) {
    return answer.goes_left() != (answer.side() == near);
  }
  const bool anticlockwise =
      (variant.about().direction == Direction::anticlockwise) == (answer.way() == Way::forward);
  return anticlockwise == (answer.side() == near);
}

}  // namespace

Json BoardPage::job_on(const Game& game, const char* kind) {
  const About& about = game.variant().about();
  return {{"kind", kind},
          {"game", to_string(Record(game))},
          {"weights", about.evaluations.empty() ? "" : about.name}};
}

/// The key leaves out the clock, which runs while the job is in hand.
Json BoardPage::keyed_job() const {
  Json wanted = job();
  if (!wanted.is_null()) {
    wanted["key"] = std::to_string(support::checksum(to_text(with(wanted, "clock", nullptr))));
  }
  return wanted;
}

void BoardPage::offer_pits(Json& screen, Side side) const {
  for (const Place place : game().playable(side)) {
    const Spot pit(place, side);
    Json& hollow = screen["board"]["hollows"][index_of(pit, game().position())];
    hollow["playable"] = true;
    const MoveDraft draft(game(), pit);
    if (const auto question = draft.question();
        shows_previews() && (!question || !question->offer.empty())) {
      hollow["preview"] = preview_json(game(), draft.move());
    }
    if (!complaint_.empty()) {
      hollow["tag"] = said("play", "act");
    }
  }
}

void BoardPage::ask(Json& screen, const MoveDraft::Question& question) {
  Json answers = Json::array();
  for (std::size_t index = 0; index < 2; ++index) {
    const Pick pick = question.answers[index];
    Json answer = button(wording::tell_answer(game(), question, index), "answer", index);
    if (question.offer.empty()) {
      answer["toward"] = is_to_the_right(game(), pick, near_side()) ? "right" : "left";
      answer["end"] = wording::asks_for_an_end(game(), question);
    }
    if (shows_previews()) {
      answer.update({{"detail", wording::tell_outcome(game(), pick)},
                     {"preview", preview_json(game(), pick)}});
    }
    answers.push_back(answer);
  }
  screen["question"] = {{"text", wording::tell_question(game(), question)}, {"answers", answers}};
  const Pick first = question.answers[0];
  if (question.offer.empty()) {
    put_tag(screen["board"], index_of({first.side(), first.pit()}, game().position()), "from here",
            "act");
    return;
  }
  const auto shown = question.so_far.begin() + static_cast<std::ptrdiff_t>(std::exchange(
                                                   events_shown_, question.so_far.size()));
  const Position now = replayed(game().position(), question.so_far);
  screen["board"]["hollows"] = board_json(game().variant(), now, names(), near_side())["hollows"];
  put_tag(screen["board"], index_of(where_the_hand_is(question.so_far), now), "hand", "guide");
  if (shown != question.so_far.end()) {
    screen["animation"] =
        animation_json(replayed(game().position(), {question.so_far.begin(), shown}),
                       {shown, question.so_far.end()});
  }
}

Json BoardPage::show() {
  Json screen{{"kind", "table"},
              {"board", board_json(game().variant(), game().position(), names(), near_side())},
              {"lines", Json::array()},
              {"buttons", Json::array()},
              {"menu", Json::array()},
              {"job", keyed_job()}};
  mark_last_move(screen["board"], game());
  if (const auto side = chooser(); side && !draft_) {
    offer_pits(screen, *side);
    if (!game().why_not(Pick::swap(*side))) {
      screen["buttons"].push_back(with(button("Swap", "swap"), "primary"));
    }
  }
  if (const auto side = chooser()) {
    screen["board"]["hollows"][index_of(Spot::store(*side), game().position())]["status"] =
        "to move";
  }
  furnish(screen);
  if (screen["kind"] != "table") {
    return screen;
  }
  if (draft_) {
    ask(screen, *draft_->question());
  } else if (std::exchange(animates_, false) && !game().moves().empty()) {
    const std::size_t count = game().moves().size();
    const Events events = game().events_of(count);
    const auto shown =
        events.begin() + static_cast<std::ptrdiff_t>(std::exchange(events_shown_, 0));
    screen["animation"] = animation_json(
        replayed(game().position_after(count - 1), {events.begin(), shown}), {shown, events.end()});
  }
  if (!complaint_.empty()) {
    screen["lines"] = Json::array({said(complaint_, "danger")});
  }
  return screen;
}

void BoardPage::press(Spot pit) {
  const auto side = chooser();
  if (!side || pit.is_store()) {
    obey("idle-press", nullptr);
    return;
  }
  if (pit.owner() != *side) {
    complain(wording::say("not-yours"));
    return;
  }
  try {
    events_shown_ = 0;
    draft_.emplace(game(), pit);
  } catch (const InputError& error) {
    complain(support::as_sentence(error.what()));
    return;
  }
  go_on();
}

void BoardPage::go_on() {
  if (!draft_->question()) {
    choose(std::exchange(draft_, std::nullopt)->move());
  }
}

void BoardPage::act(const std::string& action, const Json& value) {
  if (action == "result") {
    if (const Json wanted = keyed_job(); !wanted.is_null() && wanted["key"] == value["key"]) {
      take(value);
    }
  } else if (action == "answer" && draft_) {
    draft_->answer(value == 0 ? 0 : 1);
    go_on();
  } else if (action == "tick") {
    obey(action, value);
  } else {
    draft_.reset();
    events_shown_ = 0;
    complaint_.clear();
    if (action == "press") {
      press(spot_at(value.get<std::size_t>(), game().position()));
    } else if (const auto side = chooser(); side && action == "swap") {
      choose(Pick::swap(*side));
    } else {
      obey(action, value);
    }
  }
  if (!chooser()) {
    draft_.reset();
  }
}

}  // namespace mancala::web
