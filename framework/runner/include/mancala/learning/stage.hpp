#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <mancala/detail/trail.hpp>
#include <mancala/game/game.hpp>
#include <mancala/learning/observer.hpp>

namespace mancala::learning {

/// What each action does: a pit; in a game with hooks, a way or the answer to an offer; and the
/// swap, if there is one.
std::vector<std::string> action_names(const Variant& variant);

/// A game in which every decision is a numbered action, so that a move may take several steps. It
/// plays as a `Game` does, repetitions included, but is far cheaper to copy.
class Stage {
 public:
  /// If both are to choose at once there, `first` is asked first. Later it is always South.
  explicit Stage(Game origin, Side first = Side::south);

  /// The game that it was made from. Copies have the same one, at the same address.
  [[nodiscard]] const Game& origin() const;
  [[nodiscard]] Side first() const;
  /// The moves that have been completed since.
  [[nodiscard]] std::size_t moves() const { return moves_; }
  /// Every step since.
  [[nodiscard]] std::vector<int> actions() const { return last_actions(trail_.size()); }
  /// The steps since the last whole move.
  [[nodiscard]] std::vector<int> unfinished() const { return last_actions(steps_in_move_); }
  /// As it stands after its last whole move.
  [[nodiscard]] Game game() const;

  /// Who acts next.
  [[nodiscard]] Side player() const { return player_; }
  [[nodiscard]] const Scene& scene() const { return scene_; }
  [[nodiscard]] std::optional<Winner> winner() const { return winner_; }
  [[nodiscard]] std::size_t action_count() const;
  /// A bit for each action that is legal.
  [[nodiscard]] std::uint32_t mask() const { return mask_; }
  [[nodiscard]] bool allows(std::int64_t action) const {
    return action >= 0 && action < 32 && (mask_ >> action & 1U) != 0;
  }
  /// Throws an `InputError` that lists the legal actions, unless it is one. `where` follows the
  /// word "legal".
  void check(std::int64_t action, const std::string& where = "here") const;

  /// The player's choices that a legal action leaves open. If there is one, the action settles it.
  [[nodiscard]] std::vector<Pick> choices_after(int action) const;
  /// The next step towards that choice. Throws `InputError` if it is not open.
  [[nodiscard]] int action_towards(Pick choice) const;
  /// The same for a player who does not know what the other has chosen in secret.
  [[nodiscard]] Stage without_secret() const;

  /// Takes a legal action, and returns the move if that completes one.
  std::optional<Move> step(int action);
  /// Goes back to the origin.
  void restart();

 private:
  struct Origin;

  [[nodiscard]] std::vector<int> last_actions(std::size_t count) const;
  /// Takes the same steps from the origin, and tells of each move and the board that it leaves.
  void replay(const auto& on_move) const;
  [[nodiscard]] bool has_passed(const Board& board) const;
  [[nodiscard]] int first_action_of(Pick choice) const;
  void narrow(int action);
  /// All of a step but the trail and the rule on repetition. `prepare` must follow.
  std::optional<Move> take(int action);
  void prepare();
  void ask();

  std::shared_ptr<const Origin> origin_;
  Board board_;
  Scene scene_;
  detail::Trail trail_;
  std::vector<Pick> choices_;  ///< Those that are open; empty where a move is just a pit.
  PendingMove pending_;
  std::uint32_t mask_ = 0;
  std::uint32_t moves_ = 0;
  std::uint32_t steps_that_may_recur_ = 0;
  std::uint8_t steps_in_move_ = 0;
  bool is_asking_ = false;
  Side player_{};
  std::optional<Winner> winner_;
};

}  // namespace mancala::learning
