#!/bin/sh
# An engine that shakes hands properly, and then misbehaves as its first argument says.
while read -r command _; do
  case $command in
    uci) echo uciok ;;
    isready) echo readyok ;;
    go)
      sleep 600 >/dev/null 2>&1 &
      echo $! >>children
      case $1 in
        crash) echo 'out of cheese' >&2 && exit 3 ;;
        hang) wait ;;
        flood) yes 'info string all work and no play' ;;
        illegal) echo 'bestmove Z' ;;
      esac
      ;;
  esac
done
