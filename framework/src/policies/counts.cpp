#include <array>

#include <fmt/format.h>

#include <mancala/policies/counts.hpp>

#include "text/text.hpp"

namespace mancala {

namespace {

template <class P>
Option<P, Rows> rows_setting() {
  return {"rows",
          &P::rows,
          {{"opponent", Rows::opponent, "only the opponent's pits are captured"},
           {"own", Rows::own, "only your own pits are captured"},
           {"either", Rows::either, "any pit can be captured"},
           {"from-opponent", Rows::from_opponent,
            "a run must end in the opponent's row, and may reach back into yours"}}};
}

template <class P>
NumberOption<P> run_setting() {
  return {"longest-run", &P::longest_run, 1, 2 * max_pits, "the most pits that one capture takes"};
}

std::string tell_run(const std::string& count, Rows rows, int longest) {
  constexpr std::array pits{"a pit of your opponent's", "a pit of your own", "any pit",
                            "a pit of your opponent's"};
  constexpr std::array owners{"is your opponent's and ", "is yours and ", "", ""};
  const auto row = static_cast<std::size_t>(rows);
  const std::string rule =
      fmt::format("If the last seed makes {} in {}, capture ", count, pits.at(row));
  if (longest == 1) {
    return rule + "that pit.";
  }
  return fmt::format("{}it, and each pit just before it for as long as that {}holds {}{}.", rule,
                     owners.at(row), count,
                     longest < 2 * max_pits ? fmt::format(", up to {} pits in all", longest) : "");
}

}  // namespace

std::string ChainCapture::describe() const {
  std::string rule = tell_run(support::any_listed(support::names_of(
                                  counts, [](int count) { return std::to_string(count); })),
                              rows, longest_run);
  if (run_goes_backward) {
    rule += " Whichever way you sowed, the pit before is the one with the earlier letter.";
  }
  if (least_handful > 1) {
    rule += fmt::format(" You must have sown at least {} seeds to capture.", least_handful);
  }
  if (rows == Rows::own) {
    return rule;
  }
  rule += " A capture of every seed in your opponent's row, a grand slam, ";
  if (!allows_grand_slam) {
    return rule + "is a legal move but takes nothing.";
  }
  return rule + (spares_one ? "leaves their first pit that has seeds, unless that is the only one."
                            : "counts like any other.");
}

Option<ChainCapture, bool> ChainCapture::grand_slam_option() {
  return {"grand-slam",
          &ChainCapture::allows_grand_slam,
          {{"no-capture", false, "a capture of the whole row takes nothing"},
           {"capture", true, "a capture may take the whole row"}}};
}

Settings<ChainCapture> ChainCapture::settings() {
  auto grand_slam = grand_slam_option();
  grand_slam.choices.push_back(
      {"spare-one", true, "a capture of the whole row leaves its first pit"});
  return {ListSetting<ChainCapture>{"counts", &ChainCapture::counts, 1, max_seeds,
                                    "the counts that are captured"},
          rows_setting<ChainCapture>(),
          run_setting<ChainCapture>(),
          Option<ChainCapture, bool>{
              "run-goes",
              &ChainCapture::run_goes_backward,
              {{"against-sowing", false, "a run goes back along the sowing"},
               {"backward", true, "a run goes against the letters, whichever way you sowed"}}},
          NumberOption<ChainCapture>{"least-handful", &ChainCapture::least_handful, 1, 20,
                                     "the fewest seeds with which a handful can capture"},
          grand_slam.also(&ChainCapture::spares_one, {false, false, true})};
}

std::string EvenCapture::describe() const {
  return tell_run("an even count", rows, longest_run);
}

Settings<EvenCapture> EvenCapture::settings() {
  return {rows_setting<EvenCapture>(), run_setting<EvenCapture>()};
}

}  // namespace mancala
