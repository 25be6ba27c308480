#include "survey/rule_watch.hpp"

#include <algorithm>

namespace mancala::runner {
namespace {

using Child = detail::Children::Child;

/// An origin has a default to fall back on, and the others have a switch.
bool can_be_left_out(const AnyPolicy& policy) {
  const auto settings = policy.settings();
  return policy.is_in_force() && !policy.describe().empty() &&
         !policy.answers<ask::moves_border>() &&
         (policy.axis() == Axis::origin ||
          (!settings.empty() && settings.back().info.name == "in-force"));
}

/// A mark alone is no difference: it must change a later move.
bool are_alike(const Child& one, const Child& other) {
  const auto unmarked = [](Board board) {
    board.set_turn_mark(0);
    board.unmark(board.all_pits());
    return board;
  };
  return one.end == other.end && unmarked(one.board) == unmarked(other.board);
}

}  // namespace

RuleWatch::RuleWatch(const Variant& variant) {
  for (std::ptrdiff_t index = 0; const AnyPolicy& policy : variant.policies()) {
    if (can_be_left_out(policy)) {
      std::vector<AnyPolicy> rest = variant.policies();
      rest.erase(rest.begin() + index);
      names_.push_back(policy.name());
      without_.push_back(std::make_unique<detail::Referee>(detail::RuleSet{rest}, variant.size(),
                                                           variant.start().pits(Side::south)));
    }
    ++index;
  }
}

std::vector<std::size_t> RuleWatch::moves_changed_in(const Game& game) const {
  std::vector<std::size_t> changed(without_.size());
  detail::Children usual;
  detail::Children other;
  for (std::size_t count = 0; count < game.moves().size(); ++count) {
    const Board board = game.position_after(count).board();
    if (board.both_choose()) {
      continue;
    }
    game.variant().detail_referee().expand(board, usual);
    const auto played = static_cast<std::size_t>(
        std::ranges::find(usual, game.moves()[count], &Child::move) - usual.begin());
    for (std::size_t rule = 0; rule < without_.size(); ++rule) {
      without_[rule]->expand(board, other);
      const bool is_same = std::ranges::equal(usual, other, {}, &Child::move, &Child::move) &&
                           are_alike(usual[played], other[played]);
      changed[rule] += is_same ? 0 : 1;
    }
  }
  return changed;
}

}  // namespace mancala::runner
