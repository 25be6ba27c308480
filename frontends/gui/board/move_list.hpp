#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "screens/controls.hpp"

namespace mancala::gui {

/// Moves, with any variations and comments, as running text that keeps the current one in view.
class MoveList {
 public:
  void draw(const Controls& controls, Rect box, const std::vector<screens::Control>& moves);

 private:
  struct Piece {
    std::string text;
    std::size_t move;
    std::size_t line;
    float left;
    float width;
  };

  void lay_out(Canvas& canvas, float width, const std::vector<screens::Control>& moves);

  std::string laid_out_for_;
  std::vector<Piece> pieces_;
  std::size_t top_line_ = 0;
};

}  // namespace mancala::gui
