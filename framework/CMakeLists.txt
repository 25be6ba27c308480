add_subdirectory(support)

mancala_library(
  core
  # These come first, so that toml++ is compiled in one unit.
  src/game_file/about_keys.cpp
  src/game_file/conflicts.cpp
  src/game_file/read_game.cpp
  src/game_file/rule_keys.cpp
  src/game_file/sheet.cpp
  src/game_file/table.cpp
  src/game_file/write_game.cpp
  src/board/marks.cpp
  src/board/notation.cpp
  src/game/catalog.cpp
  src/game/deal.cpp
  src/game/definition.cpp
  src/game/draft.cpp
  src/game/exercise.cpp
  src/game/first_lesson.cpp
  src/game/game.cpp
  src/game/naming.cpp
  src/game/perft.cpp
  src/game/summary.cpp
  src/game/variant.cpp
  src/game/variant_check.cpp
  src/notation/digits.cpp
  src/notation/four_row_move.cpp
  src/notation/letters.cpp
  src/notation/move_reader.cpp
  src/notation/squares.cpp
  src/policies/capture.cpp
  src/policies/closed_pits.cpp
  src/policies/counts.cpp
  src/policies/end_pits.cpp
  src/policies/ending.cpp
  src/policies/house.cpp
  src/policies/laps.cpp
  src/policies/last_seeds.cpp
  src/policies/legality.cpp
  src/policies/next_pit.cpp
  src/policies/opening.cpp
  src/policies/passing.cpp
  src/policies/reason.cpp
  src/policies/route.cpp
  src/policies/setting.cpp
  src/record/archive.cpp
  src/record/diagram.cpp
  src/record/identify.cpp
  src/record/move_text.cpp
  src/record/prose.cpp
  src/record/reader.cpp
  src/record/record.cpp
  src/record/result.cpp
  src/record/result_text.cpp
  src/record/scanner.cpp
  src/record/tags.cpp
  src/record/writer.cpp
  src/rules/any_policy.cpp
  src/rules/frame.cpp
  src/rules/observers.cpp
  src/rules/referee.cpp
  src/rules/registry.cpp
  src/rules/sowing.cpp
  src/rules/swap.cpp
  src/rules/together.cpp
  src/wording/advice.cpp
  src/wording/move_story.cpp
  src/wording/phrase_book.cpp
  src/wording/rule_sheet.cpp
  src/wording/terms.cpp)
mancala_insides(core src)
mancala_uses(mancala_core support)
mancala_use_headers(mancala_core toml++/toml.h)
target_link_libraries(mancala_core PRIVATE fmt::fmt Threads::Threads)

add_subdirectory(engine)
add_subdirectory(runner)

# All that defining a game needs: the core, and the engine, which checks its conformance.
add_library(mancala_framework INTERFACE)
add_library(mancala::framework ALIAS mancala_framework)
set_target_properties(mancala_framework PROPERTIES EXPORT_NAME framework)
target_link_libraries(mancala_framework INTERFACE mancala::core mancala::engine)
