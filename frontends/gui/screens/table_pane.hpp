#pragma once

#include <optional>
#include <string>

#include "board/finale.hpp"
#include "board/move_list.hpp"
#include "board/stage.hpp"
#include "screens/controls.hpp"

namespace mancala::gui {

/// Draws a screen that is filled by a board, and takes its keys.
class TablePane {
 public:
  explicit TablePane(Shell& shell) : shell_(&shell), stage_(shell) {}

  /// Call it with each new view.
  void show(const screens::Table& table);
  /// Returns whether anything moved.
  bool advance(float seconds, const screens::Table& table);
  [[nodiscard]] bool is_moving() const { return stage_.is_animating(); }
  /// A click or a key skips the animation. Returns whether this was one.
  bool skip_on(const Input& input) { return stage_.skip_on(input); }
  /// Left and Right go to the answers of a question. Returns whether this did.
  [[nodiscard]] bool steers_question(const Input& input, const screens::Table& table) const;
  /// What the key does, if it is the table's.
  std::optional<screens::Action> action_for(const Input& input, const screens::Table& table);

  /// It must be drawn first, and leaves the top bar free.
  void draw(const Controls& controls, Rect area, const screens::Table& table,
            const Action& open_menu);
  /// The chart, if there is one, and the moves.
  void draw_notes(const Controls& controls, Rect box, const screens::Table& table);

 private:
  std::optional<int> typed_pit(const Input& input, const screens::Board& board);
  void draw_panel(const Controls& controls, Rect box, const screens::Table& table) const;
  void draw_footer(const Controls& controls, Rect foot, const screens::Table& table,
                   const Action& on_moves) const;

  Shell* shell_;
  Stage stage_;
  MoveList moves_;
  std::optional<Finale> finale_;
  std::string next_step_;  ///< The control that the focus was last given to; empty for the pits.
  std::string last_pit_;
  int typed_row_ = 0;
};

}  // namespace mancala::gui
