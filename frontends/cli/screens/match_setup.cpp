#include <fmt/format.h>

#include <mancala/board/error.hpp>

#include "play/setup.hpp"
#include "screens/conversations.hpp"
#include "screens/prompts.hpp"
#include "text/text.hpp"
#include "text/unicode.hpp"

namespace mancala::cli {

namespace {

/// Returns false if the player goes back.
bool ask(Console& console, const app::Field& field, const std::string& heading) {
  if (field.text != nullptr) {
    const std::string typed =
        console.ask(fmt::format("{} [{}]", field.title, support::printable(*field.text)));
    *field.text = typed.empty() ? *field.text : typed;
    return true;
  }
  if (field.is_number) {
    const int least = std::stoi(field.choices.front().name);
    const int most = std::stoi(field.choices.back().name);
    const std::string typed = ask_menu(
        console, fmt::format("{}, {} to {} [{}]", field.title, least, most, field.answer()));
    field.choose(static_cast<std::size_t>(
        support::number_between(field.title, typed.empty() ? field.answer() : typed, least, most) -
        least));
    return true;
  }
  std::vector<MenuItem> items;
  items.reserve(field.choices.size());
  for (const app::Field::Choice& choice : field.choices) {
    items.push_back({std::to_string(items.size() + 1), choice.name, choice.detail});
  }
  const auto chosen = pick(console, heading, items, field.chosen);
  if (chosen) {
    field.choose(*chosen);
  }
  return chosen.has_value();
}

}  // namespace

std::optional<app::Match> set_up_match(Console& console, const Variant& variant,
                                       app::Settings& settings) {
  app::Setup setup(variant, settings);
  const About& about = variant.about();
  if (!ask(console, setup.form().front(),
           fmt::format("{}: who is your opponent? {}", about.title, about.hard_warning))) {
    return std::nullopt;
  }
  for (;;) {
    const std::vector<app::Field> form = setup.form();
    std::vector<MenuItem> items{{"s", "Start"}};
    for (const app::Field& field : form) {
      items.push_back({std::to_string(items.size()), field.title,
                       support::printable(field.answer()) + (field.detail().empty() ? "" : ": ") +
                           field.detail()});
    }
    const auto chosen = pick(console, about.title + ": start, or change something first", items, 0);
    if (!chosen) {
      return std::nullopt;
    }
    if (*chosen == 0) {
      setup.remember();
      return setup.match();
    }
    try {
      ask(console, form[*chosen - 1], form[*chosen - 1].title);
    } catch (const InputError& error) {
      say_error(console, error.what());
    }
  }
}

}  // namespace mancala::cli
