#include "play/setup.hpp"

#include <algorithm>
#include <span>

#include <fmt/format.h>

#include <mancala/board/error.hpp>
#include <mancala/board/message.hpp>

#include "match/narration.hpp"
#include "text/text.hpp"

namespace mancala::app {

namespace {

constexpr int most_head_start_offered = 12;
/// Reads minutes, and perhaps the seconds that each move adds: `5`, `2.5` or `5+3`.
std::optional<Clock> clock_of(std::string text) {
  std::erase(text, ' ');
  std::ranges::replace(text, ',', '.');
  if (text.empty() || text == "0" || support::folded(text) == "none") {
    return std::nullopt;
  }
  try {
    const TimeControl in_seconds = TimeControl::parse(text);
    return Clock(
        TimeControl::parse(to_string(TimeControl{in_seconds.base * 60, in_seconds.increment})));
  } catch (const InputError&) {
    throw InputError(
        tr("give the clock in minutes, as in 5, or 5+3 to add 3 seconds for each move"));
  }
}

Field number_field(std::string key, std::string title, int value, std::pair<int, int> range,
                   const std::function<std::string(int)>& detail,
                   const std::function<void(int)>& set) {
  const int least = range.first;
  Field field{.key = std::move(key),
              .title = std::move(title),
              .chosen = static_cast<std::size_t>(std::min(value, range.second) - least),
              .choose = [set, least](std::size_t index) { set(static_cast<int>(index) + least); },
              .is_number = true};
  for (int number = least; number <= range.second; ++number) {
    field.choices.push_back({std::to_string(number), detail(number)});
  }
  return field;
}

/// "Usually 4; also 3, 5 or 6."
std::string tell_usual(const About& about, int BoardSize::* measure) {
  std::vector<std::string> others;
  for (const BoardSize size : about.other_sizes) {
    const std::string number = std::to_string(size.*measure);
    if (size.*measure != about.size.*measure && std::ranges::count(others, number) == 0) {
      others.push_back(number);
    }
  }
  const Blanks blanks{{"usual", about.size.*measure}, {"others", support::any_listed(others)}};
  return others.empty() ? tr("Usually {usual}.", blanks)
                        : tr("Usually {usual}; also {others}.", blanks);
}

}  // namespace

Setup::Setup(const Variant& variant, Settings& settings, const Roster& roster)
    : variant_(variant),
      settings_(&settings),
      opponents_(opponents(roster)),
      format_(usual_format(variant)) {
  if (variant.name() == variant.about().name) {
    recall_rules();
  }
  recall_opponent();
  for (const Side side : sides) {
    names_[side] = settings.get(key(name_of(side)));
  }
}

std::string Setup::key(std::string_view answer) const {
  return fmt::format("{}/{}", variant_.about().name, support::folded(answer));
}

/// What was chosen for a game file is forgotten when the file's own rules change.
std::string Setup::rules_key() const {
  return key(variant_.definition().file() ? "rules of " + Variant(variant_.definition()).key()
                                          : "rules");
}

void Setup::recall_rules() {
  const Variant usual = variant_;
  try {
    // Rules that were remembered before a default changed leave that option out.
    if (const std::string rules = settings_->get(rules_key(), "?"); rules != "?") {
      variant_ = variant_.with(variant_.about().earlier_defaults).with(rules);
    }
    for (const OptionInfo& option : variant_.definition().options()) {
      if (option.is_hidden) {
        variant_ = variant_.with(option.name + '=' + option.choices.front().name);
      }
    }
  } catch (const InputError&) {
    variant_ = usual;  // The game no longer has those options, and the form shows what it has.
  }
}

void Setup::recall_opponent() {
  const std::string last = settings_->get(key("opponent"));
  for (std::size_t index = 0; index < opponents_.size(); ++index) {
    opponent_ = opponents_[index].player.spec() == last ? index : opponent_;
  }
  for (int level = 1; level < top_level; ++level) {
    if (PlayerSpec::at_level(level).spec() == last) {
      opponent_ = opponents_.size();
      level_ = level;
    }
  }
}

void Setup::remember() const {
  settings_->set(rules_key(), rules());
  remember_opponent(*settings_, variant_, opponent());
  for (const Side side : sides) {
    settings_->set(key(name_of(side)), names_[side]);
  }
}

std::map<std::string, std::string> Setup::answers() {
  std::map<std::string, std::string> all{{"rules", rules()}};
  for (const Field& field : form()) {
    if (field.part != Field::Part::house_rules || field.key == "deal") {
      all[field.key] = field.text != nullptr ? *field.text : std::to_string(field.chosen);
    }
  }
  return all;
}

void Setup::restore(const std::map<std::string, std::string>& answers) {
  if (answers.contains("rules")) {
    variant_ = variant_.with(answers.at("rules"));
  }
  // An answer may add a later question.
  for (std::size_t index = 0; index < form().size(); ++index) {
    const Field field = form()[index];
    const auto answer = answers.find(field.key);
    if (answer != answers.end() && field.text != nullptr) {
      *field.text = answer->second;
    } else if (const auto chosen =
                   answer == answers.end() ? std::nullopt : support::to_number(answer->second);
               chosen && *chosen < std::ssize(field.choices)) {
      field.choose(static_cast<std::size_t>(*chosen));
    }
  }
}

std::string Setup::rules() const {
  return variant_.full_name().substr(variant_.about().name.size() + 1);
}

std::vector<Field> Setup::form() {
  std::vector<Field> fields;
  ask_of_players(fields);
  ask_of_rounds(fields);
  ask_of_deal(fields);
  fields.push_back({.key = "clock",
                    .title = tr("Clock"),
                    .text = &clock_,
                    .example = tr("none, or minutes: 5 or 5+3")});
  const std::size_t first_rule = fields.size();
  fields.push_back({"deal",
                    tr("Deal"),
                    {{tr("even"), tr("The seeds are dealt as usual.")},
                     {tr("random"), tr("The seeds are dealt at random, alike for both players.")}},
                    deal_.shuffle ? 1U : 0U,
                    [this](std::size_t index) {
                      deal_.shuffle = index == 1 ? std::optional(any_seed()) : std::nullopt;
                    }});
  ask_of_rules(fields);
  for (Field& field : std::span(fields).subspan(first_rule)) {
    field.part = Field::Part::house_rules;
  }
  return fields;
}

void Setup::ask_of_players(std::vector<Field>& fields) {
  Field who{
      "opponent", tr("Opponent"), {}, opponent_, [this](std::size_t index) { opponent_ = index; }};
  who.part = Field::Part::opponent;
  for (const Opponent& each : opponents_) {
    who.choices.push_back({each.title, each.description});
  }
  who.choices.push_back({tr("Ladder"), tr("ten steps from Easy to Hard")});
  fields.push_back(std::move(who));
  if (opponent_ == opponents_.size()) {
    fields.push_back(number_field(
        "level", tr("Level"), level_, {1, top_level},
        [](int /*level*/) { return tr("1 is like Easy, and 10 is Hard"); },
        [this](int level) { level_ = level; }));
    fields.back().part = Field::Part::opponent;
  }
  if (!variant_.traits().opens_together) {
    const Names named = names();
    fields.push_back({"first",
                      tr("Who starts"),
                      {{named.south}, {named.north}},
                      static_cast<std::size_t>(first_),
                      [this](std::size_t index) { first_ = sides[index]; }});
  }
  for (const Side side : sides) {
    if (players()[side].is_person()) {
      fields.push_back({.key = support::folded(name_of(side)),
                        .title = side == Side::south ? tr("Your name") : tr("Friend's name"),
                        .text = &names_[side]});
    }
  }
}

void Setup::ask_of_deal(std::vector<Field>& fields) {
  const int most = std::min(most_head_start_offered, most_head_start(variant_));
  if (most == 0) {
    return;
  }
  const Names named = names();
  Field field{"head-start",
              tr("Head start"),
              {{tr_as("head start", "none"), tr("extra seeds for the weaker player")}}};
  std::vector<BySide<int>> amounts(1);
  for (const Side side : sides) {
    for (int step = 1; step <= most; ++step) {
      // North's run backwards, so that one step either way from none gives one seed.
      const int seeds = side == Side::south ? step : most + 1 - step;
      amounts.emplace_back()[side] = seeds;
      field.chosen = amounts.back() == deal_.head_start ? field.choices.size() : field.chosen;
      field.choices.push_back({named.tr_count_of(side, "{n} seed for {who}", "{n} seeds for {who}",
                                                 "{n} seed for you", "{n} seeds for you", seeds)});
    }
  }
  field.choose = [this, amounts](std::size_t index) { deal_.head_start = amounts[index]; };
  fields.push_back(std::move(field));
}

void Setup::ask_of_rounds(std::vector<Field>& fields) {
  const bool is_open_ended = format_ == Format::refill && rounds_ == most_rounds;
  if (variant_.traits().has_rounds) {
    const std::size_t usual = format_ == Format::refill ? 0 : 1;
    fields.push_back({"format",
                      tr("Match"),
                      {{tr("burnt pits"), tr("refill with the seeds that you won")},
                       {tr("fresh boards"), tr("a point for each round")},
                       {tr("until one is burnt out"), tr("burnt pits, to the very end")}},
                      is_open_ended ? 2 : usual,
                      [this, is_open_ended](std::size_t index) {
                        format_ = index == 1 ? Format::points : Format::refill;
                        rounds_ = is_open_ended ? 1 : rounds_;
                        rounds_ = index == 2 ? most_rounds : rounds_;
                      }});
  }
  if (!is_open_ended) {
    const std::string several =
        format_ == Format::points ? tr("a point for each round") : tr("the last round decides");
    fields.push_back(number_field(
        "rounds", tr("Rounds"), rounds_, {1, most_rounds - 1},
        [&](int rounds) { return rounds == 1 ? tr("just one game") : several; },
        [this](int rounds) { rounds_ = rounds; }));
  }
}

void Setup::ask_of_rules(std::vector<Field>& fields) {
  const About& about = variant_.about();
  const BoardSize size = variant_.size();
  fields.push_back(number_field(
      "pits", tr("Pits"), size.pits, {1, variant_.largest().pits},
      [&](int pits) {
        return wording::paragraph(
            {tr_count("Each row has {n} pit.", "Each row has {n} pits.", pits),
             tell_usual(about, &BoardSize::pits)});
      },
      [this, size](int pits) { resize(pits, size.seeds); }));
  fields.push_back(number_field(
      "seeds", tr("Seeds"), size.seeds, {1, variant_.largest().seeds},
      [&](int seeds) {
        return wording::paragraph(
            {tr_count("A pit starts with {n} seed.", "A pit starts with {n} seeds.", seeds),
             tell_usual(about, &BoardSize::seeds)});
      },
      [this, size](int seeds) { resize(size.pits, seeds); }));
  for (const OptionInfo& option : variant_.definition().options()) {
    if (option.is_hidden) {
      continue;
    }
    if (const OptionInfo::Choice& choice = variant_.choice(option); option.range) {
      fields.push_back(number_field(
          "rule " + option.name, tr(wording::title_of(option)), std::stoi(choice.name),
          *option.range,
          [&](int number) {
            return fmt::format("{}: {}.", support::capitalised(tr(choice.meaning)), number);
          },
          [this, &option](int number) {
            variant_ = variant_.with(fmt::format("{}={}", option.name, number));
          }));
      continue;
    }
    Field field{"rule " + option.name,
                tr(wording::title_of(option)),
                {},
                static_cast<std::size_t>(&variant_.choice(option) - option.choices.data()),
                [this, &option](std::size_t index) {
                  variant_ = variant_.with(option.name + '=' + option.choices[index].name);
                }};
    for (const OptionInfo::Choice& choice : option.choices) {
      field.choices.push_back(
          {tr_as("option", choice.name), support::as_sentence(tr(choice.meaning))});
    }
    fields.push_back(std::move(field));
  }
}

void Setup::resize(int pits, int seeds) {
  variant_ = variant_.with(
      fmt::format("pits={},seeds={}", pits,
                  pits > variant_.size().pits
                      ? std::min(seeds, most_seeds_in_a_pit(pits, variant_.traits().rows))
                      : seeds));
  for (const Side side : sides) {
    deal_.head_start[side] =
        std::min(deal_.head_start[side], max_seeds - variant_.start().board().total_seeds());
  }
}

std::string Setup::warning() const {
  return opponent().kind == PlayerSpec::Kind::hard ? tr(variant_.about().hard_warning) : "";
}

PlayerSpec Setup::opponent() const {
  return opponent_ < opponents_.size() ? opponents_[opponent_].player
                                       : PlayerSpec::at_level(level_);
}

BySide<PlayerSpec> Setup::players() const {
  BySide<PlayerSpec> both{{}, opponent()};
  for (const Side side : sides) {
    both[side].name = both[side].is_person() ? names_[side] : "";
  }
  return both;
}

Match Setup::match() const {
  Match match = Match::dealt(variant_, first_, deal_, players(), rounds_);
  if (match.round_is_over()) {
    throw InputError(
        tr("with these house rules the game is over before it begins; try more seeds"));
  }
  match.format = format_;
  match.clock = clock_of(clock_);
  return match;
}

Names Setup::names() const {
  return Match(Game(variant_), players()).names();
}

void remember_opponent(Settings& settings, const Variant& variant, const PlayerSpec& opponent) {
  settings.set(variant.about().name + "/opponent", opponent.spec());
}

}  // namespace mancala::app
