#include <stdexcept>

#include <fmt/format.h>

#include <mancala/board/error.hpp>

#include "command.hpp"
#include "files/files.hpp"
#include "json.hpp"
#include "platform/log.hpp"
#include "platform/signals.hpp"
#include "resources/parallel.hpp"
#include "tables/table_cache.hpp"
#include "terminal/progress.hpp"
#include "text/text.hpp"
#include "text/unicode.hpp"

namespace mancala::cli {
namespace {

namespace fs = std::filesystem;
using engine::EndgameTable;

constexpr std::uint64_t usual_table_bytes = 256 * engine::megabyte;

/// Names an option under which the game has tables, if there is one.
std::string remedy_for(const Variant& variant) {
  for (const OptionInfo& option : variant.definition().options()) {
    for (const OptionInfo::Choice& choice : option.choices) {
      const std::string setting = option.name + '=' + choice.name;
      if (!option.range && engine::has_table(variant.with(setting))) {
        return "; it can with " + setting;
      }
    }
  }
  return {};
}

std::optional<Variant> named_variant(const Invocation& call) {
  const auto& words = call.arguments.words();
  if (words.size() < 2) {
    return std::nullopt;
  }
  Variant variant = call.catalog.variant(words[1]);
  if (!engine::has_table(variant)) {
    throw InputError(
        fmt::format("{} can have no table: its play depends on more than the seeds in the pits{}",
                    variant.name(), remedy_for(variant)));
  }
  return variant;
}

fs::path build_table(const Invocation& call, const engine::TableCache& cache,
                     const Variant& variant) {
  const std::uint64_t memory = engine::usable_memory();
  const int seeds =
      call.arguments.number<int>("seeds", 0, EndgameTable::seeds_built_in(variant, memory / 2))
          .value_or(std::min({EndgameTable::seeds_held_in(variant, usual_table_bytes),
                              EndgameTable::seeds_built_in(variant, memory / 2),
                              variant.start().board().total_seeds()}));
  support::make_private_folder(cache.folder());
  support::check_writable(cache.file_for(variant));
  const app::Interrupt interrupt;
  Progress progress;
  const auto table = cache.obtain(
      variant,
      {.seeds = seeds,
       .threads = call.threads(engine::usable_cores()),
       .stop = interrupt.token(),
       .on_progress = [&](double done) { progress.bar("building the endgame table", done); }},
      UINT64_MAX);
  const fs::path file = cache.file_for(variant);
  if (!fs::exists(file) || EndgameTable::describe(file).seeds < table->seeds()) {
    throw std::runtime_error("the table could not be kept in " + cache.folder().string());
  }
  if (table->seeds() < seeds) {
    throw std::runtime_error(
        fmt::format("interrupted; the table up to {} seeds is kept", table->seeds()));
  }
  return file;
}

Json inspect(const Catalog& catalog, const std::optional<Variant>& named, const fs::path& file,
             bool thoroughly) {
  Json json{{"file", file.string()},
            {"bytes", fs::file_size(file)},
            {"rules", nullptr},
            {"seeds", nullptr},
            {"fault", nullptr}};
  try {
    const auto [rules, seeds] = EndgameTable::describe(file);
    json.update({{"rules", rules}, {"seeds", seeds}});
    if (thoroughly) {
      EndgameTable::load(file, named ? *named : catalog.stored_variant(rules + ",seeds=1"));
    }
  } catch (const InputError& fault) {
    json["fault"] = fault.what();
  }
  return json;
}

void tell_table(Console& console, const Json& table, std::string_view verdict) {
  const std::string file = support::printable(table["file"].get<std::string>());
  if (table["fault"].is_null()) {
    console.say(fmt::format(
        "{}: up to {} seeds, {:.1f} MB{}", support::printable(table["rules"].get<std::string>()),
        table["seeds"].get<int>(), table["bytes"].get<double>() / engine::megabyte, verdict));
    console.row("  ", file);
  } else {
    console.say(fmt::format("{}: {}{}", file, table["fault"].get<std::string>(),
                            verdict == ", sound" ? "" : verdict));
  }
}

void run_tables(const Invocation& call) {
  const std::vector<std::string> actions{"list", "build", "verify", "clear"};
  static constexpr std::array verdicts{"", "", ", sound", ", removed"};
  const std::size_t index = support::index_of("action", call.arguments.words().front(), actions);
  const std::string& action = actions[index];
  if (action != "build" && call.arguments.has("seeds")) {
    throw InputError("--seeds goes only with 'tables build'");
  }
  const engine::TableCache cache(call.folders.cache, app::log::warn);
  const auto variant = named_variant(call);
  std::vector<fs::path> files = cache.files();
  if (variant && action == "build") {
    files = {build_table(call, cache, *variant)};
  } else if (variant) {
    std::erase_if(files,
                  [own = cache.file_for(*variant)](const fs::path& file) { return file != own; });
  } else if (action == "build") {
    throw InputError("VARIANT is missing; say which game's table to build");
  }
  Json tables = Json::array();
  bool sound = true;
  for (const fs::path& file : files) {
    tables.push_back(inspect(call.catalog, variant, file, action == "verify"));
    sound = sound && tables.back()["fault"].is_null();
    if (action == "clear") {
      fs::remove(file);
    }
    if (!call.wants_json()) {
      tell_table(call.console, tables.back(), verdicts[index]);
    }
  }
  if (action == "clear") {
    support::remove_leftovers(cache.folder());
  }
  if (call.wants_json()) {
    print(call.console, tables);
  } else if (files.empty()) {
    call.console.say("There are no endgame tables in " +
                     support::printable(cache.folder().string()));
  }
  if (action == "verify" && !sound) {
    throw std::runtime_error("a table is unsound; 'tables build' or 'solve' will rebuild it");
  }
}

}  // namespace

Command tables_command() {
  return {"tables",
          "ACTION [VARIANT]",
          "Look after the endgame tables: list, build, verify or clear.",
          {{"seeds", "N", "build for up to this many seeds in play (what fits 256 MB)"},
           {"threads", "N", "use this many threads (all)"},
           flags::json()},
          run_tables};
}

}  // namespace mancala::cli
