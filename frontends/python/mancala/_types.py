from collections.abc import Callable
from os import PathLike
from typing import Literal, SupportsIndex, TypeAlias

from ._core import Game

Side: TypeAlias = Literal["south", "north"]
Winner: TypeAlias = Literal["south", "north", "draw"]
#: A name, the path of a game file, or a game. Matches and batches start from that game's position.
Variant: TypeAlias = str | PathLike[str] | Game
#: A function from a game to a move, or to the number of an action.
Bot: TypeAlias = Callable[[Game], str | SupportsIndex]
#: A built-in player's name, a bot, or the path of a Python file whose function `choose` is a bot.
Player: TypeAlias = str | PathLike[str] | Bot
File: TypeAlias = str | PathLike[str]
#: It is told the share of the work that is done.
Progress: TypeAlias = Callable[[float], object] | None
