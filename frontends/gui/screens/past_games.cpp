#include <fmt/format.h>

#include "platform/clock.hpp"
#include "screens/screens.hpp"
#include "text/text.hpp"

namespace mancala::gui {
namespace {

class PastGames final : public Screen {
 public:
  explicit PastGames(Shell& shell) : Screen(shell), history_(profile().autosave().history()) {}

  void draw(const Widgets& ui, Rect area) override {
    const auto rows = static_cast<std::size_t>((area.height - touch) / 60);
    Rect bar = top_bar(ui, area);
    const auto [first, end] = pager_.page(ui, bar, history_.size(), rows);
    const std::vector<app::Standing> standings = app::standings_in(history_);
    ui.bar_button(
        bar, "Wins and losses", standings.empty() ? Action() : [this, standings] {
          open_text(shell(), "Wins and losses", support::names_of(standings, app::tell_standing));
        });
    title(ui, bar, "Past games");
    if (history_.empty()) {
      write(ui.canvas, area, "Games that you finish or leave will be kept here.", {17},
            ui.theme.faint_text, Align::centre);
    }
    for (std::size_t i = first; i < end; ++i) {
      const app::SavedMatch& saved = history_[i];
      Rect row = area.cell(i - first, 1, rows, gap);
      const Rect resume = saved.match.winner() ? Rect{} : row.cut_right(110, gap);
      ui.entry(fmt::format("Game {}", i + 1), row,
               app::tell_variant(saved.match.variant()) + ": " + app::tell_progress(saved.match),
               app::local_time(saved.saved_at, "%Y-%m-%d %H:%M"),
               [this, &saved] { open_replay(shell(), app::Replay(saved.match), false); });
      if (!saved.match.winner()) {
        ui.surface(fmt::format("Resume {}", i + 1), resume, [this, &saved] {
          open_play(shell(), app::Controller::resume(profile(), saved));
        });
        write(ui.canvas, resume, "Resume", {15, true}, ui.theme.text, Align::centre);
      }
    }
  }

 private:
  std::vector<app::SavedMatch> history_;
  Pager pager_;
};

}  // namespace

void open_past_games(Shell& shell) {
  shell.open(std::make_unique<PastGames>(shell));
}

}  // namespace mancala::gui
