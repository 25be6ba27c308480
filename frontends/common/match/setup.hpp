#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <vector>

#include "match/match.hpp"

namespace mancala::app {

/// One question of a form. It has choices, or else it is a line of text.
struct Field {
  struct Choice {
    std::string name;
    std::string detail{};
  };

  std::string title;
  std::vector<Choice> choices{};
  std::size_t chosen = 0;
  std::function<void(std::size_t)> choose{};  ///< May throw `InputError`.
  bool is_number = false;                     ///< The choices are a run of numbers.
  std::string* text = nullptr;

  /// The chosen name, or the text.
  [[nodiscard]] const std::string& answer() const {
    return text != nullptr ? *text : choices[chosen].name;
  }
  [[nodiscard]] std::string detail() const { return text != nullptr ? "" : choices[chosen].detail; }
};

/// What a menu asks before a match. The person who sets it up is South.
class Setup {
 public:
  /// A game that is given with no options gets those that it wants in a menu.
  explicit Setup(const Variant& variant)
      : variant_(variant.with(variant.name() == variant.about().name ? variant.about().menu_options
                                                                     : "")) {}

  /// The questions as they stand, the opponent first. An answer outdates them all.
  [[nodiscard]] std::vector<Field> form();

  [[nodiscard]] const Variant& variant() const { return variant_; }
  /// The game's warning about Hard, if it has one and Hard is chosen.
  [[nodiscard]] std::string warning() const;
  [[nodiscard]] Match match() const;

 private:
  [[nodiscard]] BySide<Player> players() const;
  void ask_of_players(std::vector<Field>& fields);
  void ask_of_rules(std::vector<Field>& fields);
  void resize(int pits, int seeds);

  Variant variant_;
  std::size_t level_ = usual_level;  ///< Among `levels()`.
  Names names_;                      ///< May be empty.
  Side first_ = Side::south;
  int rounds_ = 1;
};

}  // namespace mancala::app
