#include <array>
#include <cmath>
#include <cstdint>
#include <iostream>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <thread>
#include <vector>

#include <mancala/runner.hpp>

#include "harness/harness.hpp"

namespace mancala::test {
namespace {

/// Plays its last choice, or whatever it is told to.
class Stubborn final : public Player {
 public:
  explicit Stubborn(std::optional<int> pit = std::nullopt, Milliseconds delay = {})
      : pit_(pit), delay_(delay) {}

  Choice choose(const Prompt& prompt) override {
    std::this_thread::sleep_for(delay_);
    return pit_ ? Move(prompt.side, *pit_) : prompt.game.choices(prompt.side).back();
  }

 private:
  std::optional<int> pit_;
  Milliseconds delay_;
};

TEST(Runner, RepeatedGamesAreNoEvidence) {
  const Standings table = run_match({catalog().variant("kalah"), 200, 1, 0},
                                    hard_player({.depth = 4}), hard_player({.depth = 2}));
  EXPECT_EQ(table.distinct_games, 2);
  EXPECT_GT(table.score().high - table.score().low, 0.7);
}

TEST(Runner, ThreadsAndShardsDrawOpeningsWithoutRepeats) {
  Schedule schedule{.variant = catalog().variant("kalah"), .games = 4000, .jobs = 2, .shards = 3};

  std::map<std::string, std::set<std::uint64_t>> pairs_by_opening;
  for (; schedule.shard < schedule.shards; ++schedule.shard) {
    run_match(
        schedule, easy_player(), easy_player(),
        {.on_game = [&](const PlayedGame& played, const Standings& /*table*/) {
          pairs_by_opening[to_string(played.game.position_after(played.opening_moves))].insert(
              played.number / 2);
        }});
  }
  EXPECT_EQ(pairs_by_opening.size(), 2000);
  EXPECT_THAT(pairs_by_opening, testing::Each(testing::Pair(testing::_, testing::SizeIs(1))));
  EXPECT_EQ(run_match({catalog().variant("kalah:pits=1,seeds=1"), 50}, easy_player(), easy_player())
                .games,
            50);
}

TEST(Runner, AnIllegalMoveOrAnOverrunLoses) {
  for (const char* const name : {"kalah", "congkak", "bao"}) {
    const Standings table =
        run_match({catalog().variant(name), 4, 1, 0}, easy_player(), own_player<Stubborn>(15));
    EXPECT_EQ(table.forfeits, 4) << name;
    EXPECT_EQ(table.wins, 4) << name;
  }
  const Schedule timed{
      .variant = catalog().variant("oware"), .games = 2, .clock = TimeControl::parse("0.01")};
  EXPECT_EQ(
      run_match(timed, easy_player(), own_player<Stubborn>(std::nullopt, Milliseconds(20))).wins,
      2);
}

TEST(Runner, MctsPlaysEveryGameAndBeatsEasy) {
  for (const std::string& name : game_names()) {
    EXPECT_EQ(run_match({.variant = catalog().variant(name), .games = 1, .most_moves = 12},
                        mcts_player({.nodes = 8}), easy_player())
                  .forfeits,
              0)
        << name;
  }
  EXPECT_GE(run_match({catalog().variant("kalah"), 40}, mcts_player({.nodes = 100}), easy_player())
                .score()
                .value,
            0.85);
}

TEST(Runner, AClockIsReadOrRefused) {
  EXPECT_EQ(to_string(TimeControl::parse(" 0.5 + 0.01")), "0.5+0.01");
  for (const char* const wrong : {"", "0+1", "5+", "1+2+3", "-5", "1.0001", "1e3", "5:00"}) {
    EXPECT_THAT(error_of([&] { TimeControl::parse(wrong); }), HasSubstr("BASE+INC")) << wrong;
  }
}

/// The share of tests that accept `elo1`, where the openings favour one side and the gain is `elo`.
double share_accepted(const Sprt& test, double elo, int trials) {
  engine::Random random(1);
  const double mean = 1 / (1 + std::pow(10, -elo / 400));
  const auto halves = [&](double bias) {
    const double draw = random.fraction();
    return (draw < mean + bias - 0.05 ? 1U : 0U) + (draw < mean + bias + 0.05 ? 1U : 0U);
  };
  int accepted = 0;
  for (int trial = 0; trial < trials; ++trial) {
    PairCounts pairs{};
    while (test.verdict(pairs) == Sprt::Verdict::open) {
      const double bias = 0.3 * random.fraction();
      const unsigned first = halves(bias);
      ++pairs[first + halves(-bias)];
    }
    accepted += test.verdict(pairs) == Sprt::Verdict::elo1 ? 1 : 0;
  }
  return static_cast<double>(accepted) / trials;
}

TEST(Sprt, ErrsOneTimeInTwenty) {
  EXPECT_NEAR(share_accepted({0, 50}, 0, 600), 0.05, 0.025);
  EXPECT_NEAR(share_accepted({0, 50}, 50, 600), 0.95, 0.025);
}

TEST(LongSprt, ErrsOneTimeInTwentyOverASmallGain) {
  const double false_gains = share_accepted({0, 10}, 0, 4000);
  const double true_gains = share_accepted({0, 10}, 10, 4000);
  std::cout << "accepted " << false_gains << " and " << true_gains << '\n';
  EXPECT_NEAR(false_gains, 0.05, 0.01);
  EXPECT_NEAR(true_gains, 0.95, 0.01);
}

TEST(Ratings, TheirIntervalsHoldTheTruth) {
  const std::array<double, 4> truth{-150, -50, 25, 175};
  engine::Random random(1);
  int held = 0;
  for (int trial = 0; trial < 250; ++trial) {
    std::vector<Meeting> meetings;
    for (std::size_t a = 0; a < truth.size(); ++a) {
      for (std::size_t b = 0; b < a; ++b) {
        Standings table;
        for (std::uint64_t game = 0; game < 100; ++game) {
          const bool wins = random.fraction() < 1 / (1 + std::pow(10, (truth[b] - truth[a]) / 400));
          table.add({game / 2, Side::south, wins ? Winner::south : Winner::north});
        }
        meetings.push_back({a, b, table.score().value, table.evidence()});
      }
    }
    for (std::size_t i = 0; const Estimate& rating : rate(truth.size(), meetings)) {
      held += rating.low <= truth[i] && truth[i] <= rating.high ? 1 : 0;
      ++i;
    }
  }
  EXPECT_NEAR(held, 950, 25);
  EXPECT_LT(rate(2, std::vector<Meeting>{{0, 1, 1, 1000}}).front().value, 1200);
}

TEST(RoundRobin, EachPlayerMeetsEachOtherAndIsRated) {
  const MakePlayer random = easy_player();
  const MakePlayer greedy = medium_player();
  const Schedule schedule{catalog().variant("kalah"), 40};
  const auto encounters = run_tournament(schedule, std::vector{random, greedy, random});
  ASSERT_EQ(encounters.size(), 3);
  EXPECT_EQ(encounters[2].standings.wins, run_match(schedule, greedy, random).wins);
  const auto ratings = rate(
      3, std::vector{encounters[0].meeting(), encounters[1].meeting(), encounters[2].meeting()});
  EXPECT_GT(ratings[1].value, std::max(ratings[0].value, ratings[2].value));
}

TEST(Openings, OnFourRowsAreStillOpen) {
  const auto settled_openings = [](bool wants_even) {
    int settled = 0;
    const auto judge = [&](const PlayedGame& played, const Standings& /*so_far*/) {
      const Game opening(played.game.variant(), played.game.position_after(played.opening_moves));
      settled +=
          std::abs(analyse(opening, {.nodes = 20'000}).lines.front().value.seeds) > 20 ? 1 : 0;
    };
    run_match({.variant = catalog().variant("hus"), .games = 30, .wants_even_openings = wants_even},
              easy_player(), easy_player(), {.on_game = judge});
    return settled;
  };
  EXPECT_LT(2 * settled_openings(true), settled_openings(false));
}

}  // namespace

}  // namespace mancala::test
