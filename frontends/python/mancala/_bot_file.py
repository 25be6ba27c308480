"""A bot that was handed in as a Python file."""

import sys
from dataclasses import dataclass, field
from pathlib import Path
from types import ModuleType
from typing import cast

from ._core import InputError
from ._types import Bot


@dataclass(frozen=True)
class BotFile:
    """It is read once, so that every game and every shard has the same code."""

    path: Path
    source: bytes = field(repr=False)

    def load(self) -> Bot:
        """Changes what this process imports, so it is for the bot's own."""
        _import_from(self.path.resolve().parent)
        name = f"bot_{self.path.stem}"
        module = sys.modules[name] = ModuleType(name)
        module.__file__ = str(self.path)
        exec(compile(self.source, self.path, "exec"), vars(module))
        if not callable(getattr(module, "choose", None)):
            raise InputError(f"{self.path} has no function named choose")
        return cast(Bot, module.choose)


def _import_from(folder: Path) -> None:
    """What is installed comes first, so a classmate's `random.py` hides nothing. The caller's come last."""
    callers = {Path.cwd(), Path(sys.argv[0]).resolve().parent}
    last = [place for place in sys.path if Path(place).resolve() in callers]
    sys.path[:] = [*(place for place in sys.path if place not in last), str(folder), *last]
    for namesake in folder.glob("*.py"):
        file = getattr(sys.modules.get(namesake.stem), "__file__", None)
        if file and Path(file).resolve().parent in callers:
            del sys.modules[namesake.stem]
