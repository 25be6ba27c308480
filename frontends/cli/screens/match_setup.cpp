#include <algorithm>

#include <fmt/format.h>

#include <mancala/board/error.hpp>

#include "match/narration.hpp"
#include "match/setup.hpp"
#include "screens/conversations.hpp"
#include "screens/prompts.hpp"
#include "text/text.hpp"

namespace mancala::cli {
namespace {

struct Question {
  std::string title;
  std::string answer;
  std::function<void()> ask;
};

int ask_number(Console& console, const std::string& name, int usual, int most) {
  const std::string answer = ask_menu(console, fmt::format("{}, 1 to {} [{}]", name, most, usual));
  return answer.empty() ? usual : static_cast<int>(support::number_between(name, answer, 1, most));
}

bool ask_opponent(Console& console, app::Setup& setup) {
  std::vector<MenuItem> items;
  for (const app::Level& level : app::levels()) {
    items.push_back({std::to_string(items.size() + 1), level.title, level.description});
  }
  const About& about = setup.variant.about();
  const auto chosen =
      pick(console, fmt::format("{}: who is your opponent? {}", about.title, about.hard_warning),
           items, setup.level);
  setup.level = chosen.value_or(setup.level);
  return chosen.has_value();
}

void ask_board(Console& console, app::Setup& setup) {
  const std::vector<BoardSize> sizes = setup.sizes();
  std::vector<MenuItem> items;
  items.reserve(sizes.size() + 1);
  for (const BoardSize size : sizes) {
    items.push_back({std::to_string(items.size() + 1), app::tell_size(size)});
  }
  items.push_back({std::to_string(items.size() + 1), "Another size"});
  const BoardSize now = setup.variant.size();
  const auto chosen = pick(console, "Board", items,
                           static_cast<std::size_t>(std::ranges::find(sizes, now) - sizes.begin()));
  if (chosen == sizes.size()) {
    const int pits = ask_number(console, "Pits in a row", now.pits, max_pits);
    const int most = max_seeds / (2 * pits);
    setup.resize({pits, ask_number(console, "Seeds in a pit", std::min(now.seeds, most), most)});
  } else if (chosen) {
    setup.resize(sizes[*chosen]);
  }
}

void ask_option(Console& console, app::Setup& setup, const OptionInfo& option) {
  std::vector<MenuItem> items;
  std::size_t usual = 0;
  for (const OptionInfo::Choice& choice : option.choices) {
    usual = choice.name == setup.variant.choice(option).name ? items.size() : usual;
    items.push_back({std::to_string(items.size() + 1), choice.name, choice.meaning});
  }
  if (const auto chosen = pick(console, app::tell_option(option), items, usual)) {
    setup.variant = setup.variant.with(option.name + '=' + option.choices[*chosen].name);
  }
}

void ask_names(Console& console, app::Setup& setup) {
  for (const Side side : sides) {
    if (setup.players()[side].is_person()) {
      const std::string name =
          console.ask(fmt::format("{}'s name [{}]", name_of(side), setup.match().names()[side]));
      setup.names[side] = name.empty() ? setup.names[side] : name;
    }
  }
}

std::vector<Question> questions_about(Console& console, app::Setup& setup) {
  const app::Names names = setup.match().names();
  std::vector<Question> questions{
      {"Opponent", app::levels()[setup.level].title, [&] { ask_opponent(console, setup); }},
      {"Board", app::tell_size(setup.variant.size()), [&] { ask_board(console, setup); }},
      {"Names", names.south + " and " + names.north, [&] { ask_names(console, setup); }}};
  if (!setup.variant.traits().opens_together) {
    questions.push_back({"Who starts", names[setup.first], [&, names] {
                           if (const auto first = pick(console, "Who starts?",
                                                       {{"1", names.south}, {"2", names.north}},
                                                       static_cast<std::size_t>(setup.first))) {
                             setup.first = sides[*first];
                           }
                         }});
  }
  if (setup.variant.traits().has_rounds) {
    questions.push_back({"Rounds", std::to_string(setup.rounds), [&] {
                           setup.rounds =
                               ask_number(console, "Rounds", setup.rounds, app::most_rounds);
                         }});
  }
  for (const OptionInfo& option : setup.variant.definition().options()) {
    const OptionInfo::Choice& choice = setup.variant.choice(option);
    questions.push_back({app::tell_option(option), choice.name + ": " + choice.meaning,
                         [&] { ask_option(console, setup, option); }});
  }
  return questions;
}

}  // namespace

std::optional<app::Match> set_up_match(Console& console, const Variant& variant) {
  app::Setup setup(variant);
  if (!ask_opponent(console, setup)) {
    return std::nullopt;
  }
  for (;;) {
    const std::vector<Question> questions = questions_about(console, setup);
    std::vector<MenuItem> items{{"s", "Start"}};
    for (const Question& question : questions) {
      items.push_back({std::to_string(items.size()), question.title, question.answer});
    }
    const auto chosen =
        pick(console, variant.about().title + ": start, or change something first", items, 0);
    if (chosen.value_or(0) == 0) {
      return chosen ? std::optional(setup.match()) : std::nullopt;
    }
    try {
      questions[chosen.value_or(1) - 1].ask();
    } catch (const InputError& error) {
      say_error(console, error.what());
    }
  }
}

}  // namespace mancala::cli
