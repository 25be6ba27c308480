#include "players/player_spec.hpp"

#include <algorithm>
#include <filesystem>
#include <ranges>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <mancala/board/error.hpp>
#include <mancala/board/message.hpp>

#include "platform/command_words.hpp"
#include "text/text.hpp"
#include "text/unicode.hpp"

namespace mancala::app {
namespace {

const std::vector<std::string>& kind_names() {
  static const std::vector<std::string> names{"human", "easy",  "medium", "hard",
                                              "uci",   "level", "mcts"};
  return names;
}

void read_effort(PlayerSpec& player, std::string_view options) {
  std::vector<std::string> names{"time", "nodes"};
  if (player.kind == PlayerSpec::Kind::hard) {
    names.insert(names.end(), {"depth", "threads", "eval"});
  }
  for (const auto& [name, value] : support::parse_settings(options, player.spec(), names)) {
    if (name == "depth") {
      player.limits.depth =
          static_cast<int>(support::number_between(name, value, 1, max_search_depth));
    } else if (name == "time") {
      player.limits.time = Milliseconds(support::number_between(name, value, 1, most_milliseconds));
    } else if (name == "nodes") {
      player.limits.nodes =
          static_cast<std::uint64_t>(support::number_between(name, value, 1, most_nodes));
    } else if (name == "threads") {
      player.threads = static_cast<int>(support::number_between(name, value, 1, most_threads));
    } else {
      player.evaluation = value;
    }
  }
}

/// A name runs to the end of the text, commas and all.
std::string read_name(std::string_view options) {
  const std::size_t equals = options.find('=');
  const std::vector<std::string> names{"name"};
  const std::size_t through = equals == std::string_view::npos ? equals : equals + 1;
  if (support::parse_settings(options.substr(0, through), "human", names).empty()) {
    return {};
  }
  return std::string(support::trim(options.substr(through)));
}

}  // namespace

PlayerSpec PlayerSpec::parse(std::string_view text, const Roster& roster) {
  const std::size_t colon = text.find(':');
  const std::string_view rest =
      colon == std::string_view::npos ? "" : support::trim(text.substr(colon + 1));
  const std::string kind = support::folded(text.substr(0, colon));
  if (kind == "own" || (rest.empty() && roster.players().contains(kind))) {
    return {Kind::own, kind == "own" && !rest.empty() ? support::folded(rest) : kind};
  }
  std::vector<std::string> names = kind_names();
  std::ranges::copy(std::views::keys(roster.players()), std::back_inserter(names));
  PlayerSpec player{static_cast<Kind>(
      std::min(support::index_of("player", support::trim(text.substr(0, colon)), names),
               kind_names().size()))};
  player.name = player.kind == Kind::own ? kind : "";
  if (player.kind == Kind::human) {
    player.name = read_name(rest);
  } else if (player.kind == Kind::hard || player.kind == Kind::mcts) {
    read_effort(player, rest);
  } else if (player.kind == Kind::level) {
    player = at_level(static_cast<int>(support::number_between("the level", rest, 1, top_level)));
  } else if (player.kind == Kind::uci) {
    player.command = rest;
    if (split_command(rest).empty()) {
      throw InputError("an outside engine needs its command: write uci:COMMAND");
    }
  } else if (!rest.empty()) {
    throw InputError(
        fmt::format("{} takes no options, but got {}", player.spec(), support::quote(rest)));
  }
  return player;
}

PlayerSpec PlayerSpec::at_level(int level) {
  return level == top_level ? PlayerSpec{Kind::hard}
                            : PlayerSpec{.kind = Kind::level, .level = level};
}

int PlayerSpec::rung() const {
  if (kind == Kind::easy || kind == Kind::medium) {
    return kind == Kind::easy ? 1 : mediums_rung;
  }
  return *this == PlayerSpec{Kind::hard} ? top_level : level;
}

std::string PlayerSpec::spec() const {
  if (kind == Kind::own) {
    return "own:" + name;
  }
  const std::string& base = kind_names()[static_cast<std::size_t>(kind)];
  if (kind == Kind::level) {
    return fmt::format("{}:{}", base, level);
  }
  if (kind != Kind::hard && kind != Kind::mcts) {
    return kind == Kind::uci ? base + ':' + command : base;
  }
  return effort().empty() ? base : base + ':' + effort();
}

std::string PlayerSpec::effort() const {
  std::vector<std::string> options;
  if (limits.depth) {
    options.push_back(fmt::format("depth={}", *limits.depth));
  }
  if (limits.time) {
    options.push_back(fmt::format("time={}", limits.time->count()));
  }
  if (limits.nodes) {
    options.push_back(fmt::format("nodes={}", *limits.nodes));
  }
  if (threads > 1) {
    options.push_back(fmt::format("threads={}", threads));
  }
  if (!evaluation.empty()) {
    options.push_back("eval=" + evaluation);
  }
  return fmt::format("{}", fmt::join(options, ","));
}

std::string PlayerSpec::label() const {
  const InEnglish in_english;
  if (kind == Kind::human || kind == Kind::own) {
    return is_person() ? name : support::capitalised(name);
  }
  if (kind == Kind::mcts) {
    return effort().empty() ? "MCTS" : "MCTS (" + effort() + ")";
  }
  if (kind == Kind::uci) {
    // The last word that looks like a file tells `python3 bot.py` from `python3 other.py`.
    const auto words = split_command(command);
    const auto file = std::find_if(words.rbegin(), words.rend() - 1, [](const std::string& word) {
      return word.find('.') != std::string::npos && !word.starts_with('-');
    });
    return std::filesystem::path(*file).filename().string();
  }
  if (kind == Kind::level) {
    return fmt::format("Level {}", level);
  }
  // Saves name these three searches by number.
  for (const auto& [depth, title] : {std::pair(1, "Hard 1"), {3, "Hard 2"}, {7, "Hard 3"}}) {
    if (*this == PlayerSpec{.kind = Kind::hard, .limits = {.depth = depth}}) {
      return title;
    }
  }
  return effort().empty() ? support::capitalised(spec()) : "Hard (" + effort() + ")";
}

std::string PlayerSpec::title() const {
  if (kind == Kind::level) {
    return tr_as("name", "Level {level}", {{"level", level}});
  }
  const std::vector<Opponent> all = opponents();
  const auto named = std::ranges::find(all, *this, &Opponent::player);
  return named == all.end() || is_person() ? label() : named->title;
}

std::string title_for(std::string_view label) {
  std::vector<PlayerSpec> computers{{PlayerSpec::Kind::easy}, {PlayerSpec::Kind::medium}};
  for (int level = 1; level <= top_level; ++level) {
    computers.push_back(PlayerSpec::at_level(level));
  }
  const auto named = std::ranges::find(computers, label, &PlayerSpec::label);
  return named == computers.end() ? std::string(label) : named->title();
}

std::vector<Opponent> opponents(const Roster& roster) {
  using Kind = PlayerSpec::Kind;
  std::vector<Opponent> all;
  for (int level = 1; level < top_level; ++level) {
    const PlayerSpec player = PlayerSpec::at_level(level);
    all.push_back({player, player.title(),
                   level < mediums_rung ? tr("overlooks many of its moves")
                                        : tr("looks ahead, and overlooks less at each level")});
  }
  all.front() = {{Kind::easy}, tr_as("name", "Easy"), tr("plays at random")};
  all[mediums_rung - 1] = {{Kind::medium}, tr_as("name", "Medium"), tr("takes what it can see")};
  all.push_back({{Kind::hard}, tr_as("name", "Hard"), tr("very hard to beat")});
  for (const auto& [name, make] : roster.players()) {
    const PlayerSpec own{PlayerSpec::Kind::own, name};
    all.push_back({own, own.label(), tr("comes with this program")});
  }
  return all;
}

}  // namespace mancala::app
