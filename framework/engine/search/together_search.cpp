#include "search/together_search.hpp"

#include <algorithm>
#include <cmath>

#include "search/matrix_game.hpp"

namespace mancala::engine {
namespace {

struct Pairs {
  BySide<std::vector<Pick>> picks;
  Matrix margins;  ///< South's, by South's choice and then North's.
  bool proved = true;
};

Pairs value_pairs(const detail::Referee& referee, const Board& board, AlphaBeta& search,
                  int depth) {
  Pairs pairs;
  for (const Side side : sides) {
    referee.list(board.seen_by(side), pairs.picks[side]);
  }
  for (const Pick south : pairs.picks.south) {
    auto& row = pairs.margins.emplace_back();
    for (const Pick north : pairs.picks.north) {
      Board child = board;
      const std::optional<Winner> end = referee.play(child, Move::together(south, north), nullptr);
      if (!child.both_choose()) {
        const Score score = search.after(child, end, Side::south, depth - 1, {});
        row.push_back(score.seeds());
        pairs.proved = pairs.proved && score.proved;
      } else if (depth > 1 && !search.stopped()) {
        const Pairs next = value_pairs(referee, child, search, depth - 1);
        row.push_back(solve_matrix_game(next.margins).value);
        pairs.proved = pairs.proved && next.proved;
      } else {
        row.push_back(child.lead());
        pairs.proved = false;
      }
    }
  }
  return pairs;
}

std::vector<Line> lines_of(Side side, const Pairs& pairs, const Equilibrium& mixes) {
  const bool south = side == Side::south;
  const auto& own_mix = south ? mixes.rows : mixes.columns;
  const auto& other_mix = south ? mixes.columns : mixes.rows;
  const auto likeliest =
      static_cast<std::size_t>(std::ranges::max_element(other_mix) - other_mix.begin());
  const Pick reply = pairs.picks[other(side)][likeliest];
  std::vector<Line> lines;
  for (std::size_t own = 0; own < own_mix.size(); ++own) {
    double margin = 0;
    for (std::size_t theirs = 0; theirs < other_mix.size(); ++theirs) {
      margin +=
          other_mix[theirs] * (south ? pairs.margins[own][theirs] : -pairs.margins[theirs][own]);
    }
    const Pick pick = pairs.picks[side][own];
    lines.push_back(
        {pick,
         Score{static_cast<int>(std::lround(margin * seed_value)), pairs.proved}.published(),
         {Move::together(pick, reply)},
         own_mix[own]});
  }
  std::ranges::stable_sort(lines, std::greater(), [](const Line& line) {
    return std::pair(line.value.seeds, line.share);
  });
  return lines;
}

}  // namespace

std::vector<Line> search_together(const Game& game, AlphaBeta& search, int depth) {
  const Pairs pairs =
      value_pairs(game.variant().detail_referee(), game.position().board(), search, depth);
  if (search.stopped()) {
    return {};
  }
  const Equilibrium mixes = solve_matrix_game(pairs.margins);
  std::vector<Line> lines = lines_of(Side::south, pairs, mixes);
  std::ranges::move(lines_of(Side::north, pairs, mixes), std::back_inserter(lines));
  return lines;
}

}  // namespace mancala::engine
