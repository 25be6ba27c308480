#include "help.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "text/text.hpp"

namespace mancala::cli {
namespace {

constexpr std::string_view notation =
    "A VARIANT is a name with any options, as in kalah:seeds=6. A PLAYER is human, easy, medium, "
    "hard, level:1 to level:10, mcts or uci:COMMAND; human:name=Ama names a person, and "
    "hard:depth=4, "
    "hard:time=200 or "
    "hard:nodes=5000 sets Hard's effort.";

std::string usage_of(const Flag& flag) {
  return fmt::format("--{}{}{}", flag.name, flag.value.empty() ? "" : " ", flag.value);
}

std::string flag_table(const std::vector<Flag>& listed) {
  std::string text;
  for (const Flag& flag : listed) {
    text += hanging(fmt::format("  {:<19}", usage_of(flag)), flag.help);
  }
  return text;
}

std::string roff(std::string_view text) {
  std::string escaped;
  for (const char c : text) {
    escaped += c == '-' ? "\\-" : std::string(1, c);
  }
  return escaped;
}

std::string roff_flags(const std::vector<Flag>& listed) {
  std::string text;
  for (const Flag& flag : listed) {
    text += fmt::format(".TP\n.B {}\n{}\n", roff(usage_of(flag)), roff(flag.help));
  }
  return text;
}

}  // namespace

std::string general_help(std::string_view program) {
  std::string text = fmt::format("Usage: {} [COMMAND] [ARGUMENTS]\n\nCommands:\n", program);
  for (const Command& command : commands()) {
    text += hanging(fmt::format("  {:<11}", command.name), command.summary);
  }
  return text + "\nFlags for every command:\n" + flag_table(app::flags_of_every_command()) + '\n' +
         hanging("", notation) +
         fmt::format(
             "\n'{0} COMMAND --help' explains a command, and '{0} --version' prints the version.\n",
             program);
}

std::string command_help(std::string_view program, const Command& command) {
  const bool has_notation = command.synopsis.find("VARIANT") != std::string::npos;
  return fmt::format(
      "Usage: {} {} {}{}[FLAGS]\n\n{}\nFlags:\n{}{}{}", program, command.name, command.synopsis,
      command.synopsis.empty() ? "" : " ", hanging("", command.summary), flag_table(command.flags),
      flag_table(app::flags_of_every_command()), has_notation ? '\n' + hanging("", notation) : "");
}

std::string manual_page() {
  std::string page = fmt::format(
      ".TH MANCALA 6 \"\" \"mancala {}\"\n.SH NAME\nmancala \\- play, learn and study sowing "
      "games\n"
      ".SH SYNOPSIS\n.B mancala\n[COMMAND] [ARGUMENTS]\n.SH DESCRIPTION\n{}\n.SH COMMANDS\n",
      MANCALA_VERSION, roff(notation));
  for (const Command& command : commands()) {
    page += fmt::format(".SS {} {}\n{}\n{}", command.name, roff(command.synopsis),
                        roff(command.summary), roff_flags(command.flags));
  }
  return page + ".SH OPTIONS\n" + roff_flags(app::flags_of_every_command()) +
         ".SH EXIT STATUS\n0 for success, 2 for wrong input, 1 for any other failure.\n"
         ".SH ENVIRONMENT\n.TP\n.B NO_COLOR\nTurns colour off.\n"
         ".SH FILES\n.TP\n.I $XDG_DATA_HOME/mancala\nSaves, settings and fitted evaluations.\n"
         ".TP\n.I $XDG_CACHE_HOME/mancala\nEndgame tables.\n";
}

std::string bash_completion(const Catalog& catalog) {
  const auto variants = support::names_of(catalog.definitions(),
                                          [](const Definition& each) { return each.about().name; });
  const auto dashed = [](const std::vector<Flag>& listed) {
    return fmt::format(
        "{}",
        fmt::join(support::names_of(listed, [](const Flag& flag) { return "--" + flag.name; }),
                  " "));
  };
  std::string cases;
  for (const Command& command : commands()) {
    std::string words;
    for (const auto& [placeholder, choices] :
         {std::pair<const char*, const char*>("VARIANT", "$variants"),
          {"PLAYER", "$players"},
          {"ACTION", "list build verify clear"}}) {
      words += command.synopsis.find(placeholder) != std::string::npos ? fmt::format(" {}", choices)
                                                                       : "";
    }
    cases += fmt::format("    {}) flags='{}' words=\"{}\" ;;\n", command.name,
                         dashed(command.flags), support::trim(words));
  }
  return fmt::format(R"(# shellcheck shell=bash
_mancala() {{
  local current=${{COMP_WORDS[COMP_CWORD]}} flags='' words=''
  local variants='{}' players='human easy medium hard mcts'
  case ${{COMP_WORDS[1]}} in
{}  esac
  case ${{COMP_WORDS[COMP_CWORD - 1]}} in
    --south | --north) words=$players ;;
    --variant) words=$variants ;;
    --first) words='south north' ;;
    --log-level) words='debug info warn error off' ;;
    --from | --openings | --records | --samples | --output | --log-file | --data-dir) words='' ;;
  esac
  if ((COMP_CWORD == 1)); then words='{}' flags=--version; fi
  if [[ $current == -* ]]; then words="$flags {}"; fi
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}}
complete -o default -F _mancala mancala
)",
                     fmt::join(variants, " "), cases,
                     fmt::join(support::names_of(commands(), &Command::name), " "),
                     dashed(app::flags_of_every_command()));
}

}  // namespace mancala::cli
