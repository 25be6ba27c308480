#pragma once

#include <functional>
#include <optional>
#include <string>

#include "board/picker.hpp"
#include "board/stage.hpp"

namespace mancala::gui {

/// The part of a screen on which a game is shown and a person makes moves.
class BoardPane {
 public:
  BoardPane(Shell& shell, std::function<void(Pick)> on_move)
      : stage_(shell), picker_(stage_, shell.targets(), std::move(on_move)) {}

  /// Shows the game as it now stands, playing out its last move if it has just `moved`.
  void follow(const Game& game, bool moved);

  /// Takes the keys that name a pit, or that answer a question about a move. With no `chooser`, a
  /// pit's key brings the complaint `why_not`.
  bool intercept(const Input& input, const Game& game, std::optional<Side> chooser,
                 const std::string& why_not = "");

  /// The scene's chooser may pick pits. A question about the move would go in `question_box`.
  void draw(const Widgets& ui, Rect area, const Game& game, Stage::Scene scene, Rect question_box);
  [[nodiscard]] bool has_question() const { return picker_.is_asking(); }
  /// Whether the board is still, and a question waits to be drawn.
  [[nodiscard]] bool is_asking() const { return has_question() && !stage_.is_animating(); }
  void draw_question(const Widgets& ui, bool tells_outcomes) {
    picker_.draw(ui, question_box_, tells_outcomes);
  }

  /// Why the last pit that was picked cannot be played; empty if it can.
  [[nodiscard]] const std::string& complaint() const { return complaint_; }
  [[nodiscard]] Stage& stage() { return stage_; }
  [[nodiscard]] const Stage& stage() const { return stage_; }

 private:
  void pick(const Game& game, Spot pit);

  Stage stage_;
  Picker picker_;
  Rect question_box_;
  std::string complaint_;
};

}  // namespace mancala::gui
