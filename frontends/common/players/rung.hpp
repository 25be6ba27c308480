#pragma once

#include "players/hard.hpp"

namespace mancala::app {

/// A level of the ladder below the top: Hard, looking less far ahead and overlooking some of its
/// choices. Its play depends only on the seed.
class Rung final : public Computer {
 public:
  struct Ability {
    double share_noticed;
    double relays_noticed;  ///< They are harder to follow.
    engine::Limits limits;
  };

  Rung(int level, const Variant& variant, const Folders& folders);

  void new_game(std::uint64_t seed) override;
  Choice choose(const Game& game, Side side, const std::stop_token& stop) override;

 private:
  /// Never none.
  std::vector<Move> notice(const Game& game, const std::vector<Move>& choices);

  Ability ability_;
  Hard hard_;
  engine::Random random_{0};
};

}  // namespace mancala::app
