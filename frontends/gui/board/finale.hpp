#pragma once

#include <array>
#include <string>
#include <vector>

#include "board/board_view.hpp"
#include "match/narration.hpp"

namespace mancala::gui {

/// A result across the board, with a shower of seeds if a person has earned one.
class Finale {
 public:
  /// Of a round, or of the match that it ends.
  explicit Finale(const app::Match& match);
  /// Of anything else that deserves a shower.
  Finale(std::string result, std::string detail);

  /// Returns whether anything moved.
  bool advance(float seconds);
  /// Returns the room that it leaves for buttons.
  [[nodiscard]] Rect draw(const Widgets& ui, const BoardLayout& layout) const;

 private:
  void draw_rounds(const Widgets& ui, Rect box) const;

  std::string result_;
  std::string detail_;
  std::vector<std::vector<std::string>> rounds_;
  float shower_left_ = 0;
};

}  // namespace mancala::gui
