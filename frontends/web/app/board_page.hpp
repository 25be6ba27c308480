#pragma once

#include <optional>
#include <string>

#include <mancala/game/draft.hpp>

#include "board_json.hpp"
#include "site.hpp"

namespace mancala::web {

/// A page with a board on which a person makes moves. It asks the questions that a move needs, and
/// has the heavy thinking done elsewhere.
class BoardPage : public Page {
 public:
  using Page::Page;

  Json show() final;
  void act(const std::string& action, const Json& value) final;

 protected:
  [[nodiscard]] virtual const Game& game() const = 0;
  [[nodiscard]] virtual app::Names names() const { return {}; }
  [[nodiscard]] virtual Side near_side() const { return Side::south; }
  /// Who may press a pit now.
  [[nodiscard]] virtual std::optional<Side> chooser() const = 0;
  [[nodiscard]] virtual bool shows_previews() const { return false; }
  /// Adds its title, words and controls to the screen, and anything else to its board.
  virtual void furnish(Json& screen) = 0;
  virtual void choose(Pick choice) = 0;
  virtual void obey(const std::string& action, const Json& value) = 0;

  /// A `Job` for the thinker without its key, or null.
  [[nodiscard]] virtual Json job() const { return nullptr; }
  /// The result of the job that is still wanted.
  virtual void take(const Json& /*result*/) {}
  /// A job about that game.
  static Json job_on(const Game& game, const char* kind);

  /// Has the next screen play out the last move of `game()`.
  void animate_last_move() { animates_ = true; }
  void complain(std::string message) { complaint_ = std::move(message); }

 private:
  void press(Spot pit);
  void go_on();
  void offer_pits(Json& screen, Side side) const;
  void ask(Json& screen, const MoveDraft::Question& question);
  [[nodiscard]] Json keyed_job() const;

  std::optional<MoveDraft> draft_;
  std::size_t events_shown_ = 0;  ///< Of the move that is being chosen.
  std::string complaint_;
  bool animates_ = false;
};

}  // namespace mancala::web
