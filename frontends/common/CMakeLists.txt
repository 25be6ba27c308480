find_package(Boost 1.74 REQUIRED CONFIG COMPONENTS program_options)
find_package(spdlog REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)

mancala_library(
  common
  arguments.cpp
  clock.cpp
  controller.cpp
  folders.cpp
  log.cpp
  match.cpp
  narration.cpp
  players/computer.cpp
  players/hard.cpp
  players/outside_engine.cpp
  players/player.cpp
  players/process.cpp
  profile.cpp
  replay.cpp
  review.cpp
  saves/autosave.cpp
  saves/save_folder.cpp
  saves/save_format.cpp
  saves/settings.cpp
  setup.cpp
  tutor.cpp)
target_include_directories(mancala_common PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/frontends>)
target_link_libraries(
  mancala_common
  PUBLIC mancala::engine fmt::fmt
  PRIVATE Boost::program_options spdlog::spdlog $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
