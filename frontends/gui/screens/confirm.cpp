#include "screens/screens.hpp"

namespace mancala::gui {

namespace {

class ConfirmScreen final : public Screen {
 public:
  ConfirmScreen(Shell& shell, std::string question, std::string refusal, GameAction agreed)
      : Screen(shell),
        question_(std::move(question)),
        refusal_(std::move(refusal)),
        agreed_(std::move(agreed)) {}

  void appear() override { shell().targets().focus(refusal_); }

  void draw(const Widgets& ui, Rect area) override {
    title(ui, top_bar(ui, area), agreed_.label);
    Rect box = Rect::around(area.centre(), 480, 150);
    const Rect buttons = box.cut_bottom(54, gap);
    write(ui.canvas, box, question_, {19}, ui.theme.text, Align::centre);
    ui.button(
        buttons.cell(0, 2, 1, gap), refusal_, [this] { shell().back(); }, Widgets::Look::primary);
    ui.button(buttons.cell(1, 2, 1, gap), agreed_.label, [&all = shell(), act = agreed_.action] {
      all.back();
      act();
    });
  }

 private:
  std::string question_;
  std::string refusal_;
  GameAction agreed_;
};

}  // namespace

void open_confirm(Shell& shell, std::string question, std::string refusal, GameAction agreed) {
  shell.open(std::make_unique<ConfirmScreen>(shell, std::move(question), std::move(refusal),
                                             std::move(agreed)));
}

}  // namespace mancala::gui
