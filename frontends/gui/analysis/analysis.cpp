#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <utility>

#include <mancala/board/notation.hpp>

#include "analysis/chart.hpp"
#include "analysis/tree_view.hpp"
#include "board/pane.hpp"
#include "screens/screens.hpp"
#include "study/study.hpp"
#include "ui/text.hpp"

namespace mancala::gui {
namespace {

constexpr float wide_board = 972;
constexpr float tall_board = 530;
constexpr std::size_t best_moves_shown = 8;

class AnalysisScreen final : public Screen {
 public:
  AnalysisScreen(Shell& shell, app::Replay replay, bool review, app::RecordFile file)
      : Screen(shell),
        study_(profile(), std::move(replay)),
        file_(std::move(file)),
        pane_(shell, [this](Pick move) { play(move); }) {
    if (review) {
      study_.ask_for_review();
    }
    follow(false);
  }

  void appear() override { shell().targets().focus("Next move"); }

  bool update(float seconds) override {
    take_comment();
    const bool changed = study_.update(seconds);
    if (shown_ != replay().node()) {
      follow(false);
    }
    return pane_.stage().advance(seconds) || changed;
  }

  bool intercept(const Input& input) override {
    using Kind = Input::Kind;
    const Kind kind = input.kind;
    take_comment();
    pane_.stage().skip_on(input);
    if (pane_.intercept(input, study_.game(), study_.chooser())) {
      return true;
    }
    if (kind == Kind::left || kind == Kind::right) {
      step(kind == Kind::right ? 1 : -1);
    } else if ((kind == Kind::up || kind == Kind::down) &&
               replay().tree()[replay().tree()[replay().node()].parent].children.size() > 1) {
      change([&](app::Replay& game) { game.switch_line(kind == Kind::down ? 1 : -1); });
    } else if (kind == Kind::home || kind == Kind::end) {
      go_to(kind == Kind::home ? 0 : SIZE_MAX);
    } else if (kind == Kind::copy) {
      shell().clipboard().set(to_string(study_.game().position()));
    } else if (kind == Kind::paste) {
      paste();
    } else {
      return false;
    }
    return true;
  }

  void draw(const Widgets& ui, Rect area) override {
    const Rect bar = area.cut_top(touch, 2);
    const bool is_wide = area.width >= wide_board;
    const bool is_low = area.height < tall_board;
    Rect foot = area.cut_bottom(touch, 4);
    const bool has_four_rows = study_.game().variant().traits().rows == 4;
    const float side_width = has_four_rows ? 240 : 300;
    Rect side = area.cut_right(is_wide ? side_width : 0, is_wide ? 12 : 0).inset(0, 2);
    const float least_panel = has_four_rows ? 84 : 116;
    Rect panel = area.cut_bottom(is_low ? least_panel : 140, 7);
    // In a small window the buttons for the position join those for the game.
    Rect row = is_low ? Rect() : panel.cut_bottom(touch, 4);

    pane_.draw(ui, area, study_.game(), scene(), panel.inset(14, 3));
    draw_bar(ui, bar);
    if (pane_.is_asking()) {
      ui.panel(panel);
      pane_.draw_question(ui, true);
    } else {
      side = is_wide ? side : panel.cut_right(280, gap);
      draw_words(ui, panel);
    }
    // Where there is room for one only, Review changes between the chart and the moves.
    const bool charts = study_.review() != nullptr && shows_chart_ && side.width > 0;
    if (charts) {
      draw_review(ui, is_wide ? side.cut_top(160, gap) : side, *study_.review(), replay().names(),
                  study_.place_in_game(), [this](std::size_t moves) { go_to(moves); });
    }
    if (is_wide || (!charts && side.width > 0)) {
      moves_.draw(ui, side, replay(), study_.review(), [this](app::MoveTree::Id id) {
        change([id](app::Replay& game) { game.go_to_node(id); });
      });
    }
    draw_steps(ui, foot, !is_low && !shows_signs_);
    if (shows_signs_) {
      draw_signs(ui, foot);
      return;
    }
    draw_edits(ui, foot);
    if (!pane_.has_question()) {
      draw_offers(ui, is_low ? foot : row, is_low);
    }
    ui.field("Comment", foot, comment_, [this] { appear(); });
  }

 private:
  [[nodiscard]] const app::Replay& replay() const { return study_.replay(); }

  void take_comment() {
    if (comment_ != replay().tree()[shown_].comment) {
      study_.set_comment(comment_);
    }
  }

  /// After the game has moved to another position.
  void follow(bool moved) {
    shown_ = replay().node();
    comment_ = replay().tree()[shown_].comment;
    pane_.follow(study_.game(), moved);
  }

  void change(const std::function<void(app::Replay&)>& how) {
    take_comment();
    study_.change(how);
    follow(false);
  }

  void step(int direction) {
    bool moved = false;
    take_comment();
    study_.change([&](app::Replay& game) { moved = game.step(direction); });
    follow(moved && direction > 0);
  }

  void go_to(std::size_t moves) {
    change([moves](app::Replay& game) { game.go_to(moves); });
  }

  void play(Pick move) {
    take_comment();
    if (study_.choose(move)) {
      follow(true);
    }
  }

  /// Moves go on from the position on show. Anything else is opened by itself.
  void paste() {
    Game longer = study_.game();
    try {
      longer.play(shell().clipboard().get());
    } catch (const InputError&) {
      open_pasted(shell(), longer.variant());
      return;
    }
    change([&](app::Replay& game) {
      for (const Move move : longer.moves().subspan(game.game().moves().size())) {
        game.play(move);
      }
    });
  }

  void save() {
    open_save_record(shell(), replay().records(), file_, [this] { study_.note_saved(); });
  }

  [[nodiscard]] Stage::Scene scene() {
    Stage::Scene scene{.names = replay().names(),
                       .chooser = study_.chooser(),

                       .values = study_.values()};
    if (scene.chooser) {
      scene.status[*scene.chooser] = "to move";
    }
    if (const Remark* mistake = study_.mistake_here(); mistake != nullptr && !study_.is_trying()) {
      scene.hint = mistake->best.pick();
      scene.hint_word = "better";
    }
    return scene;
  }

  void draw_bar(const Widgets& ui, Rect bar) {
    bar = top_bar(ui, bar);
    ui.bar_button(bar, "Save", [this] { save(); });
    ui.bar_button(bar, "Play from here", [this] {
      auto controller = app::Controller::begin(profile(), replay().match_from_here(profile()));
      if (replay().is_in_main_line()) {
        controller->record_file() = file_;
      }
      open_play(shell(), std::move(controller));
    });
    ui.bar_button(bar, "Set up", [this] {
      open_editor(shell(), study_.game().variant(), study_.game().position());
    });
    ui.bar_button(bar, "Review", replay().record().moves.empty() ? Action() : [this] {
      shows_chart_ = !study_.wants_review() || !shows_chart_;
      study_.ask_for_review();
    }, study_.wants_review() && shows_chart_ ? Widgets::Look::primary : Widgets::Look::plain);
    const std::string occasion = app::tell_occasion(replay().record());
    write(ui.canvas, bar.cut_top(26),
          app::tell_variant(study_.game().variant()) + (occasion.empty() ? "" : ": " + occasion),
          {18, true}, ui.theme.text);
    write(ui.canvas, bar, replay().heading(), {13}, ui.theme.faint_text);
  }

  void draw_words(const Widgets& ui, Rect box) {
    ui.panel(box);
    const std::string& preview = pane_.stage().preview();
    const std::string words =
        preview.empty() || study_.is_trying() || study_.can_try_again() ? study_.tell() : preview;
    write(ui.canvas, box.inset(12, 2), pane_.complaint().empty() ? words : pane_.complaint(), {15},
          ui.theme.text, Align::centre);
  }

  /// They are cut from the right of `row`, and fill it unless it is `shared`.
  void draw_offers(const Widgets& ui, Rect& row, bool shared) {
    if (study_.review() != nullptr && study_.review()->turning_point &&
        (!shared || replay().is_in_main_line())) {
      ui.bar_button(row, "Next mistake", [this] {
        study_.go_to_next_mistake();
        follow(false);
      });
    }
    if (study_.can_try_again()) {
      ui.bar_button(
          row, "Try again",
          [this] {
            study_.try_again();
            follow(false);
          },
          Widgets::Look::primary);
    }
    if (const auto side = study_.chooser(); side && !study_.game().why_not(Pick::swap(*side))) {
      ui.bar_button(row, "Swap", [this, side] { play(Pick::swap(*side)); });
    }
    if (const Line* best = study_.best_line()) {
      const std::string line = app::tell_line(study_.game(), best->moves, best_moves_shown);
      const Rect place = row.cut_right(shared ? 160 : row.width, gap);
      const std::string fitting = wrap(ui.canvas, line, {12.5F}, place.width - 30).front();
      ui.entry("Best line", place,
               "Best line: " + app::tell_value(best->value, study_.game().variant()), fitting,
               [this, move = best->moves.front().pick()] { play(move); });
    }
  }

  void draw_steps(const Widgets& ui, Rect& foot, bool has_room) {
    const float width = has_room ? 60 : touch;
    if (has_room) {
      ui.button(foot.cut_left(width, gap), "First", [this] { go_to(0); });
    }
    ui.arrow("Previous move", foot.cut_left(width, gap), -1, [this] { step(-1); });
    ui.arrow("Next move", foot.cut_left(width, gap), 1, [this] { step(1); });
    if (has_room) {
      ui.button(foot.cut_left(width, gap), "Last", [this] { go_to(SIZE_MAX); });
    }
  }

  /// They take the place of the other edits until one is chosen.
  void draw_signs(const Widgets& ui, Rect foot) {
    static const std::vector<std::string> symbols{"!!", "!",  "!?", "?!", "?", "??",
                                                  "+-", "+=", "=",  "=+", "-+"};
    ui.bar_button(foot, "Done", [this] { shows_signs_ = false; });
    const float width = foot.width / static_cast<float>(symbols.size()) - 2;
    for (const std::string& symbol : symbols) {
      const bool has_it = std::ranges::count(replay().tree()[shown_].signs, symbol, symbol_of) > 0;
      ui.button(
          foot.cut_left(width, 2), symbol,
          [this, symbol] {
            shows_signs_ = false;
            change([&](app::Replay& game) { game.toggle_sign(symbol); });
          },
          has_it ? Widgets::Look::primary : Widgets::Look::plain);
    }
  }

  void draw_edits(const Widgets& ui, Rect& foot) {
    const Action remove = [this] { change(&app::Replay::remove_move); };
    const bool asks = !replay().tree()[shown_].children.empty() || replay().is_in_main_line();
    ui.bar_button(
        foot, "Delete", shown_ == app::MoveTree::root ? Action() : [this, remove, asks] {
          asks ? open_confirm(shell(), "Delete this move and all that follows it?", "Keep it",
                              {"Delete", remove})
               : remove();
        });
    ui.button(
        foot.cut_right(touch, gap), "!?",
        shown_ == app::MoveTree::root ? Action() : [this] { shows_signs_ = true; });
    if (!replay().is_in_main_line()) {
      ui.bar_button(foot, "Promote", [this] { change(&app::Replay::promote_line); });
    }
  }

  app::Study study_;
  app::RecordFile file_;
  BoardPane pane_;
  TreeView moves_;
  app::MoveTree::Id shown_ = app::MoveTree::root;
  std::string comment_;
  bool shows_chart_ = true;
  bool shows_signs_ = false;
};

}  // namespace

void open_analysis(Shell& shell, app::Replay replay, bool review, app::RecordFile file) {
  shell.open(std::make_unique<AnalysisScreen>(shell, std::move(replay), review, std::move(file)));
}

}  // namespace mancala::gui
