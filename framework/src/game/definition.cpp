#include <algorithm>
#include <set>
#include <stdexcept>

#include <mancala/detail/options.hpp>
#include <mancala/game/definition.hpp>

#include "text/text.hpp"

namespace mancala {
namespace {

/// Names must survive being typed, folded and written to a record.
void check_name(std::string_view kind, const std::string& name, std::set<std::string>& taken) {
  const auto allowed = [](char c) {
    return (c >= 'a' && c <= 'z') || support::is_digit(c) || c == '-';
  };
  const std::string what = std::string(kind) + " " + support::quote(name);
  if (name.empty() || !std::ranges::all_of(name, allowed)) {
    throw std::invalid_argument(what + " must be made of lower-case letters, digits and hyphens");
  }
  if (!taken.insert(name).second) {
    throw std::invalid_argument(what + " is used twice");
  }
}

}  // namespace

Definition::Definition(About about, std::vector<OptionInfo> options,
                       detail::ChooseRules choose_rules, std::optional<GameFile> file) {
  std::set<std::string> games;
  check_name("the game's name", about.name, games);
  std::set<std::string> option_names{"pits", "seeds"};
  for (const OptionInfo& option : options) {
    check_name("the option name", option.name, option_names);
    std::set<std::string> choice_names;
    for (const OptionInfo::Choice& choice : option.choices) {
      check_name("the choice", choice.name, choice_names);
    }
  }
  if (about.title.empty()) {
    about.title = about.name;
  }
  data_ = std::make_shared<const Data>(
      Data{std::move(about), std::move(options), std::move(choose_rules), std::move(file)});
}

}  // namespace mancala
