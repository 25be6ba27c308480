#!/usr/bin/env python3
"""A mancala bot that knows no rules: it empties its fullest legal pit."""

import sys


def choose(position: str, side: str, legal: str) -> str:
    """Return one letter of `legal`."""
    fields = position.split("-")
    pits = (len(fields) - 3) // 2
    row = fields[:pits] if side == "south" else fields[pits:2 * pits]
    return max(legal, key=lambda pit: int(row[ord(pit.lower()) - ord("a")]))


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
            state = dict(zip(words[::2], words[1::2]))
        elif command == "go":
            move = choose(state["position"], state["side"], state["legal"])
            print("bestmove", move, flush=True)
        elif command == "quit":
            break


if __name__ == "__main__":
    main()
