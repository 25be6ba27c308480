#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <bitset>
#include <cstdint>
#include <cstring>
#include <span>
#include <utility>
#include <vector>

#include "tables/layer_graph.hpp"

namespace mancala::engine {
namespace {

using State = LayerGraph::State;

constexpr std::size_t states_in_a_job = 1U << 15U;
constexpr std::size_t states_in_a_batch = 64;
/// Another round is sound but seldom finds more than this share of what it looks at.
constexpr std::uint64_t least_yield = 200;

/// Finds what each player can guarantee, from the most seeds down. The states that guarantee a
/// value grow by turns: by those from which the player can force an exit worth as much, or the
/// way into the set; and by the largest group that the player need never leave, but for the set,
/// and in all of which a repetition is worth as much. Any cycle under that play lies within one
/// such group, so the first repetition does too.
class Retrograde {
 public:
  Retrograde(const Layer& layer, bool ignores_majority)
      : layer_(&layer),
        values_(layer.values.subspan(2 * layer.first, 2 * layer.size)),
        mark_memory_(Memory::zeroed(values_.size())),
        marks_(mark_memory_.as<std::uint8_t>()),
        sweeps_(layer.size),
        picks_((values_.size() + 63) / 64),
        graph_(layer, ignores_majority, [this](std::uint32_t index, int moves, int sweep) {
          // Its mover needs one move into the set. The other player must have none out of it, nor a
          // better exit.
          marks_[2 * std::size_t{index}] = satisfied + 1;
          marks_[2 * std::size_t{index} + 1] = static_cast<std::uint8_t>(satisfied + moves + 1);
          sweeps_[index] = static_cast<std::int8_t>(sweep);
        }) {}

  void solve() {
    const int seeds = layer_->seeds;
    std::bitset<UINT8_MAX + 1> occurs;
    for (std::size_t state = 0; state < values_.size(); ++state) {
      occurs[static_cast<std::uint8_t>(values_[state])] =
          occurs[static_cast<std::uint8_t>(sweep_of(state))] = true;
    }
    // Where a repetition brings nothing, what one player cannot force the other can prevent.
    const bool is_exact = std::ranges::all_of(sweeps_, [](int sweep) { return sweep == 0; });
    for (int value = seeds; value > (is_exact ? 0 : -seeds) && !layer_->is_stopped(); --value) {
      if (occurs[static_cast<std::uint8_t>(value)]) {
        guarantee(static_cast<std::int8_t>(value), !is_exact);
      }
      layer_->report(0.4 + 0.3 * (seeds - value) / seeds);
    }
    for (std::size_t state = 0; state < values_.size(); ++state) {
      if ((marks_[state] & in_set) == 0) {
        const int opposed = (marks_[state ^ 1U] & in_set) != 0 ? -values_[state ^ 1U] : 0;
        values_[state] = static_cast<std::int8_t>(is_exact ? opposed : -seeds);
      }
    }
  }

 private:
  // A state's mark holds how many moves it still needs, from `satisfied`, and two flags.
  static constexpr std::uint8_t satisfied = 32;

  static constexpr std::uint8_t valued =
      0x40;  ///< Its value is a guarantee, and no longer an exit.
  static constexpr std::uint8_t in_set = 0x80;

  enum class Change : std::uint8_t { enter, try_out, leave };

  [[nodiscard]] int sweep_of(std::size_t state) const {
    return state % 2 == 0 ? sweeps_[state / 2] : -sweeps_[state / 2];
  }

  void guarantee(std::int8_t value, bool tries_cycles) {
    const auto is_ready = [](std::uint8_t& mark) { return mark <= satisfied; };
    change<Change::enter>(
        [=](std::uint8_t& mark, std::int8_t& exit, int /*sweep*/, bool /*waits*/) {
          mark = static_cast<std::uint8_t>(mark - static_cast<int>(exit == value && mark < valued));
          return is_ready(mark);
        });
    while (tries_cycles && !layer_->is_stopped()) {
      const std::uint64_t tried = change<Change::try_out>(
          [=](std::uint8_t& mark, std::int8_t& exit, int sweep, bool waits) {
            return mark < in_set && sweep >= value && (!waits || exit >= value);
          });
      const std::uint64_t failed =
          change<Change::leave>([](std::uint8_t& mark, auto&&... /*others*/) {
            return mark > in_set + satisfied && mark < in_set + valued;
          });
      tries_cycles =
          failed < tried && change<Change::enter>([=](std::uint8_t& mark, auto&&... /*others*/) {
                              return is_ready(mark);
                            }) > tried / least_yield;
    }
    pick(0, [=](std::uint8_t& mark, std::int8_t& worth, auto&&... /*others*/) {
      const bool is_new = (mark & (in_set | valued)) == in_set;
      worth = is_new ? value : worth;
      mark = is_new ? mark | valued : mark;
      return false;
    });
  }

  /// Notes the states that `test` picks, and flips `flag` in their marks.
  void pick(std::uint8_t flag, const auto& test) {
    layer_->share((values_.size() + states_in_a_job - 1) / states_in_a_job, [&](int /*thread*/) {
      return [&](std::uint64_t job) {
        const std::size_t end =
            std::min<std::uint64_t>(values_.size(), (job + 1) * states_in_a_job);
        for (std::size_t first = job * states_in_a_job; first < end; first += 64) {
          picks_[first / 64] =
              pick_among(first, std::min<std::size_t>(64, end - first), flag, test);
        }
      };
    });
  }

  std::uint64_t pick_among(std::size_t first, std::size_t count, std::uint8_t flag,
                           const auto& test) {
    // On copies, which the compiler knows to be apart.
    std::array<std::uint8_t, 64> marks;
    std::array<std::int8_t, 64> values{};
    std::array<std::int8_t, 32> sweeps{};
    marks.fill(in_set | valued);
    const auto copy = [count](void* to, const void* from, std::size_t shift) {
      count == 64 ? std::memcpy(to, from, 64 >> shift) : std::memcpy(to, from, count >> shift);
    };
    copy(marks.data(), &marks_[first], 0);
    copy(values.data(), &values_[first], 0);
    copy(sweeps.data(), &sweeps_[first / 2], 1);
    std::array<std::uint8_t, 64> picked;
    for (std::size_t i = 0; i < sweeps.size(); ++i) {
      picked[2 * i] = test(marks[2 * i], values[2 * i], sweeps[i], false) ? UINT8_MAX : 0;
      picked[2 * i + 1] =
          test(marks[2 * i + 1], values[2 * i + 1], -sweeps[i], true) ? UINT8_MAX : 0;
    }
    for (std::size_t i = 0; i < marks.size(); ++i) {
      marks[i] = static_cast<std::uint8_t>(marks[i] ^ (picked[i] & flag));
    }
    copy(&marks_[first], marks.data(), 0);
    copy(&values_[first], values.data(), 0);
    std::uint64_t bits = 0;
    for (unsigned shift = 0;
         const detail::Bytes part : std::bit_cast<std::array<detail::Bytes, 4>>(picked)) {
      bits |= std::uint64_t{detail::top_bits(part)} << std::exchange(shift, shift + 16);
    }
    return bits;
  }

  /// Moves the states that `test` picks into the set or out of it and, unless they are only being
  /// tried out, all that follow from those. Returns how many moved.
  template <Change kind>
  std::uint64_t change(const auto& test) {
    pick(in_set, test);
    std::atomic<std::uint64_t> count = 0;
    layer_->share((values_.size() + states_in_a_job - 1) / states_in_a_job, [&](int /*thread*/) {
      return [&, moved = std::vector<State>(),
              sources = std::vector<State>()](std::uint64_t job) mutable {
        const std::size_t end =
            std::min<std::uint64_t>(picks_.size(), (job + 1) * states_in_a_job / 64);
        for (std::size_t word = job * states_in_a_job / 64; word < end; ++word) {
          for (std::uint64_t bits = picks_[word]; bits != 0; bits &= bits - 1) {
            moved.push_back(static_cast<State>(64 * word) +
                            static_cast<State>(std::countr_zero(bits)));
          }
        }
        std::uint64_t done = 0;
        while (!moved.empty()) {
          done += pass_on<kind>(moved, sources);
        }
        count += done;
      };
    });
    return count;
  }

  /// Tells the forerunners of the last few states that have `moved`, and adds any that then move.
  template <Change kind>
  std::size_t pass_on(std::vector<State>& moved, std::vector<State>& sources) {
    const auto batch = std::span(moved).last(std::min(moved.size(), states_in_a_batch));
    for (const State state : batch) {
      __builtin_prefetch(graph_.sources_of(state).data());
    }
    sources.clear();
    for (const State state : batch) {
      for (const State source : graph_.sources_of(state)) {
        __builtin_prefetch(&marks_[sources.emplace_back(source ^ (state & 1U))], 1);
      }
    }
    moved.resize(moved.size() - batch.size());
    for (const State source : sources) {
      if (tell<kind>(marks_[source])) {
        graph_.prefetch_start(moved.emplace_back(source));
      }
    }
    return batch.size();
  }

  /// Returns whether the state moves too.
  template <Change kind>
  static bool tell(std::uint8_t& shared_mark) {
    constexpr auto relaxed = std::memory_order_relaxed;
    const std::atomic_ref mark(shared_mark);
    if ((mark.load(relaxed) & valued) != 0) {
      return false;
    }
    const bool moves = kind == Change::leave
                           ? mark.fetch_add(1, relaxed) == in_set + satisfied
                           : mark.fetch_sub(1, relaxed) == satisfied + 1 && kind == Change::enter;
    if (moves) {
      mark.fetch_xor(in_set, relaxed);
    }
    return moves;
  }

  const Layer* layer_;
  std::span<std::int8_t> values_;
  Memory mark_memory_;
  std::span<std::uint8_t> marks_;
  std::vector<std::int8_t> sweeps_;   ///< For each board's mover.
  std::vector<std::uint64_t> picks_;  ///< A bit for each state.
  LayerGraph graph_;
};

}  // namespace

void fill_guarantees(const Layer& layer, bool ignores_majority) {
  if (layer.seeds == 0) {
    std::ranges::fill(layer.values.first(2), 0);
  } else {
    Retrograde(layer, ignores_majority).solve();
  }
}

std::uint64_t bytes_to_fill_guarantees(const Variant& variant, int seeds) {
  const Numbering numbering(variant.size().pits);
  const double pits = variant.size().pits;
  // Each pit that has seeds is a move, or two where there is a choice of direction.
  const double moves =
      pits * seeds / (seeds + 2 * pits - 1) * (variant.traits().ways == Ways::either ? 2 : 1);
  const auto boards =
      static_cast<double>(numbering.count_up_to(seeds) - numbering.count_up_to(seeds - 1));
  return static_cast<std::uint64_t>(boards * (5.5 + sizeof(State) * moves));
}

}  // namespace mancala::engine
