#include "resources/parallel.hpp"

#include <thread>

#include <sched.h>

namespace mancala::engine {

int usable_cores() {
#ifdef __linux__
  // A batch scheduler may allow fewer than the machine has.
  if (cpu_set_t allowed; ::sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
    return CPU_COUNT(&allowed);
  }
#endif
  return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

}  // namespace mancala::engine
