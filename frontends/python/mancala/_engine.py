"""Searching and proving. Each call releases the GIL, and stops at Ctrl-C."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from . import _core
from ._core import Game
from ._types import Progress, Side, Winner


@dataclass(frozen=True)
class Line:
    """A move, the final margin that its player can expect, and the play that should follow."""

    move: str
    value: float
    proved: bool
    line: list[str]
    #: Where both choose at once, how often the best mix makes this choice.
    share: float


@dataclass(frozen=True)
class Analysis:
    """What a search found. `moves` has the best first."""

    best: str
    moves: list[Line]
    depth: int
    nodes: int
    seconds: float


@dataclass(frozen=True)
class MoveBounds:
    """What is proved of South's final margin after a move."""

    move: str
    lower: int
    upper: int


@dataclass(frozen=True)
class Solution:
    """What is proved. South's final margin lies from `lower` to `upper`.

    Where the rules name the winner, the bounds are on 1 for South's win and -1 for North's, and
    `within` is how many moves the win takes at most.
    """

    winner: Winner | None
    south_margin: int | None
    lower: int
    upper: int
    best: str | None
    within: int | None
    moves: list[MoveBounds]
    nodes: int
    seconds: float


@dataclass(frozen=True)
class Remark:
    """How one move compares with the best. `cost` is in seeds of margin."""

    number: int
    side: Side
    move: str
    best: str
    cost: float
    south_value: float
    proved: bool
    mistake: bool
    line: list[str]
    best_line: list[str]


@dataclass(frozen=True)
class Review:
    """A remark on each move, and the number of the one that decided the game."""

    moves: list[Remark]
    turning_point: int | None


def _analysis(fields: dict[str, Any]) -> Analysis:
    lines = [Line(*line) for line in fields.pop("moves")]
    return Analysis(best=fields.pop("best", lines[0].line[0]), moves=lines, **fields)


def _solution(fields: dict[str, Any]) -> Solution:
    return Solution(moves=[MoveBounds(*move) for move in fields.pop("moves")], **fields)


def best_move(
    game: Game,
    *,
    time_ms: int | None = None,
    nodes: int | None = None,
    depth: int | None = None,
    threads: int = 1,
    seed: int = 1,
    progress: Callable[[Analysis], object] | None = None,
) -> str:
    """The engine's move, after a second unless a limit is given.

    With no `time_ms`, and one thread, it always gives the same. Where both choose at once, `seed`
    draws a pair from the best mixes. `progress` hears of each depth.
    """
    listener = (lambda fields: progress(_analysis(fields))) if progress else None
    return _analysis(_core.analyse(game, time_ms, nodes, depth, threads, False, seed, listener)).best


def analyse(
    game: Game,
    *,
    time_ms: int | None = None,
    nodes: int | None = None,
    depth: int | None = None,
    threads: int = 1,
    progress: Callable[[Analysis], object] | None = None,
) -> Analysis:
    """The value of every legal move, with the limits of `best_move`."""
    listener = (lambda fields: progress(_analysis(fields))) if progress else None
    return _analysis(_core.analyse(game, time_ms, nodes, depth, threads, True, 1, listener))


def solve(
    game: Game,
    *,
    all_moves: bool = False,
    time_ms: int | None = None,
    threads: int = 1,
    memory: int | None = None,
    progress: Callable[[Solution], object] | None = None,
) -> Solution:
    """Proves what it can, as `mancala solve` does, and with the same cache of endgame tables.

    `all_moves` asks for the value of each move too. `progress` hears of the bounds as they close.
    `memory` is the most megabytes for its tables; without it, about a thousand.
    """
    listener = (lambda fields: progress(_solution(fields))) if progress else None
    return _solution(_core.solve(game, time_ms, threads, memory, all_moves, listener))


def review(
    game: Game,
    *,
    time_ms: int | None = None,
    nodes: int | None = None,
    depth: int | None = None,
    threads: int = 1,
    progress: Progress = None,
) -> Review:
    """Finds a game's mistakes. The limits are for each move, and are 100 ms if none is given."""
    remarks, turning_point = _core.review(game, time_ms, nodes, depth, threads, progress)
    return Review([Remark(*remark) for remark in remarks], turning_point)
