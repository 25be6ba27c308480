find_package(GTest REQUIRED CONFIG)
find_package(rapidcheck REQUIRED)
find_package(nlohmann_json REQUIRED)
include(GoogleTest)

add_executable(
  mancala-tests
  harness/main.cpp
  harness/harness.cpp
  framework/board_test.cpp
  framework/deal_test.cpp
  framework/engine/endgame_table_test.cpp
  framework/engine/facade_test.cpp
  framework/engine/fit_test.cpp
  framework/engine/guarantees_test.cpp
  framework/engine/search_test.cpp
  framework/engine/solver_test.cpp
  framework/forms_test.cpp
  framework/game_file_test.cpp
  framework/game_test.cpp
  framework/guide_test.cpp
  framework/imports_test.cpp
  framework/learning_test.cpp
  framework/outside_hooks_test.cpp
  framework/outside_policies_test.cpp
  framework/policies_test.cpp
  framework/printed_rules_test.cpp
  framework/random_games_test.cpp
  framework/record_test.cpp
  framework/round_trip_test.cpp
  framework/runner_test.cpp
  variants/catalog_test.cpp
  variants/lessons_test.cpp
  variants/living_test.cpp
  variants/docs_test.cpp
  variants/vectors_test.cpp)
mancala_configure(mancala-tests)
mancala_rarely_runs(mancala-tests)
# At -Og, g++ 12 warns of every std::stop_source (GCC bug 109339).
target_compile_options(mancala-tests PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
target_include_directories(mancala-tests PRIVATE .)
target_compile_definitions(mancala-tests PRIVATE MANCALA_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                                 MANCALA_BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
mancala_uses(mancala-tests support core engine runner)
target_link_libraries(mancala-tests PRIVATE mancala::runner mancala::variants GTest::gmock rapidcheck hwy::hwy)

if(MANCALA_CLI)
  target_sources(
    mancala-tests
    PRIVATE harness/made_up_language.cpp
            harness/program.cpp
            frontends/cli/commands_test.cpp
            frontends/cli/game_files_test.cpp
            frontends/cli/language_test.cpp
            frontends/cli/locale_test.cpp
            frontends/cli/match_test.cpp
            frontends/cli/play_test.cpp
            frontends/cli/resume_test.cpp
            frontends/cli/rounds_test.cpp
            frontends/cli/tournament_test.cpp
            frontends/cli/uci_test.cpp
            frontends/common/advice_test.cpp
            frontends/common/controller_test.cpp
            frontends/common/gains_test.cpp
            frontends/common/keeping_test.cpp
            frontends/common/saves_test.cpp
            frontends/common/study_test.cpp
            frontends/common/translations_test.cpp
            frontends/screens/home_test.cpp
            frontends/screens/language_test.cpp
            frontends/screens/lesson_test.cpp
            frontends/screens/places_test.cpp
            frontends/screens/play_test.cpp
            frontends/screens/study_test.cpp
            frontends/web/files_test.cpp
            frontends/web/languages_test.cpp
            frontends/web/letters_test.cpp
            releases/releases_test.cpp
            variants/corrections_test.cpp)
  mancala_uses(mancala-tests common cli web)
  target_link_libraries(mancala-tests PRIVATE nlohmann_json::nlohmann_json)
  add_executable(mancala-messages ../variants/list_messages.cpp)
  mancala_configure(mancala-messages)
  mancala_uses(mancala-messages support core)
  target_link_libraries(mancala-messages PRIVATE mancala::variants)
  add_dependencies(mancala-tests mancala mancala-messages)
endif()

if(TARGET mancala_server)
  find_package(SQLiteCpp REQUIRED CONFIG)
  target_sources(mancala-tests PRIVATE frontends/server/club_test.cpp frontends/server/game_test.cpp
                                       frontends/server/limits_test.cpp frontends/server/releases_test.cpp
                                       frontends/web/live_test.cpp)
  mancala_uses(mancala-tests server)
  target_link_libraries(mancala-tests PRIVATE SQLiteCpp)
endif()

if(MANCALA_GUI)
  target_sources(
    mancala-tests PRIVATE frontends/gui/board_test.cpp frontends/gui/files_test.cpp frontends/gui/keys_test.cpp
                          frontends/gui/menus_test.cpp frontends/gui/play_test.cpp)
  mancala_uses(mancala-tests common gui)
  add_test(NAME Window.ItsFontHasEveryLetter COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/frontends/gui/font.py ${MANCALA_FONT})
endif()

# A build that runs only some tests need not compile the rest.
if(MANCALA_ONLY_TESTS)
  get_target_property(sources mancala-tests SOURCES)
  list(FILTER sources INCLUDE REGEX "^harness/|${MANCALA_ONLY_TESTS}")
  set_target_properties(mancala-tests PROPERTIES SOURCES "${sources}")
endif()

# The suites named Long... run only with tests/run --long.
if(MANCALA_FUZZERS)
  add_subdirectory(fuzz)
  # Under a sanitizer a process is slow to start, so many tests share one. These are left to the
  # optimised build: they test strength, or repeat at length what other tests do.
  set(slow Long* *OutplaysMedium* *LevelsAreFarApart* *LadderRises* *FittedEvaluationIsPickedUp* *HardLearnsBefore*
           *OnceItIsReady* PublishedProof* Play.AKillAtAnyMoment* Play.EveryGameIsPlayedOut* Play.EveryLesson*
           Resume.AMatchKilled* Resume.FittedWeights* Locale.NothingThat* RandomGames.AFileThatPasses*
           PrintedRules.AFileThatWouldNotPlay* GameFiles.CheckFailsOnARuleThatAnOption* Catalog.ShippedWeightsBeat*)
  list(JOIN slow : slow)
  foreach(shard RANGE 15)
    add_test(NAME Shard.${shard} COMMAND mancala-tests --gtest_brief=1 --gtest_filter=-${slow})
    set_tests_properties(Shard.${shard} PROPERTIES ENVIRONMENT "GTEST_TOTAL_SHARDS=16;GTEST_SHARD_INDEX=${shard}" COST 60)
  endforeach()
else()
  gtest_discover_tests(mancala-tests TEST_FILTER -Long* DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES
                       DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 600)
endif()

# These are built by their tests too; here they meet the project's warnings and linter.
add_library(compile-errors OBJECT compile_errors/policies.cpp)
mancala_configure(compile-errors)
target_link_libraries(compile-errors PRIVATE mancala::framework)
if(MANCALA_CLI)
  add_library(example OBJECT example/bohnenspiel.cpp)
  mancala_configure(example)
  target_link_libraries(example PRIVATE mancala::cli mancala::variants)
  add_library(library-examples OBJECT library/advice.cpp library/bot.cpp library/club.cpp)
  mancala_configure(library-examples)
  set_target_properties(library-examples PROPERTIES UNITY_BUILD OFF)
  target_link_libraries(library-examples PRIVATE mancala::cli mancala::variants)
  add_library(first-release OBJECT releases/1.0/program/program.cpp)
  mancala_configure(first-release)
  target_link_libraries(first-release PRIVATE mancala::cli mancala::variants)
  foreach(target example library-examples first-release)
    mancala_rarely_runs(${target})
  endforeach()
endif()

function(add_whole_build_test name)
  add_test(NAME ${name} COMMAND ${ARGN} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(${name} PROPERTIES LABELS whole-build TIMEOUT 900 COST 100)
endfunction()
if(MANCALA_CLI)
  add_test(NAME Docs.GeneratedPagesAreUpToDate COMMAND ${PROJECT_SOURCE_DIR}/docs/generate.py $<TARGET_FILE:mancala> --check)
endif()
add_whole_build_test(Example.Embedded example/embedded.sh)
if(MANCALA_CLI AND MANCALA_INSTALL)
  add_whole_build_test(Example.Installed example/installed.sh ${PROJECT_BINARY_DIR})
  add_whole_build_test(Releases.TheirProgramsStillRun releases/program.sh ${PROJECT_BINARY_DIR})
endif()
if(MANCALA_CLI AND MANCALA_GUI)
  add_whole_build_test(Window.DrivenByMouseAndKeyboard xvfb-run -a -s "-screen 0 1280x800x24"
                       frontends/gui/window.sh ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
endif()

add_test(NAME CompileError.IsShortForAStrayOption
         COMMAND sh -c "! \"$0\" -std=c++20 -fsyntax-only -DWITH_STRAY_OPTION -I\"$1\" \"$2\" 2>out &&
                        grep 'not in the Rules' out && test $(wc -l <out) -le 12"
                 ${CMAKE_CXX_COMPILER} ${PROJECT_SOURCE_DIR}/framework/include
                 ${CMAKE_CURRENT_SOURCE_DIR}/compile_errors/policies.cpp)
foreach(case WITHOUT_CAPTURE:CapturePolicy WITHOUT_ENDING:EndingPolicy "WITH_CHANGING_HOOK:judge. would be ignored"
             "WITH_STRAY_MEMBER:ways. would be ignored" "WITH_SWITCHED_STORE:can be switched off")
  string(REPLACE : ";" case ${case})
  list(GET case 0 fault)
  list(GET case 1 words)
  add_test(NAME CompileError.${fault}
           COMMAND ${CMAKE_CXX_COMPILER} -std=c++20 -fsyntax-only -D${fault}
                   -I${PROJECT_SOURCE_DIR}/framework/include ${CMAKE_CURRENT_SOURCE_DIR}/compile_errors/policies.cpp)
  set_tests_properties(CompileError.${fault} PROPERTIES PASS_REGULAR_EXPRESSION "static assertion failed.*${words}")
endforeach()
