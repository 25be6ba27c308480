#pragma once

#include <memory>
#include <string>
#include <vector>

#include <mancala/detail/referee.hpp>
#include <mancala/game/game.hpp>

namespace mancala::runner {

/// Finds where each rule mattered: where, without it, other moves would have been legal, or the one
/// that was played would have had another result.
class RuleWatch {
 public:
  explicit RuleWatch(const Variant& variant);

  /// The policies that a game can be played without.
  [[nodiscard]] const std::vector<std::string>& names() const { return names_; }
  /// For each of those, the moves of the game at which it mattered.
  [[nodiscard]] std::vector<std::size_t> moves_changed_in(const Game& game) const;

 private:
  std::vector<std::string> names_;
  std::vector<std::unique_ptr<const detail::Referee>> without_;
};

}  // namespace mancala::runner
