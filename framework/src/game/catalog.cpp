#include <algorithm>
#include <stdexcept>

#include <mancala/board/error.hpp>
#include <mancala/board/message.hpp>
#include <mancala/game/catalog.hpp>
#include <mancala/game/game_file.hpp>

#include "game_file/sheet.hpp"
#include "text/text.hpp"
#include "text/unicode.hpp"

namespace mancala {
namespace {

std::string tell_unknown(std::string_view game) {
  return tr("unknown variant {name}", {{"name", support::quote(game)}});
}

std::vector<std::string> all_names(const About& about) {
  std::vector<std::string> names = about.aliases;
  names.insert(names.end(), {about.name, about.title});
  if (!about.record_name.empty()) {
    names.push_back(about.record_name);
  }
  return support::names_of(names, support::letters_and_digits);
}

std::pair<std::string_view, std::string_view> name_and_options(std::string_view text) {
  const std::size_t colon = text.find(':');
  return {text.substr(0, colon), colon == std::string_view::npos ? "" : text.substr(colon + 1)};
}

/// A stored name spells out every option that the game then had.
Variant as_stored(const Definition& game, std::string_view options) {
  auto names = support::names_of(game.options(), &OptionInfo::name);
  names.insert(names.end(), {"pits", "seeds"});
  const std::size_t spelt_out = names.size();
  names.insert(names.end(), options.find("south=") == std::string_view::npos ? 0 : 1, "south");
  const auto parse = [&](std::string_view list) {
    return support::parse_settings(list, game.about().name, names);
  };
  const auto given = parse(options);
  const auto earlier = parse(game.about().earlier_defaults);
  const bool is_older = given.size() + earlier.size() == spelt_out &&
                        std::ranges::find_first_of(given, earlier, {}, &support::Setting::name,
                                                   &support::Setting::name) == given.end();
  return is_older ? Variant(game, game.about().earlier_defaults).with(options)
                  : Variant(game, options);
}

}  // namespace

Catalog& Catalog::add(const Definition& definition) {
  const std::vector<std::string> names = all_names(definition.about());
  for (const std::string& name : names) {
    if (const Definition* holder = find(name);
        holder != nullptr && holder >= definitions_.data() + defaults_) {
      throw std::invalid_argument("the catalog already has a game called " + support::quote(name));
    }
  }
  try {
    const Variant usual(definition);
  } catch (const InputError& error) {
    throw std::invalid_argument(definition.about().name + ": " + error.what());
  }
  const auto loses_its_name = [&](const Definition& each) {
    return std::ranges::count(names, support::letters_and_digits(each.about().name)) +
               std::ranges::count(names, support::letters_and_digits(each.about().record_name)) >
           0;
  };
  if (definition.file()) {
    std::ranges::copy_if(definitions_, std::back_inserter(displaced_), loses_its_name);
  }
  defaults_ -= std::erase_if(definitions_, loses_its_name);
  definitions_.push_back(definition);
  index_.clear();
  for (std::size_t place = 0; place < definitions_.size(); ++place) {
    note_names(place);
  }
  return *this;
}

Catalog& Catalog::add_default(const Definition& definition) {
  definitions_.push_back(definition);
  note_names(defaults_++);
  return *this;
}

void Catalog::note_names(std::size_t place) {
  for (const std::string& name : all_names(definitions_[place].about())) {
    index_[name] = place;
  }
}

Catalog& Catalog::add_policy(Registered entry) {
  const std::string name = entry.policy.name();
  if (std::ranges::any_of(policies_, [&](const Registered& each) {
        return support::folded(each.policy.name()) == support::folded(name);
      })) {
    throw std::invalid_argument("the catalog already has a policy called " + support::quote(name));
  }
  policies_.push_back(std::move(entry));
  return *this;
}

const Registered& Catalog::policy(std::string_view name) const {
  const auto name_of = [](const Registered& each) -> const std::string& {
    return each.policy.name();
  };
  // The shipped games ask for hundreds at every start, and spell each one exactly.
  const auto exact = std::ranges::find(policies_, name, name_of);
  return exact != policies_.end()
             ? *exact
             : policies_[support::index_of("policy", name, support::names_of(policies_, name_of))];
}

const Definition* Catalog::find(std::string_view name) const {
  const auto found = index_.find(support::letters_and_digits(name));
  return found == index_.end() ? nullptr : &definitions_[found->second];
}

const Definition* Catalog::namesake_of(const About& about) const {
  for (const std::string& name : all_names(about)) {
    if (const Definition* holder = find(name); holder != nullptr && !holder->gives_way()) {
      return holder;
    }
  }
  return nullptr;
}

Variant Catalog::variant(std::string_view text) const {
  const auto [path, options] = split_path(text);
  if (std::error_code unreadable;
      path.empty() && find(text) == nullptr &&
      std::filesystem::is_regular_file(std::string(text) + ".toml", unreadable)) {
    throw InputError(support::with_guesses(
        tell_unknown(text), std::array{support::quote(std::string(text) + ".toml")}));
  }
  return path.empty() ? named_variant(text) : Variant(load_game(path, *this), options);
}

Variant Catalog::named_variant(std::string_view text) const {
  const auto [name, options] = name_and_options(text);
  // Anyone may type the board alone, but a name that spells out more was copied from a stored one.
  const bool is_spelt_out = std::ranges::count(options, '=') > 2;
  return is_spelt_out ? as_stored(named(name), options) : Variant(named(name), options);
}

Variant Catalog::stored_variant(std::string_view text, std::string_view rules) const {
  const auto [name, options] = name_and_options(text);
  if (rules.empty()) {
    // A game from a file would have carried its rules, unless the record was typed.
    const auto displaced = std::ranges::find(
        displaced_, name, [](const Definition& each) { return each.about().name; });
    const bool is_spelt_out =
        options.starts_with("pits=") && options.find(",seeds=") != std::string_view::npos;
    return as_stored(displaced != displaced_.end() && is_spelt_out ? *displaced : named(name),
                     options);
  }
  // The catalog's own copy has the lessons too.
  if (const Definition* known = find(name);
      known != nullptr && known->file() && known->file()->rules == rules) {
    return Variant(*known, options);
  }
  try {
    return Variant(game_file::read_carried_rules(rules, *this), options);
  } catch (const InputError& error) {
    const std::string_view cause = error.what();
    throw InputError(
        tr("the rules that it carries cannot be used: {why}",
           {{"why", cause.substr(cause.starts_with("line ") ? cause.find(": ") + 2 : 0)}}));
  }
}

const Definition& Catalog::named(std::string_view name) const {
  const std::string plain = support::folded(name);
  if (const Definition* definition = find(plain)) {
    return *definition;
  }
  std::vector<std::string> meant;
  for (const Definition& each : definitions_) {
    if (std::ranges::count(each.about().nicknames, plain) > 0) {
      meant.push_back(support::quote(each.about().name));
    }
  }
  if (!meant.empty()) {
    throw InputError(support::with_guesses(tell_unknown(plain), meant));
  }
  throw InputError(support::with_advice(
      tell_unknown(plain), plain,
      support::names_of(definitions_, [](const Definition& each) { return each.about().name; })));
}

Variant Catalog::assumed_variant() const {
  for (const Definition& definition : definitions_) {
    if (!definition.about().record_name.empty()) {
      return Variant(definition);
    }
  }
  throw InputError(tr("no variant is named, and this program has none to assume"));
}

}  // namespace mancala
