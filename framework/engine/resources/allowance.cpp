#include "resources/allowance.hpp"

#include <algorithm>
#include <fstream>
#include <string>
#include <thread>

#include <sched.h>
#include <unistd.h>

#include "text/text.hpp"

namespace mancala::engine {
namespace {

/// Nothing for `max`, a negative number or a missing file.
std::optional<std::uint64_t> number_in(const std::filesystem::path& file, int place = 0) {
  std::ifstream stream(file);
  std::string word;
  while (stream >> word && place-- > 0) {
  }
  const auto number = support::to_number(word);
  return number > 0 ? std::optional(static_cast<std::uint64_t>(*number)) : std::nullopt;
}

void tighten(std::optional<std::uint64_t>& limit, std::optional<std::uint64_t> other) {
  limit = other && (!limit || other < limit) ? other : limit;
}

std::optional<std::uint64_t> cores_in(std::optional<std::uint64_t> quota,
                                      std::optional<std::uint64_t> period) {
  return quota && period ? std::optional((*quota + *period - 1) / *period) : std::nullopt;
}

const GroupLimits& own_limits() {
  static const GroupLimits limits;
  return limits;
}

}  // namespace

GroupLimits::GroupLimits(const std::filesystem::path& root) {
  std::ifstream groups(root / "proc/self/cgroup");
  for (std::string line; std::getline(groups, line);) {
    const auto fields = support::split(line, ':');
    if (fields.size() < 3) {
      continue;
    }
    // A container may see its own group as the top one.
    for (auto group = std::filesystem::path(fields[2]).relative_path();;
         group = group.parent_path()) {
      const auto folder = root / "sys/fs/cgroup" / fields[1] / group;
      tighten(bytes, number_in(folder / "memory.max"));
      tighten(bytes, number_in(folder / "memory.limit_in_bytes"));
      tighten(cores, cores_in(number_in(folder / "cpu.max"), number_in(folder / "cpu.max", 1)));
      tighten(cores, cores_in(number_in(folder / "cpu.cfs_quota_us"),
                              number_in(folder / "cpu.cfs_period_us")));
      if (group.empty()) {
        break;
      }
    }
  }
}

int usable_cores() {
  std::uint64_t cores = std::max(1U, std::thread::hardware_concurrency());
#ifdef __linux__
  if (cpu_set_t allowed; ::sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
    cores = static_cast<std::uint64_t>(CPU_COUNT(&allowed));
  }
#endif
  return static_cast<int>(std::min(cores, own_limits().cores.value_or(cores)));
}

std::uint64_t usable_memory() {
  static const auto machine = static_cast<std::uint64_t>(::sysconf(_SC_PHYS_PAGES)) *
                              static_cast<std::uint64_t>(::sysconf(_SC_PAGESIZE));
  return std::min(machine, own_limits().bytes.value_or(machine));
}

std::size_t affordable(std::size_t wanted) {
  return static_cast<std::size_t>(std::min<std::uint64_t>(wanted, usable_memory() / 2));
}

}  // namespace mancala::engine
