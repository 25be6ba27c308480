#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <vector>

namespace mancala::gui {

enum class Sound : std::uint8_t { lift, drop, capture, end };
inline constexpr std::array all_sounds{Sound::lift, Sound::drop, Sound::capture, Sound::end};
inline constexpr unsigned samples_a_second = 22'050;

using Speaker = std::function<void(Sound)>;

/// One channel, which starts and ends in silence.
std::vector<std::int16_t> synthesise(Sound sound);

}  // namespace mancala::gui
