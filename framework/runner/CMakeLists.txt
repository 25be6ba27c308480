mancala_library(
  runner
  matches/match.cpp
  matches/openings.cpp
  matches/tournament.cpp
  players/clock.cpp
  players/hard.cpp
  players/ladder.cpp
  players/mcts.cpp
  players/roster.cpp
  players/simple.cpp
  statistics/ratings.cpp
  statistics/sprt.cpp
  statistics/standings.cpp)
mancala_insides(runner)
mancala_uses(mancala_runner support engine)
target_link_libraries(mancala_runner PUBLIC mancala::engine PRIVATE fmt::fmt)
