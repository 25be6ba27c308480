#include "match/shelves.hpp"
#include "screens/screens.hpp"

namespace mancala::gui {
namespace {

constexpr std::size_t cards_in_front = 4;

class Menu final : public Screen {
 public:
  explicit Menu(Shell& shell)
      : Screen(shell),
        shelves_(profile().catalog(), cards_in_front),
        is_new_(profile().take_first_launch()) {}

  void appear() override {
    profile().autosave().load();
    if (!shelves_.featured.empty()) {
      shell().targets().focus(can_continue() ? "Continue"
                                             : shelves_.featured.front().about().title);
    }
  }

  bool takes_paste() override {
    open_pasted(shell());
    return true;
  }

  void draw(const Widgets& ui, Rect area) override {
    area = Rect::around(area.centre(), area.width - 24,
                        std::min(area.height - 20, area.width * 0.29F + 190));
    Rect head = area.cut_top(72, 16);
    const Rect offer = head.cut_right(std::min(head.width - 250, 470.F), gap).inset(0, 6);
    write(ui.canvas, head.cut_top(50), "Mancala", {38, true}, ui.theme.text);
    write(ui.canvas, head, "Sow, count and capture.", {15}, ui.theme.faint_text);
    if (const auto& saved = profile().autosave().own(); can_continue()) {
      ui.entry(
          "Continue", offer, "Continue " + app::tell_variant(saved->match.variant()),
          app::tell_progress(saved->match), [this] { resume(); }, Widgets::Look::primary);
    } else if (is_new_) {
      ui.entry(
          "Welcome", offer, "New to these games?", "Learn one in a few short, hands-on lessons.",
          [this] { learn(); }, Widgets::Look::primary);
    }
    const Rect foot = area.cut_bottom(52, 16);
    for (std::size_t i = 0; i < shelves_.featured.size(); ++i) {
      draw_card(ui, area.cell(i, shelves_.featured.size(), 1, 14), shelves_.featured[i],
                [this, i] { open_setup(shell(), Variant(shelves_.featured[i])); });
    }
    const std::vector<GameAction> buttons{
        {"More games", shelves_.others.empty()
                           ? Action()
                           : [this] { pick("More games", shelves_.others, open_setup); }},
        {"Learn", [this] { learn(); }},
        {"Puzzles",
         [this] {
           pick("Puzzles in which game?", profile().catalog().definitions(), open_puzzles);
         }},
        {"Rules",
         [this] {
           pick("The rules of which game?", profile().catalog().definitions(), open_rules);
         }},
        {"Past games", [this] { open_past_games(shell()); }},
        {"Open", [this] { open_files(shell()); }},
        {"Options", [this] { open_options(shell(), {}); }}};
    for (std::size_t i = 0; i < buttons.size(); ++i) {
      ui.button(foot.cell(i, buttons.size(), 1, gap), buttons[i].label, buttons[i].action);
    }
  }

 private:
  [[nodiscard]] bool can_continue() const {
    const auto& saved = profile().autosave().own();
    return saved && !saved->match.winner();
  }

  void pick(std::string heading, const std::vector<Definition>& games,
            void (*open)(Shell&, const Variant&)) {
    open_cards(shell(), std::move(heading), games,
               [this, open](const Variant& variant) { open(shell(), variant); });
  }

  void learn() { pick("Learn which game?", profile().catalog().definitions(), open_lessons); }

  void resume() {
    profile().autosave().load();  // Another window may have played since the menu appeared.
    if (const auto saved = profile().autosave().own()) {
      open_play(shell(), app::Controller::resume(profile(), *saved));
    }
  }

  app::Shelves shelves_;
  bool is_new_;
};

}  // namespace

void open_menu(Shell& shell) {
  shell.open(std::make_unique<Menu>(shell));
}

}  // namespace mancala::gui
