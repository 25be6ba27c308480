#pragma once

#include <map>
#include <memory>
#include <string>

#include <mancala/game/catalog.hpp>
#include <mancala/runner/player.hpp>

#include "json.hpp"
#include "study/puzzles.hpp"

namespace mancala::web {

/// Does the work that takes long, in a worker of its own, so that ending that worker stops it at
/// once. Nothing that it keeps is needed, and is kept only to save time.
class Thinker {
 public:
  explicit Thinker(Catalog catalog) : catalog_(std::move(catalog)) {}

  /// From a `Job`, with the text of any weights, to its result.
  Json work(const Json& job);

 private:
  void take_weights(const std::string& name, std::string text);
  Json choose(const Game& game, const Json& job);
  Json find_puzzle(const Variant& variant, const Json& job);

  Catalog catalog_;
  std::map<std::string, std::string> weights_;
  std::string seat_;  ///< What `player_` was made for.
  std::unique_ptr<Player> player_;
  std::string source_;  ///< What `finder_` was made for.
  std::unique_ptr<app::PuzzleFinder> finder_;
};

}  // namespace mancala::web
