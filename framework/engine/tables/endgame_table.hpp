#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <stop_token>
#include <string>

#include <mancala/game/variant.hpp>

#include "resources/memory.hpp"
#include "tables/numbering.hpp"

namespace mancala::engine {

/// Whether a position's future depends on its pits alone, which exact tables and the fast solver
/// need.
inline bool pits_decide(const Traits& traits) {
  return !traits.can_repeat && !traits.stores_matter && !traits.names_winner &&
         traits.closure != Closure::drained;
}

/// For every open, unmarked board with up to `seeds()` in play, exactly how many more of them the
/// mover gains than the opponent.
class EndgameTable {
 public:
  struct Build {
    int seeds = 0;
    int threads = 1;
    const EndgameTable* smaller = nullptr;  ///< Its values are copied, not worked out again.
    std::stop_token stop{};
    std::function<void(double fraction)> on_progress{};
  };

  struct Description {
    std::string rules;
    int seeds = 0;
  };

  /// `pits_decide` must hold. If it is stopped, it returns the layers of seeds that were finished.
  static EndgameTable build(const Variant& variant, const Build& build);

  /// Maps a file and checks its values for up to `most_seeds`, which is all that it then covers.
  /// If it is stopped, it covers fewer. Throws an `InputError` that says how a file is truncated,
  /// damaged or foreign.
  static EndgameTable load(const std::filesystem::path& file, const Variant& variant,
                           int most_seeds = Numbering::most_seeds,
                           const std::stop_token& stop = {});
  /// Reads only the header. Throws `InputError` as `load` does.
  static Description describe(const std::filesystem::path& file);

  /// The variant's name without `seeds`, which makes no difference to a table.
  static std::string rules_of(const Variant& variant);
  /// Changes if the rules or the code behind them do.
  static std::uint64_t fingerprint(const Variant& variant);

  /// Atomic, so a reader or another writer never meets half a file.
  void save(const std::filesystem::path& file) const;

  [[nodiscard]] int seeds() const { return seeds_; }
  [[nodiscard]] const Numbering& numbering() const { return numbering_; }
  [[nodiscard]] std::span<const std::int8_t> values() const { return values_; }
  [[nodiscard]] int future_gain(const Board& board) const {
    return values_[numbering_.number(board)];
  }

 private:
  EndgameTable(Memory memory, int pits, int seeds);

  Memory memory_;  ///< Laid out as the file is.
  Numbering numbering_;
  int seeds_;
  std::span<const std::int8_t> values_;
};

}  // namespace mancala::engine
