#include <atomic>

#include <fmt/format.h>

#include <mancala/board/notation.hpp>

#include "board/stage.hpp"
#include "screens/screens.hpp"
#include "study/review.hpp"

namespace mancala::gui {
namespace {

class ReplayScreen final : public Screen {
 public:
  ReplayScreen(Shell& shell, app::Replay replay, bool review)
      : Screen(shell), replay_(std::move(replay)), stage_(shell), wants_review_(review) {
    stage_.show(replay_.game());
  }

  void appear() override { shell().targets().focus("Next move"); }

  bool update(float seconds) override {
    if (wants_review_ && reviewed_record_ != replay_.record_index()) {
      start_review();
    }
    const bool busy = reviewing_.is_pending();
    if (reviewing_.is_ready()) {
      review_ = reviewing_.take();
    }
    const int percent = percent_;
    return stage_.advance(seconds) || busy != reviewing_.is_pending() ||
           std::exchange(percent_shown_, percent) != percent;
  }

  bool intercept(const Input& input) override {
    const Input::Kind kind = input.kind;
    if (kind == Input::Kind::left || kind == Input::Kind::right) {
      step(kind == Input::Kind::right ? 1 : -1);
    } else if (kind == Input::Kind::home || kind == Input::Kind::end) {
      go_to(kind == Input::Kind::home ? 0 : SIZE_MAX);
    } else if (kind == Input::Kind::copy) {
      shell().clipboard().set(to_string(replay_.game().position()));
    } else {
      stage_.skip_on(input);
      return false;
    }
    return true;
  }

  void draw(const Widgets& ui, Rect area) override {
    Rect bar = area.cut_top(touch, gap);
    Rect foot = area.cut_bottom(touch, gap);
    Rect message = area.cut_bottom(area.height > 460 ? 92 : 76, 4);
    Stage::Scene scene{replay_.names()};
    if (!replay_.ending()) {
      scene.status[replay_.game().position().board().mover()] = "to move";
    }
    stage_.draw(ui, area, replay_.game(), scene);
    bar = top_bar(ui, bar);
    ui.bar_button(bar, "Play from here", [this] {
      open_play(shell(), app::Controller::begin(profile(), replay_.match_from_here(profile())));
    });
    ui.bar_button(bar, "Review", wants_review_ ? Action() : [this] { wants_review_ = true; });
    title(ui, bar, app::tell_variant(replay_.game().variant()));
    if (review_) {
      draw_chart(ui, message.cut_right(250, gap), *review_);
    }
    ui.panel(message);
    write(ui.canvas, message.inset(14, 4), words(), {16}, ui.theme.text, Align::centre);
    ui.button(foot.cut_left(70, gap), "First", [this] { go_to(0); });
    ui.arrow("Previous move", foot.cut_left(70, gap), -1, [this] { step(-1); });
    ui.arrow("Next move", foot.cut_left(70, gap), 1, [this] { step(1); });
    ui.button(foot.cut_left(70, 16), "Last", [this] { go_to(SIZE_MAX); });
    if (review_) {
      ui.bar_button(foot, "Next mistake", next_mistake(*review_));
    }
    write(ui.canvas, foot,
          replay_.heading() +
              (reviewing_.is_pending() ? fmt::format(". Reviewing: {}%", percent_shown_) : ""),
          {15}, ui.theme.faint_text);
  }

 private:
  [[nodiscard]] std::size_t played() const { return replay_.game().moves().size(); }

  void step(int direction) {
    if (replay_.step(direction)) {
      if (direction > 0 && played() > 0) {
        stage_.animate(replay_.game());
      } else {
        stage_.show(replay_.game());
      }
      if (reviewed_record_ != replay_.record_index()) {
        review_.reset();
        reviewing_ = {};
        reviewed_record_.reset();
      }
    }
  }

  void go_to(std::size_t moves) {
    replay_.go_to(moves);
    stage_.show(replay_.game());
  }

  void start_review() {
    reviewed_record_ = replay_.record_index();
    reviewing_ =
        app::Task<app::Review>([this, game = replay_.record().game(),
                                folders = profile().folders()](const std::stop_token& stop) {
          return app::review_game(game, folders, {.time = app::usual_review_time}, stop,
                                  [this](double done) { percent_ = static_cast<int>(100 * done); });
        });
  }

  /// Round to the first, after the last.
  Action next_mistake(const app::Review& review) {
    for (std::size_t ahead = 0; ahead < review.remarks.size(); ++ahead) {
      if (const std::size_t move = (played() + ahead) % review.remarks.size();
          review.remarks[move].is_mistake) {
        return [this, move] { go_to(move + 1); };
      }
    }
    return {};
  }

  [[nodiscard]] std::string words() const {
    std::string text = replay_.tell();
    if (review_ && played() > 0) {
      text = review_->tell(played() - 1) + ' ' + text;
    }
    if (const auto ending = replay_.ending()) {
      text += ' ' + ending->reason + ' ' + ending->result;
    }
    return text.empty() ? "Step through the game with the arrow keys." : text;
  }

  void draw_chart(const Widgets& ui, Rect box, const app::Review& review) const {
    ui.panel(box);
    box = box.inset(10, 5);
    const std::vector<double> values = review.chart();
    write(ui.canvas, box.cut_top(16, 3),
          fmt::format("{}'s expected margin: {}", replay_.names().south,
                      app::tell_value(values[played()], false)),
          {12}, ui.theme.faint_text);
    const auto [least, most] = std::ranges::minmax(values);
    const double reach = std::max({-least, most, 4.0});
    const auto point = [&](std::size_t i) {
      return Point{box.x + box.width * static_cast<float>(i) /
                               std::max(1.F, static_cast<float>(values.size() - 1)),
                   box.centre().y - static_cast<float>(values[i] / reach) * (box.height / 2 - 3)};
    };
    ui.canvas.line({box.x, box.centre().y}, {box.right(), box.centre().y}, 1, ui.theme.button_lit);
    ui.canvas.line({point(played()).x, box.y}, {point(played()).x, box.bottom()}, 1.5F,
                   ui.theme.text);
    for (std::size_t i = 1; i < values.size(); ++i) {
      ui.canvas.line(point(i - 1), point(i), 1.8F, ui.theme.accent);
      if (review.remarks[i - 1].is_mistake) {
        const float size = review.turning_point == i - 1 ? 10 : 5;
        ui.canvas.fill(Rect::around(point(i), size, size), size / 2, ui.theme.warning);
      }
    }
  }

  app::Replay replay_;
  Stage stage_;
  bool wants_review_;
  std::optional<std::size_t> reviewed_record_;
  std::optional<app::Review> review_;
  std::atomic<int> percent_ = 0;
  int percent_shown_ = 0;
  app::Task<app::Review> reviewing_;
};

}  // namespace

void open_replay(Shell& shell, app::Replay replay, bool review) {
  shell.open(std::make_unique<ReplayScreen>(shell, std::move(replay), review));
}

}  // namespace mancala::gui
