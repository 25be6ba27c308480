cmake_minimum_required(VERSION 3.22)
project(beans LANGUAGES CXX)

find_package(mancala 1.0 REQUIRED)

add_executable(beans bohnenspiel.cpp)
target_link_libraries(beans PRIVATE mancala::cli mancala::variants)

add_executable(beans-check bohnenspiel.cpp)
target_compile_definitions(beans-check PRIVATE CHECK)
target_link_libraries(beans-check PRIVATE mancala::cli mancala::variants)

if(TARGET mancala::gui)
  add_executable(beans-gui bohnenspiel.cpp)
  target_compile_definitions(beans-gui PRIVATE WINDOW)
  target_link_libraries(beans-gui PRIVATE mancala::cli mancala::gui mancala::variants)
endif()
