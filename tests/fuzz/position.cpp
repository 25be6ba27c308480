#include "fuzz.hpp"

void mancala::fuzz::try_text(const Catalog& catalog, std::string_view text) {
  const Variant variant = take_variant(catalog, text);
  if (const auto position = attempt([&] { return variant.position(text); })) {
    require(variant.position(to_string(*position)) == *position);
    Game game(variant, *position);
    require(game.is_over() == game.legal_moves().empty());
    for (const Move move : game.legal_moves()) {
      game.play(move);
      require(game.position().board().total_seeds() == position->board().total_seeds());
      game.undo();
    }
  }
}
