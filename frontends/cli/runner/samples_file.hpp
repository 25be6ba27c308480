#pragma once

#include <array>
#include <functional>
#include <string>
#include <vector>

#include <mancala/game/record.hpp>
#include <mancala/runner/match.hpp>
#include <mancala/runner/pairing.hpp>

#include "contests/run_file.hpp"

namespace mancala::cli {

/// A run's training data: a line of JSON for each move. A game's lines follow its record.
class SamplesFile {
 public:
  /// Removes a last line that is cut short. Throws `InputError` if the file is of another kind.
  explicit SamplesFile(const std::string& path);

  /// Removes what follows the lines of the recorded games, and returns those that have none.
  [[nodiscard]] std::vector<const Record*> match_with(
      const std::vector<Record>& recorded,
      const std::function<std::uint64_t(const Record&)>& number_of) const;

  void append(std::uint64_t number, const PlayedGame& played,
              const std::array<Entrant, 2>& entrants) const;

 private:
  std::string path_;
  runner::RunFile file_;
};

}  // namespace mancala::cli
