cmake_minimum_required(VERSION 3.22)
project(second_release LANGUAGES CXX)

find_package(mancala 1.1 REQUIRED)
foreach(name advice bohnenspiel bot club reference)
  add_executable(${name} ${name}.cpp)
  target_link_libraries(${name} PRIVATE mancala::cli mancala::engine mancala::runner mancala::variants)
endforeach()
