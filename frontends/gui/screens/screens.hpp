#pragma once

#include "play/controller.hpp"
#include "shell.hpp"
#include "study/replay.hpp"

// Each of these opens a screen in front of the others.
namespace mancala::gui {

void open_menu(Shell& shell);
/// A card for each game, by family if there are many; `choose` is called with the one that is
/// picked.
void open_cards(Shell& shell, std::string heading, const std::vector<Definition>& games,
                std::function<void(const Variant&)> choose);
void open_setup(Shell& shell, const Variant& variant);
/// It takes the place of every screen but the menu.
void open_play(Shell& shell, std::unique_ptr<app::Controller> controller);
/// Lets `side` set out their seeds. `done` gets a count for each pit, and may throw.
void open_arrange(Shell& shell, const Game& game, const app::Names& names, Side side,
                  std::function<void(const std::vector<int>&)> done);
void open_replay(Shell& shell, app::Replay replay, bool review);
void open_lessons(Shell& shell, const Variant& variant);
void open_lesson(Shell& shell, const Variant& variant, std::size_t lesson);
void open_past_games(Shell& shell);
void open_text(Shell& shell, std::string heading, std::vector<std::string> paragraphs);
void open_rules(Shell& shell, const Variant& variant);

/// Something that can be done to the game in play. With no action it is disabled.
struct GameAction {
  std::string label;
  Action action;
};
void open_options(Shell& shell, std::vector<GameAction> actions);
/// Asks before something that cannot be taken back. `refusal` is the safe button.
void open_confirm(Shell& shell, std::string question, std::string refusal, GameAction agreed);

struct ListRow {
  std::string title;
  std::string detail;
  Action open;
  std::vector<GameAction> buttons{};
};
struct GameList {
  std::string heading;
  std::string when_empty;
  std::function<std::vector<ListRow>()>
      rows;  ///< Asked each time that the list comes to the front.
  std::vector<GameAction> buttons{};
};
/// A list of games that can be searched.
void open_list(Shell& shell, GameList list);
void open_save_options(Shell& shell);
void open_save_record(Shell& shell, const app::Match& match);
/// `choose` gets the rival that is chosen, if one is.
void open_conflict(Shell& shell, std::function<void(std::optional<std::size_t>)> choose);

/// A game's card: its board, title and summary.
void draw_card(const Widgets& ui, Rect rect, const Definition& game, Action action);

}  // namespace mancala::gui
