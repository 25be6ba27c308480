"""Calls a bot, here or in a process of its own. `bot_process.cpp` is the other end, and has the protocol."""

import base64
import faulthandler
import gc
import io
import os
import pickle
import random
import signal
import sys
import traceback
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from types import FrameType
from typing import NoReturn

import numpy as np

from . import _core
from ._bot_file import BotFile
from ._core import Game
from ._types import Bot

_LONGEST_REASON = 300
_LONGEST_PICKLE = 30_000
_OWN_FILES = __file__, BotFile.load.__code__.co_filename


def ask(bot: Bot, game: Game) -> object:
    """Seeding each move, and not each game, lets the games of several jobs take turns."""
    _seed(game.seed)
    return bot(game)


def _seed(seed: int | None) -> None:
    random.seed(seed)
    np.random.seed(seed)


@contextmanager
def chance_kept() -> Iterator[None]:
    """Leaves the caller's generators as they were."""
    plain, of_numpy = random.getstate(), np.random.get_state(legacy=False)
    try:
        yield
    finally:
        random.setstate(plain)
        np.random.set_state(of_numpy)


def fork(bot: Bot | BotFile, rules: Game, streams: Sequence[int], is_contained: bool) -> int:
    """Starts the bot's process. What one that `is_contained` writes or raises does not reach the caller."""
    _flush()
    with warnings.catch_warnings():
        # It warns of the runner's threads, which hold nothing that the child needs.
        warnings.simplefilter("ignore", DeprecationWarning)
        child = os.fork()
    if child == 0:
        try:
            _Child(streams, is_contained).serve(bot, rules)
        finally:
            os._exit(1)
    return child


def raise_again(text: str) -> NoReturn:
    """Raises what a bot raised in its process."""
    error, told = pickle.loads(base64.b64decode(text))
    raise error from RuntimeError(f"in the bot's process\n{told}")


def _flush() -> None:
    for stream in sys.stdout, sys.stderr:
        with suppress(AttributeError, OSError, ValueError):  # It is missing or closed.
            stream.flush()


def _trace_of_error(error: BaseException) -> str:
    told = traceback.TracebackException.from_exception(error)
    told.stack[:] = [frame for frame in told.stack if frame.filename not in _OWN_FILES]
    return "".join(told.format())


def _trace_from(frame: FrameType | None) -> str:
    frames = traceback.extract_stack(frame)
    bots = frames[max(index for index, each in enumerate(frames) if each.filename in _OWN_FILES) + 1 :]
    return "".join(["Traceback (most recent call last):\n", *traceback.format_list(bots)] if bots else [])


class _Child:
    def __init__(self, streams: Sequence[int], is_contained: bool) -> None:
        _core.become_child()
        gc.freeze()  # Going through the parent's objects would cost the bot its time.
        self._requests, self._replies, self._errors = streams
        self._is_contained = is_contained
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        sys.stdin = io.StringIO()
        signal.signal(signal.SIGTERM, lambda _, frame: self._end(_trace_from(frame)))
        if is_contained:
            os.dup2(self._replies, 1)
            os.dup2(self._errors, 2)
            sys.stdout = _Unwritable(self)
            sys.stderr = open(2, "w", buffering=1, encoding="utf-8", errors="backslashreplace")  # noqa: SIM115
            faulthandler.enable(2, all_threads=False)

    def serve(self, bot: Bot | BotFile, rules: Game) -> None:
        try:
            _seed(0)
            function = bot.load() if isinstance(bot, BotFile) else bot
            self._reply("ready ")
            with open(self._requests, encoding="utf-8", closefd=False) as requests:
                for request in requests:
                    self._reply(_core.answer(function, rules, request.rstrip("\n")))
        except BaseException as error:
            summary = f"{type(error).__name__}: {error}".removesuffix(": ")[:_LONGEST_REASON]
            if self._is_contained:
                # The reason comes first, since a traceback takes time that the bot may not have.
                self._reply(f"failed the bot raised {summary}")
                self._end(_trace_of_error(error))
            self._reply(f"raised {_packed(error, summary)}")

    def _reply(self, text: str) -> None:
        _flush()
        line = "\x01" + " ".join(text.splitlines()) + "\n"
        os.write(self._replies, line.encode(errors="backslashreplace"))

    def _end(self, trace: str) -> NoReturn:
        os.write(self._errors, trace.encode(errors="backslashreplace"))
        os._exit(1)

    def refuse_printing(self, frame: FrameType | None) -> NoReturn:
        self._reply("failed the bot printed, which it may do only to sys.stderr")
        self._end(_trace_from(frame))


class _Unwritable(io.StringIO):
    def __init__(self, child: _Child) -> None:
        super().__init__()
        self._child = child

    def write(self, text: str) -> int:
        return self._child.refuse_printing(sys._getframe(1)) if text else 0


def _packed(error: BaseException, summary: str) -> str:
    """One that cannot make the journey, or would end the caller in silence, is told by its summary."""
    trace = _trace_of_error(error)[-_LONGEST_PICKLE // 8 :]
    with suppress(Exception):
        whole = pickle.dumps((error, trace))
        if isinstance(error, Exception) and len(whole) < _LONGEST_PICKLE and pickle.loads(whole):
            return base64.b64encode(whole).decode()
    return base64.b64encode(pickle.dumps((RuntimeError(summary), trace))).decode()
