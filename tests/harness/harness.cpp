#include "harness/harness.hpp"

#include <algorithm>
#include <cstdlib>
#include <fstream>

#include <mancala/variants.hpp>

#include "files/files.hpp"
#include "text/text.hpp"

namespace mancala::test {

const Catalog& catalog() {
  static const Catalog games = standard_catalog();
  return games;
}

std::vector<std::string> game_names() {
  return support::names_of(catalog().definitions(),
                           [](const Definition& game) { return game.about().name; });
}

std::vector<std::string> plain_game_names() {
  return {"kalah",     "oware",   "congkak",      "sungka",
          "avalanche", "mangala", "togyzqumalaq", "bestemshe"};
}

Game game_of(std::string_view variant, std::string_view position, std::string_view moves) {
  const Variant rules = catalog().variant(variant);
  Game game(rules, position == "start" ? rules.start() : rules.position(position));
  game.play(moves == "-" ? "" : moves);
  return game;
}

std::string board_text(const Position& position) {
  const std::string text = to_string(position);
  return text.substr(0, text.rfind('-'));
}

Position random_position(const Variant& variant, int seeds, int stored, engine::Random& random) {
  Board board = variant.start().board().emptied().seen_by(sides[random.below(2)]);
  for (int seed = 0; seed < seeds; ++seed) {
    board.add(random.pick(board.all_pits()), 1);
  }
  for (const Place store : {Place::own_store(), Place::opponent_store()}) {
    const auto most = static_cast<std::size_t>(variant.traits().has_stores ? stored : 0);
    board.add(store, static_cast<int>(random.below(most + 1)));
  }
  return Position(board);
}

void play_randomly(Game& game, engine::Random& random, std::size_t moves) {
  for (; moves > 0 && !game.is_over(); --moves) {
    game.play(random.pick(game.legal_moves()));
  }
}

int brute_force(Game& game) {
  if (game.is_over()) {
    return game.position().board().seen_by(Side::south).lead();
  }
  std::vector<int> margins;
  for (const Move move : game.legal_moves()) {
    game.play(move);
    margins.push_back(brute_force(game));
    game.undo();
  }
  return game.position().turn() == Turn::south ? std::ranges::max(margins)
                                               : std::ranges::min(margins);
}

std::string error_of(const std::function<void()>& act) {
  try {
    act();
  } catch (const InputError& error) {
    return error.what();
  }
  return "(no error)";
}

std::filesystem::path source_file(const std::string& name) {
  return std::filesystem::path(MANCALA_SOURCE_DIR) / name;
}
std::filesystem::path data_file(const std::string& name) {
  return source_file("tests/data") / name;
}

std::vector<std::vector<std::string>> rows_of(const std::string& name) {
  const std::string text = contents(data_file(name));
  std::vector<std::vector<std::string>> rows;
  for (const std::string_view line : support::split(support::trim(text), '\n')) {
    rows.push_back(support::names_of(support::split(line, '\t'), std::identity()));
  }
  rows.erase(rows.begin());
  return rows;
}

std::string contents(const std::filesystem::path& file) {
  return support::read_file(file, SIZE_MAX);
}

void write_file(const std::filesystem::path& file, std::string_view bytes) {
  std::filesystem::create_directories(file.parent_path());
  std::ofstream(file, std::ios::binary) << bytes;
}

Scratch::Scratch() {
  std::string name = (std::filesystem::temp_directory_path() / "mancala-test-XXXXXX").string();
  path_ = ::mkdtemp(name.data());
}

Scratch::~Scratch() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

}  // namespace mancala::test
