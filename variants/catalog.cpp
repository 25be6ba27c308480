#include <mancala/variants.hpp>

#include "games.hpp"

namespace mancala {

Catalog standard_catalog() {
  using namespace games;
  Catalog catalog;
  for (const auto game :
       {kalah, oware, congkak, sungka, avalanche, mangala, togyzqumalaq, bestemshe, ayoayo, nam_nam,
        pallanguzhi, ali_guli_mane, hus, omweso, kujifunza, bao}) {
    catalog.add(game());
  }
  return catalog.make_defaults();
}

}  // namespace mancala
