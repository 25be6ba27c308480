#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "match/match.hpp"
#include "saves/settings.hpp"

namespace mancala::app {

/// One question of a form. It has choices, or else it is a line of text.
struct Field {
  /// The detail of a house rule is a sentence that needs no title.
  enum class Part : std::uint8_t { opponent, match, house_rules };

  struct Choice {
    std::string name;
    std::string detail{};
  };

  std::string key;  ///< The same in every language.
  std::string title;
  std::vector<Choice> choices{};
  std::size_t chosen = 0;
  std::function<void(std::size_t)> choose{};  ///< May throw `InputError`.
  bool is_number = false;                     ///< The choices are a run of numbers.
  std::string* text = nullptr;
  Part part = Part::match;
  std::string example{};  ///< What a line of text might be.

  /// The chosen name, or the text.
  [[nodiscard]] const std::string& answer() const {
    return text != nullptr ? *text : choices[chosen].name;
  }
  [[nodiscard]] std::string detail() const {
    return text != nullptr ? example : choices[chosen].detail;
  }
};

/// What a menu asks before a match. The person who sets it up is South.
class Setup {
 public:
  /// Starts from the answers last given for this game, but for any options that `variant` has.
  Setup(const Variant& variant, Settings& settings, const Roster& roster = {});

  /// The questions as they stand, the opponent first. An answer outdates them all.
  [[nodiscard]] std::vector<Field> form();

  [[nodiscard]] const Variant& variant() const { return variant_; }
  /// The game's warning about Hard, if it has one and Hard is chosen.
  [[nodiscard]] std::string warning() const;
  [[nodiscard]] Position start() const { return deal_.start(variant_, first_); }
  /// Throws `InputError` if the clock cannot be read, or there would be nothing to play.
  [[nodiscard]] Match match() const;
  /// Every answer as text, and back. `restore` throws `InputError` for rules that the game lacks.
  [[nodiscard]] std::map<std::string, std::string> answers();
  void restore(const std::map<std::string, std::string>& answers);
  /// Keeps the opponent, the names and the rules for next time.
  void remember() const;

 private:
  [[nodiscard]] PlayerSpec opponent() const;
  [[nodiscard]] BySide<PlayerSpec> players() const;
  [[nodiscard]] Names names() const;
  [[nodiscard]] std::string key(std::string_view answer) const;
  [[nodiscard]] std::string rules() const;
  [[nodiscard]] std::string rules_key() const;
  void recall_rules();
  void recall_opponent();
  void ask_of_players(std::vector<Field>& fields);
  void ask_of_deal(std::vector<Field>& fields);
  void ask_of_rounds(std::vector<Field>& fields);
  void ask_of_rules(std::vector<Field>& fields);
  void resize(int pits, int seeds);

  Variant variant_;
  Settings* settings_;
  std::vector<Opponent> opponents_;
  std::size_t opponent_ =
      usual_opponent;  ///< Among `opponents_`, or just past them for the ladder.
  int level_ = 1;
  BySide<std::string> names_;  ///< May be empty.
  Side first_ = Side::south;
  int rounds_ = 1;
  Deal deal_;
  Format format_;
  std::string clock_;  ///< As it is typed.
};

/// Makes the set-up of that game start from this opponent.
void remember_opponent(Settings& settings, const Variant& variant, const PlayerSpec& opponent);

}  // namespace mancala::app
