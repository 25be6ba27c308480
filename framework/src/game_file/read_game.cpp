#include <algorithm>
#include <functional>
#include <system_error>

#include <fmt/format.h>

#include <mancala/board/notation.hpp>
#include <mancala/game/exercise.hpp>
#include <mancala/game/game_file.hpp>

#include "files/files.hpp"
#include "game_file/about_keys.hpp"
#include "game_file/clashes.hpp"
#include "game_file/idle_rules.hpp"
#include "game_file/rule_keys.hpp"
#include "text/encoding.hpp"
#include "text/text.hpp"
#include "text/unicode.hpp"

namespace mancala {

namespace game_file {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t longest_chain = 16;
constexpr std::size_t longest_name = 40;

/// The files that are being read, each the base of the one before.
using Chain = std::vector<fs::path>;

Definition load(const fs::path& file, const Catalog& catalog, Chain chain);

Variant read_base(const std::string& text, const Catalog& catalog, const Chain& chain) {
  auto [path, options] = split_path(text);
  const std::string name = text.substr(0, text.find(':'));
  const std::string neighbour = name + ".toml";
  const Definition* const holder = catalog.find(name);
  if (std::error_code unreadable;
      path.empty() && !chain.empty() &&
      (holder == nullptr || (holder->gives_way() && chain.back().filename() != neighbour)) &&
      fs::exists(chain.back().parent_path() / neighbour, unreadable)) {
    path = neighbour;
    options = std::string_view(text).substr(std::min(text.size(), name.size() + 1));
  }
  if (path.empty()) {
    return catalog.named_variant(text);
  }
  if (chain.empty()) {
    throw InputError("only a game that is loaded from a folder can have a file as its base");
  }
  return Variant(load(chain.back().parent_path() / path, catalog, chain), options);
}

std::string first_difference(const Position& given, const Position& wanted) {
  for (const Spot spot : given.spots()) {
    if (given.at(spot) != wanted.at(spot)) {
      return fmt::format("{} holds {}",
                         spot.is_store() ? fmt::format("{}'s store", name_of(spot.owner()))
                                         : "pit " + name_of(spot, given.board()),
                         given.at(spot));
    }
  }
  return "they differ in who moves, or in a mark";
}

void check_example(const Entry& entry, const Variant& variant) {
  Table table(entry);
  Exercise example;
  table.read("position", example.position);
  table.read("moves", example.moves);
  const Entry gives = table.get("gives");
  table.finish();
  const Game game = entry.blaming([&] { return set_up(variant, example); });
  const Position wanted = gives.blaming([&] { return variant.position(gives.text()); });
  if (wanted != game.position()) {
    gives.fail(fmt::format(
        "the example is wrong: from position {}, the moves {} give {}, not {}; {}",
        to_string(game.start()), support::quote(example.moves), to_string(game.position()),
        gives.text(), first_difference(game.position(), wanted)));
  }
}

struct WrongExample : InputError {
  using InputError::InputError;
};

void check_examples(const std::vector<Entry>& examples, const std::vector<Entry>& lessons,
                    const Variant& variant) {
  try {
    for (const Entry& example : examples) {
      check_example(example, variant);
    }
    for (std::size_t i = 0; i < lessons.size(); ++i) {
      lessons[i].blaming([&] { check_lesson(variant, variant.about().lessons[i]); });
    }
  } catch (const InputError& error) {
    throw WrongExample(error.what());
  }
}

/// The tables under `key`, of a text that has nothing else.
template <class Thing>
std::vector<Thing> read_tables(std::string_view text, const char* what, const char* key,
                               Thing (*read_one)(const Entry&)) {
  const toml::table parsed = parse(text);
  Table file(Entry(what, parsed));
  std::vector<Thing> things;
  std::ranges::transform(file.list(key), std::back_inserter(things), read_one);
  file.finish();
  return things;
}

void check_topic(const Topic& topic, const Variant& variant) {
  for (const Topic::Example& example : topic.examples) {
    Game game(variant, variant.position(example.position));
    game.play(example.moves);
    if (game.moves().empty()) {
      throw InputError("an example needs a move");
    }
  }
}

/// Throws unless the game can be laid out, and told in its own words.
Variant usual_variant(const Definition& game) {
  const Variant usual(game);
  static_cast<void>(usual.with(game.about().earlier_defaults));
  check_rewordings(usual);
  return usual;
}

void check_is_played_as_written(Table& file, const Sheet& sheet, const Catalog& catalog) {
  const Entry rules = where_rules_are_listed(file);
  file.find("direction").value_or(rules).blaming([&] { check_direction(sheet); });
  file.find("ListedSetup").value_or(file.find("pits").value_or(rules)).blaming([&] {
    check_lists_fit(sheet);
  });
  check_rules(file, catalog, sheet.policies, [&](const auto& policies) {
    check_no_clash(policies);
    check_no_idle_rule(policies, sheet.about.size, catalog, Rigour::events);
  });
}

struct Reading {
  Origin origin = Origin::user;
  Chain chain{};
  bool has_earlier_base = false;  ///< Its base has its `earlier_defaults`.
};

Definition read(std::string_view text, const Catalog& catalog, const Reading& reading) {
  const InEnglish in_english;
  const Chain& chain = reading.chain;
  const bool is_built_in = reading.origin == Origin::program;
  const toml::table parsed = parse(text);
  Table file(Entry("a game file", parsed));
  if (const auto format = file.find("format");
      format && format->number(1, INT32_MAX) > format_version) {
    format->fail("this game is from a newer version of the program");
  }
  const Entry name = file.get("name");
  if (name.text().size() > longest_name) {
    name.fail(fmt::format("a name may have at most {} letters", longest_name));
  }
  Sheet sheet;
  if (const auto base = file.find("base")) {
    if (base->text() == name.text() && catalog.find(name.text()) == nullptr) {
      base->fail("the base loops: it is this game itself");
    }
    const Variant parent = base->blaming([&] { return read_base(base->text(), catalog, chain); });
    sheet =
        sheet_of(reading.has_earlier_base ? parent.with(parent.about().earlier_defaults) : parent);
    sheet.about = inherited(sheet.about);
    // A rule that is added may need the rows to stay as they are.
    if (file.find("add")) {
      std::erase_if(sheet.policies, std::mem_fn(&AnyPolicy::answers<ask::moves_border>));
    }
  }
  read_about(file, sheet.about);
  for (const Entry& simpler : is_built_in ? std::vector<Entry>() : file.list("learn-first")) {
    simpler.blaming([&] { return catalog.named_variant(simpler.text()); });
  }
  const std::vector<Entry> lessons = file.list("lesson");
  const std::vector<Entry> examples = file.list("example");
  std::ranges::transform(lessons, std::back_inserter(sheet.about.lessons), read_lesson);
  const std::vector<Entry> topics = file.list("topic");
  std::ranges::transform(topics, std::back_inserter(sheet.about.topics), read_topic);
  read_rules(file, catalog, sheet, reading.origin);
  if (reading.origin == Origin::user) {
    check_is_played_as_written(file, sheet, catalog);
  }

  std::optional<GameFile> origin;
  if (!is_built_in) {
    origin = {on_one_line(write(sheet)), chain.empty() ? fs::path() : chain.back()};
  }
  Definition game =
      name.blaming([&] { return definition_of(std::move(sheet), std::move(origin)); });
  if (!is_built_in) {
    const Variant usual =
        file.find("seeds").value_or(name).blaming([&] { return usual_variant(game); });
    check_examples(examples, lessons, usual);
    for (std::size_t index = 0; const Entry& topic : topics) {
      topic.blaming([&] { check_topic(usual.about().topics[index++], usual); });
    }
  }
  return game;
}

/// A file whose examples or lessons hold only under its base's earlier rules was written for those.
Definition read_users(std::string_view text, const Catalog& catalog, const Chain& chain) {
  try {
    return read(text, catalog, {.chain = chain});
  } catch (const WrongExample&) {
    const std::exception_ptr fault = std::current_exception();
    try {
      return read(text, catalog, {.chain = chain, .has_earlier_base = true});
    } catch (const InputError&) {
      std::rethrow_exception(fault);
    }
  }
}

Definition load(const fs::path& file, const Catalog& catalog, Chain chain) {
  try {
    const fs::path whole = fs::weakly_canonical(fs::absolute(file));
    if (std::ranges::count(chain, whole) > 0 || chain.size() == longest_chain) {
      throw InputError("the bases loop back to this file, or are too many");
    }
    chain.push_back(whole);
    return read_users(support::sound_text(support::read_file(file, max_game_file_bytes)), catalog,
                      chain);
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}: {}", support::printable(file.string()), error.what()));
  } catch (const std::system_error& error) {
    throw InputError(fmt::format("cannot read {}: {}", support::printable(file.string()),
                                 error.code().message()));
  }
}

std::string tell_taken(const Definition& game, const Definition& holder) {
  return fmt::format("{} has a name, title or alias of another game, {}; give it its own",
                     support::quote(game.about().name), holder.about().title);
}

}  // namespace

Definition read_carried_rules(std::string_view text, const Catalog& catalog) {
  return read(text, catalog, {Origin::record});
}

}  // namespace game_file

Definition read_game(std::string_view text, const Catalog& catalog) {
  return game_file::read_users(text, catalog, {});
}

Definition read_built_in_game(std::string_view text, const Catalog& catalog) {
  return game_file::read(text, catalog, {game_file::Origin::program});
}

std::vector<Lesson> read_lessons(std::string_view text) {
  return game_file::read_tables(text, "a file of lessons", "lesson", game_file::read_lesson);
}

std::vector<Topic> read_topics(std::string_view text) {
  return game_file::read_tables(text, "a file of topics", "topic", game_file::read_topic);
}

void check_own_name(const Definition& game, const Catalog& catalog) {
  const Definition* holder = catalog.find(game.about().name);
  if (holder != nullptr && !holder->file() && !holder->gives_way() &&
      (holder->about().size != game.about().size ||
       game_file::checksum_of(Variant(*holder).policies()) !=
           game_file::checksum_of(Variant(game).policies()))) {
    throw InputError(game_file::tell_taken(game, *holder));
  }
}

Definition load_game(const std::filesystem::path& file, const Catalog& catalog) {
  Definition game = game_file::load(file, catalog, {});
  try {
    check_own_name(game, catalog);
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}: {}", support::printable(file.string()), error.what()));
  }
  return game;
}

void add_game(Catalog& catalog, const Definition& game) {
  if (const Definition* holder = catalog.namesake_of(game.about())) {
    throw InputError(game_file::tell_taken(game, *holder));
  }
  catalog.add(game);
}

std::vector<std::string> add_games(Catalog& catalog, const std::filesystem::path& folder) {
  std::vector<std::filesystem::path> files;
  std::error_code no_folder;
  for (const auto& entry : std::filesystem::directory_iterator(folder, no_folder)) {
    if (!split_path(entry.path().filename().native()).first.empty() &&
        entry.is_regular_file(no_folder) && !entry.path().filename().native().starts_with('.')) {
      files.push_back(entry.path());
    }
  }
  std::ranges::sort(files);
  std::vector<std::string> faults;
  const auto is_added = [&](const std::filesystem::path& file) {
    std::string place;
    try {
      const Definition game = game_file::load(file, catalog, {});
      place = support::printable(file.string()) + ": ";
      add_game(catalog, game);
      return true;
    } catch (const InputError& error) {
      faults.push_back(place + error.what());
      return false;
    }
  };
  // A file's base may be a game that comes after it.
  do {
    faults.clear();
  } while (std::erase_if(files, is_added) > 0 && !files.empty());
  return faults;
}

std::pair<std::string_view, std::string_view> split_path(std::string_view text) {
  constexpr std::string_view extension = ".toml";
  text = support::trim(text);
  const auto is_path = [&](std::string_view path) {
    return path.size() > extension.size() &&
           support::folded(path.substr(path.size() - extension.size())) == extension;
  };
  if (is_path(text)) {
    return {text, {}};
  }
  const std::size_t colon = text.rfind(':');
  if (colon != std::string_view::npos && is_path(text.substr(0, colon))) {
    return {text.substr(0, colon), text.substr(colon + 1)};
  }
  return {};
}

}  // namespace mancala
