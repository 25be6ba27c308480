#!/usr/bin/env python3
"""A mancala bot that knows no rules: it empties its fullest legal pit."""

import re
import sys


def choose(position: str, side: str, legal: str) -> str:
    """Return one of the moves in `legal`."""
    moves = legal.split(",")[:-1] or list(legal)
    counts = [int(n or 0) for n in re.findall(r"(\d*)[a-z]*-", position)]
    pits = (len(counts) - 2) // 2
    row = counts[:pits] if side == "south" else counts[pits:]

    def seeds(move: str) -> int:
        index = ord(move[0].lower()) - ord("a")
        if move[1:2].isdigit():  # A row and a column, as in B3.
            index = index * pits // 2 + int(move[1]) - 1
        return 0 if move == "=" else row[index]

    return max(moves, key=seeds)


def main() -> None:
    state: dict[str, str] = {}
    for line in sys.stdin:
        command, *words = line.split() or [""]
        if command == "uci":
            print("id name fullest-pit")
            print("option name SendState type check default true")
            print("uciok", flush=True)
        elif command == "isready":
            print("readyok", flush=True)
        elif command == "state":
            state = dict(zip(words[::2], words[1::2], strict=True))
        elif command == "go":
            move = choose(state["position"], state["side"], state["legal"])
            print("bestmove", move, flush=True)
        elif command == "quit":
            break


if __name__ == "__main__":
    main()
