#include <mancala/cli.hpp>
#include <mancala/mancala.hpp>
#include <mancala/variants.hpp>
#ifdef WINDOW
#include <mancala/gui.hpp>
#endif

using namespace mancala;

namespace {

struct BeanCapture {
  static constexpr Axis axis = Axis::capture;

  static Capture capture(const Board& board, Landing landing) {
    const PitSet ripe = board.holding(2) | board.holding(4) | board.holding(6);
    const PitSet run = board.run_ending_at(landing.place, ripe);
    return run.empty() ? Capture::none() : Capture::take(run, "the last seed made 2, 4 or 6");
  }

  static std::string describe() {
    return "If the last seed makes 2, 4 or 6 in either row, capture that pit and the unbroken run "
           "of such pits before it.";
  }
};

using Bohnenspiel = Rules<TallyStore, BeanCapture, MajorityWins>;

Definition bohnenspiel() {
  return define(Bohnenspiel{}, {.name = "bohnenspiel",
                                .title = "Bohnenspiel",
                                .summary = "Germany and the Baltic: capture runs of 2, 4 and 6.",
                                .size = {.pits = 6, .seeds = 6}});
}

}  // namespace

int main([[maybe_unused]] int argc, [[maybe_unused]] char** argv) {
#if defined(CHECK)
  check_conformance(bohnenspiel());
#elif defined(WINDOW)
  return run_gui(standard_catalog().add(bohnenspiel()), argc, argv);
#else
  return run_cli(standard_catalog().add(bohnenspiel()), argc, argv);
#endif
}
