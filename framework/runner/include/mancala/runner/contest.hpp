#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <unordered_set>
#include <vector>

#include <mancala/game/record.hpp>
#include <mancala/runner/pairing.hpp>
#include <mancala/runner/sprt.hpp>
#include <mancala/runner/tournament.hpp>

namespace mancala {

namespace runner {
class RecordsFile;
}  // namespace runner

/// The most games of a match with a test, unless its schedule is given another number.
inline constexpr std::uint64_t usual_games_in_a_test = 20'000;

struct Contestant {
  Entrant entrant;
  MakePlayer make;
};

struct RecordsPlan {
  std::filesystem::path file;
  /// Counts the file's games of this run, and plays only the rest.
  bool resumes = false;
  std::string encoding{};
  /// Hears of any game in the file that cannot be read.
  std::function<void(const std::string&)> on_warning = [](const std::string& /*warning*/) {};
};

struct ContestOptions {
  std::stop_token stop{};
  /// Stops the first pairing, and so the run, once it has an answer.
  std::optional<Sprt> test{};
  /// Hears of one game at a time, with its pairing's index and the standings that include it.
  std::function<void(std::size_t pairing, const PlayedGame&, const Standings&)> on_game{};
};

/// A run in which each named player meets each of the others, with records that can be resumed.
class Contest {
 public:
  /// Of more than two players it tries each at once, so that nobody learns after an hour that the
  /// last cannot start. That throws or, under `OnError::forfeit`, costs the player every game.
  Contest(Schedule schedule, std::vector<Contestant> contestants);
  Contest(const Contest&) = delete;
  Contest& operator=(const Contest&) = delete;
  ~Contest();

  /// Has `play` append each game to a file, and returns all the games that are there now. Throws
  /// `InputError` if they are of another run and it resumes, or of this one and it does not.
  std::vector<Record> keep_records(const RecordsPlan& plan, const Catalog& catalog);

  /// Plays what is left. After a `std::system_error` from the file or from `on_game`, which it
  /// throws, the pairings hold the games so far.
  void play(const ContestOptions& options = {});
  /// Plays games of one pairing again, and neither counts nor records them.
  void replay(std::size_t pairing, MatchOptions options) const;

  [[nodiscard]] const Schedule& schedule() const { return schedule_; }
  /// In the order of `round_robin`.
  [[nodiscard]] const std::vector<Pairing>& pairings() const { return pairings_; }
  [[nodiscard]] std::uint64_t games_played() const;
  [[nodiscard]] std::uint64_t games_planned() const;
  /// The pairs that the test has seen. Games that finish after its answer do not change it.
  [[nodiscard]] const PairCounts& tested() const { return tested_; }

  /// The pairing whose players and rules a record has.
  [[nodiscard]] std::optional<std::size_t> pairing_of(const Record& record) const;
  /// Whether the game with this number was counted from the file.
  [[nodiscard]] bool has_resumed(std::size_t pairing, std::uint64_t number) const {
    return resumed_[pairing].contains(number);
  }

 private:
  void take_in(const Record& record, const RecordsPlan& plan);
  void note(Pairing& pairing, const PlayedGame& played) const;

  Schedule schedule_;
  std::string tag_;
  std::vector<MakePlayer> players_;
  std::vector<Pairing> pairings_;
  std::vector<std::unordered_set<std::uint64_t>> resumed_;  ///< For each pairing.
  std::unique_ptr<runner::RecordsFile> records_;
  PairCounts tested_{};
};

/// What a match's record tells of its game; nothing if that is unfinished.
std::optional<PlayedGame> played_in(const Record& record);

}  // namespace mancala
