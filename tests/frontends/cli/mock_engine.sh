#!/bin/sh
# An engine that shakes hands properly, and then misbehaves as its first argument says.
while read -r command rest; do
  echo "$command $rest" >>heard
  case $command in
    uci) printf 'id name Mock Bot\noption name EngineTurn type combo\noption name SendNext\nuciok\n' ;;
    isready) echo readyok ;;
    go)
      sleep 600 >/dev/null 2>&1 &
      echo $! >>children
      case $1 in
        crash) echo 'out of cheese' >&2 && exit 3 ;;
        hang) wait ;;
        flood) yes 'info string all work and no play' ;;
        illegal) echo 'bestmove Z' ;;
        slow) sleep 0.2 && echo 'info depth 20 nodes 90000' && echo 'bestmove A' ;;
      esac
      ;;
  esac
done
