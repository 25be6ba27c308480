#include <fmt/format.h>

#include <mancala/board/notation.hpp>

#include "board/finale.hpp"
#include "board/move_list.hpp"
#include "board/pane.hpp"
#include "play/adviser.hpp"
#include "screens/match_panels.hpp"
#include "screens/screens.hpp"
#include "wording/phrase_book.hpp"

namespace mancala::gui {
namespace {

/// So that the computer's move does not run on from the one before it.
constexpr float least_seconds_to_think = 0.35F;
/// After this many moves in a row, the computer's are shown briskly and can be skipped.
constexpr int long_run = 2;
constexpr float most_haste = 5;
/// The move list stands beside the board only where each column of pits still gets this much.
constexpr float roomy_column = 96;
constexpr float list_width = 200;

class PlayScreen final : public Screen {
 public:
  PlayScreen(Shell& shell, std::unique_ptr<app::Controller> controller)
      : Screen(shell),
        controller_(std::move(controller)),
        pane_(shell, [this](Pick move) { refresh(controller_->choose(move)); }) {
    refresh(false);
  }

  void appear() override {
    since_update_ = {};
    focus_on_next_step();
  }

  bool steps_back() override {
    if (!replayed_) {
      return false;
    }
    replayed_.reset();
    pane_.follow(game(), false);
    return true;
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
    if (replayed_) {
      return pane_.stage().advance(seconds);
    }
    const int run = controller_->length_of_run();
    const float haste = std::clamp(static_cast<float>(run), 1.F, most_haste);
    if (pane_.stage().advance(skipping_ ? std::numeric_limits<float>::infinity()
                                        : seconds * haste)) {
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
    return adviser_.update(shell().preferences().shows_values());
  }

  bool intercept(const Input& input) override {
    const Input::Kind kind = input.kind;
    if (kind == Input::Kind::undo || kind == Input::Kind::redo) {
      change(kind == Input::Kind::undo ? &app::Controller::undo : &app::Controller::redo);
    } else if (pane_.stage().skip_on(input)) {
      return kind != Input::Kind::press || shell().targets().pointed_at().empty();
    } else if (!replayed_ && pane_.intercept(input, game(), person(), why_no_person())) {
      return true;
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
    const bool is_wide = area.width - list_width >= std::max(760.F, roomy_column * board_columns());
    const Rect foot = area.cut_bottom(touch, 4);
    const Rect list = area.cut_right(is_wide ? list_width : 0, is_wide ? 12 : 0).inset(0, 2);
    const Rect message = area.cut_bottom(area.height > 460 ? 84 : 64, 7);
    pane_.draw(ui, area, replayed_ ? *replayed_ : game(),
               replayed_ ? Stage::Scene{match().names()} : scene(), message.inset(14, 3));
    ui.panel(message);
    if (replayed_) {
      draw_replay(ui, message.inset(14, 3));
    } else if (finale_) {
      draw_ending(ui, message.inset(14, 4), match(), turns_.empty() ? told_ : turns_.back());
    } else if (pane_.is_asking()) {
      pane_.draw_question(ui, shell().preferences().shows_route() && controller_->allows_help());
    } else {
      draw_news(ui, draw_offers(ui, message.inset(14, 3)));
    }
    bar = top_bar(ui, bar);
    Rect buttons = bar.cut_right(4 * 86 + 3 * gap, gap);
    const auto add = [&](const std::string& label, bool enabled, Action action) {
      ui.button(buttons.cut_left(86, gap), label, enabled ? std::move(action) : Action());
    };
    add("Hint", controller_->awaits_person() && controller_->allows_help(),
        [this] { adviser_.ask_for_hint(); });
    add("Undo", controller_->can_undo(), [this] { change(&app::Controller::undo); });
    add("Redo", controller_->can_redo(), [this] { change(&app::Controller::redo); });
    add("Options", true, [this] { options(); });
    title(ui, bar, app::tell_match(match()));
    draw_footer(ui, foot, !is_wide);
    if (is_wide) {
      ui.panel(list);
      draw_move_list(ui, list, moves_seen(), [this](std::size_t count) { replay(count); });
    }
    if (finale_ && !replayed_) {
      draw_finale(ui);
    }
  }

 private:
  [[nodiscard]] const app::Match& match() const { return controller_->match(); }
  [[nodiscard]] const Game& game() const { return controller_->game(); }
  [[nodiscard]] std::span<const ListedMove> moves_seen() const {
    return std::span(moves_).first(
        moves_.size() -
        (pane_.stage().is_animating() && !moves_.empty() && !pane_.has_question() && !replayed_
             ? 1
             : 0));
  }

  /// With those that its stores and ends take.
  [[nodiscard]] float board_columns() const {
    return static_cast<float>(game().variant().size().pits) +
           (game().variant().about().look.is_boat ? 4.F : 2.F);
  }

  /// Shows an earlier move again, until the player goes back to the game.
  void replay(std::size_t count) {
    replayed_ = game();
    while (replayed_->moves().size() > count) {
      replayed_->undo();
    }
    pane_.follow(*replayed_, true);
    shell().targets().focus("Back to the game");
  }

  void draw_replay(const Widgets& ui, Rect box) {
    const std::size_t count = replayed_->moves().size();
    ui.button(
        Rect::around(box.cut_right(160, gap).centre(), 160, touch), "Back to the game",
        [this] { steps_back(); }, Widgets::Look::primary);
    ui.arrow("Later move", Rect::around(box.cut_right(touch, gap).centre(), touch, touch), 1,
             count < moves_.size() ? [this, count] { replay(count + 1); } : Action());
    ui.arrow("Earlier move", Rect::around(box.cut_right(touch, gap).centre(), touch, touch), -1,
             count > 1 ? [this, count] { replay(count - 1); } : Action());
    write(ui.canvas, box, wording::tell_move(*replayed_, count, match().names()), {15},
          ui.theme.text);
  }

  /// Whatever needs saying, or else what each player has just done.
  void draw_news(const Widgets& ui, Rect box) {
    const std::size_t seen = moves_seen().size();
    const std::string said = words();
    if (!said.empty() || seen == 0) {
      draw_message(ui, box, said, !pane_.complaint().empty(), pane_.stage().preview());
      return;
    }
    ui.button(Rect::around(box.cut_right(70, gap).centre(), 70, touch), "Why?",
              [this, seen] { replay(seen); });
    if (!pane_.stage().preview().empty()) {
      draw_message(ui, box, turns_.back(), false, pane_.stage().preview());
    } else {
      draw_latest_turns(ui, box, seen == moves_.size() ? turns_ : earlier_turns_);
    }
  }

  [[nodiscard]] std::vector<std::string> tell_turns(std::size_t count) const {
    std::vector<std::string> turns;
    for (const wording::Run run : wording::latest_runs(game(), count)) {
      turns.push_back(wording::headline(game(), run, match().names()));
    }
    return turns;
  }
  /// A person's clock runs once the board is still. Returns whether what the clocks show has
  /// changed.
  bool update_clocks() {
    const auto passed = std::chrono::floor<Milliseconds>(since_update_.elapsed() + unspent_);
    unspent_ += std::exchange(since_update_, {}).elapsed() - passed;
    if ((replayed_ || !pane_.stage().is_animating()) && !controller_->pass_time(passed)) {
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
    finale_.reset();
    replayed_.reset();
    adviser_.forget();
    waited_ = 0;
    pane_.follow(game(), moved);
    if (!moved && !app::tell_refill(match()).empty() && !controller_->can_redo() &&
        std::exchange(rounds_shown_, match().games.size()) != match().games.size()) {
      pane_.stage().refill(match().games[match().games.size() - 2].position(), game());
    }
    const std::size_t count = game().moves().size();
    told_ = app::tell_refill(match()) +
            (count == 0 ? wording::tell_move(game(), 0, match().names()) : "");
    turns_ = tell_turns(count);
    earlier_turns_ = tell_turns(count - std::min<std::size_t>(count, 1));
    can_finish_ = !controller_->walk_home().empty();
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

  [[nodiscard]] std::optional<Side> person() const {
    return controller_->awaits_person() ? controller_->chooser() : std::nullopt;
  }

  [[nodiscard]] std::string why_no_person() const {
    const auto side = controller_->chooser();
    return side ? match().names()[*side] + " is still choosing." : "The game is over.";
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
    if (can_finish_ && !pane_.stage().is_animating()) {
      offer("Take the last seeds", [this] { change(&app::Controller::finish_game); });
    }
    if (can_swap() && !pane_.stage().is_animating()) {
      offer("Swap", [this] { swap(); });
    }
    for (const Side side : {Side::north, Side::south}) {
      if (controller_->can_arrange(side) && !pane_.stage().is_animating()) {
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

  [[nodiscard]] Stage::Scene scene() {
    Stage::Scene scene{match().names()};
    if (const auto side = controller_->chooser()) {
      const std::string mark = app::tell_turn_mark(game());
      const std::string whose = scene.names[*side] == wording::you ? "your move" : "to move";
      const std::string to_move = mark.empty() ? whose : mark;
      scene.status[*side] = controller_->awaits_person() ? to_move : "thinking";
      scene.chooser = person();
    }
    scene.secret = controller_->choice_is_secret();

    scene.hint = adviser_.hint();
    scene.clocks = clocks_;
    scene.short_of_time = {controller_->is_short_of_time(Side::south),
                           controller_->is_short_of_time(Side::north)};
    scene.previews = controller_->allows_help();
    if (shell().preferences().shows_values()) {
      scene.values = adviser_.values();
    }
    return scene;
  }

  [[nodiscard]] std::string words() const {
    if (!pane_.complaint().empty() || adviser_.is_looking()) {
      return pane_.complaint().empty() ? "Looking for a good move\u2026" : pane_.complaint();
    }
    if (adviser_.hint()) {
      return "Hint: " + wording::tell_hint(game(), *adviser_.hint());
    }
    if (pane_.stage().is_animating() && !game().moves().empty()) {
      return {};  // What a move did is told once it has been seen.
    }
    const auto side = controller_->chooser();
    if (side && game().position().turn() == Turn::both) {
      if (!controller_->awaits_person()) {
        return why_no_person();
      }
      const app::Names names = match().names();
      return wording::say(controller_->choice_is_secret() ? "choose-in-secret" : "choose-together",
                          {{"who", names[*side]}, {"other", names[other(*side)]}});
    }
    return told_.empty() && game().moves().empty() ? "Pick one of your pits." : told_;
  }

  void draw_finale(const Widgets& ui) {
    const Rect buttons = finale_->draw(ui, *pane_.stage().layout());
    const auto harder = match().harder_opponent();
    const std::size_t count = harder ? 3 : 2;
    ui.button(
        buttons.cell(0, count, 1, gap), match().winner() ? "Play again" : "Next round",
        [this] { change(&app::Controller::play_on); }, Widgets::Look::primary);
    if (harder) {
      ui.button(
          buttons.cell(1, count, 1, gap), "Try " + harder->label(),
          [this] { change(&app::Controller::move_up); }, Widgets::Look::primary);
    }
    ui.button(buttons.cell(count - 1, count, 1, gap), "Review", [this] { review(); });
  }

  void draw_footer(const Widgets& ui, Rect foot, bool lists_moves) {
    ui.bar_button(foot, "New match", [this] { start_afresh(); }, Widgets::Look::flat);
    ui.bar_button(
        foot, "Resign", match().round_is_over() ? Action() : [this] { resign(); },
        Widgets::Look::flat);
    draw_state(
        shell(), ui, foot, match(), lists_moves ? moves_seen() : std::span<const ListedMove>(),
        [this] { in_conflict() ? choose_version() : open_save_options(shell()); },
        [this] { open_moves(shell(), match(), [this](std::size_t count) { replay(count); }); });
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
    open_confirm(shell(),
                 wording::say("ask-to-resign", {{"who", match().names()[controller_->resigner()]}}),
                 "Keep playing", {"Resign", [this] {
                                    controller_->resign();
                                    refresh(false);
                                  }});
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
  BoardPane pane_;
  std::string told_;  ///< Takes the place of the latest turns.
  std::vector<std::string> turns_;
  std::vector<std::string> earlier_turns_;  ///< Before the last move, for while that is played out.
  std::optional<Game> replayed_;
  bool can_finish_ = false;
  std::vector<ListedMove> moves_;
  std::optional<Finale> finale_;
  std::size_t rounds_shown_ = 0;
  bool skipping_ = false;
  app::Adviser adviser_{*controller_};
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
