"""Matches between two players, whole or in shards."""

import warnings
from collections.abc import Iterable
from dataclasses import InitVar, dataclass, field, replace
from typing import Any

from . import _core
from ._core import Game, InputError, Record
from ._types import Player, Progress, Side, Variant, Winner


@dataclass(frozen=True)
class Terms:
    """How a match is played. Each is a keyword of `match`, and means what the command's flag does."""

    games: int = 100
    seed: int = 1
    #: Random moves at the start. Each opening is played from both sides.
    opening: int = 4
    max_moves: int = 2000
    #: These three limit `hard` and `mcts`, unless they have limits of their own.
    time_ms: int | None = None
    nodes: int | None = None
    depth: int | None = None
    #: Games at once. Python functions are still called one at a time.
    jobs: int = field(default=1, compare=False)


@dataclass(frozen=True)
class GameResult:
    """One game of a match."""

    number: int
    #: The side of the player who was named first.
    first_player: Side
    winner: Winner
    south_margin: int
    length: int
    forfeit: bool
    #: Why it was forfeited or stopped. It is empty if the rules ended it.
    termination: str
    moves: str
    #: A hash of the start and the moves.
    identity: int = field(repr=False)


@dataclass
class MatchResult:
    """The statistics of `mancala match --json`, for the player who was named first.

    Intervals are at 95%. `results` lists the games. It is not a field, so that pandas makes a flat table
    of a list of these.
    """

    variant: str
    players: tuple[str, str]
    games: int
    distinct_games: int
    wins: int
    draws: int
    losses: int
    forfeits: int
    score: float
    score_low: float
    score_high: float
    elo: float
    elo_low: float
    elo_high: float
    mean_margin: float
    south_score: float
    south_score_low: float
    south_score_high: float
    mean_south_margin: float
    mean_length: float
    #: How many pairs of games were worth 0, 1/2, 1, 3/2 and 2 points.
    pairs: list[int]
    #: How many independent games would tell as much.
    evidence: float
    origin: InitVar[tuple[Game, Terms, list[GameResult]]]

    def __post_init__(self, origin: tuple[Game, Terms, list[GameResult]]) -> None:
        self._start, self.terms, self.results = origin

    def records(self) -> list[Record]:
        """The games, ready for `write_records`."""
        return [self._record(result) for result in self.results]

    def _record(self, result: GameResult) -> Record:
        south, north = self.players if result.first_player == "south" else self.players[::-1]
        tags = {"South": south, "North": north, "Round": str(result.number + 1)}
        if result.termination:
            tags |= {"Winner": result.winner.capitalize(), "Termination": result.termination}
        return Record(Game(self._start, self._start.position, result.moves), tags)


def _result(start: Game, players: tuple[str, str], terms: Terms, games: list[GameResult]) -> MatchResult:
    games = sorted(games, key=lambda game: game.number)
    return MatchResult(start.variant, players, **_core.statistics(games), origin=(start, terms, games))


def name_of(player: Player, terms: Terms) -> str:
    """What a player is called in results."""
    if isinstance(player, str):
        return _core.player_name(player, terms)
    if not callable(player):
        raise InputError(f"a player is a name such as 'medium', or a function, and not {player!r}")
    return str(getattr(player, "__name__", type(player).__name__))


@dataclass(frozen=True)
class Shard:
    """One share of a match. It pickles, with its rules, so that another machine can play it."""

    start: Game = field(hash=False)
    players: tuple[Player, Player]
    terms: Terms
    index: int
    count: int

    def play(self, progress: Progress = None) -> MatchResult:
        """Plays its games."""
        names = name_of(self.players[0], self.terms), name_of(self.players[1], self.terms)
        rows = _core.play_shard(self.start, self.players, self.terms, self.index, self.count, progress)
        result = _result(self.start, names, self.terms, [GameResult(*row) for row in rows])
        if forfeit := next((game for game in result.results if game.forfeit), None):
            loser = names[forfeit.winner == forfeit.first_player]
            warnings.warn(f"{loser} lost game {forfeit.number} by {forfeit.termination}", stacklevel=3)
        return result


def shards(variant: Variant, first: Player, second: Player, count: int, **terms: Any) -> list[Shard]:
    """Divides a match into `count` shards. Play each anywhere, and `merge` their results."""
    whole = Shard(Game(variant), (first, second), Terms(**terms), 0, count)
    _core.check_terms(whole.start, whole.terms)
    for player in whole.players:
        name_of(player, whole.terms)
    if count < 1:
        raise InputError(f"a match has at least one shard, and not {count}")
    return [replace(whole, index=index) for index in range(count)]


def merge(results: Iterable[MatchResult]) -> MatchResult:
    """The result of the shards together, which is the same as that of one run."""
    parts = list(results)
    if not parts:
        raise InputError("there are no results to merge")
    first = parts[0]
    if any(
        (part._start, part.players, part.terms) != (first._start, first.players, first.terms)
        for part in parts
    ):
        raise InputError("these results are not all of one match")
    games = [game for part in parts for game in part.results]
    if len({game.number for game in games}) < len(games):
        raise InputError("a shard is given twice")
    return _result(first._start, first.players, first.terms, games)


def match(
    variant: Variant, first: Player, second: Player, *, progress: Progress = None, **terms: Any
) -> MatchResult:
    """Plays a match, on the `Terms` that the keywords give.

    A player is a name such as "medium" or "hard:nodes=1000", or a function from a `Game` to a move.
    A function's exception ends the match and is raised here. An illegal move forfeits that game.
    """
    return shards(variant, first, second, 1, **terms)[0].play(progress)
