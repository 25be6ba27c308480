#include "screens/page.hpp"

#include <algorithm>

#include <mancala/board/notation.hpp>

#include "screens/files.hpp"
#include "text/text.hpp"

namespace mancala::gui {
namespace {

using screens::Verb;

/// So that the computer's move does not run on from the one before it.
constexpr float least_seconds_to_think = 0.35F;
constexpr Font title_font{20, true};

}  // namespace

void Page::appear() {
  shell_->targets().focus(focus_);
  if (std::exchange(has_appeared_, true)) {
    model_->catch_up();
  }
  since_tick_ = {};
  is_outdated_ = true;
  refresh();
  if (table() == nullptr && shell_->targets().has_focus("")) {
    shell_->targets().focus(first_focus(std::get<screens::List>(view_)));
  }
}

void Page::keep_focus() {
  if (const Target* const focused = shell_->targets().focused()) {
    focus_ = focused->id;
  }
}

bool Page::update(float seconds) {
  send_drafts();
  bool changed = refresh();
  const screens::Table* const shown = table();
  if (shown == nullptr) {
    return changed;
  }
  changed = table_pane_.advance(seconds, *shown) || changed;
  changed = std::exchange(progress_, worker_.progress()) != progress_ || changed;
  waited_ = table_pane_.is_moving() ? 0 : waited_ + seconds;
  const bool is_patient =
      shown->is_saved_match && shown->haste < 2 && shell_->preferences().speed() > 0;
  if (worker_.is_done() && !table_pane_.is_moving() &&
      (!is_patient || waited_ >= least_seconds_to_think)) {
    is_outdated_ = true;
    waited_ = 0;
    model_->take(worker_.take());
  } else {
    tell_the_time(seconds, shown->ticks);
  }
  return refresh() || changed;
}

bool Page::intercept(const Input& input) {
  const screens::Table* const shown = table();
  if (shown == nullptr || shows_menu_ || confirming_) {
    return false;
  }
  // What skips a move does no more, unless it is a button or steps through a game.
  const bool is_button =
      input.kind == Input::Kind::press && !shell_->targets().pointed_at().empty();
  if (table_pane_.skip_on(input) && !is_button && shown->fields.empty() &&
      input.kind != Input::Kind::undo) {
    return true;
  }
  if (input.kind == Input::Kind::copy) {
    shell_->clipboard().set(to_string(shown->board.scene.position));
    return true;
  }
  if (table_pane_.steers_question(input, *shown)) {
    return true;
  }
  const auto action = table_pane_.action_for(input, *shown);
  if (action) {
    act(*action);
  }
  return action.has_value();
}

bool Page::steps_back() {
  if (confirming_ || shows_menu_) {
    confirming_.reset();
    shows_menu_ = false;
    return true;
  }
  const screens::Table* const shown = table();
  const bool cancels =
      shown != nullptr &&
      (shown->question || std::ranges::any_of(shown->buttons, [](const auto& button) {
         return button.action.verb == Verb::cancel;
       }));
  if (cancels) {
    act({Verb::cancel});
  }
  return cancels;
}

bool Page::takes_paste() {
  const std::string text(support::trim(shell_->clipboard().get()));
  // A path belongs in the field.
  const bool is_for_field = table() != nullptr || !std::get<screens::List>(view_).opens_files ||
                            text.starts_with('/') || text.starts_with('~');
  if (shell_->targets().is_typing() && is_for_field) {
    return false;
  }
  is_outdated_ = true;
  if (text.empty() || !model_->paste(text)) {
    open_pasted(*shell_,
                table() == nullptr ? std::nullopt : std::optional(table()->board.scene.variant));
  }
  return true;
}

void Page::draw(const Widgets& ui, Rect area) {
  const Controls controls{ui, [this](const screens::Control& control) { press(control); }, drafts_};
  if (confirming_) {
    draw_confirmation(controls, area);
  } else if (const screens::Table* const shown = table()) {
    shows_menu_ ? draw_menu(controls, area, *shown) : draw_table(controls, area, *shown);
  } else if (const auto& list = std::get<screens::List>(view_); list.is_home) {
    draw_home(controls, area, list);
  } else {
    Rect bar = top_bar(ui, area);
    list_pane_.draw(controls, bar, area, list);
    write(ui.canvas, bar, list.title, title_font, ui.theme.text);
  }
}

bool Page::refresh() {
  if (!std::exchange(is_outdated_, false)) {
    return false;
  }
  view_ = model_->view();
  if (const screens::Table* const shown = table()) {
    table_pane_.show(*shown);
  }
  worker_.want(model_->job());
  return true;
}

void Page::tell_the_time(float seconds, bool is_wanted) {
  // A frame's time is capped, for the sake of animations, but a clock's is not.
  untold_ +=
      std::max(std::exchange(since_tick_, {}).elapsed(), std::chrono::duration<double>(seconds));
  const auto passed = std::chrono::floor<Milliseconds>(untold_);
  untold_ -= passed;
  is_outdated_ = is_wanted && model_->tick({passed, table_pane_.is_moving()});
}

void Page::send_drafts() {
  for (auto& [key, draft] : drafts_) {
    if (draft.typed != draft.known.text) {
      draft.known.text = draft.typed;
      is_outdated_ = true;
      model_->act(draft.known);
    }
  }
}

void Page::press(const screens::Control& control) {
  if (control.confirmation) {
    confirming_ = control;
    shell_->targets().focus(id_of({"", {Verb::cancel}}));
  } else {
    shows_menu_ = shows_menu_ && control.action.verb == Verb::field;
    act(control.action);
  }
}

void Page::act(const screens::Action& action) {
  send_drafts();
  is_outdated_ = true;
  if (action.verb == Verb::go) {
    shell_->go(screens::Address::parse(action.key), false);
  } else if (action.verb == Verb::paste) {
    takes_paste();
  } else {
    model_->act(action);
  }
}

Rect Page::top_bar(const Widgets& ui, Rect& area) const {
  Rect bar = area.cut_top(touch, gap);
  ui.arrow("Back", bar.cut_left(touch + 4, 14), -1, [this] { shell_->step_back(); });
  return bar;
}

void Page::draw_table(const Controls& controls, Rect area, const screens::Table& shown) {
  const Widgets& ui = controls.ui;
  Rect bar = area.cut_top(touch, 2);
  const Action open_menu = [this] { shows_menu_ = true; };
  table_pane_.draw(controls, area, shown, open_menu);
  bar = top_bar(ui, bar);
  if (!shown.menu.empty()) {
    ui.button("Menu", bar.cut_right(ui.width_for(tr("Menu"))), tr("Menu"), open_menu);
  }
  controls.buttons(bar, {shown.corner ? &*shown.corner : nullptr, shown.corner ? 1U : 0U});
  const float pitch = shown.progress.size() > 8 ? 12 : 20;
  Rect seeds = bar.cut_right(pitch * static_cast<float>(shown.progress.size()), gap);
  for (const bool is_done : shown.progress) {
    const Rect seed = Rect::around(seeds.cut_left(pitch).centre(), pitch * 0.7F, pitch * 0.7F);
    is_done ? ui.canvas.fill(seed, seed.roundest(), ui.theme.gain)
            : ui.canvas.outline(seed, seed.roundest(), 1.2F, ui.theme.faint_text);
  }
  if (progress_ > 0 && progress_ < 1) {
    ui.canvas.fill({bar.x, bar.bottom(), bar.width * static_cast<float>(progress_), 2}, 0,
                   ui.theme.guide);
  }
  if (!shown.subtitle.empty()) {
    write(ui.canvas, bar.cut_bottom(18), shown.subtitle, {13}, ui.theme.faint_text);
  }
  write(ui.canvas, bar, shown.title, {shown.subtitle.empty() ? 20.F : 18.F, true}, ui.theme.text);
}

void Page::draw_menu(const Controls& controls, Rect area, const screens::Table& shown) {
  write(controls.ui.canvas, top_bar(controls.ui, area), shown.title, title_font,
        controls.ui.theme.text);
  if (!shown.moves.empty()) {
    table_pane_.draw_notes(controls, area.cut_left(area.width * 0.42F, 14), shown);
  }
  // The first field is under the board.
  const std::size_t fields = std::max<std::size_t>(shown.fields.size(), 1) - 1;
  for (std::size_t index = 0; index < fields + shown.menu.size(); ++index) {
    const Rect rect = Rect(area).cut_top(360).cell(index, 2, 6, gap);
    index < fields ? controls.field(rect, shown.fields[index + 1])
                   : controls.button(rect, shown.menu[index - fields]);
  }
}

void Page::draw_confirmation(const Controls& controls, Rect area) {
  const Widgets& ui = controls.ui;
  Rect box = Rect::around(area.centre(), 480, 150);
  const Rect buttons = box.cut_bottom(54, gap);
  write(ui.canvas, box, confirming_->confirmation->question, {19}, ui.theme.text, Align::centre);
  ui.button(
      id_of({"", {Verb::cancel}}), buttons.cell(0, 2, 1, gap), confirming_->confirmation->refusal,
      [this] { steps_back(); }, Widgets::Look::primary);
  ui.button("Agree", buttons.cell(1, 2, 1, gap), confirming_->label,
            [this, action = confirming_->action] {
              steps_back();
              act(action);
            });
}

}  // namespace mancala::gui
