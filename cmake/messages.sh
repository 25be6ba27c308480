#!/usr/bin/env bash
# messages.sh BIN: prints the template of a PO file, with all that a player can read. BIN is the
# folder that holds mancala-messages.
set -euo pipefail
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
"$1/mancala-messages" >"$work/games.cpp"
cd "$(dirname "$(readlink -f "$0")")/.."
find framework frontends -name node_modules -prune -o -name '*.[ch]pp' -print | sort >"$work/sources"

gather() { xgettext --language=C++ --from-code=UTF-8 --package-name=mancala --output=- --keyword "$@"; }
gather -ktr -ktr_as:1c,2 --no-location "$work/games.cpp" >"$work/games.pot"
# A call gives xgettext one message, so those that have two are read twice.
gather -ktr -ktr_as:1c,2 -ktr_count:1,2 -kphrase -ktr_of:2 -ktr_count_of:2,3 -f "$work/sources" >"$work/1.pot"
gather -ktr_of:3 -ktr_count_of:4,5 -f "$work/sources" >"$work/2.pot"
gather -kphrase --language=JavaScript frontends/web/src/*.ts* >"$work/page.pot"
msgcat --use-first --no-wrap "$work"/{1,2,page,games}.pot
