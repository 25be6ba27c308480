#pragma once

#include "json.hpp"
#include "runner/standings.hpp"

namespace mancala::cli {

/// Two players' games in one variant.
struct Pairing {
  std::string variant;
  std::string first;
  std::string second;
  Standings standings{};
};

Json to_json(const Pairing& pairing);
void show_pairing(Console& console, const Pairing& pairing);

}  // namespace mancala::cli
