#include <mancala/game/game_file.hpp>
#include <mancala/variants.hpp>

#include "games.hpp"

namespace mancala {

Catalog standard_catalog() {
  using namespace games;
  Catalog catalog;
  for (const auto game :
       {kalah, oware, congkak, mangala, togyzqumalaq, pallanguzhi, hus, omweso, kujifunza, bao}) {
    catalog.add_default(game());
  }
  for (const char* const text : {
#include "game_files.inc"
       }) {
    catalog.add_default(read_built_in_game(text, catalog));
  }
  return catalog;
}

}  // namespace mancala
