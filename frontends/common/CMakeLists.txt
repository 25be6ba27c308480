mancala_library(
  common
  live/limits.cpp
  live/messages.cpp
  live/terms.cpp
  match/description.cpp
  match/match.cpp
  match/narration.cpp
  match/values.cpp
  platform/clock.cpp
  platform/command_words.cpp
  platform/folders.cpp
  platform/languages.cpp
  platform/wire.cpp
  play/controller.cpp
  play/controller_matches.cpp
  play/walk_home.cpp
  players/make_player.cpp
  players/player_spec.cpp
  saves/autosave.cpp
  saves/profile.cpp
  saves/record_file.cpp
  saves/save_folder.cpp
  saves/save_format.cpp
  saves/settings.cpp
  screens/address.cpp
  screens/arrangement.cpp
  screens/atlas.cpp
  screens/board_screen.cpp
  screens/boards.cpp
  screens/drawing.cpp
  screens/editor_screen.cpp
  screens/home_screen.cpp
  screens/kept_study.cpp
  screens/lesson_screen.cpp
  screens/options_screen.cpp
  screens/past_screen.cpp
  screens/play_screen.cpp
  screens/play_view.cpp
  screens/preferences.cpp
  screens/puzzle_screen.cpp
  screens/rules_page.cpp
  screens/rules_screen.cpp
  screens/screens.cpp
  screens/setup.cpp
  screens/setup_form.cpp
  screens/setup_screen.cpp
  screens/study_screen.cpp
  screens/study_view.cpp
  study/daily.cpp
  study/diagrams.cpp
  study/gains.cpp
  study/move_tree.cpp
  study/notebook.cpp
  study/puzzle_answers.cpp
  study/puzzles.cpp
  study/replay.cpp
  study/review.cpp
  study/tutor.cpp
  view/faces.cpp
  view/layout.cpp
  view/sounds.cpp
  view/timeline.cpp
  work/job.cpp
  work/thinker.cpp)
mancala_insides(common)
mancala_rarely_runs(mancala_common)
mancala_uses(mancala_common support core engine)
target_link_libraries(mancala_common PUBLIC mancala::runner fmt::fmt)

include(../locales/Embed.cmake)

if(NOT EMSCRIPTEN)
  target_sources(mancala_common PRIVATE platform/process.cpp players/outside_engine.cpp)
endif()

# Inside a browser or Python it needs neither Boost nor spdlog.
if(NOT MANCALA_CLI AND NOT MANCALA_GUI)
  target_sources(mancala_common PRIVATE platform/embedded.cpp)
  mancala_use_headers(mancala_common nlohmann/json.hpp)
  return()
endif()

find_package(Boost 1.74 REQUIRED CONFIG COMPONENTS program_options)
find_package(spdlog REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)
target_sources(mancala_common PRIVATE platform/arguments.cpp platform/log.cpp platform/signals.cpp)
target_link_libraries(mancala_common PRIVATE Boost::program_options spdlog::spdlog
                                             $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
