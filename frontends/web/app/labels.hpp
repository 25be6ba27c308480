#pragma once

#include <map>
#include <string>

namespace mancala::web {

/// The view's own words, by the names that it knows them by. It fills any blanks itself.
using Labels = std::map<std::string, std::string>;

Labels labels();

}  // namespace mancala::web
