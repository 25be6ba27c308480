#include <algorithm>
#include <random>

#include <fmt/format.h>

#include <mancala/board/error.hpp>
#include <mancala/board/notation.hpp>
#include <mancala/detail/referee.hpp>
#include <mancala/game/conformance.hpp>
#include <mancala/game/exercise.hpp>
#include <mancala/game/record.hpp>
#include <mancala/game/summary.hpp>

namespace mancala {
namespace {

constexpr std::size_t longest_random_game = 100'000;
constexpr int games_on_each_setting = 6;

/// South's view of the board after the events, and whether every hand ended empty.
std::pair<Board, bool> replayed(const Position& before, const Events& events) {
  Board board = before.board().seen_by(Side::south);
  BySide<int> hands;
  for (const Event& event : events) {
    const Place place = event.spot.seen_by(Side::south);
    const Event::Kind kind = event.kind;
    if (kind == Event::Kind::lift || kind == Event::Kind::drop) {
      const int into_hand = kind == Event::Kind::lift ? event.seeds : -event.seeds;
      hands[event.side] += into_hand;
      board.add(place, -into_hand);
    } else if (kind == Event::Kind::drain || kind == Event::Kind::capture ||
               kind == Event::Kind::sweep) {
      board.add(place, -event.seeds);
      board.add(Spot::store(event.side).seen_by(Side::south), event.seeds);
    } else if (kind == Event::Kind::claim) {
      board.close(place);
    }
  }
  return {board, hands == BySide<int>{}};
}

Board seeds_only(Board board) {
  board.set_both_choose(false);
  return board.seen_by(Side::south);
}

/// The same board with the players' names exchanged.
Board mirrored(const Board& board) {
  Board image = Board(board.pits()).seen_by(other(board.mover()));
  for (const Place pit : board.all_pits()) {
    image.add(pit, board.at(pit));
  }
  for (const Place pit : board.closed()) {
    image.close(pit);
  }
  for (const Place store : {Place::own_store(), Place::opponent_store()}) {
    image.add(store, board.at(store));
  }
  image.set_both_choose(board.both_choose());
  return image;
}

Move mirrored(Move move) {
  if (move.turn() == Turn::both) {
    return Move::together(move.pit(Side::north), move.pit(Side::south));
  }
  const Side side = move.turn() == Turn::south ? Side::south : Side::north;
  return {other(side), move.pit(side)};
}

bool hands_tied(const Events& events) {
  BySide<int> stopped_on;
  for (const Event& event : events) {
    stopped_on[event.side] = event.kind == Event::Kind::land ? event.tick : stopped_on[event.side];
  }
  return stopped_on.south == stopped_on.north;
}

/// The checks on one move.
class MoveCheck {
 public:
  MoveCheck(const Game& game, Move move)
      : game_(&game),
        referee_(&game.variant().detail_referee()),
        move_(move),
        before_(game.position().board()),
        after_(before_),
        over_(referee_->play(after_, move, &events_)) {}

  void run() const {
    require(after_.total_seeds() == before_.total_seeds(), "seeds are not conserved");
    const auto [board, hands_are_empty] = replayed(game_->position(), events_);
    require(hands_are_empty && seeds_only(board) == seeds_only(after_),
            "the events do not replay to the result");
    require(game_->variant().position(to_string(Position(after_))) == Position(after_),
            "the result does not survive being written and read");
    check_one_step();
    check_mirror();
    check_promises();
  }

  void require(bool holds, std::string_view complaint) const {
    if (!holds) {
      throw ConformanceError(fmt::format("{}: {}, at move {} from position {}",
                                         game_->variant().name(), complaint, to_string(move_),
                                         to_string(game_->position())));
    }
  }

 private:
  void check_one_step() const {
    Board quick = before_;
    bool same = referee_->play(quick, move_, nullptr) == over_ && quick == after_;
    if (!before_.both_choose()) {
      detail::Children children;
      referee_->expand(before_, children);
      const auto legal = game_->legal_moves();
      const auto index = static_cast<std::size_t>(std::ranges::find(legal, move_) - legal.begin());
      same = same && children.count == legal.size() && children.boards[index] == after_ &&
             children.over[index] == over_;
    }
    require(same, "the move gives different results when it is played twice");
  }

  void check_mirror() const {
    Board image = Position(mirrored(before_)).board();
    const bool over = referee_->play(image, mirrored(move_), nullptr);
    const bool any_mover = over_ || (before_.both_choose() && hands_tied(events_));
    require(over == over_ && seeds_only(mirrored(image)) == seeds_only(after_) &&
                (any_mover || Position(mirrored(image)) == Position(after_)),
            "swapping the sides does not mirror the move");
  }

  void check_promises() const {
    const Traits& traits = game_->variant().traits();
    for (std::size_t count = 0; !traits.can_repeat && count <= game_->moves().size(); ++count) {
      require(game_->position_after(count) != Position(after_),
              "a position repeats, against `keeps_to_route`");
    }
    if (traits.stores_matter) {
      return;
    }
    Board bare = before_;
    const BySide<int> stores{game_->position().store(Side::south),
                             game_->position().store(Side::north)};
    const auto shift_stores = [&](int sign) {
      for (const Side side : sides) {
        bare.add(Spot::store(side).seen_by(bare.mover()), sign * stores[side]);
      }
    };
    shift_stores(-1);
    const bool same = referee_->playable(bare) == referee_->playable(before_) &&
                      referee_->play(bare, move_, nullptr) == over_;
    shift_stores(1);
    require(same && bare == after_, "the stores affect play, against `ignores_stores`");
  }

  const Game* game_;
  const detail::Referee* referee_;
  Move move_;
  Events events_;
  Board before_;
  Board after_;
  bool over_;
};

void check_notation(const Game& game) {
  Catalog catalog;
  catalog.add(game.variant().definition());
  Game again(catalog.variant(game.variant().name()), game.start());
  again.play(to_string(game.moves()));
  const Record read = read_records(to_string(Record(game)), catalog).front();
  if (again.variant() != game.variant() || again.position() != game.position() ||
      read.variant != game.variant() || !read.warnings.empty() ||
      read.game().position() != game.position()) {
    throw ConformanceError(
        fmt::format("{}: the game {} from position {} does not survive being written and read",
                    game.variant().name(), to_string(game.moves()), to_string(game.start())));
  }
}

void play_out(Game& game, std::mt19937& random) {
  while (!game.is_over()) {
    const std::vector<Move> legal = game.legal_moves();
    const Move move = legal[random() % legal.size()];
    const MoveCheck check(game, move);
    try {
      check.run();
    } catch (const InputError& error) {
      check.require(false, error.what());
    }
    check.require(game.moves().size() < longest_random_game, "the game does not end");
    game.play(move);
  }
  check_notation(game);
}

void check_lesson(const Variant& variant, const Lesson& lesson) {
  const auto fail = [&](std::string_view complaint) {
    throw ConformanceError(
        fmt::format("{}: lesson '{}': {}", variant.name(), lesson.name, complaint));
  };
  if (lesson.exercises.empty()) {
    fail("it has no exercise");
  }
  for (const Exercise& exercise : lesson.exercises) {
    try {
      Game game = set_up(variant, exercise);
      const Side side = learner(game);
      const auto answer =
          exercise.answer.size() == 1 ? pit_of(exercise.answer.front()) : std::nullopt;
      game.play(
          move_for(game, exercise, answer && answer->owner() == side ? answer->pit() : max_pits));
      if (!reached(exercise.goal, game, side)) {
        fail("the answer " + exercise.answer + " does not reach the goal");
      }
    } catch (const InputError& error) {
      fail(error.what());
    }
  }
}

}  // namespace

void check_conformance(const Variant& variant, int games) {
  for (int number = 0; number < games; ++number) {
    std::mt19937 random(static_cast<unsigned>(number));
    Game game(variant, variant.start(number % 2 == 0 ? Side::south : Side::north));
    play_out(game, random);
    if (const auto start = variant.next_round(game.position(), game.start().turn())) {
      if (start->board().total_seeds() != game.start().board().total_seeds()) {
        throw ConformanceError(
            fmt::format("{}: seeds are not conserved in the round after position {}",
                        variant.name(), to_string(game.position())));
      }
      Game next(variant, *start);
      play_out(next, random);
    }
  }
}

void check_conformance(const Definition& definition) {
  const Variant usual(definition);
  check_conformance(usual);
  std::vector<std::string> settings;
  for (const OptionInfo& option : definition.options()) {
    for (const OptionInfo::Choice& choice : option.choices) {
      settings.push_back(option.name + '=' + choice.name);
    }
  }
  for (int pits = 1; pits <= max_pits; ++pits) {
    settings.push_back(
        fmt::format("pits={},seeds={}", pits, pits % 3 == 0 ? max_seeds / (2 * pits) : 2));
  }
  for (const std::string& setting : settings) {
    std::optional<Variant> variant;
    try {
      variant = usual.with(setting);
    } catch (const InputError&) {
      continue;  // An uneven setup need not fit every board.
    }
    check_conformance(*variant, games_on_each_setting);
  }
  for (const Lesson& lesson : definition.about().lessons) {
    check_lesson(usual, lesson);
  }
}

}  // namespace mancala
