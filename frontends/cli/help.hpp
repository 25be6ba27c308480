#pragma once

#include "command.hpp"

// Help, the manual page and completion are all made from the list of commands.
namespace mancala::cli {

std::string general_help(std::string_view program);
std::string command_help(std::string_view program, const Command& command);
std::string manual_page();
std::string bash_completion(const Catalog& catalog);

}  // namespace mancala::cli
