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
#include "tables/numbering.hpp"

namespace mancala::engine {

/// Whether a position's future depends on its pits alone, which exact tables and the fast solver
/// need.
inline bool pits_decide(const Traits& traits) {
  return !traits.can_repeat && traits.store_role == StoreRole::none && !traits.names_winner &&
         traits.closure != Closure::drained;
}

/// Whether positions repeat, and the pits decide all else but when a majority stops the game.
inline bool pits_and_history_decide(const Variant& variant) {
  const Traits& traits = variant.traits();
  return traits.can_repeat && traits.rows == 2 && !traits.names_winner &&
         traits.closure != Closure::drained && variant.marks().empty() &&
         (traits.store_role == StoreRole::none ||
          (traits.store_role == StoreRole::majority && !traits.has_hooks));
}

inline bool has_table(const Variant& variant) {
  return pits_decide(variant.traits()) || pits_and_history_decide(variant);
}

/// For every open, unmarked board with up to `seeds()` in play, how many more of them the mover
/// gains than the opponent. Where `pits_decide` that is exact. Otherwise it is what each player can
/// guarantee, if no position has gone before and no majority stops the game.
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
  /// Only where `pits_decide`.
  [[nodiscard]] int future_gain(const Board& board) const {
    return values_[numbering_.number(board)];
  }
  /// Only elsewhere.
  [[nodiscard]] Bounds guarantees(const Board& board) const {
    const std::uint64_t number = numbering_.number(board);
    return {values_[2 * number], -values_[2 * number + 1]};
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
  std::size_t width_;  ///< Bytes for a board.
  int seeds_;
  std::span<const std::int8_t> values_;
};

}  // namespace mancala::engine
