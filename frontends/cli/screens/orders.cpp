#include "screens/orders.hpp"

#include <fmt/format.h>

#include <mancala/board/error.hpp>
#include <mancala/board/message.hpp>
#include <mancala/board/notation.hpp>

#include "screens/choosing.hpp"
#include "screens/conversations.hpp"
#include "screens/prompts.hpp"
#include "terminal/board_view.hpp"
#include "terminal/progress.hpp"
#include "text/text.hpp"
#include "text/unicode.hpp"
#include "work/thinker.hpp"

namespace mancala::cli {

namespace {

class Order {
 public:
  Order(Console& console, app::Controller& controller, std::string_view argument)
      : console_(&console), controller_(&controller), argument_(argument) {}

  Sequel carry_out(std::string_view given) {
    const auto& words = vocabulary();
    const auto found =
        std::ranges::find(words, given == "?" ? "help" : support::folded(given), &Word::name);
    if (found == words.end()) {
      throw InputError(
          support::with_advice(tr("unknown command {name}", {{"name", support::quote(given)}}),
                               given, support::names_of(words, &Word::name)));
    }
    const Word& word = *found;
    if (!argument_.empty() && word.name != "save" && word.name != "arrange" && word.name != "why") {
      throw InputError(tr("{command} takes nothing after it", {{"command", word.name}}));
    }
    (this->*word.act)();
    return sequel_;
  }

 private:
  struct Word {
    std::string name;
    std::string help;
    void (Order::*act)();
  };

  static const std::vector<Word>& vocabulary() {
    static const std::vector<Word> words{
        {"hint", phrase("show a good move, without playing it"), &Order::hint},
        {"why", phrase("explain the last moves in full; why 12 shows move 12 again"),
         &Order::explain},
        {"finish", phrase("take the last seeds, when they are all yours"), &Order::finish},
        {"undo", phrase("go back to your last choice"), &Order::undo},
        {"redo", phrase("go forward again"), &Order::redo},
        {"swap", phrase("exchange sides, when the pie rule offers it"), &Order::swap},
        {"arrange", phrase("arrange 4 4 0 ... sets out your own seeds, where the game allows it"),
         &Order::arrange},
        {"board", phrase("show the board"), &Order::show},
        {"moves", phrase("list the moves so far"), &Order::list_moves},
        {"rules", phrase("show the rules"), &Order::rules},
        {"review", phrase("look for the mistakes in this game"), &Order::review},
        {"save", phrase("save FILE writes a record of the game"), &Order::save},
        {"saves", phrase("show or change where the game is saved"), &Order::saves},
        {"resign", phrase("give up the match"), &Order::resign},
        {"new", phrase("start a new match with the same players"), &Order::restart},
        {"help", phrase("show this list"), &Order::help},
        {"menu", phrase("leave the game"), &Order::leave},
        {"quit", phrase("leave the program"), &Order::quit}};
    return words;
  }

  [[nodiscard]] const app::Match& match() const { return controller_->match(); }
  [[nodiscard]] const Game& game() const { return controller_->game(); }

  void show() { sequel_ = Sequel::show_board; }

  /// A script is not asked.
  bool is_sure(std::string_view question) {
    return !console_->has_keyboard() || console_->confirm(question, false);
  }

  void require_play() const {
    if (match().round_is_over()) {
      throw InputError(tr("the game is over"));
    }
  }

  void require_help() const {
    if (!controller_->allows_help()) {
      throw InputError(tr("there is no help in a game with clocks"));
    }
  }

  void hint() {
    require_play();
    const Pick move = app::Thinker(controller_->profile().folders(), {})
                          .work(app::hint_job(*controller_))
                          .move.value()
                          .pick();
    show_board(*console_, game(), match().names(), {.hint = move});
    console_->say(tr("Hint: {advice}",
                     {{"advice", wording::paragraph({wording::tell_hint(game(), move),
                                                     wording::tell_preview(game(), move)})}}),
                  Style::mark);
  }

  void explain() {
    const std::vector<ListedMove> listed = listed_moves(game());
    if (listed.empty()) {
      throw InputError(tr("no move has been played yet"));
    }
    const auto number = argument_.empty()
                            ? 0
                            : support::number_between(tr("the move's number"), argument_,
                                                      listed.front().number, listed.back().number);
    const std::size_t recent = wording::latest_runs(game(), listed.size()).front().first;
    for (std::size_t count = 1; count <= listed.size(); ++count) {
      if (number == 0 ? count >= recent : listed[count - 1].number == number) {
        if (number != 0) {
          show_board(*console_, Game(game().variant(), game().position_after(count - 1)),
                     match().names());
        }
        console_->row(listed[count - 1].label() + "  ",
                      wording::tell_move(game(), count, match().names()));
      }
    }
    sequel_ = number == 0 ? Sequel::nothing : Sequel::show_board;
  }

  void finish() {
    controller_->finish_game();
    sequel_ = Sequel::show_board;
  }

  void swap() {
    require_play();
    controller_->choose(Pick::swap(*controller_->chooser()));
    sequel_ = Sequel::tell_move;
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
        counts.push_back(
            static_cast<int>(support::number_between(tr("a count"), word, 0, max_seeds)));
      }
    }
    controller_->arrange(side, counts);
    if (controller_->can_arrange(other(side)) && side == controller_->chooser()) {
      console_->say(tr("{who} may do the same: arrange {side}, and the counts.",
                       {{"who", match().names()[other(side)]},
                        {"side", support::folded(name_of(other(side)))}}));
    }
    sequel_ = Sequel::show_board;
  }

  void undo() {
    require_help();
    if (!controller_->can_undo()) {
      throw InputError(tr("there is nothing to undo"));
    }
    controller_->undo();
    sequel_ = Sequel::show_board;
  }

  void redo() {
    if (!controller_->can_redo()) {
      throw InputError(tr("there is nothing to redo"));
    }
    controller_->redo();
    sequel_ = Sequel::show_board;
  }

  void list_moves() {
    console_->say(game().moves().empty() ? tr("No moves yet.")
                                         : app::tell_moves(listed_moves(game())));
    console_->say(tr("Position: {position}", {{"position", to_string(game().position())}}));
  }

  void rules() { show_rules(*console_, game().variant()); }

  void review() {
    require_help();
    const Review found = [&] {
      Progress progress;
      return app::review_game(game(), controller_->profile().folders(), usual_review_limits,
                              {{}, [&](double done) { progress.bar(tr("reviewing"), done); }});
    }();
    Record record = match().records().back();
    for (const Side side : sides) {
      record.tags[std::string(name_of(side))] = match().names()[side];
    }
    show_review(*console_, record, found);
  }

  void save() {
    if (argument_.empty()) {
      throw InputError(tr("say where, as in: save game.ogn"));
    }
    const std::filesystem::path file = app::typed_path(argument_);
    const std::string shown = support::printable(file.string());
    if (const std::string question = controller_->record_file().question_for(file);
        !question.empty() && !console_->confirm(question, false)) {
      console_->say(tr("Nothing was written."));
      return;
    }
    controller_->record_file().save(file, match().records_to_keep());
    console_->say(tr("The record is in {file}", {{"file", shown}}));
  }

  void saves() {
    save_options(*console_, controller_->profile());
    sequel_ = Sequel::show_board;
  }

  void resign() {
    require_play();
    if (is_sure(app::ask_to_resign(match().names(), controller_->resigner()))) {
      controller_->resign();
      sequel_ = Sequel::show_board;
    }
  }

  void restart() {
    if (match().winner() || !controller_->is_under_way() ||
        is_sure(tr("Leave this game unfinished?"))) {
      controller_->start_afresh();
      sequel_ = Sequel::introduce;
    }
  }

  void help() {
    console_->say(wording::paragraph({tell_how_to_move(game().variant()), tr("Or one of these:")}));
    for (const Word& word : vocabulary()) {
      const bool applies = word.name == "arrange"
                               ? game().variant().traits().may_be_arranged
                               : word.name != "swap" || game().variant().has_swap();
      if (applies) {
        console_->row(fmt::format("  {:<8}", word.name), tr(word.help));
      }
    }
  }

  void leave() { sequel_ = Sequel::leave; }

  void quit() {
    leave();
    throw Quit();
  }

  Console* console_;
  app::Controller* controller_;
  std::string argument_;
  Sequel sequel_ = Sequel::nothing;
};

}  // namespace

Sequel obey(Console& console, app::Controller& controller, std::string_view line) {
  line = support::trim(line);
  const std::string_view word = support::words(line).front();
  return Order(console, controller, support::trim(line.substr(word.size()))).carry_out(word);
}

}  // namespace mancala::cli
