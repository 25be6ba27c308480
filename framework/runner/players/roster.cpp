#include <string>
#include <utility>

#include <mancala/runner/player.hpp>

#include "text/text.hpp"

namespace mancala {

Roster& Roster::add(const std::string& name, MakePlayer make) {
  if (name.empty() || name.front() == '-' ||
      name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") != std::string::npos) {
    throw std::invalid_argument("a player's name is lower-case letters, digits and hyphens, not " +
                                support::quote(name));
  }
  if (!players_.emplace(name, std::move(make)).second) {
    throw std::invalid_argument("there are two players named " + support::quote(name));
  }
  return *this;
}

}  // namespace mancala
