#include <array>
#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "board/pane.hpp"
#include "platform/task.hpp"
#include "screens/screens.hpp"
#include "study/practice.hpp"
#include "ui/text.hpp"

namespace mancala::gui {
namespace {

class PuzzleScreen final : public Screen {
 public:
  PuzzleScreen(Shell& shell, const Variant& variant)
      : Screen(shell),
        practice_(profile(), variant),
        variant_(variant),
        game_(variant),
        own_games_(app::past_games_of(profile(), variant)),
        pane_(shell, [this](Pick move) { attempt(move); }) {
    change_source(false);
  }

  bool update(float seconds) override {
    if (!finding_.is_ready()) {
      return pane_.stage().advance(seconds) || refute(seconds);
    }
    if (auto puzzle = finding_.take()) {
      practice_.pose(std::move(*puzzle));
      level_ = practice_.level();
      pose();
    } else {
      state_ = State::none_left;
    }
    return true;
  }

  bool intercept(const Input& input) override {
    return pane_.stage().skip_on(input) || pane_.intercept(input, game_, chooser());
  }

  void draw(const Widgets& ui, Rect area) override {
    Rect bar = area.cut_top(touch, 2);
    const Rect panel = area.cut_bottom(112, 7);
    Stage::Scene scene{.names = {}, .chooser = chooser(), .previews = false};
    if (scene.chooser) {
      scene.status[*scene.chooser] = "your move";
    }
    pane_.draw(ui, area, game_, scene, panel.inset(14, 6));
    bar = top_bar(ui, bar);
    ui.bar_button(
        bar, "From my games", own_games_.empty() ? Action() : [this] { change_source(!from_own_); },
        from_own_ ? Widgets::Look::primary : Widgets::Look::plain);
    title(ui, bar,
          fmt::format("{} puzzles: level {} of {}", variant_.about().title, level_,
                      app::top_puzzle_level));
    ui.panel(panel);
    if (pane_.is_asking()) {
      pane_.draw_question(ui, false);
    } else {
      draw_words(ui, panel.inset(14, 6));
    }
  }

 private:
  enum class State : std::uint8_t { finding, none_left, asking, missed, answered };

  /// Plays out the answer to a wrong move, with a pause before each step. Returns whether it moved.
  bool refute(float seconds) {
    constexpr float pause = 0.6F;
    if (state_ != State::missed || refutation_.empty()) {
      return false;
    }
    rested_ += seconds;
    if (rested_ < pause) {
      return false;
    }
    rested_ = 0;
    game_.play(refutation_.front());
    refutation_.pop_front();
    pane_.follow(game_, true);
    if (game_.is_over()) {
      told_ += ' ' + app::tell_ending(game_, {}, std::nullopt).result;
    }
    return true;
  }

  void draw_words(const Widgets& ui, Rect box) {
    const Rect buttons = box.cut_right(140, 14);
    const auto button = [&](std::size_t place, const std::string& label, Action action) {
      ui.button(buttons.cell(place, 1, 2, gap), label, std::move(action),
                place == 0 ? Widgets::Look::primary : Widgets::Look::plain);
    };
    if (state_ == State::missed) {
      button(0, "Try again", [this] { pose(); });
    }
    if (state_ == State::asking || state_ == State::missed) {
      button(1, "Show answer", [this] { reveal(); });
    } else if (state_ == State::answered) {
      button(0, "Next", [this] { find(); });
      button(1, "See the line", [this] { study(); });
    } else if (state_ == State::none_left) {
      button(0, "Other puzzles", [this] { change_source(false); });
    }
    const char* const none = "This game has no more puzzles.";
    const std::array<std::string, 3> fixed{
        "Finding a puzzle", none,
        state_ == State::asking ? wording::paragraph({practice_.task(), pane_.complaint()}) : ""};
    write(ui.canvas, box, state_ <= State::asking ? fixed[static_cast<std::size_t>(state_)] : told_,
          {17}, state_ == State::missed ? ui.theme.warning : ui.theme.text);
  }

  void change_source(bool own) {
    finding_ = {};
    from_own_ = own;
    finder_.emplace(variant_, profile().folders(), app::any_seed(),
                    own ? own_games_ : std::vector<Game>());
    find();
  }

  void find() {
    pane_.follow(game_, false);
    state_ = State::finding;
    level_ = practice_.level();
    finding_ = app::Task<std::optional<app::Puzzle>>(
        [this, level = level_](const std::stop_token& stop) { return finder_->find(level, stop); });
  }

  void pose() {
    state_ = State::asking;
    game_ = practice_.puzzle().game;
    pane_.follow(game_, false);
    const Move first = game_.legal_moves().front();
    shell().targets().focus(Stage::id_of({first.side(), first.pit(first.side())}));
  }

  [[nodiscard]] std::optional<Side> chooser() const {
    return state_ == State::asking ? std::optional(practice_.puzzle().answer.side()) : std::nullopt;
  }

  void show(Move move, State state, std::string words) {
    game_.play(move);
    pane_.follow(game_, true);
    state_ = state;
    told_ = std::move(words);
    shell().targets().focus(state == State::missed ? "Try again" : "Next");
  }

  void attempt(Pick move) {
    const auto [right, text, refutation] = practice_.attempt(move);
    refutation_.assign(refutation.begin(), refutation.end());
    show(move, right ? State::answered : State::missed, text);
  }

  void reveal() {
    pose();
    show(practice_.puzzle().answer, State::answered, practice_.reveal());
  }

  void study() {
    Record record(practice_.puzzle().game);
    record.moves = practice_.puzzle().line;
    open_analysis(shell(), app::Replay({record}), false);
  }

  app::Practice practice_;
  Variant variant_;
  Game game_;
  std::vector<Game> own_games_;
  bool from_own_ = false;
  int level_ = 1;
  State state_ = State::finding;
  std::string told_;
  std::deque<Move> refutation_;  ///< What is still to be shown of it.
  float rested_ = 0;
  BoardPane pane_;
  std::optional<app::PuzzleFinder> finder_;
  app::Task<std::optional<app::Puzzle>> finding_;
};

}  // namespace

void open_puzzles(Shell& shell, const Variant& variant) {
  shell.open(std::make_unique<PuzzleScreen>(shell, variant));
}

}  // namespace mancala::gui
