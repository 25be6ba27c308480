"""Tells two bots of one name apart, in any process."""

import hashlib
import sys
from argparse import Namespace
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial
from types import CodeType, FunctionType, MethodType, SimpleNamespace

import numpy as np

from ._bot_file import BotFile

_DEEPEST = 8


def fingerprint(player: object) -> str:
    """A hash of a bot's code, and of the data that it holds or can name."""
    digest = hashlib.sha256(player.source if isinstance(player, BotFile) else b"")
    for part in () if isinstance(player, str | BotFile) else _parts(player, _DEEPEST, {}):
        digest.update(part + b"\0")
    return digest.hexdigest()


def _parts(value: object, depth: int, seen: dict[int, object]) -> Iterator[bytes]:
    if isinstance(value, bool | int | float | str | bytes | np.generic | None):
        yield ascii(value).encode()
    elif isinstance(value, np.ndarray) and not value.dtype.hasobject:
        yield value.tobytes()
    elif depth > 0 and id(value) not in seen:
        if not isinstance(value, tuple):  # Whether two equal tuples are one object is an accident.
            seen[id(value)] = value
        for member in _members(value):
            yield from _parts(member, depth - 1, seen)


def _members(value: object) -> Iterable[object]:
    match value:
        case tuple() | list():
            return value
        case dict():
            return value.items()
        case CodeType():
            return value.co_code, value.co_names, *value.co_consts
        case partial():
            return value.func, value.args, value.keywords
        case MethodType():
            return value.__func__, value.__self__
        case FunctionType():
            return value.__code__, value.__defaults__, value.__kwdefaults__, *_named_by(value)
        case Namespace() | SimpleNamespace():
            return vars(value).items()
    # The standard library's objects, such as modules and loggers, describe the process and not the bot.
    if type(value).__module__.partition(".")[0] in sys.stdlib_module_names - {"__main__"}:
        return ()
    return getattr(type(value), "__call__", None), *getattr(value, "__dict__", {}).items()  # noqa: B004


def _names_in(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _names_in(inner)


def _named_by(function: FunctionType) -> Iterator[object]:
    for cell in function.__closure__ or ():
        with suppress(ValueError):  # Its variable has no value yet.
            yield cell.cell_contents
    for value in map(function.__globals__.get, _names_in(function.__code__)):
        # Its helpers count, but not the insides of the libraries that it calls.
        if not isinstance(value, FunctionType) or value.__module__ == function.__module__:
            yield value
