#pragma once

#include <filesystem>
#include <functional>
#include <ostream>
#include <string>
#include <vector>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <mancala/board/error.hpp>
#include <mancala/board/notation.hpp>
#include <mancala/game/catalog.hpp>
#include <mancala/game/game.hpp>

#include "resources/random.hpp"

namespace mancala {

inline std::ostream& operator<<(std::ostream& out, const Position& position) {
  return out << to_string(position);
}
inline std::ostream& operator<<(std::ostream& out, Move move) {
  return out << to_string(move);
}

namespace test {

using testing::HasSubstr;
using testing::Not;

const Catalog& catalog();
std::vector<std::string> game_names();

/// Those that need no hooks, and that brute force solves at once on a small board.
std::vector<std::string> plain_game_names();
/// A name that a test may have.
inline const auto test_name = [](const auto& each) {
  std::string name = each.param;
  std::erase(name, '-');
  return name;
};

/// `position` and `moves` may be `start` and `-`, as in the vectors.
Game game_of(std::string_view variant, std::string_view position = "start",
             std::string_view moves = "");
/// The position without who moves.
std::string board_text(const Position& position);
/// A position with these seeds in play and up to `stored` in each store.
Position random_position(const Variant& variant, int seeds, int stored, engine::Random& random);
void play_randomly(Game& game, engine::Random& random, std::size_t moves = SIZE_MAX);
/// South's final margin under best play, by plain minimax.
int brute_force(Game& game);

/// The message of the `InputError` that `act` throws.
std::string error_of(const std::function<void()>& act);

std::filesystem::path source_file(const std::string& name);
std::filesystem::path data_file(const std::string& name);
/// The rows of a tab-separated data file, without its header.
std::vector<std::vector<std::string>> rows_of(const std::string& name);
std::string contents(const std::filesystem::path& file);
void write_file(const std::filesystem::path& file, std::string_view bytes);

/// A new, empty folder that is removed afterwards.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  std::filesystem::path operator/(const std::string& name) const { return path_ / name; }

 private:
  std::filesystem::path path_;
};

}  // namespace test
}  // namespace mancala
