#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "screens/board_screen.hpp"
#include "screens/menu.hpp"
#include "screens/terminal.hpp"

namespace mancala::cli {

/// Prints what changes on a screen with a board, and turns typed lines into its actions.
class TableTalk {
 public:
  TableTalk(Terminal& terminal, screens::BoardScreen& screen);
  TableTalk(const TableTalk&) = delete;
  TableTalk& operator=(const TableTalk&) = delete;
  virtual ~TableTalk() = default;

  /// Until another screen is in front, or this one has no board.
  void run();

 protected:
  /// A command, which is the same in every language.
  struct Word {
    std::string name;
    std::string help;
    std::function<void()> obey{};
    /// In place of `obey`, for one that takes the rest of the line.
    std::function<void(const std::string&)> obey_with{};
  };

  /// Tells of what has just happened. The board comes later, once it is at rest.
  virtual void tell_news();
  /// What is said under the board.
  virtual void tell_state();
  /// Whether to press the main button unasked: what has been printed can be read at leisure.
  [[nodiscard]] virtual bool goes_on() const { return !table().ending; }
  /// The controls that only `help` names.
  [[nodiscard]] virtual std::vector<screens::Control> menu() const { return table().menu; }
  /// The controls that the prompt names.
  [[nodiscard]] virtual std::vector<screens::Control> offers() const;

  virtual bool press(const screens::Control& control);
  void show();
  void show_again() { shown_.clear(); }
  /// Says those of the screen's lines that are new.
  void tell_lines();
  /// The screen's lines are no news.
  void skip_lines();

  [[nodiscard]] Terminal& terminal() const { return *terminal_; }
  [[nodiscard]] Console& console() const { return terminal_->console(); }
  [[nodiscard]] const screens::Table& table() const { return table_.value(); }
  [[nodiscard]] const Game& game() const { return screen_->game(); }
  [[nodiscard]] std::vector<Word>& words() { return words_; }

 private:
  bool look();
  [[nodiscard]] std::string appearance() const;
  [[nodiscard]] std::string prompt() const;
  std::optional<std::string> read(const std::string& prompt);
  std::vector<MenuItem> controls();
  void obey(const std::string& line);
  void play(const std::string& line);
  bool ask_question();
  void help();

  Terminal* terminal_;
  screens::BoardScreen* screen_;
  std::optional<screens::Table> table_;  ///< Nothing once the conversation is over.
  std::vector<Word> words_;
  std::string title_;
  std::string shown_;
  std::vector<std::string> said_;
  bool has_worked_ = false;  ///< Since the last action.
};

}  // namespace mancala::cli
