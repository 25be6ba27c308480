#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <mancala/board/notation.hpp>

#include "match/description.hpp"
#include "match/narration.hpp"
#include "screens/board_screen.hpp"
#include "screens/screens.hpp"
#include "text/text.hpp"
#include "wording/headline.hpp"

namespace mancala::screens {
namespace {

/// The pause before each move of the answer to a wrong one.
constexpr Milliseconds time_to_see_a_move{1200};

/// Every round of that game, under any options, in the person's history.
std::vector<Game> past_games_of(app::Profile& profile, const Variant& variant) {
  std::vector<Game> games;
  for (const app::SavedMatch& saved : profile.autosave().history()) {
    if (saved.match.variant().about().name == variant.about().name) {
      std::ranges::copy(saved.match.games, std::back_inserter(games));
    }
  }
  return games;
}

class PuzzleScreen final : public BoardScreen {
 public:
  PuzzleScreen(Host& host, const Variant& variant, const Address& from)
      : BoardScreen(host),
        variant_(variant),
        game_(variant),
        own_games_(past_games_of(profile(), variant)),
        uses_own_(!from["own"].empty() && !own_games_.empty()) {
    if (!from["at"].empty()) {
      const Variant rules =
          from["rules"].empty() ? variant : profile().catalog().named_variant(from["rules"]);
      game_ = Game(rules, rules.position(from["at"]));
      state_ = State::proving;
      seen_ = from["seen"];
    }
  }

  [[nodiscard]] Address address() const override {
    Address address{{"puzzles", variant_.name()}};
    if (state_ >= State::proving) {
      address.query = {{"at", to_string(game_.start())},
                       {"rules", game_.variant() == variant_ ? "" : game_.variant().name()},
                       {"seen", seen_}};
    }
    address.query["own"] = uses_own_ ? "1" : "";
    std::erase_if(address.query, [](const auto& part) { return part.second.empty(); });
    return address;
  }

  [[nodiscard]] std::optional<app::Job> job() const override {
    if (state_ == State::proving) {
      return app::Job{app::Job::Kind::prove_puzzle, game_};
    }
    if (state_ != State::finding) {
      return std::nullopt;
    }
    return app::Job{.kind = app::Job::Kind::find_puzzle,
                    .game = Game(variant_),
                    .seed = puzzles_posed_,
                    .level = level_,
                    .own_games = uses_own_ ? own_games_ : std::vector<Game>()};
  }

  void take(const app::Finding& found) override {
    seen_ = state_ == State::proving ? seen_ : "";
    if (!found.puzzle) {
      state_ = state_ == State::proving ? State::finding : State::none_left;
      return;
    }
    puzzle_ = found.puzzle;
    ++puzzles_posed_;
    verdict_.clear();
    pose();
    const std::vector<Move> moves = game_.legal_moves();
    if (const auto missed =
            std::ranges::find(moves, seen_, [](Move move) { return to_string(move); });
        missed != moves.end()) {
      choose(missed->pick());
      pose();
    } else if (seen_ == "answer") {
      reveal();
      settle();
    }
  }

  bool tick(Moment moment) override {
    rested_ += moment.is_moving ? Milliseconds() : moment.passed;
    const bool is_due =
        state_ == State::missed && !refutation_.empty() && rested_ >= time_to_see_a_move;
    if (is_due) {
      play(refutation_.front());
      refutation_.erase(refutation_.begin());
    }
    return is_due;
  }

 private:
  enum class State : std::uint8_t { finding, none_left, proving, asking, missed, answered };

  [[nodiscard]] const Game& game() const override { return game_; }
  [[nodiscard]] Side own_side() const override { return game_.start().board().mover(); }
  [[nodiscard]] std::optional<Side> chooser() const override {
    return state_ == State::asking ? std::optional(own_side()) : std::nullopt;
  }

  [[nodiscard]] std::string task() const override {
    return tr("{who} to move. Only one move wins. Can you find it?",
              {{"who", wording::tell_side(own_side())}});
  }

  void pose() {
    settle();
    game_ = puzzle_->game;
    state_ = State::asking;
  }

  void play(Move move) {
    game_.play(move);
    rested_ = {};
    animate_last_move();
  }

  [[nodiscard]] std::string level_key() const { return variant_.about().name + "/puzzle-level"; }
  [[nodiscard]] int stored_level() const {
    return static_cast<int>(std::clamp<std::int64_t>(
        support::to_number(profile().settings().get(level_key())).value_or(1), 1,
        app::top_puzzle_level));
  }

  /// The level rises with a puzzle that is solved at the first try, and falls with any other.
  void score(int change, const std::string& seen) {
    if (std::exchange(seen_, seen).empty()) {
      profile().settings().set(
          level_key(), std::to_string(std::clamp(level_ + change, 1, app::top_puzzle_level)));
    }
  }

  void choose(Pick choice) override {
    if (Move(choice) == puzzle_->answer) {
      score(1, "answer");
      reveal(tr("Well done!"));
      return;
    }
    score(-1, to_string(choice));
    state_ = State::missed;
    refutation_ = app::refutation_of(*puzzle_, choice);
    verdict_ = std::ranges::count(puzzle_->draws, Move(choice)) > 0 ? tr("That move only draws.")
                                                                    : tr("That move does not win.");
    play(choice);
  }

  void reveal(const std::string& praise = {}) {
    score(-1, "answer");
    game_ = puzzle_->game;
    verdict_ = wording::paragraph({praise, app::tell_solution(*puzzle_)});
    state_ = State::answered;
    play(puzzle_->answer);
  }

  void obey(const Action& action) override {
    const Verb verb = action.verb;
    if (verb == Verb::source || (verb == Verb::next && state_ == State::answered)) {
      uses_own_ = uses_own_ != (verb == Verb::source);
      state_ = State::finding;
      level_ = stored_level();
    } else if (verb == Verb::retry && state_ == State::missed) {
      pose();
    } else if (verb == Verb::show && state_ >= State::asking) {
      reveal();
    } else if (verb == Verb::review && state_ == State::answered) {
      Record solution(puzzle_->game);
      solution.moves = puzzle_->line;
      host().study(app::Replay({solution}), {{"side", std::string(name_of(own_side()))}});
    }
  }

  void furnish(Table& table) const override {
    table.title = tr("{game} puzzles: level {level}",
                     {{"game", app::tell_title(variant_.about())}, {"level", level_}});
    table.menu = {
        Control{uses_own_ ? tr("Use new games") : tr("Use my past games"), {Verb::source}}.only_if(
            !own_games_.empty()),
        link_to(tr("Rules"), {{"rules", game_.variant().name()}})};
    if (state_ < State::asking) {
      table.lines = {{state_ == State::none_left ? tr("This game has no more puzzles.")
                                                 : tr("Finding a puzzle…")}};
    } else if (state_ == State::asking) {
      table.lines = {{task()}, {verdict_, Tone::faint}};
      table.corner = {tr("Answer"), {Verb::show}};
    } else if (state_ == State::answered) {
      table.lines = {{verdict_, Tone::gain}};
      table.buttons = {Control{tr("Next"), {Verb::next}}.primary(),
                       {tr("See the line"), {Verb::review}}};
    } else {
      const std::size_t count = game_.moves().size();
      table.lines = {
          {verdict_, Tone::danger},
          {wording::paragraph(
              {count > 1 ? wording::headline(game_, count, names()) : "",
               count == 1 && !refutation_.empty()
                   ? tr("See how {who} answers it.",
                        {{"who", wording::tell_side(other(own_side()))}})
                   : "",
               game_.is_over() ? app::tell_ending(game_, names(), std::nullopt).title : ""})}};
      table.buttons = {Control{tr("Try again"), {Verb::retry}}.primary(),
                       {tr("Show the answer"), {Verb::show}}};
      table.ticks = !refutation_.empty();
    }
  }

  Variant variant_;
  std::optional<app::Puzzle> puzzle_;
  Game game_;
  std::vector<Game> own_games_;
  bool uses_own_;
  State state_ = State::finding;
  std::string seen_;  ///< For the address: the wrong move that was last tried, or `answer`.
  int level_ = stored_level();  ///< At which it was posed.
  std::uint64_t puzzles_posed_ = 0;
  std::string verdict_;
  std::vector<Move> refutation_;  ///< What is still to be shown of it.
  Milliseconds rested_{};
};

}  // namespace

std::unique_ptr<Screen> puzzle_screen(Host& host, const Address& address) {
  return std::make_unique<PuzzleScreen>(host, host.variant_in(address), address);
}

}  // namespace mancala::screens
