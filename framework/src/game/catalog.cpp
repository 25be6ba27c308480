#include <stdexcept>

#include <mancala/board/error.hpp>
#include <mancala/game/catalog.hpp>

#include "text/text.hpp"

namespace mancala {
namespace {

std::vector<std::string> all_names(const About& about) {
  std::vector<std::string> names = about.aliases;
  names.insert(names.end(), {about.name, about.title});
  if (!about.record_name.empty()) {
    names.push_back(about.record_name);
  }
  return support::names_of(names, support::folded);
}

}  // namespace

Catalog& Catalog::add(const Definition& definition) {
  for (const std::string& name : all_names(definition.about())) {
    if (find(name) != nullptr) {
      throw std::invalid_argument("the catalog already has a game called " + support::quote(name));
    }
  }
  try {
    const Variant usual(definition);
  } catch (const InputError& error) {
    throw std::invalid_argument(definition.about().name + ": " + error.what());
  }
  definitions_.push_back(definition);
  return *this;
}

const Definition* Catalog::find(std::string_view name) const {
  for (const Definition& definition : definitions_) {
    for (const std::string& known : all_names(definition.about())) {
      if (known == name) {
        return &definition;
      }
    }
  }
  return nullptr;
}

Variant Catalog::variant(std::string_view text) const {
  const std::size_t colon = text.find(':');
  const std::string name = support::folded(text.substr(0, colon));
  const Definition* definition = find(name);
  if (definition == nullptr) {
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
