# shellcheck shell=bash
# What ./play, tests/run and .ci/run share: the packages that each part needs, and building a preset.
# Everything here writes to standard error, which leaves standard output to the program.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

packages_for() {
  case $1 in
    terminal) echo g++ cmake ninja-build libfmt-dev libspdlog-dev nlohmann-json3-dev \
      libboost-program-options-dev libutfcpp-dev libxxhash-dev libtomlplusplus-dev libhwy-dev ;;
    window) echo libsfml-dev fontconfig fonts-inter ;;
    server) echo libboost-dev libsqlitecpp-dev libsqlite3-dev zlib1g-dev libqrcodegencpp-dev ;;
    tests) echo libgtest-dev libgmock-dev librapidcheck-dev libbenchmark-dev python3 parallel git gettext \
      xvfb xauth xdotool libgl1-mesa-dri dpkg-dev file ;;
    browser) echo chromium iproute2 ;;
    checks) echo clang-19 clang-format-19 clang-tidy-22 libclang-rt-19-dev shellcheck ccache ;;
  esac
}

# install_packages PART...
install_packages() {
  local part package installed wanted=() missing=() as_root=()
  for part; do
    read -ra wanted <<<"${wanted[*]-} $(packages_for "$part")"
  done
  if ! command -v dpkg-query >/dev/null || ! command -v apt-get >/dev/null; then
    [[ -d $root/build ]] || echo "This needs your system's equivalents of: ${wanted[*]}" >&2
    return
  fi
  installed=$(dpkg-query -W -f '${db:Status-Status}:${Package}\n' "${wanted[@]}" 2>/dev/null || true)
  for package in "${wanted[@]}"; do
    [[ $'\n'$installed$'\n' == *$'\n'"installed:$package"$'\n'* ]] || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  echo "Installing: ${missing[*]}" >&2
  ((EUID == 0)) || as_root=(sudo)
  if ! { "${as_root[@]}" apt-get update -qq &&
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq \
      --no-install-recommends "${missing[@]}"; } >&2 </dev/null; then
    echo "Could not install them. As root, run: apt-get install ${missing[*]}" >&2
    return 1
  fi
}

# skip_tests PART NEED ends the script, with a failure if MANCALA_SKIP_NOTHING is set.
skip_tests() {
  echo "SKIPPED: the tests of $1, which need $2." >&2
  [[ -z ${MANCALA_SKIP_NOTHING-} ]]
  exit
}

conda_program() {
  command -v micromamba || command -v mamba || command -v conda
}

# conda_install NAME PACKAGE... installs them from conda-forge in build/NAME, unless that is done already.
conda_install() {
  local folder=$root/build/$1
  shift
  [[ -s $folder/conda-meta/history && -d $folder/bin ]] && return
  echo "Installing from conda-forge: $*" >&2
  "$(conda_program)" create --yes --quiet --prefix "$folder" --override-channels --channel conda-forge "$@" >&2 </dev/null
}

# configure_preset PRESET [NAME=VALUE] configures build/preset-PRESET, unless that is done already.
configure_preset() {
  local folder=$root/build/preset-$1 setting=${2-}
  if [[ ! -f $folder/build.ninja ]] ||
    { [[ -n $setting ]] && ! grep -qx "${setting/=/:BOOL=}" "$folder/CMakeCache.txt"; }; then
    cmake -S "$root" --preset "$1" --log-level=WARNING ${setting:+"-D$setting"} >/dev/null
  fi
}

# build_preset PRESET [TARGET...] says nothing when there is nothing to do.
build_preset() {
  local folder=$root/build/preset-$1
  configure_preset "$1"
  shift
  [[ $(ninja -C "$folder" -n "$@") == *'no work to do'* ]] ||
    ninja -C "$folder" -j "$(nproc)" "$@" >&2 </dev/null
}
