#include "study/diagrams.hpp"

#include <array>

#include <mancala/board/message.hpp>
#include <mancala/game/summary.hpp>

#include "resources/random.hpp"

namespace mancala::app {
namespace {

constexpr int games_searched = 12;
constexpr std::size_t moves_searched = 24;
constexpr int least_drops_to_show = 3;
constexpr std::array kinds_of_move{phrase("Sowing"), phrase("An earned move"), phrase("A relay"),
                                   phrase("A capture")};

std::size_t kind_of(const Summary& move) {
  if (!move.captured.empty()) {
    return 3;
  }
  if (move.lifted.size() > 1) {
    return 2;
  }
  return move.earned_move ? 1 : 0;
}

}  // namespace

Game Diagram::after() const {
  Game game = before;
  game.play(move);
  return game;
}

std::vector<Diagram> diagrams_of(const Variant& variant) {
  std::array<std::optional<Diagram>, kinds_of_move.size()> best;
  std::array<int, kinds_of_move.size()> least_effort{};
  engine::Random random(1);
  for (int number = 0; number < games_searched; ++number) {
    for (Game game(variant); !game.is_over() && game.moves().size() < moves_searched;
         game.play(random.pick(game.legal_moves()))) {
      for (const Move move :
           game.position().turn() == Turn::south ? game.legal_moves() : std::vector<Move>()) {
        const Summary summary = summarise(game.preview(move), Side::south);
        const std::size_t kind = kind_of(summary);
        const int effort = 4 * std::abs(summary.drops - least_drops_to_show) +
                           static_cast<int>(game.moves().size()) + (summary.refused ? 100 : 0);
        if (summary.landing && (!best[kind] || effort < least_effort[kind])) {
          best[kind] =
              Diagram{tr(kinds_of_move[kind]), Game(variant, game.position()), move.pick()};
          least_effort[kind] = effort;
        }
      }
    }
  }
  std::vector<Diagram> found;
  for (const auto& diagram : best) {
    if (diagram) {
      found.push_back(*diagram);
    }
  }
  return found;
}

}  // namespace mancala::app
