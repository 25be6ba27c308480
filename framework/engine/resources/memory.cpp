#include "resources/memory.hpp"

#include <cerrno>
#include <string>
#include <system_error>

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include "files/files.hpp"

namespace mancala::engine {
namespace {

void* map(std::size_t bytes, int protection, int flags, int descriptor) {
  void* block = ::mmap(nullptr, bytes, protection, flags, descriptor, 0);
  if (block == MAP_FAILED) {
    const int reason = errno;
    throw std::system_error(reason, std::generic_category(),
                            "cannot get " + std::to_string(bytes / megabyte) + " MB of memory");
  }
  return block;
}

}  // namespace

Memory Memory::zeroed(std::size_t bytes) {
  void* block = map(bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1);
#ifdef MADV_HUGEPAGE
  ::madvise(block, bytes, MADV_HUGEPAGE);
#endif
  return {block, bytes};
}

Memory Memory::mapped(const std::filesystem::path& file) {
  const support::File opened(file, O_RDONLY);
  const off_t end = ::lseek(opened.descriptor(), 0, SEEK_END);
  const auto bytes = static_cast<std::size_t>(end);
  return {end <= 0 ? nullptr : map(bytes, PROT_READ, MAP_SHARED, opened.descriptor()),
          end <= 0 ? 0 : bytes, true};
}

void Memory::set_aside() const {
  if (block_.get_deleter().is_file) {
    ::madvise(block_.get(), block_.get_deleter().bytes, MADV_DONTNEED);
  }
}

void Memory::Unmap::operator()(void* block) const {
  ::munmap(block, bytes);
}

}  // namespace mancala::engine
