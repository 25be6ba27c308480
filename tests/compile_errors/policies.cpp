#include <mancala/game/define.hpp>

// This compiles as it stands. Each macro spoils it in one way.
namespace {

using namespace mancala;

struct Greedy {
  static constexpr Axis axis = Axis::capture;
#ifndef WITHOUT_CAPTURE
  static Capture capture(const Board& board, Landing /*landing*/) {
    return Capture::take(board.filled(), "greed");
  }
#endif
#ifdef WITH_CHANGING_HOOK
  Judgement judge(const Board& /*before*/, const MoveResult& /*result*/) { return {}; }
#endif
#ifdef WITH_STRAY_MEMBER
  static Ways ways() { return Ways::either; }
#endif
  static std::string describe() { return "Take everything."; }
};

#ifdef WITHOUT_ENDING
using Game = Rules<SownStore, Greedy>;
#elif defined(WITH_SWITCHED_STORE)
using Game = Rules<Switched<SownStore>, Greedy, MajorityWins>;
#else
using Game = Rules<SownStore, Greedy, MajorityWins>;
#endif

}  // namespace

int main() {
#ifdef WITH_STRAY_OPTION
  define(Game(), {.name = "stray"}, ChainCapture::grand_slam_option());
#endif
  return Game().list().empty() ? 1 : 0;
}
