cmake_minimum_required(VERSION 3.22)
project(
  mancala
  VERSION 1.0.0
  DESCRIPTION "Sowing games from policy classes, with a terminal, a window and an engine"
  LANGUAGES CXX)

option(MANCALA_CLI "Build the command line" ON)
option(MANCALA_GUI "Build the window (needs SFML)" ${PROJECT_IS_TOP_LEVEL})
option(MANCALA_TESTS "Build the tests" OFF)
option(MANCALA_BENCHMARKS "Build the benchmarks" OFF)
option(MANCALA_FUZZERS "Build the libFuzzer targets (needs clang)" OFF)
option(MANCALA_UNITY "Compile several sources at once, which builds from nothing far sooner" ON)
option(MANCALA_WERROR "Treat warnings as errors" OFF)
option(MANCALA_INSTALL "Add the install rules" ${PROJECT_IS_TOP_LEVEL})

if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
  endif()
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
endif()

include(GNUInstallDirs)
include(cmake/Targets.cmake)

find_package(fmt 8 REQUIRED)
find_package(Threads REQUIRED)

add_subdirectory(framework)
add_subdirectory(variants)
if(MANCALA_CLI OR MANCALA_GUI)
  add_subdirectory(frontends/common)
endif()
if(MANCALA_CLI)
  add_subdirectory(frontends/cli)
endif()
if(MANCALA_GUI)
  add_subdirectory(frontends/gui)
endif()
