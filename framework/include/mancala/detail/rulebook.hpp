#pragma once

#include <algorithm>
#include <array>
#include <climits>
#include <optional>
#include <vector>

#include <mancala/detail/sowing.hpp>
#include <mancala/rules/any_policy.hpp>
#include <mancala/rules/traits.hpp>

namespace mancala::detail {

/// Policies that are chosen at run time, asked as `Rules` are.
class PolicySet {
 public:
  explicit PolicySet(const std::vector<AnyPolicy>& policies);

  template <class Question>
  bool until(const auto& act) const {  // NOLINT(modernize-use-nodiscard)
    // NOLINTNEXTLINE(readability-use-anyofallof): g++ does not inline that.
    for (const AnyPolicy& policy : answerers_[Question::number]) {
      if (act(policy)) {
        return true;
      }
    }
    return false;
  }

 private:
  std::array<std::vector<AnyPolicy>, question_count> answerers_;
};

template <class Question, class P>
auto answer_of(const P& policy, const auto&... arguments) {
  if constexpr (std::same_as<P, AnyPolicy>) {
    return policy.template answer<Question>(arguments...);
  } else {
    return Question::of(policy, arguments...);
  }
}

/// The answers that are the same for every move.
struct Frame {
  BoardSize size{};
  Board empty{};
  Traits traits{};
  Route route{};
  bool earns_move = false;  ///< A last seed in the store.
  char first_mark = 0;  ///< If there is one, the turn policy is asked only while a turn is marked.
  bool judges = false;
  bool may_offer = false;
  AtCapture at_capture = AtCapture::ignored;
  bool watches_seeds = false;
  bool first_move_is_quiet = false;
  std::array<const SowingTable*, 2> tables{};  ///< For each `Way`. On an uneven board, South's.
  std::array<const SowingTable*, 2> norths_tables{};  ///< Only on an uneven board.
  std::vector<MarkInfo> marks{};

  [[nodiscard]] const SowingTable& table_for(const Board& board, Way way) const {
    return *(traits.is_uneven && board.mover() == Side::north
                 ? norths_tables
                 : tables)[static_cast<std::size_t>(way)];
  }
};

/// How the answers of several policies make one. `Policies` is `Rules` or a `PolicySet`.
template <class Policies>
struct Rulebook : Frame {
  Policies policies;

  /// Calls `hear` with each answer, until it returns true.
  template <class Question>
  bool until(const auto& hear, const auto&... arguments) const {  // NOLINT(modernize-use-nodiscard)
    return policies.template until<Question>(
        [&](const auto& policy) { return hear(answer_of<Question>(policy, arguments...)); });
  }

  /// Calls `hear` with every answer.
  template <class Question>
  void each(const auto& hear, const auto&... arguments) const {
    until<Question>(
        [&](const auto& answer) {
          hear(answer);
          return false;
        },
        arguments...);
  }

  /// The first answer that is not `otherwise`, as `counts` tells.
  template <class Question, class Result>
  [[nodiscard]] Result first(Result otherwise, const auto& counts, const auto&... arguments) const {
    until<Question>(
        [&](const auto& answer) {
          if (!counts(answer)) {
            return false;
          }
          otherwise = Result(answer);
          return true;
        },
        arguments...);
    return otherwise;
  }

  /// For a question that at most one policy answers.
  template <class Question, class Result>
  [[nodiscard]] Result sole(Result otherwise, const auto&... arguments) const {
    return first<Question>(
        std::move(otherwise), [](const auto& /*answer*/) { return true; }, arguments...);
  }

  template <class Question>
  [[nodiscard]] Verdict first_ending(const auto&... arguments) const {
    return first<Question>(
        Verdict(), [](const Verdict& verdict) { return verdict.ends_game(); }, arguments...);
  }

  [[nodiscard]] PitSet playable(const Board& board) const {
    PitSet pits = board.filled().own();
    each<ask::playable>([&](PitSet allowed) { pits = pits & allowed; }, board, route);
    return pits;
  }

  [[nodiscard]] bool plays_from_store(const Board& board) const {
    return until<ask::plays_from_store>(std::identity(), board) && board.at(Place::own_store()) > 0;
  }

  [[nodiscard]] Ways ways_from(const Board& board, Place pit) const {
    return sole<ask::ways_from>(traits.ways, board, pit);
  }

  /// Whether the mover's pits are as the game sets them out.
  [[nodiscard]] bool is_as_set_out(const Board& board) const {
    int pit = 0;
    while (pit < board.pits() &&
           board.at(Place::own(pit)) == sole<ask::starting_seeds>(0, board.mover(), pit, size)) {
      ++pit;
    }
    return pit == board.pits();
  }

  [[nodiscard]] bool allows_captures(const Board& board) const {
    return sole<ask::allows_captures>(true, board);
  }

  /// All that the capture policies take between them.
  [[nodiscard]] Capture capture(const Board& board, Landing landing) const {
    Capture all = Capture::none();
    if (!allows_captures(board)) {
      return all;
    }
    each<ask::capture>([&](const Capture& one) { all = all | one; }, board, landing);
    return all;
  }

  /// The pit with seeds that is lifted after a handful that ends in a pit, or a store if the move
  /// ends. An `optional` here would go through memory, at a fifth of the cost of a relay.
  [[nodiscard]] Place next_lift(const Board& board, Landing landing) const {
    Place pit = Place::own_store();
    until<ask::next_lift>(
        [&](const std::optional<Place>& answer) {
          if (answer) {
            pit = *answer;
          }
          return answer.has_value();
        },
        board, landing);
    const bool goes_on = board.at(pit) > 0 && !pit.is_store() &&
                         (at_capture != AtCapture::stops || !capture(board, landing).moves_seeds());
    return goes_on ? pit : Place::own_store();
  }

  [[nodiscard]] Judgement judge(const Board& before, const MoveResult& result) const {
    Judgement all;
    until<ask::judge>(
        [&](const Judgement& one) {
          all = one.rank() > all.rank() ? one : all;
          all.forbidden = one.forbidden;
          return !one.forbidden.empty();
        },
        before, result);
    return all;
  }

  static constexpr int forbidden = INT_MAX;

  /// The rank of `judge`'s answer, or `forbidden`. With no reasons to copy, it is far quicker.
  [[nodiscard, gnu::flatten]] int rank(const Board& before, const MoveResult& result) const {
    int worst = 0;
    const bool is_forbidden = until<ask::judge>(
        [&](const Judgement& one) {
          worst = std::max(worst, one.rank());
          return !one.forbidden.empty();
        },
        before, result);
    return is_forbidden ? forbidden : worst;
  }

  /// Pits from which no move need be tried.
  [[nodiscard]] PitSet forbidden_starts(const Board& board) const {
    PitSet all;
    policies.template until<ask::judge>([&]<class P>(const P& policy) {
      if constexpr (std::same_as<P, AnyPolicy>) {
        all |= policy.forbidden_starts(board);
      } else {
        all |= promised::forbidden_starts(policy, board);
      }
      return false;
    });
    return all;
  }

  /// The pits in which `after_seed` may act, if every policy says.
  [[nodiscard]] std::optional<PitSet> ripe_in_passing(const Board& sown) const {
    PitSet all;
    const bool unknown = policies.template until<ask::after_seed>([&]<class P>(const P& policy) {
      std::optional<PitSet> ripe;
      if constexpr (std::same_as<P, AnyPolicy>) {
        ripe = policy.ripe_in_passing(sown);
      } else {
        ripe = promised::ripe_in_passing(policy, sown);
      }
      all |= ripe.value_or(PitSet());
      return !ripe;
    });
    return unknown ? std::nullopt : std::optional(all);
  }
};

}  // namespace mancala::detail
