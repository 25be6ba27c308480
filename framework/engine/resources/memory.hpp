#pragma once

#include <cstddef>
#include <filesystem>
#include <memory>
#include <span>

namespace mancala::engine {

inline constexpr std::size_t megabyte = std::size_t{1} << 20U;

/// A large block straight from the system. Failures throw `std::system_error`.
class Memory {
 public:
  /// Costs nothing until it is touched, and uses huge pages where the system has them.
  static Memory zeroed(std::size_t bytes);
  /// A whole file, read-only.
  static Memory mapped(const std::filesystem::path& file);

  /// Says that it will not be read for a while, so that a mapped file stops counting as ours.
  void set_aside() const;

  template <class T>
  [[nodiscard]] std::span<T> as() const {
    return {static_cast<T*>(block_.get()), block_.get_deleter().bytes / sizeof(T)};
  }

 private:
  struct Unmap {
    std::size_t bytes;
    bool is_file;
    void operator()(void* block) const;
  };

  Memory(void* block, std::size_t bytes, bool is_file = false)
      : block_(block, Unmap{bytes, is_file}) {}

  std::unique_ptr<void, Unmap> block_;
};

}  // namespace mancala::engine
