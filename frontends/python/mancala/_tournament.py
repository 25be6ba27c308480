"""Round robins."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from itertools import combinations
from os import PathLike
from typing import Any

from . import _core
from ._contest import Entrant, Terms, entered, name_of, play, terms_from
from ._core import Game, InputError
from ._match import MatchResult, result_of
from ._types import File, Player, Progress, Variant


@dataclass(frozen=True)
class Rating:
    """One player's results. The ratings have a mean of 0, and each has a 95% interval."""

    player: str
    games: int
    score: float
    elo: float
    elo_low: float
    elo_high: float
    #: How many games it forfeited, and why it forfeited the first.
    forfeits: int = 0
    reason: str = ""
    traceback: str = field(default="", repr=False, compare=False)


@dataclass(frozen=True)
class Forfeit:
    """The games that a player forfeited for one reason, with the traceback of the first."""

    player: str
    games: int
    reason: str
    traceback: str = field(repr=False, compare=False)


@dataclass(frozen=True)
class TournamentResult:
    """The players, best first, and their matches. It prints as a table, and pandas takes its fields.

    `cross_table[column][row]` is the row's score against the column, as pandas lays it out.
    """

    players: list[Rating]
    pairings: list[MatchResult]
    cross_table: dict[str, dict[str, float]]
    #: Each player's first five reasons. The `results` of the pairings have them all.
    forfeits: tuple[Forfeit, ...] = ()
    _table: str = field(default="", repr=False, compare=False)

    def __str__(self) -> str:
        return self._table.rstrip() or repr(self)


def _named(players: Iterable[Player] | Mapping[str, Player], start: Game, terms: Terms) -> dict[str, Entrant]:
    if isinstance(players, str | PathLike):
        raise InputError("the players are a list, or a dictionary of them by name")
    pairs = players.items() if isinstance(players, Mapping) else [(None, each) for each in players]
    named: dict[str, Entrant] = {}
    for given_name, given in pairs:
        player = entered(given)
        own_name = name_of(player, start, terms)
        name = own_name if given_name is None else given_name
        if str(name) in map(str, named):
            raise InputError(f"two players are called {name!r}; give a dictionary of them by name")
        named[name] = player
    if len(named) < 2:
        raise InputError("a tournament needs at least two players")
    return named


def tournament(
    variant: Variant,
    players: Iterable[Player] | Mapping[str, Player],
    *,
    records: File | None = None,
    resume: bool = False,
    encoding: str = "",
    progress: Progress = None,
    **terms: Any,
) -> TournamentResult:
    """Plays a `match` between each two players, over the same openings, and rates them together."""
    start = _core.start_of(variant)
    agreed = terms_from(terms, start, encoding)
    if agreed.sprt:
        raise InputError("an SPRT is for a match of two players")
    named = _named(players, start, agreed)
    # A dictionary's keys need not be strings, nor a file's name be in UTF-8.
    keys = {str(name).encode(errors="backslashreplace").decode(): name for name in named}
    entrants = [(text, named[name]) for text, name in keys.items()]
    played = play(start, entrants, agreed, (0, 1), records, resume, encoding, progress)

    pairings: list[MatchResult] = []
    against: dict[str, dict[str, float]] = {name: {} for name in named}
    for (first, second), (_, rows) in zip(combinations(named, 2), played["pairings"], strict=True):
        pairings.append(result := result_of(start, agreed, (first, second), rows))
        against[second][first], against[first][second] = result.score, 1 - result.score
    table, ranked = played["ranking"]
    ratings, forfeits = [], []
    for (name, *figures), causes in ranked:
        ratings.append(Rating(keys[name], *figures, *(causes[0][1:] if causes else ())))
        forfeits += [Forfeit(keys[name], *cause) for cause in causes]
    return TournamentResult(ratings, pairings, against, tuple(forfeits), table)
