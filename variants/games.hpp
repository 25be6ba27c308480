#pragma once

#include <mancala/game/definition.hpp>

namespace mancala::games {

Definition kalah();
Definition oware();
Definition congkak();
Definition sungka();
Definition avalanche();
Definition mangala();
Definition togyzqumalaq();
Definition bestemshe();

}  // namespace mancala::games
