#pragma once

#include <string_view>
#include <vector>

#include "screens/boards.hpp"

namespace mancala::screens {

/// A player's seeds while they set them out: a pit is picked up, and dealt out seed by seed.
class Arrangement {
 public:
  Arrangement(const Game& game, Side side)
      : variant_(game.variant()), board_(game.start().board().seen_by(side)) {}

  [[nodiscard]] Side side() const { return board_.mover(); }
  [[nodiscard]] bool is_complete() const { return held_ == 0; }
  [[nodiscard]] std::vector<int> counts() const;
  /// Lays out counts, as `3-0-4`, as far as the player's seeds go.
  void lay_out(std::string_view counts);

  [[nodiscard]] Table view(const app::Names& names, Side near) const;
  void act(const Action& action);

 private:
  void pick_up_all() { held_ += board_.take(board_.all_pits().own()); }

  Variant variant_;
  mancala::Board board_;
  int held_ = 0;
};

}  // namespace mancala::screens
