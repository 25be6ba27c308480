#pragma once

#include <stdexcept>

#include <mancala/game/variant.hpp>

namespace mancala {

/// A check has failed. The message gives the rule, the variant, the position and the move.
class ConformanceError : public std::logic_error {
 public:
  using std::logic_error::logic_error;
};

/// Plays seeded random games, and throws `ConformanceError` unless:
/// - seeds are conserved, and every game ends;
/// - a move's events replay to its result, which is the same sown seed by seed or all at once;
/// - swapping the sides mirrors a move, but for South's tie in an opening together;
/// - variants, positions, moves and records survive being written and read;
/// - the policies' answers make sense, and they keep their promises (`ignores_stores`,
/// `keeps_to_route`);
/// - on small boards, the solver and the endgame tables agree with brute force.
void check_conformance(const Variant& variant, int games = 40);

/// The same under each choice of each option and on every length of row. It also checks that each
/// lesson's answer reaches its goal.
void check_conformance(const Definition& definition);

/// All that `mancala check` tests: that, and the rule sheet. A variant with no option set is tested
/// under every choice. Throws `InputError`.
void check_game(const Variant& variant);

}  // namespace mancala
