#include "fuzz.hpp"

void mancala::fuzz::try_text(const Catalog& catalog, std::string_view text) {
  Game game(take_variant(catalog, text));
  const auto played = attempt([&] {
    game.play(text);
    return true;
  });
  require(played || game.moves().empty());
  Game again(game.variant());
  again.play(to_string(game.moves()));
  require(again.position() == game.position());
}
