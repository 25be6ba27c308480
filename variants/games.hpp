#pragma once

#include <mancala/game/definition.hpp>

namespace mancala::games {

namespace families {
inline constexpr const char* stores = "Fill your store";
inline constexpr const char* counts = "Count to capture";
inline constexpr const char* gaps = "Capture past a gap";
inline constexpr const char* four_rows = "Four rows";
}  // namespace families

Definition kalah();
Definition oware();
Definition congkak();
Definition mangala();
Definition togyzqumalaq();
Definition pallanguzhi();
Definition hus();
Definition omweso();
Definition kujifunza();
Definition bao();

}  // namespace mancala::games
