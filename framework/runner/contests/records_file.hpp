#pragma once

#include <string>
#include <vector>

#include <mancala/runner/contest.hpp>

#include "contests/run_file.hpp"
#include "text/encoding.hpp"

namespace mancala::runner {

/// Where a match's last game begins, if a run was killed while writing it; otherwise the text's
/// size.
std::size_t length_of_whole_games(std::string_view text);

/// A run may be killed in the middle of a character, which says nothing of the encoding.
support::DecodedText decode_run(std::string_view bytes, std::string_view encoding);

bool is_blank(std::string_view text);

/// The file of a run's records. It keeps the encoding and the line ends that it has.
class RecordsFile {
 public:
  /// Reads what is there, and changes nothing. Throws `InputError` if games cannot safely be added.
  RecordsFile(const RecordsPlan& plan, const Catalog& catalog, const Variant& variant);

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

}  // namespace mancala::runner
