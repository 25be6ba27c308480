#include <algorithm>
#include <cstdint>
#include <memory>
#include <utility>
#include <vector>

#include "tables/layer.hpp"
#include "tables/row_moves.hpp"

namespace mancala::engine {
namespace {

constexpr std::int8_t unknown = INT8_MIN;
constexpr std::size_t tile = 256;

/// Some of the rows with `own` seeds, against every row with the rest, and seen from both sides.
struct Band {
  int own;
  std::size_t first_rank;
  double place;  ///< How far it lies through the rows with those seeds.
};

/// A move that stays within the mover's row lowers its rank, so in the order of `fill` the boards
/// that follow are known, and lie close together. Any other is worked out when it is met. Threads
/// may work out one value twice, and then write the same byte.
class Filler {
 public:
  Filler(const Layer& layer, std::span<const RowMoves> moves)
      : layer_(&layer),
        moves_(moves),
        referee_(layer.referee),
        numbering_(layer.numbering),
        values_(layer.values.data()) {}

  /// A board's width is made a constant, so that the ranking of a row is unrolled.
  template <std::size_t pits = RowMoves::most_pits>
  void fill(const Band& band) {
    if constexpr (pits > 2) {
      if (std::cmp_less(layer_->rows_of(0).front().pits(), pits)) {
        fill<pits - 1>(band);
        return;
      }
    }
    const int other = layer_->seeds - band.own;
    const std::vector<Board>& near = layer_->rows_of(band.own);
    const std::vector<Board>& far = layer_->rows_of(other);
    const RowMoves& near_moves = moves_[static_cast<std::size_t>(band.own)];
    const RowMoves& far_moves = moves_[static_cast<std::size_t>(other)];
    const std::uint64_t first = numbering_.first_with(band.own, other);
    const std::uint64_t first_turned = numbering_.first_with(other, band.own);
    for (std::size_t corner = 0; corner < far.size(); corner += tile) {
      for (std::size_t i = band.first_rank; i < std::min(band.first_rank + tile, near.size());
           ++i) {
        // Where both rows hold as many seeds, each board is another's turned round.
        const std::size_t end = std::min(corner + tile, other == band.own ? i + 1 : far.size());
        for (std::size_t j = corner; j < end; ++j) {
          if (const std::uint64_t number = first + i * far.size() + j;
              !look_up<pits>(number, near_moves, near_moves.rows[i], far_moves.rows[j])) {
            ensure(number, Numbering::joined(near[i], far[j]));
          }
          if (const std::uint64_t number = first_turned + j * near.size() + i;
              !look_up<pits>(number, far_moves, far_moves.rows[j], near_moves.rows[i])) {
            ensure(number, Numbering::joined(far[j], near[i]));
          }
        }
      }
    }
  }

 private:
  /// Values a board without playing a move. Returns false if that cannot be done.
  template <std::size_t pits>
  [[gnu::always_inline]] bool look_up(std::uint64_t number, const RowMoves& moves,
                                      const RowMoves::Row& own, const RowMoves::Row& other) {
    const Numbering numbering = numbering_;
    std::int8_t* const values = values_;
    const RowMoves::Outcome* const outcomes = moves.outcomes.data();
    int best = INT8_MIN;
    for (const auto& [first_outcome, shift, mask] :
         std::span(moves.options).subspan(own.first_option, own.options)) {
      const RowMoves::Outcome& outcome = outcomes[first_outcome + (other.counts >> shift & mask)];
      const int next =
          std::atomic_ref(
              values[outcome.first +
                     numbering.rank<pits>(other.totals + outcome.change) * outcome.stride])
              .load(std::memory_order_relaxed);
      if (next == unknown || outcome.sign == 0) [[unlikely]] {
        return false;
      }
      best = std::max(best, outcome.gain + outcome.sign * next);
    }
    if (own.options > 0) {
      record(number, best);
    }
    return own.options > 0;
  }

  [[nodiscard]] int known(std::uint64_t number) const {
    return std::atomic_ref(values_[number]).load(std::memory_order_relaxed);
  }

  int record(std::uint64_t number, int gain) {
    std::atomic_ref(values_[number])
        .store(static_cast<std::int8_t>(gain), std::memory_order_relaxed);
    return gain;
  }

  /// A board from the numbering may be one that the ending stops or passes.
  [[gnu::noinline]] void ensure(std::uint64_t number, Board board) {
    if (known(number) == unknown) {
      const bool over = referee_->settle(board, nullptr).has_value();
      const int gain = over ? board.lead() : best_gain(board, 0);
      record(number, board.mover() == Side::south ? gain : -gain);
    }
  }

  int best_gain(const Board& board, std::size_t level) {
    if (level == levels_.size()) {
      levels_.push_back(std::make_unique<detail::Children>());
    }
    detail::Children& children = *levels_[level];
    referee_->expand(board, children);
    int best = INT8_MIN - max_seeds;
    for (const auto& [child, move, end] : children) {
      int margin = child.lead();
      if (!end && child.has_marks()) [[unlikely]] {
        margin += best_gain(child, level + 1);  // It has no number.
      } else if (!end) {
        const std::uint64_t number = numbering_.number(child);
        const int gain = known(number);
        margin += gain != unknown ? gain : record(number, best_gain(child, level + 1));
      }
      best = std::max(best, child.mover() == board.mover() ? margin : -margin);
    }
    return best - board.lead();
  }

  const Layer* layer_;
  std::span<const RowMoves> moves_;
  const detail::Referee* referee_;
  Numbering numbering_;
  std::int8_t* values_;
  std::vector<std::unique_ptr<detail::Children>> levels_;
};

}  // namespace

void fill_exact(const Layer& layer) {
  std::vector<RowMoves> moves(static_cast<std::size_t>(layer.seeds) + 1);
  layer.share(moves.size(), [&](int /*thread*/) {
    return [&](std::uint64_t job) {
      const int own = layer.seeds - static_cast<int>(job);
      moves[static_cast<std::size_t>(own)] = RowMoves(layer, own);
      const std::uint64_t boards =
          layer.numbering.count_rows(own) * layer.numbering.count_rows(layer.seeds - own);
      std::ranges::fill(
          layer.values.subspan(layer.numbering.first_with(own, layer.seeds - own), boards),
          unknown);
    };
  });
  std::vector<Band> bands;
  for (int own = (layer.seeds + 1) / 2; own <= layer.seeds; ++own) {
    const std::size_t rows = layer.rows_of(own).size();
    for (std::size_t rank = 0; rank < rows; rank += tile) {
      bands.push_back({own, rank, static_cast<double>(rank) / static_cast<double>(rows)});
    }
  }
  // Bands with other seeds in the row take turns, since those never wait for one another.
  std::ranges::sort(bands, {}, [](const Band& band) { return std::pair(band.place, band.own); });
  layer.share(bands.size(), [&](int thread) {
    return [&, thread, filler = Filler(layer, moves)](std::uint64_t job) mutable {
      filler.fill(bands[job]);
      if (thread == 0) {
        layer.report(bands[job].place);
      }
    };
  });
}

}  // namespace mancala::engine
