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

  /// Each of the mover's pits is followed by the opponent's of that number, and the stores come
  /// last.
  [[nodiscard]] std::size_t places() const { return 2 * pits_ + (store_scale_ > 0 ? 2 : 0); }
  [[nodiscard]] std::size_t count() const { return places() * buckets; }

  /// For each place, which of its inputs is on.
  using Buckets = std::array<std::uint8_t, 2 * max_pits_a_side + 2>;

  [[nodiscard, gnu::always_inline]] Buckets buckets_of(const Board& board) const {
    Buckets found;
    for (std::size_t pit = 0; pit < max_pits_a_side; ++pit) {
      found[2 * pit] = bucket_for(board.at(Place::own(static_cast<int>(pit))));
      found[2 * pit + 1] = bucket_for(board.at(Place::opponent(static_cast<int>(pit))));
    }
    for (const Place pit : board.closed()) {
      found[2 * static_cast<std::size_t>(pit.pit()) + (pit.is_own() ? 0 : 1)] = buckets - 1;
    }
    if (store_scale_ > 0) {
      found[2 * pits_] = bucket_for_a_store(board.at(Place::own_store()));
      found[2 * pits_ + 1] = bucket_for_a_store(board.at(Place::opponent_store()));
    }
    return found;
  }

  /// The indices of the inputs that are on.
  struct Active {
    std::array<std::size_t, std::tuple_size_v<Buckets>> indices;
    std::size_t count = 0;

    [[nodiscard]] const std::size_t* begin() const { return indices.data(); }
    [[nodiscard]] const std::size_t* end() const { return indices.data() + count; }
  };

  [[nodiscard]] Active of(const Board& board) const {
    Active active;
    for (const Buckets found = buckets_of(board); active.count < places(); ++active.count) {
      active.indices[active.count] = active.count * buckets + found[active.count];
    }
    return active;
  }

 private:
  static std::uint8_t bucket_for(int seeds) {
    return std::min<std::uint8_t>(static_cast<std::uint8_t>(seeds), buckets - 2);
  }
  [[nodiscard]] std::uint8_t bucket_for_a_store(int seeds) const {
    return static_cast<std::uint8_t>(std::min(seeds * store_scale_ / 256, buckets - 1));
  }

  std::size_t pits_;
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
