cmake_minimum_required(VERSION 3.22)
project(first_release LANGUAGES CXX)

find_package(mancala 1.0 REQUIRED)

add_executable(program program.cpp)
target_link_libraries(program PRIVATE mancala::cli mancala::engine mancala::framework mancala::variants)
if(TARGET mancala::gui)
  target_compile_definitions(program PRIVATE WINDOW)
  target_link_libraries(program PRIVATE mancala::gui)
endif()
