#include "thinker.hpp"

#include <fmt/format.h>

#include <mancala/board/notation.hpp>
#include <mancala/game/record.hpp>

#include "match/narration.hpp"
#include "match/values.hpp"
#include "players/make_player.hpp"
#include "resources/budget.hpp"
#include "study/review.hpp"

namespace mancala::web {

namespace {

constexpr std::size_t best_moves_told = 6;
constexpr Milliseconds least_suspension{1000};

Json hint_for(const Game& game, Side side) {
  Engine engine(game.variant());
  engine.new_game(app::any_seed());
  return {{"move", to_string(engine
                                 .pick(engine.analyse(game, {.time = Milliseconds(400)},
                                                      {.all_moves = false}),
                                       side)
                                 .move)}};
}

Json analysis_of(const Game& game, const Json& job) {
  const Limits limits = job.contains("nodes") ? Limits{.nodes = job["nodes"].get<std::uint64_t>()}
                                              : Limits{.time = Milliseconds(700)};
  const Analysis analysis = analyse(game, limits);
  const Side side = game.position().board().mover();
  Json values = Json::array();
  for (const auto& [pick, text] : app::values_in(analysis, side, game.variant())) {
    if (!pick.is_swap()) {
      values.push_back({pick.pit(), text});
    }
  }
  const Line& best = analysis.best(side);
  return {{"values", values},
          {"move", to_string(best.move)},
          {"nodes", analysis.nodes},
          {"seconds", analysis.seconds},
          {"line", fmt::format("Best line ({}): {}", app::tell_value(best.value, game.variant()),
                               app::tell_line(game, best.moves, best_moves_told))}};
}

Json review_of(const Game& played, const app::Names& names) {
  const Review review = app::review_game(played, {}, {.time = Milliseconds(60)}, {});
  Json remarks = Json::array();
  Game game(played.variant(), played.start());
  for (const Remark& remark : review.remarks) {
    remarks.push_back({{"text", app::tell_remark(game, review)},
                       {"sign", app::sign_of(remark, game.variant())},
                       {"turning", review.turning_point == game.moves().size()}});
    game.play(remark.played);
  }
  return {{"remarks", remarks},
          {"chart", review.chart()},
          {"summary", fmt::format("{} {}", app::tell_summary(review, names, Side::south),
                                  app::tell_summary(review, names, Side::north))}};
}

}  // namespace

void Thinker::take_weights(const std::string& name, std::string text) {
  const Definition* game = catalog_.find(name);
  if (game == nullptr || text.empty() || weights_.contains(name)) {
    return;
  }
  About about = game->about();
  about.evaluations = {weights_[name] = std::move(text)};
  catalog_.add({about, game->options(), game->detail_rules()});
  seat_.clear();
}

Json Thinker::choose(const Game& game, const Json& job) {
  const auto spec = job["player"].get<std::string>();
  const auto seed = job["seed"].get<std::string>();
  if (const std::string seat = game.variant().key() + spec + seed;
      std::exchange(seat_, seat) != seat) {
    player_.reset();
    player_ =
        app::player_maker(app::PlayerSpec::parse(spec), game.variant(), {}, {})(game.variant());
    player_->new_game(std::stoull(seed));
  }
  std::optional<Clock> clock;
  if (const Json& times = job.value("clock", Json()); !times.is_null()) {
    clock.emplace(TimeControl::parse(times["rule"].get<std::string>()));
    clock->left = {Milliseconds(times["left"][0].get<std::int64_t>()),
                   Milliseconds(times["left"][1].get<std::int64_t>())};
  }
  const Side side = sides.at(job["side"].get<std::size_t>());
  const engine::Stopwatch thinking;
  Move move = player_->choose({game, side, clock}).move;
  auto time = std::chrono::round<Milliseconds>(thinking.elapsed());
  // A worker cannot see that the page was suspended, except that its thinking took too long.
  if (clock && time > clock->allowance(side) + least_suspension) {
    move = player_->choose({game, side, clock}).move;
  }
  time = clock ? std::min(time, clock->allowance(side)) : time;
  return {{"move", to_string(move)}, {"time", time.count()}};
}

Json Thinker::find_puzzle(const Variant& variant, const Json& job) {
  const auto own = job["own"].get<std::string>();
  if (const std::string source = variant.key() + own; std::exchange(source_, source) != source) {
    std::vector<Game> games;
    for (const Record& record : own.empty() ? std::vector<Record>() : read_records(own, catalog_)) {
      games.push_back(record.game());
    }
    finder_ = std::make_unique<app::PuzzleFinder>(variant, app::Folders(), app::any_seed(),
                                                  std::move(games));
  }
  const auto puzzle = finder_->find(job["level"].get<int>());
  if (!puzzle) {
    return Json::object();
  }
  Record solution(puzzle->game);
  solution.moves = puzzle->line;
  return {{"solution", to_string(solution)},
          {"length", puzzle->length},
          {"draws", to_string(puzzle->draws, " ")}};
}

Json Thinker::work(const Json& job) {
  take_weights(job["weights"].get<std::string>(), job.value("text", ""));
  const Record record = read_records(job["game"].get<std::string>(), catalog_).front();
  const Game game = record.game();
  const auto kind = job["kind"].get<std::string>();
  Json result;
  if (kind == "choose") {
    result = choose(game, job);
  } else if (kind == "hint") {
    result = hint_for(game, sides.at(job["side"].get<std::size_t>()));
  } else {
    // Study needs the memory that a player's table holds.
    player_.reset();
    seat_.clear();
    if (kind == "puzzle") {
      result = find_puzzle(game.variant(), job);
    } else {
      result = kind == "review" ? review_of(game, {job["names"][0].get<std::string>(),
                                                   job["names"][1].get<std::string>()})
                                : analysis_of(game, job);
    }
  }
  return with(result, "key", job["key"]);
}

}  // namespace mancala::web
