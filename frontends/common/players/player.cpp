#include "players/player.hpp"

#include <algorithm>
#include <filesystem>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <mancala/board/error.hpp>

#include "platform/process.hpp"
#include "search/alpha_beta.hpp"
#include "text/text.hpp"
#include "text/unicode.hpp"

namespace mancala::app {
namespace {

const std::vector<std::string>& kind_names() {
  static const std::vector<std::string> names{"human", "easy", "medium", "hard", "uci", "level"};
  return names;
}

void read_effort(Player& player, std::string_view options) {
  const std::vector<std::string> names{"depth", "time", "nodes", "threads", "eval"};
  for (const auto& [name, value] : support::parse_settings(options, "option of hard", names)) {
    if (name == "depth") {
      player.limits.depth =
          static_cast<int>(support::number_between(name, value, 1, engine::AlphaBeta::max_depth));
    } else if (name == "time") {
      player.limits.time =
          engine::Milliseconds(support::number_between(name, value, 1, most_milliseconds));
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
  if (support::parse_settings(options.substr(0, through), "option of human", names).empty()) {
    return {};
  }
  return std::string(support::trim(options.substr(through)));
}

}  // namespace

Player Player::parse(std::string_view text) {
  const std::size_t colon = text.find(':');
  const std::string_view rest =
      colon == std::string_view::npos ? "" : support::trim(text.substr(colon + 1));
  Player player{static_cast<Kind>(
      support::index_of("player", support::trim(text.substr(0, colon)), kind_names()))};
  if (player.kind == Kind::human) {
    player.name = read_name(rest);
  } else if (player.kind == Kind::hard) {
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

Player Player::at_level(int level) {
  return level == top_level ? Player{Kind::hard} : Player{.kind = Kind::level, .level = level};
}

std::string Player::spec() const {
  const std::string& base = kind_names()[static_cast<std::size_t>(kind)];
  if (kind == Kind::level) {
    return fmt::format("{}:{}", base, level);
  }
  if (kind != Kind::hard) {
    return kind == Kind::uci ? base + ':' + command : base;
  }
  return effort().empty() ? base : base + ':' + effort();
}

std::string Player::effort() const {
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

std::string Player::label() const {
  if (kind == Kind::human) {
    return name;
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
    if (*this == Player{.kind = Kind::hard, .limits = {.depth = depth}}) {
      return title;
    }
  }
  const auto named = std::ranges::find(opponents(), *this, &Opponent::player);
  return named != opponents().end() ? named->title : "Hard (" + effort() + ")";
}

const std::vector<Opponent>& opponents() {
  static const std::vector<Opponent> all{
      {{}, "Friend", "two people take turns here"},
      {{Player::Kind::easy}, "Easy", "plays at random"},
      {{Player::Kind::medium}, "Medium", "takes earned moves and captures"},
      {{Player::Kind::hard}, "Hard", "full strength, in a second a move"}};
  return all;
}

}  // namespace mancala::app
