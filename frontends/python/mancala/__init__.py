"""Sowing games, with a solver, graded opponents and a match runner.

>>> import mancala
>>> game = mancala.Game("oware")
>>> game.play("F")
>>> game.legal_moves
['a', 'b', 'c', 'd', 'e', 'f']
"""

from importlib.metadata import version

from ._batch import Batch
from ._contest import Terms
from ._core import (
    Game,
    InputError,
    Record,
    check,
    define,
    parse_records,
    read_records,
    variants,
    write_records,
)
from ._engine import Analysis, Line, MoveBounds, Remark, Review, Solution, analyse, best_move, review, solve
from ._match import GameResult, MatchResult, Shard, SprtResult, match, merge, shards
from ._mcts import mcts
from ._survey import RuleUse, Survey, survey
from ._tournament import Forfeit, Rating, TournamentResult, tournament

__version__ = version("mancala-framework")
__all__ = [
    "Analysis",
    "Batch",
    "Forfeit",
    "Game",
    "GameResult",
    "InputError",
    "Line",
    "MatchResult",
    "MoveBounds",
    "Rating",
    "Record",
    "Remark",
    "Review",
    "RuleUse",
    "Shard",
    "Solution",
    "SprtResult",
    "Survey",
    "Terms",
    "TournamentResult",
    "analyse",
    "best_move",
    "check",
    "define",
    "match",
    "mcts",
    "merge",
    "parse_records",
    "read_records",
    "review",
    "shards",
    "solve",
    "survey",
    "tournament",
    "variants",
    "write_records",
]
