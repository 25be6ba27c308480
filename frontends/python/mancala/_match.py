"""Matches between two players, whole or in shards."""

import warnings
from collections.abc import Iterable
from dataclasses import InitVar, dataclass, field, replace
from typing import Any, Literal

from . import _core
from ._contest import Entrant, Terms, entered, name_of, play, terms_from
from ._core import Game, InputError, Record
from ._fingerprint import fingerprint
from ._types import File, Player, Progress, Side, Variant, Winner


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
    #: Of a forfeit. Records do not hold it, so a game that was resumed has none.
    traceback: str = field(default="", repr=False, compare=False)


@dataclass(frozen=True)
class SprtResult:
    """A test of whether the gain is `elo0` (H0) or `elo1` (H1). It ends when `llr` passes a bound."""

    elo0: float
    elo1: float
    llr: float
    lower: float
    upper: float
    accepted: Literal["H0", "H1"] | None


@dataclass(frozen=True)
class _Origin:
    """What the shards of one match have in common, besides their players' names."""

    start: Game = field(hash=False)
    terms: Terms
    fingerprints: tuple[str, str]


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
    #: Those of the draws that did not end, and stopped at `max_moves`.
    cut_off: int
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
    origin: InitVar[tuple[_Origin, list[GameResult]]]
    #: The `Game.key` of the rules, which tells apart games of one name.
    rules: str = ""
    sprt: SprtResult | None = None

    def __post_init__(self, origin: tuple[_Origin, list[GameResult]]) -> None:
        self._origin, self.results = origin
        self.terms = self._origin.terms

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__.update(state)
        # Release 1.2 pickled results that had neither of these.
        if "_origin" not in state:
            self._origin = _Origin(self.__dict__.pop("_start"), self.terms, ("", ""))
            self.cut_off = _core.statistics(self.results)["cut_off"]
        self.rules = self._origin.start.key

    def records(self) -> list[Record]:
        """The games, ready for `write_records`."""
        return [self._record(result) for result in self.results]

    def _record(self, result: GameResult) -> Record:
        south, north = self.players if result.first_player == "south" else self.players[::-1]
        tags = {"South": south, "North": north, "Round": str(result.number + 1)}
        if result.termination:
            tags |= {"Winner": result.winner.capitalize(), "Termination": result.termination}
        openings = self.terms.openings or (self._origin.start,)
        return Record(_core.sequel(openings[result.number // 2 % len(openings)], result.moves), tags)


def _result(origin: _Origin, players: tuple[str, str], games: list[GameResult]) -> MatchResult:
    games = sorted(games, key=lambda game: game.number)
    start, statistics = origin.start, _core.statistics(games)
    return MatchResult(start.variant, players, **statistics, origin=(origin, games), rules=start.key)


def result_of(
    start: Game, terms: Terms, names: tuple[str, str], rows: list[Any], prints: tuple[str, str] = ("", "")
) -> MatchResult:
    """From the rows of `_core.play_contest`. It warns of a forfeit, unless those were asked for."""
    result = _result(_Origin(start, terms, prints), names, [GameResult(*row) for row in rows])
    forfeit = next((game for game in result.results if game.forfeit), None)
    if forfeit and terms.on_error != "forfeit":
        loser = names[forfeit.winner == forfeit.first_player]
        warnings.warn(f"{loser} lost game {forfeit.number} by {forfeit.termination}", stacklevel=4)
    return result


@dataclass(frozen=True)
class Shard:
    """One share of a match. It pickles, with its rules, so that another machine can play it."""

    start: Game = field(hash=False)
    players: tuple[Entrant, Entrant]
    terms: Terms
    index: int
    count: int
    #: They are taken when the match is divided, since a bot may change as it plays.
    fingerprints: tuple[str, str] = field(default=("", ""), repr=False)

    def play(
        self,
        progress: Progress = None,
        *,
        records: File | None = None,
        resume: bool = False,
        encoding: str = "",
    ) -> MatchResult:
        """Plays its games. The keywords are those of `match`."""
        named = [(name_of(each, self.start, self.terms), each) for each in self.players]
        share = self.index, self.count
        played = play(self.start, named, self.terms, share, records, resume, encoding, progress)
        [(names, rows)] = played["pairings"]
        result = result_of(self.start, self.terms, names, rows, self.fingerprints)
        result.sprt = played["sprt"] and SprtResult(**played["sprt"])
        return result


def shards(
    variant: Variant, first: Player, second: Player, count: int, *, encoding: str = "", **terms: Any
) -> list[Shard]:
    """Divides a match into `count` shards. Play each anywhere, and `merge` their results."""
    start, players = _core.start_of(variant), (entered(first), entered(second))
    prints = (fingerprint(players[0]), fingerprint(players[1])) if count > 1 else ("", "")
    whole = Shard(start, players, terms_from(terms, start, encoding), 0, count, prints)
    for player in players:
        name_of(player, start, whole.terms)
    if count < 1:
        raise InputError(f"a match has at least one shard, and not {count}")
    if count > 1 and whole.terms.sprt:
        raise InputError("an SPRT cannot be divided, since each game decides whether another is played")
    return [replace(whole, index=index) for index in range(count)]


def merge(results: Iterable[MatchResult], *, partial: bool = False) -> MatchResult:
    """The result of the shards together, which is the same as that of one run.

    Every shard must be there, unless a `partial` result is asked for.
    """
    parts = list(results)
    if not parts:
        raise InputError("there are no results to merge")
    origin, players = parts[0]._origin, parts[0].players
    for part in parts:
        if (part._origin.start, part.terms) != (origin.start, origin.terms):
            raise InputError("these results are not all of one match: the games or the terms differ")
        if part.players != players:
            raise InputError(f"these results are not all of one match: {players} is not {part.players}")
        if part._origin != origin:
            raise InputError(
                f"these results are not all of one match: a bot of {players} has other code or settings"
            )
    games = [game for part in parts for game in part.results]
    numbers = {game.number for game in games}
    if len(numbers) < len(games):
        raise InputError("a shard is given twice")
    if (missing := origin.terms.games - len(numbers)) and not partial:
        raise InputError(
            f"a shard is missing, with {missing} of the {origin.terms.games} games; "
            "partial=True merges those that are here"
        )
    return _result(origin, players, games)


def match(
    variant: Variant,
    first: Player,
    second: Player,
    *,
    records: File | None = None,
    resume: bool = False,
    encoding: str = "",
    progress: Progress = None,
    **terms: Any,
) -> MatchResult:
    """Plays a match, on the `Terms` that the keywords give.

    If `variant` is a `Game`, every opening begins from its position.
    A player is a name such as "medium" or "uci:engine", a function from a `Game` to a move, or a Python file
    with such a function named `choose`. An illegal move forfeits that game. An exception ends the match and
    is raised here, unless `on_error` is "forfeit".

    Each game is appended to the file `records`. With `resume`, those that are there count, and the rest are
    played. `encoding` is that of the records and of the openings, if it is not UTF-8.
    """
    [whole] = shards(variant, first, second, 1, encoding=encoding, **terms)
    return whole.play(progress, records=records, resume=resume, encoding=encoding)
