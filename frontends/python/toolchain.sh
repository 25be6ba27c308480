# shellcheck shell=bash
# The Python that tests and checks the package. Source it after cmake/setup.sh.

: "${root:?}"
python=$root/build/python/bin/python

can_have_python() {
  [[ -x $python ]] || conda_program >/dev/null
}

use_python() {
  conda_install python python=3.12 pip 'nanobind>=2.5' 'scikit-build-core>=0.10' numpy pytest mypy ruff pandas \
    matplotlib-base distributed gymnasium
}
