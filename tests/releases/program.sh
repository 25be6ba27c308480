#!/usr/bin/env bash
# program.sh BUILD: installs that build, and runs each release's program against it.
set -euxo pipefail
releases=$(cd "$(dirname "$0")" && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export XDG_DATA_HOME=$scratch/data XDG_CACHE_HOME=$scratch/cache

cmake --install "$1" --prefix "$scratch/installed" >/dev/null
for program in "$releases"/*/program; do
  cmake -S "$program" -B "$scratch/build" -G Ninja -DCMAKE_PREFIX_PATH="$scratch/installed" >/dev/null
  cmake --build "$scratch/build"
  (cd "$scratch/build" && "$program/run.sh") | diff "$program/expected.txt" -
  rm -r "$scratch/build"
done
