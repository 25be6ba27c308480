#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <mancala/game/catalog.hpp>

namespace mancala {

// Games as TOML text. Each reader throws an `InputError` that gives the line and the cause. The
// catalog supplies the policies, and the games that a `base` may name.

inline constexpr std::size_t max_game_file_bytes = std::size_t{64} << 10U;

/// The game's records will carry its rules.
Definition read_game(std::string_view text, const Catalog& catalog);
/// The same from a file, whose `base` may be another file. It may have the name of a game in the
/// catalog only if it has that game's rules too.
Definition load_game(const std::filesystem::path& file, const Catalog& catalog);
/// Throws `InputError` if it has the name of a game in the catalog, and other rules.
void check_own_name(const Definition& game, const Catalog& catalog);
/// For text that is part of the program, so that a record needs only the game's name.
Definition read_built_in_game(std::string_view text, const Catalog& catalog);

/// The `[[lesson]]` tables of a text that has nothing else, for a game that is written in C++.
std::vector<Lesson> read_lessons(std::string_view text);
/// The same for `[[topic]]` tables.
std::vector<Topic> read_topics(std::string_view text);

/// Adds a game that `read_game` or `load_game` gave. Throws `InputError` if one of its names is
/// taken.
void add_game(Catalog& catalog, const Definition& game);
/// Adds each `.toml` file of the folder that it can, and returns what is wrong with each other one.
std::vector<std::string> add_games(Catalog& catalog, const std::filesystem::path& folder);

/// A commented file that plays as the variant does. A built-in game is given a new name.
std::string to_toml(const Variant& variant);

/// The parts of `path.toml:options`; both are empty if the text has another form.
std::pair<std::string_view, std::string_view> split_path(std::string_view text);

}  // namespace mancala
