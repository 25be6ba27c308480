#pragma once

#include <mancala/game/definition.hpp>

namespace mancala::games {

namespace families {
inline constexpr const char* stores = "Sow into your store";
inline constexpr const char* counts = "Capture by counting";
inline constexpr const char* relays = "Relays with no store";
inline constexpr const char* four_rows = "Four rows";
}  // namespace families

Definition kalah();
Definition oware();
Definition congkak();
Definition sungka();
Definition avalanche();
Definition mangala();
Definition togyzqumalaq();
Definition bestemshe();
Definition ayoayo();
Definition nam_nam();
Definition pallanguzhi();
Definition ali_guli_mane();
Definition hus();
Definition omweso();
Definition kujifunza();
Definition bao();

}  // namespace mancala::games
