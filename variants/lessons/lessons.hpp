#pragma once

#include <vector>

#include <mancala/game/lesson.hpp>

namespace mancala::games {

std::vector<Lesson> kalah_lessons();
std::vector<Lesson> oware_lessons();
std::vector<Lesson> congkak_lessons();

}  // namespace mancala::games
