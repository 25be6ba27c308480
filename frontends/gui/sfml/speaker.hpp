#pragma once

#include "sound/sounds.hpp"

namespace mancala::gui {

/// Opens the audio device at the first sound. With no device it is silent, and prints nothing.
Speaker system_speaker();

}  // namespace mancala::gui
