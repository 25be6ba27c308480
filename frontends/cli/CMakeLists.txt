find_package(nlohmann_json 3.10 REQUIRED)

mancala_library(
  cli
  cli.cpp
  command.cpp
  commands/analyse.cpp
  commands/bench.cpp
  commands/check.cpp
  commands/companions.cpp
  commands/continue.cpp
  commands/fit.cpp
  commands/learn.cpp
  commands/match.cpp
  commands/menu.cpp
  commands/perft.cpp
  commands/play.cpp
  commands/policies.cpp
  commands/puzzles.cpp
  commands/replay.cpp
  commands/review.cpp
  commands/rules.cpp
  commands/show.cpp
  commands/solve.cpp
  commands/standings.cpp
  commands/survey.cpp
  commands/tables.cpp
  commands/tournament.cpp
  commands/uci.cpp
  commands/variants.cpp
  help.cpp
  json.cpp
  runner/entry.cpp
  runner/ledger.cpp
  runner/report.cpp
  runner/run.cpp
  runner/samples_file.cpp
  runner/survey_report.cpp
  screens/list_talk.cpp
  screens/match_talk.cpp
  screens/menu.cpp
  screens/table_talk.cpp
  screens/terminal.cpp
  terminal/board_view.cpp
  terminal/console.cpp
  terminal/picture.cpp
  terminal/progress.cpp
  terminal/review.cpp
  uci/go.cpp
  uci/session.cpp)
mancala_insides(cli)
mancala_rarely_runs(mancala_cli)
mancala_uses(mancala_cli support core engine runner common)
target_compile_definitions(mancala_cli PRIVATE MANCALA_VERSION="${PROJECT_VERSION}")
target_link_libraries(mancala_cli PUBLIC mancala::runner PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)

add_executable(mancala main.cpp)
mancala_configure(mancala)
target_link_libraries(mancala PRIVATE mancala::cli mancala::variants)

if(MANCALA_INSTALL AND NOT CMAKE_CROSSCOMPILING)
  add_executable(mancala_write_manual write_manual.cpp)
  mancala_configure(mancala_write_manual)
  set_target_properties(mancala_write_manual PROPERTIES RUNTIME_OUTPUT_DIRECTORY .)
  mancala_uses(mancala_write_manual support core engine common cli)
  target_link_libraries(mancala_write_manual PRIVATE mancala::variants)
  set(manual ${CMAKE_CURRENT_BINARY_DIR}/mancala.6)
  set(completion ${CMAKE_CURRENT_BINARY_DIR}/mancala.bash)
  add_custom_command(OUTPUT ${manual} ${completion} COMMAND mancala_write_manual ${manual} ${completion}
                     DEPENDS mancala_write_manual)
  add_custom_target(mancala_manual ALL DEPENDS ${manual} ${completion})
  install(FILES ${manual} DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
  install(FILES ${completion} DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME mancala)
endif()
