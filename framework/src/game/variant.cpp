#include <algorithm>

#include <fmt/format.h>

#include <mancala/board/error.hpp>
#include <mancala/board/notation.hpp>
#include <mancala/detail/referee.hpp>
#include <mancala/game/variant.hpp>

#include "text/text.hpp"

namespace mancala {

struct Variant::Data {
  Definition definition;
  BoardSize size;
  std::vector<std::size_t> choices;
  std::shared_ptr<const detail::Referee> referee{};
  Traits traits{};
  Board start{};
  std::string name{};
  std::string full_name{};

  void set(std::string_view text);
  void lay_out();
  void write_names();
};

void Variant::Data::set(std::string_view text) {
  const auto& options = definition.options();
  auto names = support::names_of(options, &OptionInfo::name);
  names.insert(names.end(), {"pits", "seeds"});
  for (const auto& [option, value] :
       support::parse_settings(text, definition.about().name + " option", names)) {
    if (option == "pits") {
      size.pits = static_cast<int>(support::number_between(option, value, 1, max_pits));
    } else if (option == "seeds") {
      size.seeds =
          static_cast<int>(support::number_between(option, value, 1, most_seeds_in_a_pit(1)));
    } else {
      const std::size_t index = support::index_of("option", option, names);
      choices[index] =
          support::index_of(option + " value", value,
                            support::names_of(options[index].choices, &OptionInfo::Choice::name));
    }
  }
}

void Variant::Data::lay_out() {
  start = Board(size.pits);
  int total = 0;
  for (const Place pit : start.all_pits()) {
    const int seeds = referee->starting_seeds(Spot(pit, Side::south).owner(), pit.pit());
    if (seeds < 0) {
      throw InputError(fmt::format("{} cannot be laid out with pits={} and seeds={}",
                                   definition.about().name, size.pits, size.seeds));
    }
    start.add(pit, seeds);
    total += seeds;
  }
  if (total > max_seeds) {
    throw InputError(fmt::format(
        "pits={} and seeds={} make {} seeds, and a game holds at most {}; try seeds={} or fewer",
        size.pits, size.seeds, total, max_seeds, most_seeds_in_a_pit(size.pits)));
  }
  start.set_both_choose(traits.opens_together);
}

void Variant::Data::write_names() {
  const About& about = definition.about();
  name = full_name = about.name;
  const auto add = [&](std::string_view option, const auto& value, bool is_default) {
    const auto append = [&](std::string& text) {
      text += fmt::format("{}{}={}", text == about.name ? ':' : ',', option, value);
    };
    append(full_name);
    if (!is_default) {
      append(name);
    }
  };
  add("pits", size.pits, size.pits == about.size.pits);
  add("seeds", size.seeds, size.seeds == about.size.seeds);
  for (std::size_t i = 0; i < choices.size(); ++i) {
    const OptionInfo& option = definition.options()[i];
    add(option.name, option.choices[choices[i]].name, choices[i] == 0);
  }
}

Variant::Variant(const Definition& definition, std::string_view options)
    : Variant(definition, definition.about().size,
              std::vector<std::size_t>(definition.options().size()), options) {}

Variant::Variant(const Definition& definition, BoardSize size, std::vector<std::size_t> choices,
                 std::string_view options) {
  Data data{definition, size, std::move(choices)};
  data.set(options);
  support::number_between("pits", std::to_string(data.size.pits), 1, max_pits);
  data.referee = definition.data_->make_referee(data.size, data.choices);
  data.traits = data.referee->traits();
  data.lay_out();
  data.write_names();
  data_ = std::make_shared<const Data>(std::move(data));
}

Variant Variant::with(std::string_view options) const {
  return {data_->definition, data_->size, data_->choices, options};
}

const Definition& Variant::definition() const {
  return data_->definition;
}
BoardSize Variant::size() const {
  return data_->size;
}
const Traits& Variant::traits() const {
  return data_->traits;
}
const std::string& Variant::name() const {
  return data_->name;
}
const std::string& Variant::full_name() const {
  return data_->full_name;
}
const detail::Referee& Variant::detail_referee() const {
  return *data_->referee;
}

const OptionInfo::Choice& Variant::choice(const OptionInfo& option) const {
  const auto& options = definition().options();
  const std::size_t index =
      support::index_of("option", option.name, support::names_of(options, &OptionInfo::name));
  return options[index].choices[data_->choices[index]];
}

std::vector<std::string> Variant::describe() const {
  const Board& board = data_->start;
  const bool even = board.holding(size().seeds) == board.all_pits();
  std::vector<std::string> paragraphs = data_->referee->describe();
  paragraphs.insert(
      paragraphs.begin(),
      fmt::format("Each player has a row of {} and a store. Play starts with {} and runs {}.",
                  support::counted(size().pits, "pit"),
                  even ? support::counted(size().seeds, "seed") + " in each pit"
                       : support::counted(board.seeds_in_play(), "seed") + " on the board",
                  about().direction == Direction::clockwise ? "clockwise" : "anticlockwise"));
  paragraphs.emplace_back("The larger store wins a game; equal stores are a draw.");
  return paragraphs;
}

Position Variant::start(Side first) const {
  return Position(data_->start.seen_by(first));
}

Position Variant::position(std::string_view text) const {
  const Position parsed = parse_position(text, size().pits);
  check(parsed);
  return parsed;
}

void Variant::check(const Position& position) const {
  if (position.pits() != size().pits) {
    throw InputError(fmt::format("the position has {} a row, but {} has {}",
                                 support::counted(position.pits(), "pit"), name(), size().pits));
  }
  const Board& board = position.board();
  int total = board.at(Place::own_store()) + board.at(Place::opponent_store());
  for (const Place pit : board.filled()) {
    total += board.at(pit);
  }
  if (total > max_seeds) {
    throw InputError(
        fmt::format("the position holds {} seeds; a game holds at most {}", total, max_seeds));
  }
  if (!((board.filled() | board.closed()) - board.all_pits()).empty() ||
      !(board.filled() & board.closed()).empty()) {
    throw InputError("the position has seeds in a closed pit, or uses a pit beyond its rows");
  }
  if (position.turn() == Turn::both && !traits().opens_together) {
    throw InputError(
        fmt::format("the position ends in B, but {} does not open together; use S or N", name()));
  }
  for (const Side side : sides) {
    const auto fault = data_->referee->closed_pit_fault(position.board().seen_by(side));
    if (!fault.empty()) {
      throw InputError(fmt::format("the position's x is not valid in {}: {}", name(), fault));
    }
  }
}

std::optional<Position> Variant::next_round(const Position& last, Turn first) const {
  const Side after_draw = first == Turn::north ? Side::north : Side::south;
  auto next = data_->referee->next_round(last.board().seen_by(after_draw));
  if (!next) {
    return std::nullopt;
  }
  next->set_both_choose(first == Turn::both && last.board().lead() == 0);
  return Position(*next);
}

}  // namespace mancala
