#include <cstddef>
#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <mancala/board/notation.hpp>

#include "match/description.hpp"
#include "match/narration.hpp"
#include "screens/board_screen.hpp"
#include "screens/screens.hpp"
#include "study/practice.hpp"
#include "wording/headline.hpp"

namespace mancala::screens {
namespace {

/// The pause before each move of the answer to a wrong one.
constexpr Milliseconds time_to_see_a_move{1200};

class PuzzleScreen final : public BoardScreen {
 public:
  PuzzleScreen(Host& host, const Variant& variant, const Address& from)
      : BoardScreen(host),
        variant_(variant),
        practice_(profile(), variant),
        game_(variant),
        own_games_(app::past_games_of(profile(), variant)),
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
                    .level = practice_.level(),
                    .own_games = uses_own_ ? own_games_ : std::vector<Game>()};
  }

  void take(const app::Finding& found) override {
    seen_ = state_ == State::proving ? seen_ : "";
    if (!found.puzzle) {
      state_ = state_ == State::proving ? State::finding : State::none_left;
      return;
    }
    practice_.pose(*found.puzzle, !seen_.empty());
    level_ = practice_.level();
    ++puzzles_posed_;
    pose();
    if (seen_ == "answer") {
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
      refutation_.pop_front();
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

  void pose() {
    settle();
    game_ = practice_.puzzle().game;
    state_ = State::asking;
  }

  void play(Move move) {
    game_.play(move);
    rested_ = {};
    animate_last_move();
  }

  void choose(Pick choice) override {
    const auto [right, text, refutation] = practice_.attempt(choice);
    state_ = right ? State::answered : State::missed;
    seen_ = right ? "answer" : "miss";
    told_ = text;
    refutation_.assign(refutation.begin(), refutation.end());
    play(choice);
  }

  void reveal() {
    pose();
    told_ = practice_.reveal();
    state_ = State::answered;
    seen_ = "answer";
    play(practice_.puzzle().answer);
  }

  void obey(const Action& action) override {
    const Verb verb = action.verb;
    if (verb == Verb::source || (verb == Verb::next && state_ == State::answered)) {
      uses_own_ = uses_own_ != (verb == Verb::source);
      state_ = State::finding;
    } else if (verb == Verb::retry && state_ == State::missed) {
      pose();
    } else if (verb == Verb::show && state_ >= State::asking) {
      reveal();
    } else if (verb == Verb::review && state_ == State::answered) {
      Record solution(practice_.puzzle().game);
      solution.moves = practice_.puzzle().line;
      host().study(app::Replay({solution}), {{"side", std::string(name_of(own_side()))}});
    }
  }

  void furnish(Table& table) const override {
    table.title = tr("{game} puzzles: level {level}",
                     {{"game", app::tell_title(variant_.about())},
                      {"level", state_ < State::asking ? practice_.level() : level_}});
    table.menu = {
        Control{uses_own_ ? tr("Use new games") : tr("Use my past games"), {Verb::source}}.only_if(
            !own_games_.empty()),
        link_to(tr("Rules"), {{"rules", game_.variant().name()}})};
    if (state_ < State::asking) {
      table.lines = {{state_ == State::none_left ? tr("This game has no more puzzles.")
                                                 : tr("Finding a puzzle…")}};
    } else if (state_ == State::asking) {
      table.lines = {{practice_.task()}};
      table.corner = {tr("Answer"), {Verb::show}};
    } else if (state_ == State::answered) {
      table.lines = {{told_, Tone::gain}};
      table.buttons = {Control{tr("Next"), {Verb::next}}.primary(),
                       {tr("See the line"), {Verb::review}}};
    } else {
      const std::size_t count = game_.moves().size();
      table.lines = {
          {told_, Tone::danger},
          {wording::paragraph(
              {count > 1 ? wording::headline(game_, count, names()) : "",
               game_.is_over() ? app::tell_ending(game_, names(), std::nullopt).title : ""})}};
      table.buttons = {Control{tr("Try again"), {Verb::retry}}.primary(),
                       {tr("Show the answer"), {Verb::show}}};
      table.ticks = !refutation_.empty();
    }
  }

  Variant variant_;
  app::Practice practice_;
  Game game_;
  std::vector<Game> own_games_;
  bool uses_own_;
  State state_ = State::finding;
  std::string seen_;  ///< How far the person has got with this puzzle, as the address has it.
  int level_ = 1;     ///< At which it was posed.
  std::uint64_t puzzles_posed_ = 0;
  std::string told_;
  std::deque<Move> refutation_;  ///< What is still to be shown of it.
  Milliseconds rested_{};
};

}  // namespace

std::unique_ptr<Screen> puzzle_screen(Host& host, const Address& address) {
  return std::make_unique<PuzzleScreen>(host, host.variant_in(address), address);
}

}  // namespace mancala::screens
