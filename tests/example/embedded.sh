#!/usr/bin/env bash
# Builds the library inside another project, fetched from a git URL, and checks that it brings
# neither tests nor warning flags along. FetchContent does its work through add_subdirectory.
set -euxo pipefail
source=$(cd "$(dirname "$0")/../.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

mkdir upstream
tar -c -C "$source" --exclude node_modules CMakeLists.txt cmake framework variants frontends tests | tar -x -C upstream
git -C upstream init -q -b main
git -C upstream add .
git -C upstream -c user.name=test -c user.email=test@example.org commit -qm snapshot

cat >CMakeLists.txt <<END
cmake_minimum_required(VERSION 3.22)
project(user LANGUAGES CXX)
enable_testing()
include(FetchContent)
FetchContent_Declare(mancala GIT_REPOSITORY file://$scratch/upstream GIT_TAG main)
FetchContent_MakeAvailable(mancala)
add_executable(user user.cpp)
target_link_libraries(user PRIVATE mancala::variants)
END
cat >user.cpp <<'END'
#include <mancala/game/perft.hpp>
#include <mancala/variants.hpp>
int main() { return perft(mancala::Game(mancala::standard_catalog().variant("kalah")), 3) != 185; }
END
cmake -S . -B build -G Ninja -DCMAKE_EXPORT_COMPILE_COMMANDS=ON >/dev/null
cmake --build build --target user >/dev/null
build/user
ctest --test-dir build -N | grep 'Total Tests: 0'
[[ $(<build/compile_commands.json) != *' -W'* ]]
