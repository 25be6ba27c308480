#pragma once

#include <future>

#include "players/computer.hpp"
#include "resources/random.hpp"
#include "search/search.hpp"

namespace mancala::app {

/// The search, with the best evaluation that is known and any endgame table that is cached.
class Hard final : public Computer {
 public:
  /// `table_bytes` is for the hash table; if it is absent, the player's limits decide.
  Hard(const Player& player, const Variant& variant, const Folders& folders,
       std::optional<std::size_t> table_bytes = std::nullopt);

  void new_game(std::uint64_t seed) override;
  Choice choose(const Game& game, Side side, const std::stop_token& stop) override;

  engine::Analysis analyse(const Game& game, const engine::Request& request);
  /// The best line of `side`; when both choose at once, one drawn from the best mix.
  const engine::Line& pick(const engine::Analysis& analysis, Side side);

 private:
  engine::Limits limits_;
  int threads_;
  engine::Evaluation evaluation_;
  std::size_t table_bytes_;
  /// A table is checked on another thread, and is used from the first move after it is ready.
  std::shared_future<std::shared_ptr<const engine::EndgameTable>> endgames_;
  engine::Search search_;
  engine::Random random_{0};
};

}  // namespace mancala::app
