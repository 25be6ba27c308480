#include "study/practice.hpp"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include <mancala/game/naming.hpp>

#include "match/narration.hpp"
#include "text/text.hpp"
#include "wording/advice.hpp"

namespace mancala::app {
namespace {

constexpr std::size_t longest_line_shown = 8;

}  // namespace

Practice::Practice(Profile& profile, const Variant& variant)
    : profile_(&profile),
      key_(variant.about().name + "/puzzle-level"),
      level_(static_cast<int>(std::clamp<std::int64_t>(
          support::to_number(profile.settings().get(key_)).value_or(1), 1, top_puzzle_level))) {}

void Practice::pose(Puzzle puzzle, bool is_scored) {
  puzzle_ = std::move(puzzle);
  scored_ = is_scored;
}

std::string Practice::task() const {
  return tr("{who} to move. Only one move wins. Can you find it?",
            {{"who", wording::tell_side(puzzle_->answer.side())}});
}

void Practice::score(bool solved) {
  if (!std::exchange(scored_, true)) {
    level_ = std::clamp(level_ + (solved ? 1 : -1), 1, top_puzzle_level);
    profile_->settings().set(key_, std::to_string(level_));
  }
}

std::string Practice::explanation() const {
  const Puzzle& solved = *puzzle_;
  Game won = solved.game;
  for (const Move move : solved.line) {
    won.play(move);
  }
  const Blanks line{{"moves", tell_line(solved.game, solved.line, longest_line_shown)}};
  std::string best_play = tr("Best play is {moves}, and the win cannot be stopped.", line);
  if (won.is_over()) {
    best_play = wording::paragraph({solved.line.size() > longest_line_shown
                                        ? tr("Best play is {moves} and so on.", line)
                                        : tr("Best play is {moves}.", line),
                                    tell_ending(won, {}, std::nullopt).title});
  }
  return wording::paragraph({wording::tell_hint(solved.game, solved.answer.pick()), best_play,
                             tr("No other move wins.")});
}

Practice::Feedback Practice::attempt(Move move) {
  const bool right = move == puzzle_->answer;
  score(right);
  if (right) {
    return {true, wording::paragraph({tr("Well done!"), explanation()})};
  }
  Game game = puzzle_->game;
  game.play(move);
  // A few moves each are enough to see what goes wrong, and a short ending is shown in full.
  for (Engine engine(game.variant());
       !game.is_over() && game.moves().size() <= longest_line_shown;) {
    game.play(engine.best_move(game, {.nodes = 20'000}));
  }
  const std::vector<Move> line(game.moves().begin() + 1, game.moves().end());
  return {false,
          wording::paragraph(
              {std::ranges::count(puzzle_->draws, move) > 0 ? tr("That move only draws.")
                                                            : tr("That move does not win."),
               line.empty() ? ""
                            : tr("See how {who} answers it.",
                                 {{"who", wording::tell_side(other(move.side()))}})}),
          line};
}

std::string Practice::reveal() {
  score(false);
  return explanation();
}

std::vector<Game> past_games_of(Profile& profile, const Variant& variant) {
  std::vector<Game> games;
  for (const SavedMatch& saved : profile.autosave().history()) {
    if (saved.match.variant().about().name == variant.about().name) {
      std::ranges::copy(saved.match.games, std::back_inserter(games));
    }
  }
  return games;
}

}  // namespace mancala::app
