#!/usr/bin/env bash
# Run in the folder of the built programs, it prints expected.txt.
set -euo pipefail
./reference | grep -v '^\['
./advice | grep margin
./bot | grep -o 'won of 20'
./club tournament oware first-pit easy medium --games 4 | grep -o first-pit | uniq
./bohnenspiel show bohnenspiel --moves Ab | grep Position
