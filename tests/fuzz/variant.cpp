#include "fuzz.hpp"

void mancala::fuzz::try_text(const Catalog& catalog, std::string_view text) {
  if (const auto variant = attempt([&] { return catalog.variant(text); })) {
    require(catalog.variant(variant->name()) == *variant);
    require(Game(*variant).start().board().total_seeds() <= max_seeds);
  }
}
