#pragma once

#include <cstdint>
#include <string_view>

namespace mancala::support {

/// XXH3, which is the same on every machine.
std::uint64_t checksum(std::string_view bytes, std::uint64_t seed = 0);

}  // namespace mancala::support
