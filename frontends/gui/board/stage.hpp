#pragma once

#include <optional>

#include <mancala/game/summary.hpp>

#include "board/board_view.hpp"
#include "match/match.hpp"
#include "shell.hpp"

namespace mancala::gui {

/// A game on show: the players, the board, its animation and the pits that can be chosen.
class Stage {
 public:
  struct Scene {
    app::Names names;
    BySide<std::string> status{};  ///< Lights up a player: "to move".
    BySide<std::string> clocks{};
    std::optional<Side> chooser{};
    bool secret = false;  ///< Nothing may show which pit is being chosen.
    std::function<void(int pit)> choose{};
    std::optional<Pick> hint{};
    std::string hint_word = "hint";
    std::optional<Spot> target{};
    std::optional<Spot> store{};  ///< Pointed out as the learner's.
    Events threat{};              ///< By the player who is not choosing.
    BySide<bool> short_of_time{};
    std::string choice_word{};             ///< Shown on each pit that may be played.
    std::function<void()> choose_other{};  ///< For a pit of the other player.
    bool marks_choices = false;
    std::vector<std::pair<Pick, std::string>> values{};
    bool previews = true;
    std::optional<Spot> picked{};  ///< The pit of a move that is still being chosen.
    std::optional<Pick> route{};   ///< Drawn in place of that of the pit under the pointer.
  };

  explicit Stage(const Shell& shell) : shell_(&shell) {}

  /// Shows the game's position at once.
  void show(const Game& game);
  /// Plays out the beginning of a move that is still being chosen, and waits there. A later call,
  /// or `animate`, goes on from that point.
  void begin_move(const Events& so_far);
  /// Plays the game's last move out.
  void animate(const Game& game);
  /// Plays out the filling of the pits from the stores that the round before ended with.
  void refill(const Position& last, const Game& game);
  [[nodiscard]] bool is_animating() const { return timeline_.has_value(); }
  /// Returns whether anything moved.
  bool advance(float seconds);
  /// A click or a key skips the animation. Returns whether this was one.
  bool skip_on(const Input& input);

  /// A frame is quickest if this comes first, since the board then joins the backdrop.
  void draw(const Widgets& ui, Rect area, const Game& game, const Scene& scene);
  /// What the pit whose route was last drawn would do; empty if none was.
  [[nodiscard]] const std::string& preview() const { return preview_; }

  /// As it was last drawn, if it has been.
  [[nodiscard]] const std::optional<BoardLayout>& layout() const { return layout_; }

  static std::string id_of(Spot pit);

 private:
  void note_last_move(const Game& game);
  /// Sounds the last of these that moved seeds.
  void sound(std::span<const Timeline::Beat> played) const;
  void play_on(const Events& events);
  [[nodiscard]] Spot hand() const { return where_the_hand_is(begun_); }
  void draw_choosing(const Widgets& ui, const Game& game, const Scene& scene);
  [[nodiscard]] int score(const Variant& variant, Side side) const;
  void draw_values(const Widgets& ui, const Scene& scene) const;
  static void draw_arrows(const Widgets& ui, Rect strip, Ways ways, bool rightwards, Colour ink);
  void draw_player(const Widgets& ui, Rect strip, const Game& game, Side side,
                   const Scene& scene) const;
  [[nodiscard]] const Piles& piles() const { return timeline_ ? timeline_->piles() : piles_; }

  const Shell* shell_;
  Piles piles_;
  std::optional<Timeline> timeline_;
  Events last_move_;
  std::string preview_;
  Events begun_;  ///< What has been shown of the move that is being chosen.
  std::vector<Spot> played_;
  std::optional<BoardLayout> layout_;
};

}  // namespace mancala::gui
