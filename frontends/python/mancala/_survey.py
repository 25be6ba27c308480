"""What kind of game a variant is."""

from dataclasses import dataclass

from . import _core
from ._types import Progress, Variant, Winner


@dataclass(frozen=True)
class RuleUse:
    """The games, and the moves, in which a rule mattered."""

    policy: str
    games: int
    moves: int


@dataclass(frozen=True)
class Survey:
    """The fields of `mancala survey --json`. `key` tells apart games of one name, as `Game.key` does."""

    variant: str
    key: str
    games: int
    distinct_games: int
    south_score: float
    south_score_low: float
    south_score_high: float
    draws: int
    cut_off: int
    median_moves: int
    longest_moves: int
    median_moves_at_random: int
    moves: int
    won_in_first_turn: bool
    first_turn: list[str]
    first_turn_gain: int
    #: The result of perfect play, if a short proof finds it.
    proved: Winner | None
    nodes_a_move: int
    #: How many games ended for each reason.
    endings: dict[str, int]
    rules: list[RuleUse]


def survey(
    variant: Variant,
    *,
    games: int = 200,
    seed: int = 1,
    threads: int | None = None,
    progress: Progress = None,
) -> Survey:
    """Has the engine play a variant against itself, from its true start. The threads change no result."""
    fields = _core.survey(variant, games, seed, threads, progress)
    return Survey(rules=[RuleUse(*rule) for rule in fields.pop("rules")], **fields)
