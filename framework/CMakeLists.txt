mancala_library(
  framework
  src/board/notation.cpp
  src/detail/files.cpp
  src/detail/move_reader.cpp
  src/detail/observers.cpp
  src/detail/policy_list.cpp
  src/detail/sowing.cpp
  src/detail/text.cpp
  src/detail/unicode.cpp
  src/game/catalog.cpp
  src/game/conformance.cpp
  src/game/definition.cpp
  src/game/exercise.cpp
  src/game/game.cpp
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
target_link_libraries(mancala_framework PRIVATE fmt::fmt Threads::Threads)

# The engine's headers are not installed, so it is free to change.
mancala_library(
  engine
  src/engine/alpha_beta.cpp
  src/engine/endgame_table.cpp
  src/engine/evaluation.cpp
  src/engine/fit.cpp
  src/engine/learner.cpp
  src/engine/matrix_game.cpp
  src/engine/memory.cpp
  src/engine/network.cpp
  src/engine/numbering.cpp
  src/engine/prover.cpp
  src/engine/search.cpp
  src/engine/solver.cpp
  src/engine/table_builder.cpp
  src/engine/table_cache.cpp
  src/engine/together_search.cpp)
target_include_directories(mancala_engine PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/src>)
# Lets the learner's comparisons be vectorised; it changes no result.
target_compile_options(mancala_engine PRIVATE -fno-trapping-math)
target_link_libraries(mancala_engine PUBLIC mancala::framework Threads::Threads PRIVATE fmt::fmt)
