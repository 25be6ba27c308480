#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

// What this process may use, which in a container or a batch job is less than the machine has.
namespace mancala::engine {

/// The tightest limits of a control group and of those above it, in either version.
struct GroupLimits {
  /// `root` is where the system's `proc` and `sys` folders are.
  explicit GroupLimits(const std::filesystem::path& root = "/");

  std::optional<std::uint64_t> bytes;
  std::optional<std::uint64_t> cores;
};

int usable_cores();

/// In bytes.
std::uint64_t usable_memory();

/// As much of `wanted` as leaves half of the usable memory free.
std::size_t affordable(std::size_t wanted);

}  // namespace mancala::engine
