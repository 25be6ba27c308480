#include <fmt/format.h>

#include <mancala/board/error.hpp>
#include <mancala/board/message.hpp>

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
        console.ask(fmt::format("{} [{}]", field.title + wording::in_brackets(field.example),
                                support::printable(*field.text)));
    *field.text = typed.empty() ? *field.text : typed;
    return true;
  }
  if (field.is_number) {
    const int least = std::stoi(field.choices.front().name);
    const int most = std::stoi(field.choices.back().name);
    const std::string typed = ask_menu(
        console,
        tr("{title}: {least} to {most} [{answer}]",
           {{"title", field.title}, {"least", least}, {"most", most}, {"answer", field.answer()}}));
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

/// Lists the house rules or the other fields, under an item that leaves them. Returns false if the
/// player goes back instead.
bool review_form(Console& console, app::Setup& setup, bool house_rules) {
  for (;;) {
    std::vector<app::Field> form = setup.form();
    std::erase_if(form, [&](const app::Field& field) {
      return (field.part == app::Field::Part::house_rules) != house_rules;
    });
    std::vector<MenuItem> items{house_rules ? MenuItem{"d", tr("Done")}
                                            : MenuItem{"s", tr("Start")}};
    for (const app::Field& field : form) {
      const std::string answer = support::printable(field.answer()) +
                                 (field.detail().empty() || field.answer().empty() ? "" : ": ");
      items.push_back({std::to_string(items.size()), field.title,
                       (house_rules ? "" : answer) + field.detail()});
    }
    if (!house_rules) {
      items.push_back({"h", tr("House rules"), app::tell_variant(setup.variant())});
    }
    const Blanks game{{"game", app::tell_title(setup.variant().about())}};
    const auto chosen = pick(console,
                             house_rules ? tr("{game}: house rules", game)
                                         : tr("{game}: start, or change something first", game),
                             items, 0);
    if (chosen.value_or(0) == 0) {
      return chosen.has_value();
    }
    try {
      *chosen > form.size() ? review_form(console, setup, true)
                            : ask(console, form[*chosen - 1], form[*chosen - 1].title);
    } catch (const InputError& error) {
      say_error(console, error.what());
    }
  }
}

}  // namespace

std::optional<app::Match> set_up_match(Console& console, const Variant& variant,
                                       app::Profile& profile) {
  app::Setup setup(variant, profile.settings(), profile.roster());
  const About& about = variant.about();
  if (!ask(console, setup.form().front(),
           wording::paragraph(
               {tr("{game}: who is your opponent?", {{"game", app::tell_title(about)}}),
                tr(about.hard_warning)}))) {
    return std::nullopt;
  }
  while (review_form(console, setup, false)) {
    try {
      app::Match match = setup.match();
      setup.remember();
      return match;
    } catch (const InputError& error) {
      say_error(console, error.what());
    }
  }
  return std::nullopt;
}

}  // namespace mancala::cli
