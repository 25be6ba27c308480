#include <algorithm>
#include <memory>
#include <string>

#include <mancala/board/notation.hpp>

#include "screens/board_screen.hpp"
#include "screens/screens.hpp"
#include "study/position_editor.hpp"

namespace mancala::screens {
namespace {

using Tool = app::PositionEditor::Tool;

class EditorScreen final : public Screen {
 public:
  EditorScreen(Host& host, const Variant& variant, const Position& position)
      : Screen(host), editor_(variant, position) {}

  [[nodiscard]] Address address() const override {
    return {{"position", editor_.variant().name()}, {{"at", to_string(editor_.position())}}};
  }

  [[nodiscard]] View view() const override {
    const Variant& variant = editor_.variant();
    const Position position = editor_.position();
    Table table{.board = board_of({variant, position, near_side(host(), Side::south)}),
                .title = tr("Set up a position"),
                .edits_all = true};
    for (const Side side : sides) {
      table.board[Spot::store(side)].status = includes(position.turn(), side) ? tr("to move") : "";
    }
    table.lines = {{tr("Choose a pit or a store to change it.")},
                   {tr_count("There is {n} seed; a game starts with {usual}.",
                             "There are {n} seeds; a game starts with {usual}.",
                             position.board().total_seeds(),
                             {{"usual", variant.start().board().total_seeds()}}),
                    Tone::faint}};
    for (int tool = 0;
         const std::string& label : {tr_as("a tool", "Add"), tr_as("a tool", "Remove"),
                                     tr_as("a tool", "Empty"), tr_as("a tool", "Close")}) {
      if (static_cast<Tool>(tool) != Tool::close || variant.traits().closure != Closure::none) {
        table.buttons.push_back({.label = label,
                                 .action = {Verb::pick, tool},
                                 .is_current = static_cast<Tool>(tool) == tool_});
      }
      ++tool;
    }
    table.buttons.push_back({tr_as("a tool", "Turn"), {Verb::swap}});
    table.corner = Control{tr("Analyse"), {Verb::review}}.primary();
    table.menu = {{tr("Play from here"), {Verb::start}},
                  {tr("Clear the board"), {Verb::clear}},
                  {tr("The usual start"), {Verb::reset}}};
    speak_tags(table.board);
    return table;
  }

  void act(const Action& action) override {
    switch (action.verb) {
      case Verb::press:
        editor_.apply(tool_, spot_at(action.number, editor_.position()));
        break;
      case Verb::pick:
        tool_ = static_cast<Tool>(std::clamp(action.number, 0, static_cast<int>(Tool::close)));
        break;
      case Verb::swap:
        editor_.pass_turn();
        break;
      case Verb::clear:
        editor_.clear();
        break;
      case Verb::reset:
        editor_.restart();
        break;
      case Verb::review:
        host().study(replay(), {});
        break;
      case Verb::start:
        host().play(app::Controller::begin(profile(), replay().match_from_here(profile())), false);
        break;
      default:
        break;
    }
  }

 private:
  [[nodiscard]] app::Replay replay() const { return app::Replay({Record(editor_.game())}); }

  app::PositionEditor editor_;
  Tool tool_ = Tool::add;
};

}  // namespace

std::unique_ptr<Screen> editor_screen(Host& host, const Variant& variant,
                                      const Position& position) {
  return std::make_unique<EditorScreen>(host, variant, position);
}

std::unique_ptr<Screen> position_screen(Host& host, const Address& address) {
  const Variant variant = host.variant_in(address);
  return editor_screen(host, variant,
                       address["at"].empty() ? variant.start()
                                             : parse_position(address["at"], variant.size().pits,
                                                              variant.traits().rows));
}

}  // namespace mancala::screens
