#include "proof/seeker.hpp"

#include <algorithm>
#include <utility>

#include "evaluation/standing.hpp"

namespace mancala::engine {

namespace {

constexpr int unshown = -2 * max_seeds;
constexpr std::uint32_t no_hint = UINT8_MAX;

}  // namespace

Seeker::Seeker(Shared& shared, bool is_hasty)
    : shared_(&shared),
      referee_(&shared.game->variant().detail_referee()),
      root_(shared.game->position().board()),
      traits_(traits_from(shared.game->variant(), root_)),
      is_hasty_(is_hasty) {
  if (shared.endgames != nullptr && shared.endgames->covers(root_)) {
    root_spoilage_ = Spoilage(*shared.endgames, *shared.game, shared.game->moves().size() + 1);
  }
}

std::optional<int> Seeker::reach(Move move, Side side, int target, int depth) {
  side_ = side;
  target_ = target;
  stopped_ = shared_->budget->spend(1);
  levels_.resize(std::max(levels_.size(), static_cast<std::size_t>(depth)));
  detail::Children::Child child{root_, move, {}};
  child.end = referee_->play(child.board, move, nullptr);
  const Step step = look(root_, child, root_spoilage_);
  const int value = is_settled(step) || depth == 1 ? step.value.lower
                                                   : search(step, root_spoilage_, depth - 1).value;
  shared_->budget->spend(std::exchange(unpaid_nodes_, 0));
  return value >= target ? std::optional(value) : std::nullopt;
}

Bounds Seeker::final_value(const Board& board, Winner winner) const {
  const int value = traits_.names_winner ? result_for(side_, winner) : board.seen_by(side_).lead();
  return {value, value};
}

Seeker::Step Seeker::look(const Board& parent, const detail::Children::Child& child,
                          const Spoilage& spoilage) const {
  const Board& board = child.board;
  if (child.end.has_value()) {
    return {&child, final_value(board, *child.end), true};
  }
  const int in_play = board.seeds_in_play();
  const bool is_fresh =
      !traits_.can_repeat || (!traits_.stores_shrink && in_play != parent.seeds_in_play());
  if (!is_fresh) {
    const bool is_on_path = path_.contains(board);
    if ((is_on_path || board == root_ || shared_->game->has_passed(board)) &&
        !referee_->may_repeat(board)) {
      Board ended = board;
      const Winner winner = referee_->end_by_repetition(ended, nullptr);
      return {&child, final_value(ended, winner), false, is_on_path};
    }
  }
  Step step{&child, {unshown, -unshown}, is_fresh};
  if (const EndgameTable* const table = shared_->endgames;
      table != nullptr && table->covers(board)) {
    const Bounds gain = table->guarantees(board);
    step.value =
        margin_from(is_fresh ? gain : spoilage.sound_part(board.mover(), gain), board, traits_);
    step.rests_on_path = !is_fresh && table->kind() == TableKind::guarantees;
    step.priority = 2 * seed_value * (gain.lower + gain.upper);
  } else if (lead_is_bounded(traits_, board)) {
    step.value = {board.lead() - in_play, board.lead() + in_play};
  }
  step.value = board.mover() == side_ ? step.value : -step.value;
  return step;
}

int Seeker::priority_of(const Step& step, Side mover, int depth) const {
  const Board& board = step.child->board;
  const bool is_worth_a_guess = depth > 2 || !shared_->evaluation.is_fitted();
  const int guess = seed_value * lead_of(traits_, board) + step.priority +
                    (is_worth_a_guess ? shared_->evaluation.future_gain(board) : 0);
  return board.mover() == mover ? guess : -guess;
}

/// An entry with a lower bound is a proof. One with an upper bound is a failure to show that value.
std::optional<Seeker::Shown> Seeker::answer_of(const SearchTable::Entry& entry, const Step& step,
                                               int depth) const {
  if (entry.bound == SearchTable::Bound::lower && entry.value >= target_ &&
      (!shared_->counts_moves || entry.depth <= depth)) {
    return Shown{entry.value, false};
  }
  if (entry.bound == SearchTable::Bound::upper && entry.value <= target_ && entry.depth >= depth &&
      (is_hasty_ || step.is_fresh)) {
    return Shown{unshown, false};
  }
  return std::nullopt;
}

Seeker::Shown Seeker::search(const Step& step, const Spoilage& spoilage, int depth) {
  using Bound = SearchTable::Bound;
  if (unpaid_nodes_ >= shared_->budget->batch()) {
    stopped_ = shared_->budget->spend(std::exchange(unpaid_nodes_, 0));
  }
  if (stopped_) {
    return {unshown, false};
  }
  const Board& board = step.child->board;
  const std::uint64_t setting =
      (side_ == Side::south ? 1U : 0U) + (step.is_fresh ? 2U : 0U) + (is_hasty_ ? 4U : 0U);
  const std::uint64_t key = detail::Access::lanes(board).hash() ^ setting * 0x9E3779B97F4A7C15U;
  std::uint32_t best = no_hint;
  if (const auto entry = depth > 1 ? shared_->table.find(key) : std::nullopt) {
    if (const auto known = answer_of(*entry, step, depth)) {
      return *known;
    }
    best = entry->move;
  }
  Spoilage below = step.is_fresh ? Spoilage() : spoilage;
  if (traits_.can_repeat) {
    path_.push(board);
    if (shared_->endgames != nullptr) {
      below.note(*referee_, *shared_->endgames, board);
    }
  }
  Shown shown = try_moves(board, below, depth, best);
  if (traits_.can_repeat) {
    path_.pop();
  }
  shown.rests_on_path = shown.rests_on_path && !step.is_fresh;
  if (!stopped_ && depth > 1) {
    const bool is_proved = shown.value >= target_;
    const int kept = shown.rests_on_path ? unshown : shown.value;
    shared_->table.store(
        key, {is_proved ? kept : target_, depth, best, is_proved ? Bound::lower : Bound::upper});
  }
  return shown;
}

/// Our side needs one move that reaches the target, and the other must have none that avoids it.
Seeker::Shown Seeker::try_moves(const Board& board, const Spoilage& spoilage, int depth,
                                std::uint32_t& best) {
  auto& [children, open] = levels_[static_cast<std::size_t>(depth)];
  referee_->expand(board, children);
  unpaid_nodes_ += children.extra_work;
  const bool is_ours = board.mover() == side_;
  Shown all{is_ours ? unshown : -unshown, false};
  const auto decides = [&](const Step& step, Shown shown) {
    if ((shown.value >= target_) == is_ours) {
      all = shown;
      best = static_cast<std::uint32_t>(
          std::min<std::ptrdiff_t>(step.child - children.begin(), no_hint));
      return true;
    }
    all = {std::min(all.value, shown.value), all.rests_on_path || shown.rests_on_path};
    return false;
  };
  open.clear();
  for (const detail::Children::Child& child : children) {
    ++unpaid_nodes_;
    const Step step = look(board, child, spoilage);
    if (!is_settled(step) && depth > 1) {
      open.push_back(step);
    } else if (decides(step, {step.value.lower, step.rests_on_path})) {
      return all;
    }
  }
  for (Step& step : open) {
    step.priority = std::cmp_equal(step.child - children.begin(), best)
                        ? INT32_MAX
                        : priority_of(step, board.mover(), depth);
  }
  std::ranges::sort(open, std::greater(),
                    [](const Step& step) { return std::pair(step.priority, step.child); });
  for (const Step& step : open) {
    if (decides(step, search(step, spoilage, depth - 1))) {
      break;
    }
  }
  return all;
}

}  // namespace mancala::engine
