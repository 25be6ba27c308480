#pragma once

#include <mancala/runner/ranking.hpp>
#include <mancala/runner/sprt.hpp>

#include "json.hpp"

namespace mancala::cli {

/// The variant, with whatever else is unusual.
std::string tell_terms(const MatchTerms& terms);
/// A line on the games that reached the limit on moves, if there are any.
void show_cut_off(Console& console, std::uint64_t games, const MatchTerms& terms);

Json to_json(const Pairing& pairing);
void show_pairing(Console& console, const Pairing& pairing);

Json players_json(const Ranking& ranking);
/// A row's share of the points against each column; null where they did not meet.
Json cross_table_json(const Ranking& ranking);

Json to_json(const Sprt& test, const PairCounts& pairs);
void show_sprt(Console& console, const Sprt& test, const PairCounts& pairs);

}  // namespace mancala::cli
