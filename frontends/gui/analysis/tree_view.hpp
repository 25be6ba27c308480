#pragma once

#include <functional>
#include <string>
#include <vector>

#include <mancala/engine.hpp>

#include "study/replay.hpp"
#include "ui/widgets.hpp"

namespace mancala::gui {

/// A game's moves, variations and comments as running text, which scrolls to the current move.
class TreeView {
 public:
  /// `review` may be null; its mistakes are marked. `go_to` gets the move that is clicked.
  void draw(const Widgets& ui, Rect box, const app::Replay& replay, const Review* review,
            const std::function<void(app::MoveTree::Id)>& go_to);

 private:
  struct Piece {
    app::MoveTree::Word word;
    std::size_t line;
    float left;
    float width;
  };

  void lay_out(Canvas& canvas, float width, const app::Replay& replay, const Review* review);
  void scroll_to(app::MoveTree::Id node, std::size_t lines_on_show);

  std::string laid_out_for_;
  std::vector<Piece> pieces_;
  std::size_t top_line_ = 0;
};

}  // namespace mancala::gui
