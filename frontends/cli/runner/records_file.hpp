#pragma once

#include <string>
#include <vector>

#include "command.hpp"
#include "runner/run_file.hpp"

namespace mancala::cli {

/// Where a match's last game begins, if a run was killed while writing it; otherwise the text's
/// size.
std::size_t length_of_whole_games(std::string_view text);

/// The games of a file that a match wrote, without a last one that is cut short.
std::vector<Record> whole_records(const Invocation& call, const std::string& file);

/// The file of a run's records. It keeps the encoding and the line ends that it has.
class RecordsFile {
 public:
  /// Reads what is there, and changes nothing. Throws `InputError` if games cannot safely be added.
  RecordsFile(const std::string& path, const Invocation& call);

  std::vector<Record> take_games() { return std::move(games_); }

  /// Removes a last game that is cut short, and makes room for the next.
  void mend();

  void append(std::string_view record) const;

 private:
  std::string path_;
  RunFile file_;
  std::vector<Record> games_;
  std::string encoding_ = "UTF-8";
  std::string line_end_ = "\n";
  std::size_t whole_bytes_ = 0;
  std::string lead_in_;  ///< What must come between those bytes and a new game.
};

}  // namespace mancala::cli
