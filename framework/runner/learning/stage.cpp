#include <algorithm>
#include <bit>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <mancala/board/error.hpp>
#include <mancala/board/notation.hpp>
#include <mancala/detail/referee.hpp>
#include <mancala/game/draft.hpp>
#include <mancala/game/summary.hpp>
#include <mancala/learning/stage.hpp>

namespace mancala::learning {
namespace {

constexpr std::array answers{"forward", "backward", "accept", "decline"};

int banked_in(const Board& board) {
  return board.at(Place::own_store()) + board.at(Place::opponent_store());
}

std::uint64_t hash_of(const Board& board) {
  return detail::Access::lanes(board).hash();
}

}  // namespace

std::vector<std::string> action_names(const Variant& variant) {
  std::vector<std::string> names(static_cast<std::size_t>(variant.start().pits()));
  for (int pit = 0; std::string & name : names) {
    name = fmt::format("pit {}", pit++);
  }
  if (variant.traits().has_hooks) {
    names.insert(names.end(), answers.begin(), answers.end());
  }
  if (variant.has_swap()) {
    names.emplace_back("swap");
  }
  return names;
}

/// With what is asked at every step, worked out once.
struct Stage::Origin {
  Game game;
  Side first;
  const detail::Referee* referee = &game.variant().detail_referee();
  Traits traits = game.variant().traits();
  int pits = game.position().pits();
  int swap_action = pits + (traits.has_hooks ? static_cast<int>(answers.size()) : 0);
  bool has_swap = game.variant().has_swap();
  bool move_is_a_pit = !traits.has_hooks && traits.rows == 2;
};

Stage::Stage(Game origin, Side first)
    : origin_(std::make_shared<const Origin>(Origin{std::move(origin), first})),
      board_(origin_->game.position().board()),
      scene_{board_} {
  restart();
}

void Stage::restart() {
  board_ = origin_->game.position().board();
  winner_ = origin_->game.winner();
  trail_ = {};
  pending_ = {};
  moves_ = steps_that_may_recur_ = steps_in_move_ = 0;
  is_asking_ = false;
  prepare();
}

const Game& Stage::origin() const {
  return origin_->game;
}

Side Stage::first() const {
  return origin_->first;
}

std::size_t Stage::action_count() const {
  return static_cast<std::size_t>(origin_->swap_action) + (origin_->has_swap ? 1 : 0);
}

std::vector<int> Stage::last_actions(std::size_t count) const {
  std::vector<int> actions(count);
  for (std::size_t index = trail_.size() - count; int& action : actions) {
    action = trail_.action(index++);
  }
  return actions;
}

void Stage::replay(const auto& on_move) const {
  Stage again = *this;
  again.restart();
  for (const int action : actions()) {
    if (const auto move = again.take(action)) {
      on_move(*move, again.board_);
    }
    again.prepare();
  }
}

Game Stage::game() const {
  Game game = origin();
  replay([&](Move move, const Board& /*after*/) { game.play(move); });
  return game;
}

bool Stage::has_passed(const Board& board) const {
  // It is the last of the boards that a replay meets.
  int times = 0;
  if (trail_.may_hold(hash_of(board), steps_that_may_recur_)) {
    replay([&](Move /*move*/, const Board& after) { times += after == board ? 1 : 0; });
  }
  return times > 1 || (steps_that_may_recur_ == trail_.size() && origin().has_passed(board));
}

int Stage::first_action_of(Pick choice) const {
  return choice.is_swap() ? origin_->swap_action : choice.pit();
}

/// Works out who decides next, what they see and what they may do.
void Stage::prepare() {
  if (is_asking_) {
    ask();
    return;
  }
  scene_ = {board_};
  player_ = board_.mover();
  if (board_.both_choose()) {
    const Side opener = moves_ == 0 ? origin_->first : Side::south;
    player_ = pending_.has_chosen(opener) ? other(opener) : opener;
  }
  // A list of its own would have to be copied with it.
  thread_local std::vector<Pick> passing;
  std::vector<Pick>& choices = origin_->move_is_a_pit ? passing : choices_;
  winner_ ? choices.clear() : origin_->referee->list(board_.seen_by(player_), choices);
  std::uint32_t mask = 0;
  for (const Pick& choice : choices) {
    mask |= 1U << first_action_of(choice);
  }
  mask_ = mask;
}

void Stage::ask() {
  const Position position(board_);
  const auto question = MoveDraft(origin().variant(), position, choices_).question().value();
  const bool is_offer = !question.offer.empty();
  mask_ = question.takings.empty() ? 3U << (origin_->pits + (is_offer ? 2 : 0)) : 0;
  for (const Pick taking : question.takings) {
    mask_ |= 1U << taking.extra_pit().value_or(0);
  }
  scene_ = question.is_in_mid_move()
               ? Scene{replayed(position, question.so_far).board(),
                       is_offer ? Scene::Question::offer : Scene::Question::extra_pit,
                       where_the_hand_is(question.so_far), choices_.front().way()}
               : Scene{board_, Scene::Question::way, {player_, choices_.front().pit()}};
}

void Stage::narrow(int action) {
  if (!is_asking_) {
    std::erase_if(choices_, [&](Pick choice) { return first_action_of(choice) != action; });
    return;
  }
  MoveDraft draft(origin().variant(), Position(board_), choices_);
  // The answers are in the order of their actions.
  draft.answer(static_cast<std::size_t>(std::popcount(mask_ & ((1U << action) - 1))));
  choices_ = draft.candidates();
}

std::optional<Move> Stage::take(int action) {
  Pick choice = action == origin_->swap_action ? Pick::swap(player_) : Pick(player_, action);
  if (!origin_->move_is_a_pit) {
    narrow(action);
    choice = choices_.front();
    is_asking_ = choices_.size() > 1;
  }
  const auto move = is_asking_ ? std::nullopt : pending_.add(choice, Position(board_).turn());
  if (move) {
    winner_ = origin_->referee->play(board_, *move, nullptr);
    ++moves_;
  }
  return move;
}

std::optional<Move> Stage::step(int action) {
  const Traits& traits = origin_->traits;
  const int banked = banked_in(board_);
  trail_.push(traits.can_repeat ? hash_of(board_) : 0, action);
  const auto move = take(action);
  steps_in_move_ = move ? 0 : static_cast<std::uint8_t>(steps_in_move_ + 1);
  steps_that_may_recur_ =
      traits.stores_shrink || banked_in(board_) == banked ? steps_that_may_recur_ + 1 : 0;
  if (move && !winner_ && traits.can_repeat && has_passed(board_) &&
      !origin_->referee->may_repeat(board_)) {
    winner_ = origin_->referee->end_by_repetition(board_, nullptr);
  }
  prepare();
  return move;
}

void Stage::check(std::int64_t action, const std::string& where) const {
  if (allows(action)) {
    return;
  }
  std::vector<int> legal;
  for (std::uint32_t rest = mask_; rest != 0; rest &= rest - 1) {
    legal.push_back(std::countr_zero(rest));
  }
  throw InputError(winner_ ? "the game is over"
                           : fmt::format("action {} is not legal {}; choose from {}", action, where,
                                         fmt::join(legal, ", ")));
}

std::vector<Pick> Stage::choices_after(int action) const {
  Stage trial = *this;
  if (origin_->move_is_a_pit) {
    origin_->referee->list(board_.seen_by(player_), trial.choices_);
  }
  trial.narrow(action);
  return trial.choices_;
}

int Stage::action_towards(Pick choice) const {
  for (std::uint32_t rest = mask_; rest != 0; rest &= rest - 1) {
    if (const int action = std::countr_zero(rest);
        std::ranges::count(choices_after(action), choice) > 0) {
      return action;
    }
  }
  throw InputError(to_string(choice) + " does not follow from the steps that have been taken");
}

Stage Stage::without_secret() const {
  return pending_.held() ? Stage(game(), player_) : *this;
}

}  // namespace mancala::learning
