#include "runner/samples_file.hpp"

#include <algorithm>
#include <fstream>
#include <map>
#include <set>

#include <fmt/format.h>

#include <mancala/board/notation.hpp>

#include "contests/match_record.hpp"
#include "json.hpp"
#include "text/text.hpp"

namespace mancala::cli {
namespace {

constexpr std::string_view line_start = R"({"game":)";
constexpr std::size_t longest_sample = 1U << 16U;

std::string sample_lines(std::uint64_t number, const PlayedGame& played,
                         const std::array<Entrant, 2>& entrants) {
  const auto player_of = [&](Side side) {
    return entrants[side == played.first_player() ? 0 : 1].player;
  };
  const int south_margin = south_margin_of(played.game);
  Game game(played.game.variant(), played.game.start());
  std::string lines;
  for (const Move move : played.game.moves()) {
    const std::size_t index = game.moves().size();
    const auto decision =
        std::ranges::lower_bound(played.decisions, index, {}, &PlayedGame::Decision::index);
    const Choice by_chance(move);
    const Choice& choice = index < played.opening_moves || decision == played.decisions.end()
                               ? by_chance
                               : decision->choice;
    Json line{{"game", number},
              {"south", player_of(Side::south)},
              {"north", player_of(Side::north)},
              {"position", to_string(game.position())},
              {"turn", to_json(move.turn())},
              {"legal", to_json(game.legal_moves())},
              {"move", to_string(move)},
              {"opening", index < played.opening_moves},
              {"value", choice.value ? Json(*choice.value) : Json()},
              {"margin", !played.termination.empty()
                             ? Json()
                             : Json(move.side() == Side::south ? south_margin : -south_margin)}};
    for (const auto& [each, value] : choice.all_values) {
      line["values"][to_string(each)] = value;
    }
    lines += to_line(line);
    lines += '\n';
    game.play(move);
  }
  return lines;
}

/// One game's lines.
struct Block {
  std::string heading;  ///< Its number and its first position.
  std::string moves;
  std::uintmax_t begin = 0;
  std::uintmax_t end = 0;
};

/// Lines that name no players are from a release in which a game's number was its `Round`.
std::string heading_of(std::uint64_t game, bool names_players, std::string_view position) {
  return fmt::format("{} {} {}:", game, names_players, position);
}

void for_each_block(const std::string& path, const auto& act) {
  std::ifstream stream(path, std::ios::binary);
  Block block;
  std::uint64_t game = 0;
  for (std::string text; std::getline(stream, text); block.end += text.size() + 1) {
    const Json line = Json::parse(text, nullptr, false);
    if (!line.is_object() || !line.contains("game") || !line["game"].is_number_unsigned() ||
        !line.contains("position") || !line.contains("move")) {
      continue;
    }
    const std::string heading =
        heading_of(line["game"], line.contains("south"), line["position"].dump());
    if (std::exchange(game, line["game"].get<std::uint64_t>()) != game ||
        heading == block.heading) {
      act(block);
      block = {heading, {}, block.end, block.end};
    }
    block.moves += line["move"].dump();
  }
  act(block);
}

}  // namespace

SamplesFile::SamplesFile(const std::string& path) : path_(path), file_(path) {
  const std::uintmax_t size = file_.is_regular() ? std::filesystem::file_size(path) : 0;
  std::string end(std::min<std::uintmax_t>(size, longest_sample), '\0');
  if (size > 0) {
    std::ifstream(path, std::ios::binary)
        .seekg(-std::ssize(end), std::ios::end)
        .read(end.data(), std::ssize(end));
  }
  const std::string_view last = std::string_view(end).substr(end.rfind('\n') + 1);
  const bool is_foreign = support::trim(end) != last && end.find(line_start) == std::string::npos;
  if (is_foreign || end.find('\0') != std::string::npos ||
      !line_start.starts_with(last.substr(0, line_start.size()))) {
    throw InputError(path + " does not end in a line of samples in UTF-8; name another file");
  }
  if (Json::accept(last)) {
    file_.append_whole("\n");
  } else if (!last.empty()) {
    std::filesystem::resize_file(path, size - last.size());
  }
}

std::vector<const Record*> SamplesFile::match_with(
    const std::vector<Record>& recorded,
    const std::function<std::uint64_t(const Record&)>& number_of) const {
  if (!file_.is_regular()) {
    return {};
  }
  std::multimap<std::string, const Record*> by_lines;
  std::set<const Record*> missing;
  for (const Record& record : recorded) {
    const std::string start = Json(to_string(Game(record.variant, record.start).position())).dump();
    std::string moves;
    for (const Move move : record.moves) {
      moves += Json(to_string(move)).dump();
    }
    if (!moves.empty()) {
      by_lines.emplace(heading_of(number_of(record), true, start) + moves, &record);
      by_lines.emplace(heading_of(runner::number_of(record) + 1, false, start) + moves, &record);
      missing.insert(&record);
    }
  }
  std::optional<std::uintmax_t> kept;
  Block last;
  bool only_ours_follow = true;
  for_each_block(path_, [&](const Block& block) {
    const auto [first, end] = by_lines.equal_range(block.heading + block.moves);
    if (std::any_of(first, end, [&](const auto& each) { return missing.erase(each.second) > 0; })) {
      kept = block.end;
      only_ours_follow = true;
    } else if (kept && block.heading.starts_with("1 ") && missing.empty()) {
      only_ours_follow = false;  // Another run was added after this one was complete.
    }
    last = block;
  });
  // With none whole, the first game's lines may follow those of other runs.
  if (const auto next = by_lines.lower_bound(last.heading + last.moves);
      !kept && !last.moves.empty() && next != by_lines.end() &&
      next->first.starts_with(last.heading + last.moves)) {
    kept = last.begin;
  }
  if (kept && only_ours_follow) {
    std::filesystem::resize_file(path_, *kept);
  }
  return {missing.begin(), missing.end()};
}

void SamplesFile::append(std::uint64_t number, const PlayedGame& played,
                         const std::array<Entrant, 2>& entrants) const {
  file_.append_whole(sample_lines(number, played, entrants));
}

}  // namespace mancala::cli
