#include <algorithm>
#include <array>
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
constexpr std::size_t strip = 64;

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

  void fill(const Band& band) {
    const int other = layer_->seeds - band.own;
    const std::size_t band_end = std::min(band.first_rank + tile, layer_->rows_of(band.own).size());
    const std::size_t far_rows = layer_->rows_of(other).size();
    for (std::size_t corner = 0; corner < far_rows; corner += strip) {
      for (std::size_t row = band.first_rank; row < band_end; ++row) {
        // Where both rows hold as many seeds, each board is another's turned round.
        if (const std::size_t end =
                std::min(corner + strip, other == band.own ? row + 1 : far_rows);
            corner < end) {
          fill_for_one_mover(band.own, row, corner, end);
          fill_against_one_row(other, row, corner, end);
        }
      }
    }
  }

 private:
  /// The best gain so far on each board of a strip.
  using Gains = std::array<int, strip>;
  static constexpr int no_move = -1000;
  static constexpr int must_be_played = 1000;

  [[nodiscard]] int gain_by(const RowMoves::Outcome* outcomes, RowMoves::Effect effect) const {
    const RowMoves::Outcome& outcome = outcomes[effect.outcome];
    const int next = known(outcome.first + std::uint64_t{effect.rank} * outcome.stride);
    return next == unknown || outcome.sign == 0 ? must_be_played
                                                : outcome.gain + outcome.sign * next;
  }

  /// The mover has that row of `own` seeds, and the opponent each row from `first` up to `end`.
  void fill_for_one_mover(int own, std::size_t row, std::size_t first, std::size_t end) {
    const RowMoves& moves = moves_[static_cast<std::size_t>(own)];
    Gains best;
    best.fill(no_move);
    for (const RowMoves::Option& option : moves.of_rows(row, row + 1)) {
      const RowMoves::Outcome* const outcomes = &moves.outcomes[option.first_outcome];
      const RowMoves::Effect* const effects = &moves.effects[option.first_effect + first];
      for (std::size_t i = 0; i < end - first; ++i) {
        best[i] = std::max(best[i], gain_by(outcomes, effects[i]));
      }
    }
    const std::uint64_t start = numbering_.first_with(own, layer_->seeds - own) +
                                row * numbering_.count_rows(layer_->seeds - own) + first;
    record_all(std::span(best).first(end - first), start, 1);
  }

  /// The same boards turned round: the mover has each of those rows, of `own` seeds.
  void fill_against_one_row(int own, std::size_t row, std::size_t first, std::size_t end) {
    const RowMoves& moves = moves_[static_cast<std::size_t>(own)];
    const RowMoves::Outcome* const outcomes = moves.outcomes.data();
    const RowMoves::Effect* const effects = moves.effects.data();
    Gains best;
    best.fill(no_move);
    for (const RowMoves::Option& option : moves.of_rows(first, end)) {
      int& gain = best[option.row - first];
      gain = std::max(gain,
                      gain_by(outcomes + option.first_outcome, effects[option.first_effect + row]));
    }
    const std::uint64_t stride = numbering_.count_rows(layer_->seeds - own);
    record_all(std::span(best).first(end - first),
               numbering_.first_with(own, layer_->seeds - own) + first * stride + row, stride);
  }

  void record_all(std::span<const int> gains, std::uint64_t number, std::uint64_t stride) {
    for (const int gain : gains) {
      if (gain == no_move || gain == must_be_played) [[unlikely]] {
        ensure(number);
      } else {
        record(number, gain);
      }
      number += stride;
    }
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
  [[gnu::noinline]] void ensure(std::uint64_t number) {
    if (known(number) == unknown) {
      Board board = layer_->board(number);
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
