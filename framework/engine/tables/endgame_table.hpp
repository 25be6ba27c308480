#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <stop_token>
#include <string>

#include <mancala/engine.hpp>
#include <mancala/game/variant.hpp>

#include "resources/memory.hpp"
#include "tables/claims.hpp"
#include "tables/numbering.hpp"
#include "tables/table_kind.hpp"

namespace mancala::engine {

/// For every unmarked board with up to `seeds()` in play, how many more of them the mover gains
/// than the opponent, as far as its `TableKind` can say.
class EndgameTable {
 public:
  struct Build {
    int seeds = 0;
    int threads = 1;
    const EndgameTable* smaller = nullptr;  ///< Its values are copied, not worked out again.
    std::stop_token stop{};
    std::function<void(double fraction)> on_progress{};
  };

  /// A player's guarantees are kept as bits of one word.
  static constexpr int most_seeds_with_history = 31;

  struct Description {
    std::string rules;
    int seeds = 0;
  };

  /// `has_table` must hold. If it is stopped, it returns the layers of seeds that were finished.
  static EndgameTable build(const Variant& variant, const Build& build);

  /// Maps a file and checks its values for up to `most_seeds`, which is all that it then covers.
  /// If it is stopped, it covers fewer. Throws an `InputError` that says how a file is truncated,
  /// damaged or foreign.
  static EndgameTable load(const std::filesystem::path& file, const Variant& variant,
                           int most_seeds = Numbering::most_seeds,
                           const std::stop_token& stop = {});
  /// The most seeds of a table that fits in that many bytes, and of one that can be built in them.
  static int seeds_held_in(const Variant& variant, std::uint64_t bytes);
  static int seeds_built_in(const Variant& variant, std::uint64_t bytes);

  /// Reads only the header. Throws `InputError` as `load` does.
  static Description describe(const std::filesystem::path& file);

  /// The variant's name without `seeds`, which makes no difference to a table.
  static std::string rules_of(const Variant& variant);
  /// Changes if the rules or the code behind them do.
  static std::uint64_t fingerprint(const Variant& variant);

  /// Whether the file is a table in an earlier format, which nothing will read again.
  static bool is_obsolete(const std::filesystem::path& file);

  /// Atomic, so a reader or another writer never meets half a file.
  void save(const std::filesystem::path& file) const;

  [[nodiscard]] const Memory& memory() const { return memory_; }
  [[nodiscard]] int seeds() const { return seeds_; }
  [[nodiscard]] const Numbering& numbering() const { return numbering_; }
  [[nodiscard]] std::span<const std::int8_t> values() const { return values_; }
  [[nodiscard]] TableKind kind() const { return kind_; }
  [[nodiscard]] bool covers(const Board& board) const {
    return board.seeds_in_play() <= seeds_ && !board.has_marks() &&
           (kind_ == TableKind::claims ? Claims::are_numbered(board.closed())
                                       : board.closed().empty());
  }
  /// Where a covered board's entry begins among the values.
  [[nodiscard]] std::size_t index_of(const Board& board) const {
    return static_cast<std::size_t>(numbering_.number(board)) * width_ +
           (kind_ == TableKind::claims ? Claims::number(board) : 0);
  }
  /// Not for a table of guarantees.
  [[nodiscard]] int future_gain(const Board& board) const { return values_[index_of(board)]; }
  [[nodiscard]] Bounds guarantees(const Board& board) const {
    const std::size_t index = index_of(board);
    return {values_[index], kind_ == TableKind::guarantees ? -values_[index + 1] : values_[index]};
  }
  /// The bytes for the boards with just that many seeds.
  [[nodiscard]] std::span<const std::int8_t> layer(int seeds) const {
    return values_.first(width_ * numbering_.count_up_to(seeds))
        .subspan(width_ * numbering_.count_up_to(seeds - 1));
  }

 private:
  EndgameTable(Memory memory, const Variant& variant, int seeds);

  Memory memory_;  ///< Laid out as the file is.
  Numbering numbering_;
  TableKind kind_;
  std::size_t width_;  ///< Bytes for a board.
  int seeds_;
  std::span<const std::int8_t> values_;
};

}  // namespace mancala::engine
