#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <stdexcept>
#include <stop_token>
#include <string>
#include <utility>
#include <vector>

#include <mancala/engine.hpp>
#include <mancala/runner/clock.hpp>

namespace mancala {

/// What a player is asked.
struct Prompt {
  const Game& game;  ///< It never holds the other player's secret choice.
  Side side;         ///< They have a move: one of `game.choices(side)`.
  std::optional<Clock> clock{};
  std::stop_token stop{};  ///< Once it is requested, the answer is ignored.
  bool wants_all_values = false;
  /// The game is one of a run, in all of which a player must be equally strong.
  bool is_measured = false;
  std::optional<Milliseconds> move_time{};  ///< A choice that takes longer loses.

  /// How long this choice may take before it loses, by the clock or by `move_time`.
  [[nodiscard]] std::optional<Milliseconds> time_left() const {
    return clock ? std::min(clock->left[side], move_time.value_or(Milliseconds::max())) : move_time;
  }
};

/// The longest that a search should plan to take of a `move_time`, so that a busy machine does not
/// cost it the game.
inline Milliseconds safe_share_of(Milliseconds move_time) {
  return std::max(Milliseconds(1), move_time / 2);
}

struct Choice {
  Choice(Pick chosen) : move(chosen) {}
  Choice(Move chosen, std::optional<double> expected = std::nullopt)
      : move(chosen), value(expected) {}

  Move move;
  std::optional<double> value;  ///< The final margin that the chooser expects, if it searched.
  std::vector<std::pair<Move, double>> all_values;  ///< If they were wanted, and it has them.
};

/// A player throws this to lose the game. The message says why.
class Forfeit : public std::runtime_error {
 public:
  /// The traceback is whatever else would help the player's author, on any number of lines.
  explicit Forfeit(const std::string& reason, const std::string& traceback = {})
      : std::runtime_error(reason), traceback_(std::make_shared<std::string>(traceback)) {}

  [[nodiscard]] const std::string& traceback() const { return *traceback_; }

 private:
  std::shared_ptr<const std::string> traceback_;
};

/// A computer player of one variant. Only `choose` must be written.
class Player {
 public:
  Player() = default;
  Player(const Player&) = delete;
  Player& operator=(const Player&) = delete;
  virtual ~Player() = default;

  /// Comes before each game, on a thread that outlives it. All chance should follow from the seed.
  virtual void new_game(std::uint64_t /*seed*/) {}
  /// Comes before each choice, while the clock stands still.
  virtual void get_ready(const Prompt& /*prompt*/) {}
  /// An illegal choice loses the game.
  virtual Choice choose(const Prompt& prompt) = 0;
  /// What it calls itself, if anything.
  [[nodiscard]] virtual std::string name() const { return {}; }
  /// True spares it the timing of its moves, which would take longer than they do.
  [[nodiscard]] virtual bool answers_at_once() const { return false; }
};

/// A match makes one player for each game that it plays at a time.
using MakePlayer = std::function<std::unique_ptr<Player>(const Variant&)>;

/// Makes a class of one's own, with copies of these arguments.
template <class Bot, class... Arguments>
MakePlayer own_player(Arguments... arguments) {
  return [=](const Variant& /*variant*/) { return std::make_unique<Bot>(arguments...); };
}

inline constexpr int top_level = 10;  ///< Of the ladder: it is Hard.

/// Plays at random.
MakePlayer easy_player();
/// Takes an earned move if there is one, and captures the most seeds. It swaps to take a lead.
MakePlayer medium_player();
/// The engine. With no limits it manages its clock or, with none, takes under a second a move.
MakePlayer hard_player(const Limits& limits = {}, const Equipment& equipment = {});
/// From 1 to `top_level`. Below the top, its play depends only on the seed. Throws `InputError`.
MakePlayer level_player(int level, const Equipment& equipment = {});
/// Plain UCT with random playouts, as a baseline. `nodes` counts the playouts.
MakePlayer mcts_player(const Limits& limits = {});

/// A program's own players, by the names that `run_cli` and `run_gui` know them by.
class Roster {
 public:
  /// A name is lower-case letters, digits and hyphens, and takes over a built-in player's. Throws
  /// `std::invalid_argument` for another, or for one that is given twice.
  Roster& add(const std::string& name, MakePlayer make);

  [[nodiscard]] const std::map<std::string, MakePlayer>& players() const { return players_; }

 private:
  std::map<std::string, MakePlayer> players_;
};

}  // namespace mancala
