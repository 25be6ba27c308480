#include <algorithm>
#include <random>

#include <mancala/board/notation.hpp>
#include <mancala/game/exercise.hpp>
#include <mancala/game/summary.hpp>

#include "wording/advice.hpp"
#include "wording/terms.hpp"

namespace mancala {

namespace {

constexpr int games_searched = 30;
constexpr std::size_t longest_game = 150;

/// One thing that a game may teach, and the plainest position for it that has been seen.
struct Topic {
  Axis rule;
  const char* task;
  Goal goal;
  std::optional<Game> game{};
  std::optional<Pick> answer{};
  std::size_t intricacy = SIZE_MAX;
};

/// Takes the position if exactly one move reaches the goal, and it is simpler to follow.
void consider(const Game& game, const std::vector<Game>& next, Topic& topic) {
  const auto passes = [&](const Game& after) { return reached(topic.goal, after, Side::south); };
  const auto found = std::ranges::find_if(next, passes);
  if (found == next.end() || std::any_of(found + 1, next.end(), passes)) {
    return;
  }
  // One or two seeds show too little, and a long move too much.
  const std::size_t events = found->events_of(1).size();
  const std::size_t intricacy = 4 * (events < 6 ? 12 - events : events) +
                                (next.size() > 2 ? 0 : 8) +
                                (found->is_over() && !topic.goal.wins ? 1000 : 0);
  if (intricacy < topic.intricacy) {
    topic.game = game;
    topic.answer = found->moves().front().pick();
    topic.intricacy = intricacy;
  }
}

void consider(const Variant& variant, const Position& position, std::vector<Topic>& topics) {
  const Game game(variant, position);
  if (game.position().turn() != Turn::south || game.legal_moves().size() < 2) {
    return;
  }
  std::vector<Game> next;
  for (const Move move : game.legal_moves()) {
    next.emplace_back(game).play(move);
  }
  for (Topic& topic : topics) {
    if (topic.rule != Axis::store || topic.goal.earns_move) {
      consider(game, next, topic);
      continue;
    }
    for (const Game& after : next) {
      const Summary move = summarise(after.events_of(1), Side::south);
      if (move.lifted.size() == 1 && move.captured.empty() && !move.landing->pit.is_store()) {
        Topic aimed = topic;
        aimed.goal.lands_in = PitName(name_of(move.landing->pit, position.board()));
        consider(game, next, aimed);
        topic = aimed.intricacy < topic.intricacy ? aimed : topic;
      }
    }
  }
}

Exercise exercise_of(const Topic& topic) {
  const Game& game = *topic.game;
  std::vector<std::string> task;
  for (const AnyPolicy& policy : game.variant().policies()) {
    // The introduction has told how to sow.
    if (policy.axis() == topic.rule && policy.is_in_force() && topic.rule != Axis::store) {
      task.push_back(policy.describe());
    }
  }
  task.push_back(tr(topic.task));
  return {.position = to_string(game.position()),
          .task = wording::paragraph(task),
          .goal = topic.goal,
          .answer = to_string(*topic.answer)};
}

}  // namespace

std::vector<Lesson> lessons_of(const Definition& game) {
  if (!game.about().lessons.empty()) {
    return game.about().lessons;
  }
  std::vector<Topic> topics{
      {Axis::store,
       phrase("Count the seeds. Which of your pits sends its last seed to the flag?"),
       {}},
      {Axis::laps, phrase("Find the move that sows on."), {.laps = 2}},
      {Axis::capture, phrase("Find the move that captures."), {.captures = 1}},
      {Axis::store, phrase("Find the move that lets you move again."), {.earns_move = true}},
      {Axis::ending, phrase("Find the move that wins the game."), {.wins = true}}};
  const Variant variant(game);
  if (!variant.traits().sows_store) {
    topics[3].rule = Axis::turn;
  }
  std::minstd_rand random;  // NOLINT(bugprone-random-generator-seed): the lesson must not change.
  for (int round = 0; round < games_searched; ++round) {
    for (Game played(variant); !played.is_over() && played.moves().size() < longest_game;) {
      consider(variant, played.position(), topics);
      const std::vector<Move> moves = played.legal_moves();
      played.play(moves[random() % moves.size()]);
    }
  }
  Lesson lesson{"first", tr("How to play")};
  for (const Topic& topic : topics) {
    if (topic.game) {
      lesson.exercises.push_back(exercise_of(topic));
    }
  }
  return lesson.exercises.empty() ? std::vector<Lesson>() : std::vector{lesson};
}

}  // namespace mancala
