find_package(Boost 1.74 REQUIRED CONFIG COMPONENTS program_options)
find_package(spdlog REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)

mancala_library(
  common
  match/match.cpp
  match/move_narration.cpp
  match/narration.cpp
  platform/arguments.cpp
  platform/clock.cpp
  platform/folders.cpp
  platform/log.cpp
  platform/process.cpp
  platform/signals.cpp
  play/controller.cpp
  play/setup.cpp
  players/computer.cpp
  players/hard.cpp
  players/outside_engine.cpp
  players/player.cpp
  players/rung.cpp
  saves/autosave.cpp
  saves/profile.cpp
  saves/save_folder.cpp
  saves/save_format.cpp
  saves/settings.cpp
  study/diagrams.cpp
  study/replay.cpp
  study/review.cpp
  study/tutor.cpp)
mancala_insides(common)
mancala_uses(mancala_common support engine)
target_link_libraries(
  mancala_common
  PUBLIC mancala::engine fmt::fmt
  PRIVATE Boost::program_options spdlog::spdlog $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
