"""What a match and a tournament have in common: their terms, their players, and the playing."""

import warnings
from collections.abc import Iterable
from dataclasses import dataclass, field, fields
from numbers import Integral
from os import PathLike
from pathlib import Path
from typing import Any, Literal, TypeAlias

from . import _core
from ._bot_file import BotFile
from ._bots import chance_kept
from ._core import Game, InputError
from ._fingerprint import fingerprint
from ._types import Bot, File, Player, Progress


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
    #: Games at once. Bots that have no process of their own are still called one at a time.
    jobs: int = field(default=1, compare=False)
    #: Games to begin from, in turn, in place of random moves. The keyword also takes lists of moves, or a
    #: file. If `opening` is given too, it keeps only so many moves of each.
    openings: tuple[Game, ...] = field(default=(), hash=False)
    #: Seconds for the game and for each move, as in "10+0.1". An overrun loses.
    clock: str | None = None
    #: A move that takes longer loses.
    move_ms: int | None = None
    #: Whether a bot's exception ends the run, or only loses that game.
    on_error: Literal["raise", "forfeit"] = "raise"
    #: Two gains in Elo. The match stops once the first player's is shown to be one or the other.
    sprt: tuple[float, float] | None = None

    def __post_init__(self) -> None:
        for each in fields(self):
            if isinstance(value := getattr(self, each.name), Integral) and not isinstance(value, bool):
                object.__setattr__(self, each.name, int(value))


#: A player who has been `entered`.
Entrant: TypeAlias = str | Bot | BotFile


def _opening(given: Any, start: Game) -> Game:
    try:
        return given.copy() if isinstance(given, Game) else Game(start, moves=given)
    except InputError as error:
        raise InputError(f"in the opening {given!r}, {error}") from None


def _openings(given: Any, start: Game, most_moves: int | None, encoding: str) -> tuple[Game, ...]:
    if isinstance(given, str | PathLike):
        return tuple(_core.load_openings(given, start, most_moves, encoding))
    games = tuple(_opening(each, start) for each in given)
    for game in games if most_moves is not None else ():
        for _ in game.moves[most_moves:]:
            game.undo()
    return games


def terms_from(keywords: dict[str, Any], start: Game, encoding: str = "") -> Terms:
    """Reads any file of openings now, so that the terms can travel."""
    given = {name: value for name, value in keywords.items() if name != "openings"}
    if keywords.get("openings") is not None:
        given["openings"] = _openings(keywords["openings"], start, given.get("opening"), encoding)
    if isinstance(given.get("sprt"), Iterable):
        given = {"games": _core.GAMES_IN_A_TEST, **given, "sprt": tuple(given["sprt"])}
    if unknown := sorted(given.keys() - (known := [each.name for each in fields(Terms)])):
        raise TypeError(f"there is no keyword {unknown[0]!r}; the terms are {', '.join(known)}")
    terms = Terms(**given)
    _core.check_terms(start, terms)
    if 0 < 2 * len(terms.openings) < terms.games:
        warnings.warn(f"the openings are too few for {terms.games} games; they are used again", stacklevel=3)
    return terms


def entered(player: Player) -> Entrant:
    """A bot's file is read, so that a string is always a built-in player."""
    if isinstance(player, str) and (player.lower().startswith("uci:") or not player.endswith(".py")):
        return player
    if isinstance(player, str | PathLike):
        return BotFile(Path(player), Path(player).read_bytes())
    if not callable(player):
        raise InputError(f"a player is a name such as 'medium', a function or a file, and not {player!r}")
    return player


def name_of(player: Entrant, start: Game, terms: Terms) -> str:
    """What a player is called in results."""
    if isinstance(player, str):
        return _core.player_name(start, player, terms)
    if isinstance(player, BotFile):
        return player.path.stem
    return str(getattr(player, "__name__", type(player).__name__))


def _version(name: str, player: Entrant, start: Game, terms: Terms) -> str:
    """What records must hold besides its name, so that no other player resumes its games."""
    if not isinstance(player, str):
        return fingerprint(player)[:16]
    return "" if name == (own_name := name_of(player, start, terms)) else own_name


def play(
    start: Game,
    players: list[tuple[str, Entrant]],
    terms: Terms,
    shard: tuple[int, int],
    records: File | None,
    resume: bool,
    encoding: str,
    progress: Progress,
) -> dict[str, Any]:
    if resume and records is None:
        raise InputError("resume needs a file of records")
    entrants = [(name, each, _version(name, each, start, terms) if records else "") for name, each in players]
    with chance_kept():
        played = _core.play_contest(start, entrants, terms, shard, records, bool(resume), encoding, progress)
    for warning in played["warnings"]:
        warnings.warn(warning, stacklevel=3)
    return played
