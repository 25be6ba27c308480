#pragma once

namespace mancala::runner {

/// Half the width of a 95% interval, in standard deviations.
inline constexpr double z_95 = 1.959964;

}  // namespace mancala::runner
