#include "screens/screens.hpp"

namespace mancala::gui {
namespace {

class OptionsScreen final : public Screen {
 public:
  OptionsScreen(Shell& shell, std::vector<GameAction> actions)
      : Screen(shell), actions_(std::move(actions)) {
    actions_.push_back({"Where games are saved", [this] { open_save_options(this->shell()); }});
  }

  void draw(const Widgets& ui, Rect area) override {
    title(ui, top_bar(ui, area), "Options");
    area = Rect::around(area.centre(), area.width, std::min(area.height - 16, 420.F));
    const Rect settings = area.cut_top(256, 24);
    app::Settings& stored = profile().settings();
    std::size_t index = 0;
    for (const Preference& each : Preferences::all()) {
      ui.stepper(each.title, settings.cell(index++, 2, 4, gap),
                 each.title + ": " + each.choices[each.chosen(stored)], each.detail,
                 [&each, &stored](int direction) { each.step(stored, direction); });
    }
    const Rect buttons = area.cut_top(120);
    for (std::size_t i = 0; i < actions_.size(); ++i) {
      ui.button(buttons.cell(i, 4, 2, gap), actions_[i].label, actions_[i].action);
    }
  }

 private:
  std::vector<GameAction> actions_;
};

}  // namespace

void open_options(Shell& shell, std::vector<GameAction> actions) {
  shell.open(std::make_unique<OptionsScreen>(shell, std::move(actions)));
}

}  // namespace mancala::gui
