#pragma once

#include <algorithm>
#include <functional>
#include <future>
#include <vector>

#include "resources/allowance.hpp"

namespace mancala::engine {

/// More threads than processors do no more work, and each takes longer to notice a limit.
inline int useful_threads(int wanted) {
  return wanted <= 1 ? 1 : std::min(wanted, std::max(2, usable_cores()));
}

/// Calls `work(0)` on this thread and `work(1)`, ... on others, and waits for them all. An
/// exception from any of them is thrown here.
inline void in_parallel(int threads, const std::function<void(int thread)>& work) {
  std::vector<std::future<void>> others;
  for (int thread = 1; thread < threads; ++thread) {
    others.push_back(std::async(std::launch::async, work, thread));
  }
  work(0);
  for (auto& other : others) {
    other.get();
  }
}

}  // namespace mancala::engine
