#include <algorithm>
#include <system_error>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <mancala/board/error.hpp>
#include <mancala/board/notation.hpp>

#include "screens/choosing.hpp"
#include "screens/conversations.hpp"
#include "screens/prompts.hpp"
#include "terminal/board_view.hpp"
#include "terminal/progress.hpp"
#include "text/text.hpp"
#include "text/unicode.hpp"

namespace mancala::cli {
namespace {

/// The conversation during a match.
class Table {
 public:
  Table(Console& console, app::Controller& controller)
      : console_(&console), controller_(&controller) {}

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
        after_choice(controller_->finish_thinking());
      }
    }
  }

 private:
  struct Word {
    std::string name;
    std::string help;
    void (Table::*act)();
  };

  static const std::vector<Word>& vocabulary() {
    static const std::vector<Word> words{
        {"hint", "show a good move, without playing it", &Table::hint},
        {"undo", "go back to your last choice", &Table::undo},
        {"redo", "go forward again", &Table::redo},
        {"swap", "exchange sides, when the pie rule offers it", &Table::swap},
        {"arrange", "arrange 4 4 0 ... sets out your own seeds, where the game allows it",
         &Table::arrange},
        {"board", "show the board", &Table::show},
        {"moves", "list the moves so far", &Table::list_moves},
        {"rules", "show the rules", &Table::rules},
        {"review", "look for the mistakes in this game", &Table::review},
        {"save", "save FILE writes a record of the game", &Table::save},
        {"saves", "show or change where the game is saved", &Table::saves},
        {"resign", "give up the match", &Table::resign},
        {"new", "start a new match with the same players", &Table::restart},
        {"help", "show this list", &Table::help},
        {"menu", "leave the game", &Table::leave},
        {"quit", "leave the program", &Table::quit}};
    return words;
  }

  [[nodiscard]] const app::Match& match() const { return controller_->match(); }
  [[nodiscard]] const Game& game() const { return controller_->game(); }
  [[nodiscard]] const app::Autosave& autosave() const { return controller_->profile().autosave(); }

  void introduce() {
    const app::Names names = match().names();
    console_->say();
    console_->say(fmt::format("{}: {} against {}{}", app::tell_variant(game().variant()),
                              names.south, names.north,
                              match().rounds > 1 ? fmt::format(", round {} of {}",
                                                               match().games.size(), match().rounds)
                                                 : ""),
                  Style::strong);
    if (match().has_person() && !std::exchange(introduced_, true)) {
      console_->say(tell_how_to_move(game().variant()) + " Or type help.");
    }
    if (controller_->can_arrange(Side::south) || controller_->can_arrange(Side::north)) {
      console_->say(
          "To set out your seeds your own way first, type arrange and a count for each of your "
          "pits, front row first.");
    }
    if (const std::string told =
            app::tell_refill(match()) + narrate(game(), game().moves().size(), names);
        !told.empty()) {
      console_->say(told);
    }
    board_is_due_ = true;
  }

  void show() {
    show_board(*console_, game(), match().names(), {.stopped = match().round_is_over()});
    if (match().round_is_over()) {
      show_ending(*console_, app::tell_ending(match()));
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

  void after_choice(bool moved) {
    if (moved) {
      console_->say(narrate(game(), game().moves().size(), match().names()));
    }
    // The computer's earned moves are told one after another, with the board after the last.
    board_is_due_ = match().round_is_over() ||
                    (moved && (controller_->awaits_person() ||
                               game().moves().back().turn() != game().position().turn()));
  }

  /// The time that the answer takes is the player's, even if the input ends.
  std::string ask_chooser(Side side) {
    const bool hidden = controller_->choice_is_secret();
    const auto clock = controller_->clock();
    const std::string times =
        clock ? fmt::format("; {} against {}", app::tell_clock(clock->left[side]),
                            app::tell_clock(clock->left[other(side)]))
              : "";
    try {
      return console_->ask(
          fmt::format("{} ({}{}{})", match().names()[side], tell_choices(game(), side), times,
                      hidden ? "; typing is hidden" : ""),
          hidden);
    } catch (const Quit&) {
      is_in_time();
      throw;
    }
  }

  bool is_in_time() {
    const bool in_time = controller_->pass_time(
        std::chrono::round<Milliseconds>(std::exchange(turn_time_, {}).elapsed()));
    board_is_due_ = board_is_due_ || !in_time;
    return in_time;
  }

  /// Several moves on one line are played in turn, for as long as a person is to move.
  void play_typed(const std::string& line) {
    require_play();
    for (const std::string_view word : support::words(line)) {
      if (!controller_->awaits_person()) {
        throw InputError(support::quote(word) + " was not played: it is not your turn");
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
    const std::string line = side ? ask_chooser(*side) : console_->ask("Play again? [Y/n]");
    if (!is_in_time()) {
      return;
    }
    try {
      if (!side && answer_rematch(support::folded(line))) {
        return;
      }
      if (!line.empty() && std::ranges::all_of(support::words(line), [&](std::string_view word) {
            return MoveDraft::is_move(game(), word);
          })) {
        play_typed(line);
      } else if (!line.empty()) {
        const std::string_view word = support::words(line).front();
        argument_ = support::trim(std::string_view(line).substr(word.size()));
        obey(word);
      }
    } catch (const InputError& error) {
      say_error(*console_, error.what());
    } catch (const std::system_error& error) {
      say_error(*console_, error.what());
    }
  }

  bool answer_rematch(const std::string& answer) {
    left_ = answer == "n" || answer == "no";
    if (answer.empty() || answer == "y" || answer == "yes" || answer == "again" ||
        answer == "play again") {
      controller_->play_on();
      introduce();
      return true;
    }
    return left_;
  }

  void obey(std::string_view given) {
    const auto& words = vocabulary();
    const Word& word = words[support::index_of("command", given == "?" ? "help" : given,
                                               support::names_of(words, &Word::name))];
    if (!argument_.empty() && word.name != "save" && word.name != "arrange") {
      throw InputError(word.name + " takes nothing after it");
    }
    (this->*word.act)();
  }

  /// A script is not asked.
  bool is_sure(std::string_view question) {
    return !console_->has_keyboard() || console_->confirm(question, false);
  }

  void require_play() const {
    if (match().round_is_over()) {
      throw InputError("the game is over");
    }
  }

  void require_help() const {
    if (!controller_->allows_help()) {
      throw InputError("there is no help in a game with clocks");
    }
  }

  void hint() {
    require_play();
    const Pick move = controller_->hint().take();
    show_board(*console_, game(), match().names(), {.hint = move});
    console_->say(fmt::format("Hint: {} {}", wording::tell_hint(game(), move),
                              wording::tell_preview(game(), move)),
                  Style::mark);
  }

  void swap() {
    require_play();
    after_choice(controller_->choose(Pick::swap(*controller_->chooser())));
  }

  /// A side may come first, for the player who is not to move.
  void arrange() {
    require_play();
    std::ranges::replace_if(argument_, [](char c) { return c == ',' || c == '-'; }, ' ');
    Side side = *controller_->chooser();
    std::vector<int> counts;
    for (const std::string_view word : support::words(argument_)) {
      if (const std::string name = support::folded(word); name == "south" || name == "north") {
        side = name == "south" ? Side::south : Side::north;
      } else {
        counts.push_back(static_cast<int>(support::number_between("a count", word, 0, max_seeds)));
      }
    }
    controller_->arrange(side, counts);
    if (controller_->can_arrange(other(side)) && side == controller_->chooser()) {
      console_->say(fmt::format("{} may do the same: arrange {}, and the counts.",
                                match().names()[other(side)],
                                support::folded(name_of(other(side)))));
    }
    board_is_due_ = true;
  }

  void undo() {
    require_help();
    if (!controller_->can_undo()) {
      throw InputError("there is nothing to undo");
    }
    controller_->undo();
    board_is_due_ = true;
  }

  void redo() {
    if (!controller_->can_redo()) {
      throw InputError("there is nothing to redo");
    }
    controller_->redo();
    board_is_due_ = true;
  }

  void list_moves() {
    console_->say(game().moves().empty() ? "No moves yet." : app::tell_moves(listed_moves(game())));
    console_->say("Position: " + to_string(game().position()));
  }

  void rules() { show_rules(*console_, game().variant()); }

  void review() {
    require_help();
    const Review found = [&] {
      Progress progress;
      return app::review_game(game(), controller_->profile().folders(), usual_review_limits,
                              {{}, [&](double done) { progress.bar("reviewing", done); }});
    }();
    Record record = match().records().back();
    for (const Side side : sides) {
      record.tags[std::string(name_of(side))] = match().names()[side];
    }
    show_review(*console_, record, found);
  }

  void save() {
    if (argument_.empty()) {
      throw InputError("say where, as in: save game.ogn");
    }
    const std::filesystem::path file = app::typed_path(argument_);
    const std::string shown = support::printable(file.string());
    if (const std::string question = controller_->record_file().question_for(file);
        !question.empty() && !console_->confirm(question, false)) {
      console_->say("Nothing was written.");
      return;
    }
    controller_->record_file().save(file, match().records_to_keep());
    console_->say("The record is in " + shown);
  }

  void saves() {
    save_options(*console_, controller_->profile());
    board_is_due_ = true;
  }

  void resign() {
    require_play();
    if (is_sure("Give up this match?")) {
      controller_->resign();
      board_is_due_ = true;
    }
  }

  void restart() {
    if (match().winner() || !controller_->is_under_way() ||
        is_sure("Leave this game unfinished?")) {
      controller_->start_afresh();
      introduce();
    }
  }

  void help() {
    console_->say(tell_how_to_move(game().variant()) + " Or one of these:");
    for (const Word& word : vocabulary()) {
      const bool applies = word.name == "arrange"
                               ? game().variant().traits().may_be_arranged
                               : word.name != "swap" || game().variant().has_swap();
      if (applies) {
        console_->row(fmt::format("  {:<8}", word.name), word.help);
      }
    }
  }

  void leave() { left_ = true; }

  void quit() {
    leave();
    throw Quit();
  }

  Console* console_;
  app::Controller* controller_;
  std::string argument_;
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
