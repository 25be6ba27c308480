find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir OUTPUT_VARIABLE nanobind_ROOT
                OUTPUT_STRIP_TRAILING_WHITESPACE)
find_package(nanobind CONFIG REQUIRED)
cmake_path(GET nanobind_ROOT PARENT_PATH package)
set(MANCALA_NANOBIND ${package} PARENT_SCOPE)

nanobind_add_module(
  _core
  NOMINSIZE
  NB_SUPPRESS_WARNINGS
  src/bind_actions.cpp
  src/bind_batch.cpp
  src/bind_engine.cpp
  src/bind_game.cpp
  src/bind_mcts.cpp
  src/bind_records.cpp
  src/bind_runner.cpp
  src/bind_survey.cpp
  src/bot.cpp
  src/bot_process.cpp
  src/drawing.cpp
  src/errand.cpp
  src/module.cpp
  src/results.cpp)
mancala_configure(_core)
mancala_uses(_core support engine common)
target_link_libraries(_core PRIVATE mancala::runner mancala::variants)

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  # The framework stays private to the module, so calls within it are direct and what is unused is dropped.
  target_link_options(_core PRIVATE LINKER:--exclude-libs,ALL)
endif()

install(TARGETS _core LIBRARY DESTINATION mancala)
if(SKBUILD)
  install(FILES ${PROJECT_BINARY_DIR}/notices.txt DESTINATION ${SKBUILD_METADATA_DIR}/licenses)
endif()
