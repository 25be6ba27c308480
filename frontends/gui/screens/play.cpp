#include <fmt/format.h>
#include <fmt/ranges.h>

#include <mancala/board/error.hpp>
#include <mancala/board/notation.hpp>

#include "board/finale.hpp"
#include "board/move_list.hpp"
#include "board/picker.hpp"
#include "board/stage.hpp"
#include "screens/screens.hpp"

namespace mancala::gui {
namespace {

/// So that the computer's move does not run on from the one before it.
constexpr float least_seconds_to_think = 0.35F;
/// After this many moves in a row, the computer's are shown briskly and can be skipped.
constexpr int long_run = 2;
constexpr float most_haste = 5;
constexpr float wide_window = 960;

class PlayScreen final : public Screen {
 public:
  PlayScreen(Shell& shell, std::unique_ptr<app::Controller> controller)
      : Screen(shell),
        controller_(std::move(controller)),
        stage_(shell),
        picker_(stage_, shell.targets(),
                [this](Pick move) { refresh(controller_->choose(move)); }) {
    refresh(false);
  }

  void appear() override {
    since_update_ = {};
    focus_on_next_step();
  }

  bool update(float seconds) override {
    if (!std::exchange(met_conflict_, in_conflict()) && in_conflict()) {
      choose_version();
      return true;
    }
    if (update_clocks()) {
      return true;
    }
    controller_->start_thinking();
    const int run = controller_->length_of_run();
    const float haste = std::clamp(static_cast<float>(run), 1.F, most_haste);
    if (stage_.advance(skipping_ ? std::numeric_limits<float>::infinity() : seconds * haste)) {
      return true;
    }
    skipping_ = skipping_ && run > 0;
    if (match().round_is_over()) {
      return update_finale(seconds);
    }
    waited_ += seconds;
    if (controller_->has_thought() && (waited_ >= least_seconds_to_think || run >= long_run ||
                                       skipping_ || shell().preferences().speed() == 0)) {
      refresh(controller_->finish_thinking());
      return true;
    }
    if (hinting_.is_ready()) {
      hint_ = hinting_.take();
      return true;
    }
    return update_values();
  }

  bool intercept(const Input& input) override {
    const Input::Kind kind = input.kind;
    if (kind == Input::Kind::undo || kind == Input::Kind::redo) {
      change(kind == Input::Kind::undo ? &app::Controller::undo : &app::Controller::redo);
    } else if (stage_.skip_on(input)) {
      return kind != Input::Kind::press || shell().targets().pointed_at().empty();
    } else if (picker_.answers_with(input)) {
      return true;
    } else if (const auto pit = picker_.typed_pit(input, game())) {
      choose(*pit);
    } else if (input.character == U'=' && can_swap()) {
      swap();
    } else if (kind == Input::Kind::copy) {
      copy();
    } else if (kind == Input::Kind::paste) {
      paste();
    } else {
      return false;
    }
    return true;
  }

  void draw(const Widgets& ui, Rect area) override {
    Rect bar = area.cut_top(touch, 2);
    const bool is_wide = area.width >= wide_window;
    const Rect foot = area.cut_bottom(touch, 4);
    const Rect list = area.cut_right(is_wide ? 190 : 0, is_wide ? 12 : 0).inset(0, 2);
    const Rect message = area.cut_bottom(area.height > 460 ? 84 : 64, 7);
    Stage::Scene shown = scene();
    picker_.add_to(shown, message.inset(14, 3));
    stage_.draw(ui, area, game(), shown);
    ui.panel(message);
    if (finale_) {
      draw_ending(ui, message.inset(14, 4));
    } else if (picker_.is_asking() && !stage_.is_animating()) {
      picker_.draw(ui, message.inset(14, 3),
                   shell().preferences().shows_route() && controller_->allows_help());
    } else {
      draw_message(ui, draw_offers(ui, message.inset(14, 3)));
    }
    bar = top_bar(ui, bar);
    Rect buttons = bar.cut_right(4 * 86 + 3 * gap, gap);
    const auto add = [&](const std::string& label, bool enabled, Action action) {
      ui.button(buttons.cut_left(86, gap), label, enabled ? std::move(action) : Action());
    };
    add("Hint", controller_->awaits_person() && controller_->allows_help(),
        [this] { hinting_ = controller_->hint(); });
    add("Undo", controller_->can_undo(), [this] { change(&app::Controller::undo); });
    add("Redo", controller_->can_redo(), [this] { change(&app::Controller::redo); });
    add("Options", true, [this] { options(); });
    title(ui, bar,
          app::tell_variant(game().variant()) +
              (match().rounds > 1
                   ? fmt::format(", round {} of {}", match().games.size(), match().rounds)
                   : ""));
    draw_footer(ui, foot, !is_wide);
    if (is_wide) {
      ui.panel(list);
      draw_move_list(ui, list, moves_seen());
    }
    if (finale_) {
      draw_finale(ui);
    }
  }

 private:
  [[nodiscard]] const app::Match& match() const { return controller_->match(); }
  [[nodiscard]] const Game& game() const { return controller_->game(); }
  [[nodiscard]] std::span<const ListedMove> moves_seen() const {
    return std::span(moves_).first(
        moves_.size() - (stage_.is_animating() && !moves_.empty() && !picker_.is_asking() ? 1 : 0));
  }
  /// A person's clock runs once the board is still. Returns whether what the clocks show has
  /// changed.
  bool update_clocks() {
    const auto passed = std::chrono::floor<Milliseconds>(since_update_.elapsed() + unspent_);
    unspent_ += std::exchange(since_update_, {}).elapsed() - passed;
    if (!stage_.is_animating() && !controller_->pass_time(passed)) {
      refresh(false);
    }
    BySide<std::string> shown;
    if (const auto clock = controller_->clock()) {
      shown = {app::tell_clock(clock->left.south), app::tell_clock(clock->left.north)};
    }
    return std::exchange(clocks_, shown) != shown;
  }

  [[nodiscard]] bool in_conflict() const {
    return controller_->is_saved_match() &&
           profile().autosave().status().state == app::Autosave::State::conflict;
  }

  /// After any change to the game.
  void refresh(bool moved) {
    picker_.forget();
    finale_.reset();
    hinting_ = {};
    valuing_ = {};
    hint_.reset();
    values_.reset();
    complaint_.clear();
    waited_ = 0;
    if (moved) {
      stage_.animate(game());
    } else if (!app::tell_refill(match()).empty() && !controller_->can_redo() &&
               std::exchange(rounds_shown_, match().games.size()) != match().games.size()) {
      stage_.refill(match().games[match().games.size() - 2].position(), game());
    } else {
      stage_.show(game());
    }
    told_ = app::tell_refill(match()) + narrate(game(), game().moves().size(), match().names());
    moves_ = listed_moves(game());
    // A focus that stayed on the pit just chosen would give a secret choice away.
    if (match().round_is_over() || game().moves().empty() || controller_->choice_is_secret()) {
      focus_on_next_step();
    }
  }

  bool update_finale(float seconds) {
    if (finale_) {
      return finale_->advance(seconds);
    }
    finale_.emplace(match());
    finale_->advance(shell().preferences().speed() == 0 ? std::numeric_limits<float>::infinity()
                                                        : 0);
    shell().play(Sound::end);
    return true;
  }

  void focus_on_next_step() const {
    const char* onwards = match().winner() ? "Play again" : "Next round";
    // The focus must not tell one secret chooser anything, nor rest on a pit that cannot be played.
    const auto side = controller_->choice_is_secret() ? std::nullopt : controller_->chooser();
    const PitSet pits = side ? game().playable(*side) : PitSet();
    const int pit = pits.empty() ? 0 : (*pits.begin()).pit();
    shell().targets().focus(match().round_is_over() ? onwards : Stage::id_of({Side::south, pit}));
  }

  void change(void (app::Controller::*how)()) {
    (*controller_.*how)();
    refresh(false);
  }

  void choose(int pit) {
    try {
      if (!controller_->awaits_person()) {
        throw InputError(match().round_is_over()
                             ? "the game is over"
                             : match().names()[*controller_->chooser()] + " is still choosing");
      }
      picker_.pick(game(), {*controller_->chooser(), pit});
    } catch (const InputError& error) {
      complaint_ = app::as_sentence(error.what());
    }
  }

  [[nodiscard]] bool can_swap() const {
    return controller_->awaits_person() && !game().why_not(Pick::swap(*controller_->chooser()));
  }

  void swap() { refresh(controller_->choose(Pick::swap(*controller_->chooser()))); }

  /// What a person may do besides sowing. Returns the rest of the box.
  Rect draw_offers(const Widgets& ui, Rect box) {
    const auto offer = [&](const std::string& label, Action action) {
      const float width = ui.canvas.width_of(label, {15, true}) + 36;
      ui.button(Rect::around(box.cut_right(width, gap).centre(), width, touch), label,
                std::move(action), Widgets::Look::primary);
    };
    if (controller_->length_of_run() >= long_run && !skipping_) {
      offer("Skip to my turn", [this] { skipping_ = true; });
    }
    if (can_swap() && !stage_.is_animating()) {
      offer("Swap", [this] { swap(); });
    }
    for (const Side side : {Side::north, Side::south}) {
      if (controller_->can_arrange(side) && !stage_.is_animating()) {
        offer(controller_->can_arrange(other(side)) ? fmt::format("Set out {}", name_of(side))
                                                    : "Set out seeds",
              [this, side] {
                open_arrange(shell(), game(), match().names(), side,
                             [this, side](const std::vector<int>& counts) {
                               controller_->arrange(side, counts);
                               refresh(false);
                             });
              });
      }
    }
    return box;
  }

  bool update_values() {
    if (!shell().preferences().shows_values() || !controller_->awaits_person() ||
        !controller_->allows_help() || values_) {
      return false;
    }
    if (!valuing_.is_pending()) {
      valuing_ = controller_->move_values();
    }
    if (valuing_.is_ready()) {
      values_ = valuing_.take();
    }
    return values_.has_value();
  }

  [[nodiscard]] Stage::Scene scene() {
    Stage::Scene scene{match().names()};
    if (const auto side = controller_->chooser()) {
      const std::string mark = app::tell_turn_mark(game());
      const std::string whose = scene.names[*side] == app::you ? "your move" : "to move";
      const std::string to_move = mark.empty() ? whose : mark;
      scene.status[*side] = controller_->awaits_person() ? to_move : "thinking";
      scene.chooser = controller_->awaits_person() ? side : std::nullopt;
    }
    scene.secret = controller_->choice_is_secret();
    scene.choose = [this](int pit) { choose(pit); };
    scene.hint = hint_;
    scene.clocks = clocks_;
    scene.previews = controller_->allows_help();
    if (values_ && shell().preferences().shows_values()) {
      scene.values = *values_;
    }
    return scene;
  }

  [[nodiscard]] std::string words() const {
    if (!complaint_.empty() || hinting_.is_pending()) {
      return complaint_.empty() ? "Looking for a good move\u2026" : complaint_;
    }
    if (hint_) {
      return "Hint: " + wording::tell_hint(game(), *hint_);
    }
    if (stage_.is_animating() && !game().moves().empty()) {
      return {};  // What a move did is told once it has been seen.
    }
    const auto side = controller_->chooser();
    if (side && game().position().turn() == Turn::both && !stage_.is_animating()) {
      if (!controller_->awaits_person()) {
        return match().names()[*side] + " is still choosing.";
      }
      const app::Names names = match().names();
      return controller_->choice_is_secret()
                 ? fmt::format(
                       "Both choose in secret, then sow at once. {}, look away. {}, pick a pit; a "
                       "letter or number key shows nothing.",
                       names[other(*side)], names[*side])
                 : "Both choose in secret, then sow at once. Pick a pit.";
    }
    return told_.empty() ? "Pick one of your pits." : told_;
  }

  /// The preview goes under what has just happened, or in its place if both will not fit.
  void draw_message(const Widgets& ui, Rect box) const {
    const std::string text = words();
    if (const std::string& preview = stage_.preview(); !preview.empty()) {
      const std::size_t lines = wrap(ui.canvas, text, {13}, box.width).size();
      const bool both_fit = lines <= 2;
      box = lines == 1 ? Rect::around(box.centre(), box.width, 56) : box;
      write(ui.canvas, both_fit ? box.cut_bottom(26) : box, preview, {15, true}, ui.theme.accent,
            Align::centre);
      if (!both_fit) {
        return;
      }
    }
    write(ui.canvas, box, text, {16}, complaint_.empty() ? ui.theme.text : ui.theme.warning,
          Align::centre);
  }

  void draw_finale(const Widgets& ui) {
    const Rect buttons = finale_->draw(ui, *stage_.layout());
    ui.button(
        buttons.cell(0, 2, 1, gap), match().winner() ? "Play again" : "Next round",
        [this] { change(&app::Controller::play_on); }, Widgets::Look::primary);
    ui.button(buttons.cell(1, 2, 1, gap), "Review", [this] { review(); });
  }

  void draw_ending(const Widgets& ui, Rect box) const {
    const app::Ending ending = app::tell_ending(match());
    const std::string outcome =
        fmt::format("{} {}{} {}", ending.reason, fmt::join(ending.sums, "; "),
                    ending.sums.empty() ? "" : ".", ending.match);
    const std::string with_move = told_ + ' ' + outcome;
    const bool both_fit = wrap(ui.canvas, with_move, {13}, box.width).size() <= 3;
    write(ui.canvas, box, both_fit ? with_move : outcome, {15}, ui.theme.text, Align::centre);
  }

  void draw_footer(const Widgets& ui, Rect foot, bool lists_moves) {
    ui.bar_button(foot, "New match", [this] { start_afresh(); }, Widgets::Look::flat);
    ui.bar_button(
        foot, "Resign", match().round_is_over() ? Action() : [this] { resign(); },
        Widgets::Look::flat);
    const app::Autosave::Status& status = profile().autosave().status();
    const bool saved = status.state == app::Autosave::State::saved;
    const Rect state = foot.cut_left(saved ? 60 : foot.width - gap, gap);
    ui.surface(
        "Save state", state,
        [this] { in_conflict() ? choose_version() : open_save_options(shell()); },
        Widgets::Look::flat);
    write(ui.canvas, state.inset(10, 2), app::tell_status(status), {saved ? 12.F : 14.F, !saved},
          saved ? ui.theme.faint_text.faded(0.7F) : ui.theme.warning);
    if (const std::string tally = app::tell_tally(match()); saved && !tally.empty()) {
      write(ui.canvas,
            foot.cut_left(std::min(300.F, ui.canvas.width_of(tally, {15, true}) + 1), gap), tally,
            {15, true}, ui.theme.text);
    }
    if (saved && lists_moves && !moves_seen().empty()) {
      const std::string all = app::tell_moves(moves_seen());
      ui.surface(
          "Move list", foot, [this, all] { open_text(shell(), "Moves", {all}); },
          Widgets::Look::flat);
      const std::string last = tail_of(ui.canvas, all, {14}, foot.width - 20);
      ui.canvas.text(last, {foot.right() - 10 - ui.canvas.width_of(last, {14}), foot.centre().y},
                     {14}, ui.theme.faint_text);
    }
  }

  void choose_version() {
    open_conflict(shell(), [this](std::optional<std::size_t> rival) {
      controller_->resolve_conflict(rival);
      refresh(false);
    });
  }

  void review() {
    app::Replay replay(match());
    replay.open(replay.records().size() - 1, 0);
    open_analysis(shell(), std::move(replay), true);
  }

  void copy() {
    shell().clipboard().set(to_string(game().position()));
    told_ = "Copied the position: " + to_string(game().position());
  }

  /// A position starts a new match. Moves or a record go to the analysis board.
  void paste() {
    const std::string text = shell().clipboard().get();
    if (!open_if_it_has_moves(shell(), text, game())) {
      controller_->start_from(game().variant().position(text));
      refresh(false);
    }
  }

  void start_afresh() {
    const Action start = [this] { change(&app::Controller::start_afresh); };
    if (match().winner() || !controller_->is_under_way()) {
      start();
    } else {
      open_confirm(shell(), "Leave this game unfinished? It is kept under Past games.",
                   "Keep playing", {"New match", start});
    }
  }

  void resign() {
    open_confirm(shell(), "Give up this match? It counts as a loss.", "Keep playing",
                 {"Resign", [this] { change(&app::Controller::resign); }});
  }

  void options() {
    const auto then_return = [this](const Action& act) {
      return [this, act] {
        shell().back();
        act();
      };
    };
    open_options(shell(), {{"Rules", [this] { open_rules(shell(), game().variant()); }},
                           {"Review", controller_->allows_help() ? [this] { review(); } : Action()},
                           {"Copy position", then_return([this] { copy(); })},
                           {"Paste position", then_return([this] { paste(); })},
                           {"Save a record", [this] {
                              open_save_record(shell(), match().records_to_keep(),
                                               controller_->record_file());
                            }}});
  }

  std::unique_ptr<app::Controller> controller_;
  Stage stage_;
  Picker picker_;
  std::string told_;
  std::vector<ListedMove> moves_;
  std::optional<Finale> finale_;
  std::size_t rounds_shown_ = 0;
  bool skipping_ = false;
  std::string complaint_;
  std::optional<Pick> hint_;
  std::optional<app::MoveValues> values_;
  app::Task<Pick> hinting_;
  app::Task<app::MoveValues> valuing_;
  float waited_ = 0;
  BySide<std::string> clocks_;
  engine::Stopwatch since_update_;
  std::chrono::duration<double> unspent_{};
  bool met_conflict_ = false;
};

}  // namespace

void open_play(Shell& shell, std::unique_ptr<app::Controller> controller) {
  auto screen = std::make_unique<PlayScreen>(shell, std::move(controller));
  shell.home();
  shell.open(std::move(screen));
}

}  // namespace mancala::gui
