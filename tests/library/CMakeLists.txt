cmake_minimum_required(VERSION 3.22)
project(bots LANGUAGES CXX)

find_package(mancala 1.1 REQUIRED)

add_executable(advice advice.cpp)
target_link_libraries(advice PRIVATE mancala::engine mancala::variants)
add_executable(bot bot.cpp)
target_link_libraries(bot PRIVATE mancala::runner mancala::variants)
add_executable(club club.cpp)
target_link_libraries(club PRIVATE mancala::cli mancala::variants)
