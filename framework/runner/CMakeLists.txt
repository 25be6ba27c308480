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
# A browser plays no experiments.
if(NOT EMSCRIPTEN)
  target_sources(
    mancala_runner
    PRIVATE contests/contest.cpp
            contests/match_record.cpp
            contests/opening_book.cpp
            contests/pairing.cpp
            contests/ranking.cpp
            contests/ranking_text.cpp
            contests/records_file.cpp
            learning/batch.cpp
            learning/guided_search.cpp
            learning/observer.cpp
            learning/stage.cpp
            survey/first_turn.cpp
            survey/rule_watch.cpp
            survey/survey.cpp)
endif()
mancala_insides(runner)
mancala_uses(mancala_runner support engine)
target_link_libraries(mancala_runner PUBLIC mancala::engine PRIVATE fmt::fmt)
