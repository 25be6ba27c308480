add_subdirectory(support)

mancala_library(
  framework
  src/board/notation.cpp
  src/detail/observers.cpp
  src/detail/policy_list.cpp
  src/detail/sowing.cpp
  src/game/catalog.cpp
  src/game/conformance.cpp
  src/game/definition.cpp
  src/game/exercise.cpp
  src/game/game.cpp
  src/game/move_reader.cpp
  src/game/perft.cpp
  src/game/summary.cpp
  src/game/variant.cpp
  src/policies/capture.cpp
  src/policies/closed_pits.cpp
  src/policies/ending.cpp
  src/policies/opening.cpp
  src/policies/route.cpp
  src/record/reader.cpp
  src/record/record.cpp
  src/record/scanner.cpp
  src/record/writer.cpp)
target_include_directories(mancala_framework PRIVATE src)
mancala_uses(mancala_framework support)
target_link_libraries(mancala_framework PRIVATE fmt::fmt Threads::Threads)

add_subdirectory(engine)
