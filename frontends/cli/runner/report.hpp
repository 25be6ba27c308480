#pragma once

#include "json.hpp"
#include "runner/pairing.hpp"

namespace mancala::cli {

Json to_json(const Pairing& pairing);
void show_pairing(Console& console, const Pairing& pairing);

Json to_json(const Sprt& test, const PairCounts& pairs);
void show_sprt(Console& console, const Sprt& test, const PairCounts& pairs);

}  // namespace mancala::cli
