#pragma once

#include "play/controller.hpp"
#include "shell.hpp"
#include "study/replay.hpp"
#include "study/tutor.hpp"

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
/// The analysis board. `file` is where it offers to save.
void open_analysis(Shell& shell, app::Replay replay, bool review, app::RecordFile file = {});
/// Lets a position be set up seed by seed, to analyse or to play from.
void open_editor(Shell& shell, const Variant& variant, const Position& position);
/// The files of a folder, or of the one that was last used.
void open_files(Shell& shell, const std::filesystem::path& folder = {});
/// The analysis board for one game, or a list of several. `file` is where they came from, if any.
void open_archive(Shell& shell, Archive archive, const std::filesystem::path& file);
/// These ask for the game, or the encoding, if the text leaves it in doubt. They throw if it cannot
/// be read.
void open_file(Shell& shell, const std::filesystem::path& file, const std::string& encoding = {});
/// What names no game is first tried as `likely`.
void open_pasted(Shell& shell, const std::optional<Variant>& likely = std::nullopt);
/// Opens moves that go on from `game`, or a record with moves. Returns false for any other text.
bool open_if_it_has_moves(Shell& shell, const std::string& text, Game game);
void open_puzzles(Shell& shell, const Variant& variant);
void open_lessons(Shell& shell, const Variant& variant);
void open_lesson(Shell& shell, const app::Course& course, std::size_t lesson);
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
  /// If it is set, the field is on show even with no rows, and Enter passes its text here.
  std::function<void(const std::string&)> on_typed{};
  Action on_paste{};
};

/// A list of games that can be searched.
void open_list(Shell& shell, GameList list);
void open_save_options(Shell& shell);
/// `file` must outlive the screen.
void open_save_record(Shell& shell, const std::vector<Record>& records, app::RecordFile& file,
                      Action on_saved = {});
/// `choose` gets the rival that is chosen, if one is.
void open_conflict(Shell& shell, std::function<void(std::optional<std::size_t>)> choose);

/// A game's card: its board, title and summary.
void draw_card(const Widgets& ui, Rect rect, const Definition& game, Action action);

}  // namespace mancala::gui
