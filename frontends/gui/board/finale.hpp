#pragma once

#include "board/board_view.hpp"
#include "match/narration.hpp"

namespace mancala::gui {

using view::BoardLayout;

/// The result of a round, across the board, with a shower of seeds if a person has won.
class Finale {
 public:
  explicit Finale(const app::Match& match);

  /// Returns whether anything moved.
  bool advance(float seconds);
  /// Returns the room that it leaves for two buttons.
  [[nodiscard]] Rect draw(const Widgets& ui, const BoardLayout& layout) const;

 private:
  std::string result_;
  std::string score_;
  float shower_left_ = 0;
};

}  // namespace mancala::gui
