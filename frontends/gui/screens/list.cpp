#include <fmt/format.h>

#include "screens/screens.hpp"
#include "text/text.hpp"

namespace mancala::gui {
namespace {

class ListScreen final : public Screen {
 public:
  ListScreen(Shell& shell, GameList list) : Screen(shell), list_(std::move(list)) {}

  void appear() override {
    rows_ = list_.rows();
    searched_.reset();
    if (shell().targets().has_focus("")) {
      shell().targets().focus("Find");
    }
  }

  bool takes_paste() override {
    // A path belongs in the field.
    const std::string text(support::trim(shell().clipboard().get()));
    const bool is_game = list_.on_paste && !text.starts_with('/') && !text.starts_with('~');
    if (is_game) {
      list_.on_paste();
    }
    return is_game;
  }

  void draw(const Widgets& ui, Rect area) override {
    Rect bar = top_bar(ui, area);
    const bool in_use = !rows_.empty() || list_.on_typed;
    if (in_use) {
      ui.field("Find", area.cut_top(touch, gap), search_,
               list_.on_typed ? [this] { enter(); } : Action());
    }
    find();
    const auto lines = static_cast<std::size_t>(area.height / 56);
    const auto [first, end] = pager_.page(ui, bar, found_.size(), lines);
    for (const GameAction& button : list_.buttons) {
      ui.bar_button(bar, button.label, in_use ? button.action : Action());
    }
    title(ui, bar, list_.heading);
    if (found_.empty()) {
      write(ui.canvas, area, rows_.empty() ? list_.when_empty : none_found(), {17},
            ui.theme.faint_text, Align::centre);
    }
    for (std::size_t i = first; i < end; ++i) {
      draw_row(ui, area.cell(i - first, 1, lines, gap), found_[i]);
    }
  }

 private:
  [[nodiscard]] std::string none_found() const {
    return list_.on_typed ? "No name here has those words. Enter opens a path."
                          : "No game has those words.";
  }

  void enter() { found_.size() == 1 ? rows_[found_.front()].open() : list_.on_typed(search_); }

  void find() {
    if (std::exchange(searched_, search_) == search_) {
      return;
    }
    found_.clear();
    for (std::size_t i = 0; i < rows_.size(); ++i) {
      if (app::answers_search(rows_[i].title + ' ' + rows_[i].detail, search_)) {
        found_.push_back(i);
      }
    }
  }

  void draw_row(const Widgets& ui, Rect rect, std::size_t index) const {
    const ListRow& row = rows_[index];
    Rect buttons = rect.cut_right(100 * static_cast<float>(row.buttons.size()));
    ui.entry(fmt::format("Game {}", index + 1), rect, row.title, row.detail, row.open);
    for (const GameAction& button : row.buttons) {
      const Rect place = buttons.cut_left(100).cut_right(100 - gap);
      ui.surface(fmt::format("{} {}", button.label, index + 1), place, button.action);
      write(ui.canvas, place, button.label, {15, true}, ui.theme.text, Align::centre);
    }
  }

  GameList list_;
  std::vector<ListRow> rows_;
  std::string search_;
  std::optional<std::string> searched_;
  std::vector<std::size_t> found_;
  Pager pager_;
};

}  // namespace

void open_list(Shell& shell, GameList list) {
  shell.open(std::make_unique<ListScreen>(shell, std::move(list)));
}

}  // namespace mancala::gui
