#include <mancala/variants.hpp>

#include "games.hpp"

namespace mancala {

Catalog standard_catalog() {
  using namespace games;
  Catalog catalog;
  for (const auto game :
       {kalah, oware, congkak, sungka, avalanche, mangala, togyzqumalaq, bestemshe}) {
    catalog.add(game());
  }
  return catalog;
}

}  // namespace mancala
