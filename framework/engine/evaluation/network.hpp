#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <mancala/game/variant.hpp>

namespace mancala::engine {

/// Values are hundredths of a seed.
inline constexpr int seed_value = 100;

/// Turns a board into a network's inputs: for each pit, one of `buckets` says what it holds. The
/// stores are inputs only where they affect play.
class Inputs {
 public:
  static constexpr int buckets = 32;

  explicit Inputs(const Variant& variant);

  [[nodiscard]] std::size_t count() const {
    const int places = 2 * (pits_ + (store_scale_ > 0 ? 1 : 0));
    return static_cast<std::size_t>(places) * buckets;
  }

  /// The indices of the inputs that are on.
  struct Active {
    std::array<std::size_t, 2 * max_pits_a_side + 2> indices;
    std::size_t count = 0;

    [[nodiscard]] const std::size_t* begin() const { return indices.data(); }
    [[nodiscard]] const std::size_t* end() const { return indices.data() + count; }
  };

  /// Calls `take` with the index of each input that is on.
  [[gnu::always_inline]] void each(const Board& board, const auto& take) const {
    std::size_t first = 0;

    const auto add = [&](int bucket) {
      take(std::exchange(first, first + buckets) + static_cast<std::size_t>(bucket));
    };
    const auto add_pits = [&](const auto& bucket_of) {
      for (int pit = 0; pit < pits_; ++pit) {
        add(bucket_of(Place::own(pit)));
        add(bucket_of(Place::opponent(pit)));
      }
    };
    const auto by_count = [&](Place pit) { return std::min(board.at(pit), buckets - 2); };
    if (const PitSet closed = board.closed(); closed.empty()) {
      add_pits(by_count);
    } else {
      add_pits([&](Place pit) { return closed.contains(pit) ? buckets - 1 : by_count(pit); });
    }
    if (store_scale_ > 0) {
      add(std::min(board.at(Place::own_store()) * store_scale_ / 256, buckets - 1));
      add(std::min(board.at(Place::opponent_store()) * store_scale_ / 256, buckets - 1));
    }
  }

  [[nodiscard]] Active of(const Board& board) const {
    Active active;
    each(board, [&](std::size_t input) { active.indices[active.count++] = input; });
    return active;
  }

 private:
  int pits_;
  int store_scale_ = 0;
};

/// One hidden layer over `Inputs`, in 16-bit integers. It estimates how many more seeds the mover
/// will gain than the opponent.
struct Network {
  static constexpr std::size_t width = 64;
  static constexpr int one = 256;  ///< A weight of 1.0.
  struct alignas(64) Row : std::array<std::int16_t, width> {};

  explicit Network(Variant fitted_to)
      : variant(std::move(fitted_to)), inputs(variant), rows(inputs.count()) {}

  /// Reads what `to_string` wrote, for a game of `definition`. Throws `InputError`.
  static Network parse(std::string_view text, const Definition& definition);

  [[nodiscard]] int evaluate(const Board& board) const;

  Variant variant;
  Inputs inputs;
  std::vector<Row> rows;
  Row output{};
};

/// `recipe` is kept in the file as a comment.
std::string to_string(const Network& network, std::string_view recipe);

}  // namespace mancala::engine
