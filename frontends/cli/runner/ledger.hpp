#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <tuple>
#include <unordered_map>
#include <vector>

#include <mancala/runner/pairing.hpp>

#include "command.hpp"

namespace mancala::cli {

/// Sorts records into pairings, and refuses one that it has seen.
class Ledger {
 public:
  /// The file's games, but for a last one that is cut short.
  void add_file(const Invocation& call, const std::string& file);

  /// How many games were left out as copies from a match with the players exchanged.
  [[nodiscard]] std::int64_t repeats() const { return repeats_; }
  [[nodiscard]] const std::vector<Pairing>& pairings() const { return pairings_; }

 private:
  void add(const Record& record, const std::string& where);
  Pairing& pairing_for(const Record& record, Side first);

  std::vector<Pairing> pairings_;
  std::map<std::tuple<MatchTerms, std::string, std::string>, std::size_t> places_;
  std::int64_t repeats_ = 0;
  std::unordered_map<std::string, std::string> seen_;
  std::unordered_map<std::string, std::uint64_t> pairs_;
};

}  // namespace mancala::cli
