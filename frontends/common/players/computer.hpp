#pragma once

#include <memory>
#include <optional>
#include <stdexcept>
#include <stop_token>

#include <mancala/game/game.hpp>

#include "platform/folders.hpp"
#include "players/player.hpp"

namespace mancala::app {

/// An outside engine has broken the protocol, and loses the game. The message says how.
class Forfeit : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

struct Choice {
  Move move{Side::south, 0};
  std::optional<double> value{};  ///< The final margin that the chooser expects, if it searched.
};

/// A player that is not a person, for one variant.
class Computer {
 public:
  Computer() = default;
  Computer(const Computer&) = delete;
  Computer& operator=(const Computer&) = delete;
  virtual ~Computer() = default;

  /// Forgets earlier games. Call it before the first choice, on a thread that outlives the game.
  virtual void new_game(std::uint64_t seed) = 0;
  /// `side` must have a move. The game never holds the other player's secret choice. Once `stop`
  /// is requested it returns soon, with a choice that should be ignored. Throws `Forfeit`.
  virtual Choice choose(const Game& game, Side side, const std::stop_token& stop) = 0;
};

/// Throws `InputError` if an engine's program or an evaluation's file cannot be used.
std::unique_ptr<Computer> make_computer(const Player& player, const Variant& variant,
                                        const Folders& folders);

}  // namespace mancala::app
