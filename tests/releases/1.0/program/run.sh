#!/usr/bin/env bash
# Run in the folder of the built program, it prints expected.txt.
set -euo pipefail
./program
./program play ayoayo --south easy --north hard:depth=2 | grep 'Our Ayo' >/dev/null
