#include <algorithm>
#include <stdexcept>

#include <mancala/board/error.hpp>
#include <mancala/game/catalog.hpp>

#include "text/text.hpp"
#include "text/unicode.hpp"

namespace mancala {
namespace {

std::vector<std::string> all_names(const About& about) {
  std::vector<std::string> names = about.aliases;
  names.insert(names.end(), {about.name, about.title});
  if (!about.record_name.empty()) {
    names.push_back(about.record_name);
  }
  return support::names_of(names, support::letters_and_digits);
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
  defaults_ -= std::erase_if(definitions_, [&](const Definition& each) {
    // Its records could no longer name it.
    return std::ranges::count(names, support::letters_and_digits(each.about().name)) +
               std::ranges::count(names, support::letters_and_digits(each.about().record_name)) >
           0;
  });
  definitions_.push_back(definition);
  return *this;
}

Catalog& Catalog::make_defaults() {
  defaults_ = definitions_.size();
  return *this;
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
  return policies_[support::index_of(
      "policy", name,
      support::names_of(policies_, [](const Registered& each) { return each.policy.name(); }))];
}

const Definition* Catalog::find(std::string_view name) const {
  const auto found =
      std::ranges::find_if(definitions_.rbegin(), definitions_.rend(), [&](const Definition& each) {
        return std::ranges::count(all_names(each.about()), name) > 0;
      });
  return found == definitions_.rend() ? nullptr : &*found;
}

Variant Catalog::variant(std::string_view text) const {
  const std::size_t colon = text.find(':');
  const std::string name = support::folded(text.substr(0, colon));
  const Definition* definition = find(support::letters_and_digits(name));
  if (definition == nullptr) {
    std::vector<std::string> meant;
    for (const Definition& each : definitions_) {
      if (std::ranges::count(each.about().nicknames, name) > 0) {
        meant.push_back(support::quote(each.about().name));
      }
    }
    if (!meant.empty()) {
      throw InputError("unknown variant " + support::quote(name) + "; did you mean " +
                       support::listed(meant, "or") + '?');
    }
    throw InputError(support::unknown(
        "variant", name,
        support::names_of(definitions_, [](const Definition& each) { return each.about().name; })));
  }
  return Variant(*definition, colon == std::string_view::npos ? "" : text.substr(colon + 1));
}

Variant Catalog::assumed_variant() const {
  for (const Definition& definition : definitions_) {
    if (!definition.about().record_name.empty()) {
      return Variant(definition);
    }
  }
  throw InputError("no variant is named, and this program has none to assume");
}

}  // namespace mancala
