#include "tables/row_moves.hpp"

#include <algorithm>

namespace mancala::engine {
namespace {

/// Its totals fit in a word, and it has a pit besides any that is watched.
bool is_of_a_handy_size(const Board& row) {
  return row.pits() >= 2 && row.pits() <= 8;
}

/// Plays moves on sample boards, and files them by their effects.
class Sorter {
 public:
  Sorter(const Layer& layer, int own) : layer_(&layer), others_(layer.seeds - own) {}

  [[nodiscard]] bool add(const Board& row, std::uint32_t rank, Place pit) {
    const auto watched = layer_->referee->watched(row, pit);
    if (!watched || watched->has_several()) {
      return false;
    }
    effect_.watched = watched->empty() ? 0 : (*watched->begin()).pit();
    samples_.clear();
    for (int count = 0; count <= (watched->empty() ? 0 : others_); ++count) {
      Board board = row;
      board.add(Place::opponent(effect_.watched), count);
      board.add(Place::opponent(effect_.watched == 0 ? 1 : 0), others_ - count);
      samples_.push_back(play(board, pit));
    }
    return std::ranges::all_of(
        samples_, [&](const Sample& sample) { return sample.is_filed || file(sample.way, rank); });
  }

  RowMoves moves;

 private:
  /// Results share an effect if they have all this in common.
  struct Way {
    bool again = false;
    bool stays = false;
    std::uint32_t rank = 0;
    std::uint64_t own_stride = 0;
    std::uint64_t other_stride = 0;

    bool operator==(const Way&) const = default;
  };
  struct Sample {
    Effect::Result result;
    Way way{};
    bool is_filed = false;
  };

  [[nodiscard]] Sample play(const Board& board, Place pit) const {
    Board child = board;
    const bool ends = layer_->referee->play(child, {Side::south, pit.pit()}, nullptr).has_value();
    const Board after = child.seen_by(Side::south);
    const auto gain = static_cast<std::int8_t>(after.lead());
    if (ends) {
      return {{.gain = gain}};
    }
    const Numbering& numbering = layer_->numbering;
    const bool again = child.mover() == Side::south;
    const int own = after.seeds_in(after.all_pits().own());
    const int others = after.seeds_in_play() - own;
    const int movers = again ? own : others;
    return {{.first = numbering.first_with(movers, own + others - movers),
             .change = totals_of(after.turned()) - totals_of(board.turned()),
             .gain = gain},
            {.again = again,
             .stays = own + others == layer_->seeds,
             .rank = static_cast<std::uint32_t>(numbering.rank(totals_of(after))),
             .own_stride = again ? numbering.count_rows(others) : 1,
             .other_stride = again ? 1 : numbering.count_rows(own)}};
  }

  bool file(const Way& way, std::uint32_t rank) {
    effect_.again = way.again;
    effect_.own_stride = way.own_stride;
    effect_.other_stride = way.other_stride;
    effect_.results.clear();
    bool is_plain = !way.again && way.rank < rank;
    for (Sample& sample : samples_) {
      const bool belongs = sample.way == way;
      sample.is_filed |= belongs;
      is_plain &=
          effect_.results.emplace_back(belongs ? sample.result : Effect::Result()).change == 0;
    }
    (way.stays ? moves.staying : moves.leaving)[effect_].push_back({rank, way.rank});
    return is_plain || !way.stays;
  }

  const Layer* layer_;
  int others_;
  std::vector<Sample> samples_;
  Effect effect_;
};

}  // namespace

bool RowMoves::suit(const Variant& variant) {
  const Board empty = variant.start().board().emptied();
  return is_of_a_handy_size(empty) && variant.detail_referee().watched(empty, Place::own(0));
}

std::optional<RowMoves> RowMoves::of(const Layer& layer, int own) {
  const std::vector<Board>& rows = layer.rows_of(own);
  if (!is_of_a_handy_size(rows.front()) || own == 0 || own == layer.seeds) {
    return std::nullopt;
  }
  Sorter sorter(layer, own);
  for (std::uint32_t rank = 0; rank < rows.size(); ++rank) {
    for (const Place pit : rows[rank].filled()) {
      if (!sorter.add(rows[rank], rank, pit)) {
        return std::nullopt;
      }
    }
  }
  return std::move(sorter.moves);
}

}  // namespace mancala::engine
