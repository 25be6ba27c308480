#include <mancala/rules/rules.hpp>

// This compiles as it stands. Each macro takes away something that the rules need.
namespace {

using namespace mancala;

struct Greedy {
  static constexpr Axis axis = Axis::capture;
#ifndef WITHOUT_CAPTURE
  static Capture capture(const Board& board, Landing /*landing*/) {
    return Capture::take(board.filled(), "greed");
  }
#endif
  static std::string describe() { return "Take everything."; }
};

#ifdef WITHOUT_ENDING
using Game = Rules<SownStore, Greedy>;
#else
using Game = Rules<SownStore, Greedy, MajorityWins>;
#endif

}  // namespace

int main() {
  return Game().describe().empty() ? 1 : 0;
}
