#include "board/picker.hpp"

#include <mancala/board/notation.hpp>

#include "match/narration.hpp"
#include "text/text.hpp"

namespace mancala::gui {

namespace {

constexpr float answer_width = 214;
constexpr float cancel_width = 84;

}  // namespace

void Picker::pick(const Game& game, Spot pit) {
  draft_ = MoveDraft(game, pit);
  game_ = &game;
  pit_ = pit;
  go_on();
}

void Picker::forget() {
  draft_.reset();
  question_.reset();
}

void Picker::go_on() {
  const bool was_asking = std::exchange(question_, draft_->question()).has_value();
  if (!question_) {
    const Pick move = draft_->move();
    forget();
    if (was_asking) {
      targets_->focus(Stage::id_of(pit_));
    }
    on_move_(move);
    return;
  }
  if (!question_->offer.empty()) {
    stage_->begin_move(question_->so_far);
  }
  targets_->focus(label(0));
}

void Picker::answer(std::size_t index) {
  draft_->answer(index);
  go_on();
}

void Picker::cancel() {
  forget();
  stage_->show(*game_);
  targets_->focus(Stage::id_of(pit_));
}

std::optional<int> Picker::typed_pit(const Input& input, const Game& game) {
  if (input.kind != Input::Kind::character || input.character > U'z' ||
      (question_ && !question_->offer.empty())) {
    return std::nullopt;
  }
  const Board board = game.position().board();
  const auto key = static_cast<char>(input.character);
  const auto lettered = pit_of(key);
  const int numbered = support::is_digit(key) ? (key - '0' + 9) % 10 : max_pits;
  if (board.rows() == 4) {
    const int row = std::exchange(typed_row_, lettered && lettered->pit() == 1 ? 1 : 0);
    return numbered < board.columns() ? std::optional(row * board.columns() + numbered)
                                      : std::nullopt;
  }
  const int pit = lettered ? lettered->pit() : numbered;
  return pit < board.pits() ? std::optional(pit) : std::nullopt;
}

bool Picker::answers_with(const Input& input) {
  if (question_ && input.kind == Input::Kind::escape) {
    cancel();
    return true;
  }
  for (std::size_t index = 0; question_ && index < 2; ++index) {
    if (input.kind == (is_on_the_right(index) ? Input::Kind::right : Input::Kind::left)) {
      targets_->show_focus(label(index));
      return true;
    }
    const auto initial = static_cast<char32_t>(label(index).front());
    if (input.kind == Input::Kind::character && (input.character | U' ') == (initial | U' ')) {
      answer(index);
      return true;
    }
  }
  return false;
}

std::string Picker::label(std::size_t index) const {
  return wording::tell_answer(*game_, *question_, index);
}

bool Picker::is_on_the_right(std::size_t index) const {
  const auto& layout = stage_->layout();
  return question_->offer.empty() && layout
             ? layout->sets_off_rightwards(pit_, question_->answers[index].way())
             : index == 1;
}

Rect Picker::button(Rect box, std::size_t index) const {
  box = Rect::around(box.centre(), box.width, std::min(box.height, 56.F));
  box.cut_right(cancel_width, gap);
  return box.cut_right(2 * answer_width + gap).cell(is_on_the_right(index) ? 1 : 0, 2, 1, gap);
}

void Picker::add_to(Stage::Scene& scene, Rect box) const {
  for (std::size_t index = 0; question_ && index < 2; ++index) {
    scene.picked = pit_;
    if (targets_->is_pointed_at(button(box, index)) || targets_->shows_focus(label(index))) {
      scene.route = question_->answers[index];
    }
  }
}

void Picker::draw(const Widgets& ui, Rect box, bool tells_outcomes) {
  for (std::size_t index = 0; index < 2; ++index) {
    Rect rect = button(box, index);
    ui.surface(label(index), rect, [this, index] { answer(index); }, Widgets::Look::primary);
    if (question_->offer.empty() && !wording::asks_for_an_end(*game_, *question_)) {
      const bool right = is_on_the_right(index);
      ui.chevron((right ? rect.cut_right(34) : rect.cut_left(34)).centre(), right ? 1 : -1, 8,
                 ui.theme.on_accent);
    }
    if (tells_outcomes) {
      write(ui.canvas, rect.inset(4, 5).cut_bottom(18),
            wording::tell_outcome(*game_, question_->answers[index]), {13}, ui.theme.on_accent,
            Align::centre);
      rect.cut_bottom(18);
    }
    write(ui.canvas, rect, label(index), {16, true}, ui.theme.on_accent, Align::centre);
  }
  ui.button(Rect::around(box.cut_right(cancel_width, gap).centre(), cancel_width, touch), "Cancel",
            [this] { cancel(); });
  box.cut_right(2 * answer_width + gap, gap);
  write(ui.canvas, box, wording::tell_question(*game_, *question_), {16, true}, ui.theme.text);
}

}  // namespace mancala::gui
