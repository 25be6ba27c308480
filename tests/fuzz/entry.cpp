#include <mancala/variants.hpp>

#include "fuzz.hpp"

namespace mancala::fuzz {

Variant take_variant(const Catalog& catalog, std::string_view& text) {
  const auto take = [&](std::size_t limit) -> std::size_t {
    const std::size_t byte = text.empty() ? 0 : static_cast<unsigned char>(text.front());
    text.remove_prefix(text.empty() ? 0 : 1);
    return byte % limit;
  };
  const Definition& game = catalog.definitions()[take(catalog.definitions().size())];
  return Variant(game, "pits=" + std::to_string(1 + take(max_pits)));
}

}  // namespace mancala::fuzz

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chose the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const mancala::Catalog catalog = mancala::standard_catalog();
  mancala::fuzz::try_text(catalog, {reinterpret_cast<const char*>(data), size});
  return 0;
}
