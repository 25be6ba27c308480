#pragma once

#include <vector>

#include <mancala/game/lesson.hpp>

namespace mancala::games {

std::vector<Lesson> kalah_lessons();
std::vector<Lesson> oware_lessons();
std::vector<Lesson> congkak_lessons();
std::vector<Lesson> pallanguzhi_lessons();
std::vector<Lesson> hus_lessons();
std::vector<Lesson> omweso_lessons();
std::vector<Lesson> kujifunza_lessons();
std::vector<Lesson> bao_lessons();

}  // namespace mancala::games
