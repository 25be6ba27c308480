#pragma once

#include <optional>

#include "board/board_view.hpp"
#include "match/match.hpp"
#include "preferences.hpp"

namespace mancala::gui {

/// A game on show: the players, the board, its animation and the pits that can be chosen.
class Stage {
 public:
  struct Scene {
    app::Names names;
    BySide<std::string> status{};  ///< Beside a name: "to move".
    std::optional<Side> chooser{};
    bool secret = false;  ///< Nothing may show which pit is being chosen.
    std::function<void(int pit)> choose{};
    std::optional<Spot> hint{};
    std::vector<std::pair<Spot, std::string>> values{};
  };

  explicit Stage(const Preferences& preferences) : preferences_(&preferences) {}

  /// Shows the game's position at once.
  void show(const Game& game);
  /// Plays the game's last move out.
  void animate(const Game& game);
  [[nodiscard]] bool is_animating() const { return timeline_.has_value(); }
  /// Returns whether anything moved.
  bool advance(float seconds);
  /// A click or a key skips the animation. Returns whether this was one.
  bool skip_on(const Input& input);

  /// A frame is quickest if this comes first, since the board then joins the backdrop.
  void draw(const Widgets& ui, Rect area, const Game& game, const Scene& scene);
  /// What the pit whose route was last drawn would do; empty if none was.
  [[nodiscard]] const std::string& preview() const { return preview_; }

  /// The pit that a typed letter or digit names; 0 is the tenth.
  static std::optional<int> typed_pit(const Input& input, const Game& game);
  static std::string id_of(Spot pit);

 private:
  void draw_player(const Widgets& ui, Rect strip, const BoardLayout& layout, Side side,
                   const Scene& scene) const;
  [[nodiscard]] const Piles& piles() const { return timeline_ ? timeline_->piles() : piles_; }

  const Preferences* preferences_;
  Piles piles_;
  std::optional<Timeline> timeline_;
  Events last_move_;
  std::string preview_;
};

}  // namespace mancala::gui
