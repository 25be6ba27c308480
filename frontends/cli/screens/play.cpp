#include <algorithm>
#include <system_error>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <mancala/board/error.hpp>
#include <mancala/board/message.hpp>
#include <mancala/board/notation.hpp>
#include <mancala/game/naming.hpp>

#include "platform/signals.hpp"
#include "resources/budget.hpp"
#include "screens/choosing.hpp"
#include "screens/conversations.hpp"
#include "screens/orders.hpp"
#include "screens/prompts.hpp"
#include "terminal/board_view.hpp"
#include "text/text.hpp"
#include "text/unicode.hpp"
#include "work/thinker.hpp"

namespace mancala::cli {
namespace {

/// The conversation during a match.
class Table {
 public:
  Table(Console& console, app::Controller& controller)
      : console_(&console),
        controller_(&controller),
        thinker_(controller.profile().folders(), controller.profile().roster()) {}

  void run() {
    introduce();
    while (!left_) {
      settle_conflict();
      show_notices(*console_, controller_->profile());
      if (std::exchange(board_is_due_, false)) {
        show();
      }
      if (match().next_round()) {
        controller_->play_on();
        introduce();
      } else if (match().winner() && !match().has_person()) {
        return;
      } else if (match().winner() || controller_->awaits_person()) {
        listen();
      } else {
        console_->flush();
        after_choice(app::take_thought(*controller_,
                                       thinker_.work(app::thinking_job(*controller_).value())));
      }
    }
  }

 private:
  [[nodiscard]] const app::Match& match() const { return controller_->match(); }
  [[nodiscard]] const Game& game() const { return controller_->game(); }
  [[nodiscard]] const app::Autosave& autosave() const { return controller_->profile().autosave(); }

  void introduce() {
    const app::Names names = match().names();
    console_->say();
    console_->say(app::tell_variant(game().variant()) + ": " +
                      wording::with_commas({app::tell_players(names), app::tell_round(match())}),
                  Style::strong);
    if (match().has_person() && !std::exchange(introduced_, true)) {
      console_->say(wording::paragraph(
          {tell_how_to_move(game().variant()), tr("Type why to have a move explained, or help.")}));
    }
    if (controller_->can_arrange(Side::south) || controller_->can_arrange(Side::north)) {
      console_->say(
          tr("To set out your seeds your own way first, type arrange and a count for each of your "
             "pits, front row first."));
    }
    if (const std::string refill = app::tell_refill(match()); !refill.empty()) {
      console_->say(refill);
    } else if (game().moves().empty() && !game().events_of(0).empty()) {
      console_->say(wording::tell_move(game(), 0, names));
    } else if (!game().moves().empty()) {
      tell_last_move();
    }
    board_is_due_ = true;
  }

  void show() {
    show_board(*console_, game(), match().names(), {.stopped = match().round_is_over()});
    if (match().round_is_over()) {
      show_ending(*console_, app::tell_ending(match()));
    } else if (!controller_->walk_home().empty()) {
      console_->say(tr("The last seeds are all yours. Type finish to take them."), Style::mark);
    }
    if (controller_->is_saved_match()) {
      const bool saved = autosave().status().state == app::Autosave::State::saved;
      const std::string tally = match().round_is_over() ? "" : app::tell_tally(match());
      console_->say(app::tell_status(autosave().status()) + (tally.empty() ? "." : ". " + tally),
                    saved ? Style::faint : Style::warning);
    }
  }

  void settle_conflict() {
    if (controller_->is_saved_match() &&
        autosave().status().state == app::Autosave::State::conflict) {
      controller_->resolve_conflict(choose_version(*console_, autosave()));
      introduce();
    }
  }

  void tell_last_move() {
    const std::size_t count = game().moves().size();
    console_->say(fmt::format("{}: {}", listed_moves(game(), count - 1).back().text,
                              wording::headline(game(), count, match().names())));
    const wording::Run run = wording::latest_runs(game(), count).back();
    if (const std::string in_all = wording::headline(game(), run, match().names());
        in_all != wording::headline(game(), count, match().names())) {
      console_->say(in_all, Style::strong);
    }
  }

  void after_choice(bool moved) {
    if (moved) {
      tell_last_move();
    }
    // The computer's earned moves are told one after another, with the board after the last.
    board_is_due_ = match().round_is_over() ||
                    (moved && (controller_->awaits_person() ||
                               game().moves().back().turn() != game().position().turn()));
  }

  /// The time that the answer takes is the player's, even if the input ends. Empty if it runs out.
  std::string ask_chooser(Side side) {
    const bool hidden = controller_->choice_is_secret();
    std::optional<app::HiddenTyping> hiding;
    if (hidden) {
      hiding.emplace();
    }
    try {
      prompt_chooser(side, hidden);
      while (match().clock && !console_->await_line(Milliseconds(100))) {
        const bool was_short = controller_->is_short_of_time(side);
        if (!is_in_time()) {
          console_->say();
          return {};
        }
        if (controller_->is_short_of_time(side) && !was_short) {
          console_->say();
          prompt_chooser(side, hidden);
        }
      }
      return console_->take_line(hidden);
    } catch (const Quit&) {
      is_in_time();
      throw;
    }
  }

  void prompt_chooser(Side side, bool hidden) {
    const auto& clock = match().clock;
    std::vector<std::string> notes{tell_choices(game(), side)};
    if (clock) {
      notes.push_back(
          tr("{own} against {other}", {{"own", app::tell_clock(clock->left[side])},
                                       {"other", app::tell_clock(clock->left[other(side)])}}));
    }
    if (hidden) {
      notes.push_back(tr("typing is hidden"));
    }
    if (controller_->is_short_of_time(side)) {
      console_->say(app::tell_short_of_time(match().names(), side), Style::warning);
    }
    console_->prompt(fmt::format("{} ({})", match().names()[side], fmt::join(notes, "; ")));
  }

  bool is_in_time() {
    const bool in_time = controller_->pass_time(
        std::chrono::round<Milliseconds>(std::exchange(turn_time_, {}).elapsed()));
    board_is_due_ = board_is_due_ || !in_time;
    return in_time;
  }

  /// Several moves on one line are played in turn, for as long as a person is to move.
  void play_typed(const std::string& line) {
    if (match().round_is_over()) {
      throw InputError(tr("the game is over"));
    }
    for (const std::string_view word : support::words(line)) {
      if (!controller_->awaits_person()) {
        throw InputError(
            tr("{text} was not played: it is not your turn", {{"text", support::quote(word)}}));
      }
      const auto choice =
          complete_choice(*console_, game(), match().names(), *controller_->chooser(), word);
      if (!choice || !is_in_time()) {
        return;
      }
      after_choice(controller_->choose(*choice));
    }
  }

  void listen() {
    const auto side = controller_->chooser();
    turn_time_ = {};
    const std::string line = side ? ask_chooser(*side) : console_->ask(rematch_question());
    if (!is_in_time()) {
      return;
    }
    try {
      if (side && !controller_->chooser()) {
        return;
      }
      if (!side && answer_rematch(support::folded(line))) {
        return;
      }
      if (!line.empty() && std::ranges::all_of(support::words(line), [&](std::string_view word) {
            return MoveDraft::is_move(game(), word);
          })) {
        play_typed(line);
      } else if (!line.empty()) {
        follow(obey(*console_, *controller_, line));
      }
    } catch (const InputError& error) {
      say_error(*console_, error.what());
    } catch (const std::system_error& error) {
      say_error(*console_, error.what());
    }
  }

  [[nodiscard]] std::string rematch_question() const {
    const auto harder = match().harder_opponent();
    return harder ? tr("Play again? Or type harder, to play {title}. [Y/n]",
                       {{"title", harder->title()}})
                  : tr("Play again? [Y/n]");
  }

  bool answer_rematch(const std::string& answer) {
    if (answer == "harder" && match().harder_opponent()) {
      controller_->move_up();
      introduce();
      return true;
    }
    left_ = answer == "n" || answer == "no";
    if (answer.empty() || answer == "y" || answer == "yes" || answer == "again" ||
        answer == "play again") {
      controller_->play_on();
      introduce();
      return true;
    }
    return left_;
  }

  void follow(Sequel sequel) {
    left_ = sequel == Sequel::leave;
    board_is_due_ = board_is_due_ || sequel == Sequel::show_board;
    if (sequel == Sequel::introduce) {
      introduce();
    } else if (sequel == Sequel::tell_move) {
      after_choice(true);
    }
  }

  Console* console_;
  app::Controller* controller_;

  app::Thinker thinker_;
  engine::Stopwatch turn_time_;
  bool board_is_due_ = true;
  bool introduced_ = false;
  bool left_ = false;
};

}  // namespace

void play_match(Console& console, app::Controller& controller) {
  Table(console, controller).run();
}

bool continue_match(Console& console, app::Profile& profile) {
  profile.autosave().load();
  show_notices(console, profile);
  const auto saved = profile.autosave().own();
  if (saved) {
    play_match(console, *app::Controller::resume(profile, *saved));
  }
  return saved.has_value();
}

}  // namespace mancala::cli
