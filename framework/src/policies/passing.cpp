#include <fmt/format.h>

#include <mancala/policies/passing.hpp>

namespace mancala {

std::string CaptureInPassing::describe() const {
  const std::string number = count == 4 ? "four" : std::to_string(count);
  std::string rule = fmt::format(
      "When a falling seed makes {} in a pit, {} at once, and the sowing goes on.", number,
      taker == Taker::mover ? "you take them" : "the owner of that pit takes them");
  if (mover_takes_last) {
    rule += fmt::format(
        " If your last seed makes {}, in either row, they are yours and your turn ends.", number);
  }
  return rule + (spares_last ? " The last seed of a handful never captures in this way." : "");
}

Option<CaptureInPassing, CaptureInPassing::Taker> CaptureInPassing::fours_option() {
  return {"fours",
          &CaptureInPassing::taker,
          {{"owner", Taker::owner, "a four goes to the pit's owner"},
           {"mover", Taker::mover, "a four goes to whoever is sowing"},
           {"off", Taker::nobody, "fours stay on the board"}}};
}

Settings<CaptureInPassing> CaptureInPassing::settings() {
  const Option<CaptureInPassing, bool> last_seed{
      "last-seed",
      &CaptureInPassing::mover_takes_last,
      {{"same", false, "a last seed is like any other"},
       {"mover", true, "what a handful's last seed makes is the mover's, in either row"},
       {"never", false, "a handful's last seed captures nothing"}}};
  return {
      NumberOption<CaptureInPassing>{"count", &CaptureInPassing::count, 2, 20,
                                     "the count that is captured"},
      Option<CaptureInPassing, Taker>{"taker",
                                      &CaptureInPassing::taker,
                                      {{"owner", Taker::owner, "the seeds go to the pit's owner"},
                                       {"mover", Taker::mover, "the seeds go to whoever is sowing"},
                                       {"nobody", Taker::nobody, "the seeds stay on the board"}}},
      last_seed.also(&CaptureInPassing::spares_last, {false, false, true})};
}

}  // namespace mancala
