#pragma once

#include <memory>

#include "site.hpp"

namespace mancala::web {

/// The screen for a match, whether it is played here or by link. An address that has `news` plays
/// out the last move.
std::unique_ptr<screens::Screen> match_screen(Site& site,
                                              std::unique_ptr<app::Controller> controller,
                                              const screens::Address& from);

}  // namespace mancala::web
