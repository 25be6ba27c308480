#include "game/lesson_scenes.hpp"

#include <algorithm>
#include <random>

namespace mancala {
namespace {

constexpr std::size_t longest_game = 150;

/// An ending that leaves seeds in both rows to be swept comes of a rule that no count shows.
bool ends_plainly(const Events& events) {
  return events.back().kind == Event::Kind::end && std::ranges::any_of(sides, [&](Side side) {
           return std::ranges::none_of(events, [&](const Event& each) {
             return each.kind == Event::Kind::sweep && each.spot.owner() == side;
           });
         });
}

Spot first_landing_in(const Events& events) {
  const auto first_drop = std::ranges::find(events, Event::Kind::drop, &Event::kind);
  const auto next_lift =
      std::ranges::find(first_drop, events.end(), Event::Kind::lift, &Event::kind);
  return where_the_hand_is(Events(events.begin(), next_lift));
}

LessonScene scene_of(const Variant& variant, const Position& position) {
  const Game game(variant, position);
  const Board board = position.board();
  LessonScene scene{position};
  scene.clutter = (game.playable(Side::south) == board.filled().own() ? 0 : 10) +
                  (board.closed() == variant.start().board().closed() ? 0 : 100) +
                  (board.turn_mark() == 0 ? 0 : 100);
  for (const Pick move : game.choices(Side::south)) {
    if (!move.is_swap()) {
      const Events events = game.preview(move);
      const bool wins = ends_plainly(events) && [&] {
        Game after = game;
        after.play(move);
        return after.winner() == Winner::south;
      }();
      scene.moves.push_back({move, summarise(events, Side::south), ideas_in(game, move, events),
                             wins, first_landing_in(events)});
    }
  }
  return scene;
}

}  // namespace

std::vector<LessonScene> scenes_of(const Variant& variant, int games) {
  std::vector<LessonScene> scenes;
  std::minstd_rand random;  // NOLINT(bugprone-random-generator-seed): the lesson must not change.
  for (int round = 0; round < games; ++round) {
    for (Game played(variant); !played.is_over() && played.moves().size() < longest_game;) {
      if (played.position().turn() == Turn::south) {
        scenes.push_back(scene_of(variant, played.position()));
      }
      const std::vector<Move> moves = played.legal_moves();
      played.play(moves[random() % moves.size()]);
    }
  }
  return scenes;
}

}  // namespace mancala
