#pragma once

#include "players/computer.hpp"
#include "resources/random.hpp"
#include "search/search.hpp"
#include "tables/table_loader.hpp"

namespace mancala::app {

/// The search, with the best evaluation that is known and any endgame table that is cached.
class Hard final : public Computer {
 public:
  using Endgames = std::shared_ptr<const engine::TableLoader>;
  /// What a caller may supply. The player and the folders decide whatever is absent.
  struct Equipment {
    std::optional<std::size_t> table_bytes{};  ///< For the hash table.
    std::optional<engine::Evaluation> evaluation{};
    Endgames endgames{};
  };

  Hard(const Player& player, const Variant& variant, const Folders& folders, Equipment given);
  Hard(const Player& player, const Variant& variant, const Folders& folders)
      : Hard(player, variant, folders, {}) {}

  /// Starts to load the variant's cached table.
  static Endgames load_endgames(const Variant& variant, const Folders& folders);

  void new_game(std::uint64_t seed) override;
  Choice choose(const Game& game, Side side, const std::stop_token& stop) override;

  engine::Analysis analyse(const Game& game, const engine::Request& request);
  /// The best line of `side`; when both choose at once, one drawn from the best mix.
  const engine::Line& pick(const engine::Analysis& analysis, Side side);

 private:
  engine::Limits limits_;
  bool paces_itself_;
  int threads_;
  engine::Evaluation evaluation_;
  std::size_t table_bytes_;
  Endgames endgames_;
  engine::Search search_;
  engine::Random random_{0};
};

}  // namespace mancala::app
