#include <algorithm>

#include <fmt/format.h>

#include <mancala/board/error.hpp>
#include <mancala/board/notation.hpp>
#include <mancala/detail/referee.hpp>
#include <mancala/game/conformance.hpp>
#include <mancala/game/draft.hpp>
#include <mancala/game/summary.hpp>

#include "conformance/checks.hpp"

namespace mancala::engine {

namespace {

Board seeds_only(Board board) {
  board.set_both_choose(false);
  board.set_turn_mark(0);
  board.unmark(board.all_pits());
  return board.seen_by(Side::south);
}

Pick mirrored(Pick pick) {
  Pick image = Pick(other(pick.side()), pick.pit())
                   .going(pick.way())
                   .taking(pick.extra_pit())
                   .on_four_rows(pick.columns(), pick.has_choice_of_way());
  for (int offer = 0; offer < pick.answers(); ++offer) {
    image = pick.accepts(offer) ? image.accepting(offer) : image;
  }
  return pick.is_swap() ? Pick::swap(other(pick.side())) : image;
}

Move mirrored(Move move) {
  const Pick first = mirrored(move.pick());
  return move.turn() == Turn::both ? Move::together(first, mirrored(move.pick(Side::north)))
                                   : Move(first);
}

bool hands_tied(const Events& events) {
  BySide<int> stopped_on;
  for (const Event& event : events) {
    stopped_on[event.side] = event.kind == Event::Kind::land ? event.tick : stopped_on[event.side];
  }
  return stopped_on.south == stopped_on.north;
}

Board with_more_stored(Board board, BySide<int> seeds) {
  for (const Side side : sides) {
    board.add(Spot::store(side).seen_by(board.mover()), seeds[side]);
  }
  return board;
}

class MoveCheck {
 public:
  MoveCheck(const Game& game, Move move)
      : game_(&game),
        referee_(&game.variant().detail_referee()),
        move_(move),
        before_(game.position().board()),
        after_(before_) {}

  void run(Random& random) {
    detail::Recorder recorder(events_);
    end_ = referee_->play(after_, move_, &recorder);
    require(recorder.fault().empty(), recorder.fault());
    const int lost = game_->variant().traits().loses_seeds
                         ? summarise(events_, move_.side()).seeds_captured()
                         : 0;
    require(after_.total_seeds() <= before_.total_seeds() &&
                after_.total_seeds() + lost >= before_.total_seeds(),
            "seeds are not conserved");
    require(seeds_only(replayed(game_->position(), events_).board()) == seeds_only(after_),
            "the events do not replay to the result");
    try {
      require(game_->variant().position(to_string(Position(after_))) == Position(after_),
              "the result does not survive being written and read");
    } catch (const InputError& error) {
      require(false, error.what());
    }
    check_one_step();
    if (!before_.is_uneven()) {
      check_mirror();
    }
    check_no_repeat();
    check_forbidden_starts();
    if (game_->variant().traits().store_role == StoreRole::none && !move_.is_swap()) {
      check_stores_are_ignored(random);
    }
  }

 private:
  void require(bool holds, std::string_view complaint) const {
    if (!holds) {
      throw ConformanceError(fmt::format("{}: {}, at move {} from position {}",
                                         game_->variant().name(), complaint, to_string(move_),
                                         to_string(game_->position())));
    }
  }

  [[nodiscard]] std::vector<Move> moves_from(const Board& board) const {
    std::vector<Move> moves;
    if (!board.both_choose()) {
      referee_->expand(board, children_);
      std::ranges::transform(children_, std::back_inserter(moves), &detail::Children::Child::move);
    }
    return moves;
  }

  void check_one_step() const {
    Board quick = before_;
    bool same = referee_->play(quick, move_, nullptr) == end_ && quick == after_;
    if (!before_.both_choose()) {
      same = same && moves_from(before_) == game_->legal_moves();
      const auto child = std::ranges::find(children_, move_, &detail::Children::Child::move);
      same = same && child->board == after_ && child->end == end_;
    }
    require(same,
            "the kernel does not agree with the definition, or the move is not the same twice");
  }

  [[nodiscard]] Board with_other_starter(Board board) const {
    if (game_->variant().uses_mark(north_started_mark)) {
      board.set_turn_mark(board.turn_mark() == 0 ? north_started_mark : '\0');
    }
    return board;
  }

  void check_mirror() const {
    Board image = Position(with_other_starter(before_).renamed()).board();
    const std::optional<Winner> end = referee_->play(image, mirrored(move_), nullptr);
    const bool any_mover = end_.has_value() || (before_.both_choose() && hands_tied(events_));
    require(end.has_value() == end_.has_value() &&
                seeds_only(image.renamed()) == seeds_only(after_) &&
                (any_mover || Position(with_other_starter(image).renamed()) == Position(after_)),
            "swapping the sides does not mirror the move");
  }

  void check_no_repeat() const {
    for (std::size_t count = 0;
         !game_->variant().traits().can_repeat && count <= game_->moves().size(); ++count) {
      require(game_->position_after(count) != Position(after_),
              "a position repeats, against `keeps_to_route`");
    }
  }

  void check_forbidden_starts() const {
    const auto& rules = referee_->rules();
    for (const Place pit : rules.forbidden_starts(before_) & before_.filled().own()) {
      for (const Way way : {Way::forward, Way::backward}) {
        require(!referee_->why_not(before_, Pick(before_.mover(), pit.pit()).going(way)).empty(),
                "a move is allowed, against `forbidden_starts`");
      }
    }
  }

  /// Tries the move with the stores empty, with each as full as can be, and with some between.
  void check_stores_are_ignored(Random& random) const {
    const int room = max_seeds - before_.seeds_in_play();
    const int stored = before_.total_seeds() - before_.seeds_in_play();
    const auto up_to = [&](int most) {
      return static_cast<int>(random.below(static_cast<std::size_t>(most) + 1));
    };
    const int some = up_to(room);
    const std::vector<Move> legal = moves_from(before_);
    for (const BySide<int> stores : {BySide<int>{0, 0},
                                     {room, 0},
                                     {0, room},
                                     {stored, 0},
                                     {0, stored},
                                     {some, up_to(room - some)}}) {
      const BySide<int> shift{stores.south - game_->position().store(Side::south),
                              stores.north - game_->position().store(Side::north)};
      Board board = with_more_stored(before_, shift);
      require(referee_->rules().playable(board) == referee_->rules().playable(before_) &&
                  moves_from(board) == legal &&
                  referee_->play(board, move_, nullptr).has_value() == end_.has_value() &&
                  board == with_more_stored(after_, shift),
              "the stores affect play, against `ignores_stores`");
    }
  }

  const Game* game_;
  const detail::Referee* referee_;
  Move move_;
  Events events_;
  Board before_;
  Board after_;
  std::optional<Winner> end_{};
  mutable detail::Children children_;
};

}  // namespace

void check_move(const Game& game, Move move, Random& random) {
  MoveCheck(game, move).run(random);
}

}  // namespace mancala::engine
