#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include <mancala/runner/contest.hpp>

#include "command.hpp"
#include "resources/budget.hpp"
#include "runner/entry.hpp"
#include "runner/samples_file.hpp"

namespace mancala::cli {

/// The contest of `match` or `tournament`, with its samples, its progress and its warnings.
class Run {
 public:
  /// Reads the flags, tries every player, and takes in any games that are resumed.
  Run(const Invocation& call, std::uint64_t usual_games);

  /// Plays until all is played, the test has its answer, or it is interrupted or cannot write.
  void play(const std::optional<Sprt>& test = {});
  /// Throws if it stopped short. Call it once the results have been shown.
  void check_complete() const;

  [[nodiscard]] const Contest& contest() const { return contest_; }
  [[nodiscard]] double seconds() const { return stopwatch_.seconds(); }

 private:
  void find_missing_samples(const std::vector<Record>& recorded);
  void write_missing_samples(const std::stop_token& stop);
  void write_samples(std::size_t pairing, const PlayedGame& played) const;
  /// A game's number among those of all the pairings, from 1.
  [[nodiscard]] std::uint64_t sample_number(std::size_t pairing, std::uint64_t number) const;
  void warn_of(const Pairing& pairing, const PlayedGame& played);

  Entry entry_;
  Contest contest_;
  bool keeps_records_;
  std::optional<SamplesFile> samples_;
  std::map<std::size_t, std::map<std::uint64_t, PlayedGame>>
      unsampled_;                                         ///< By pairing and number.
  std::set<std::pair<std::string, std::string>> warned_;  ///< A player, and their fault.
  engine::Stopwatch stopwatch_;
  std::string shortfall_;
};

}  // namespace mancala::cli
