"""Where a bot's code is, and how it is loaded."""

import importlib.util
import linecache
import random
import sys
import traceback
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType, TracebackType
from typing import Any

from quadcade.bots.protocol import Bot, BotError
from quadcade.core.text import decode

FOLDER_BOT = "bot.py"
LARGEST_SOURCE = 16 * 2**20


@dataclass(frozen=True)
class Source:
    path: Path
    has_folder: bool
    """Whether the folder around the file is the bot's own, to read and import from."""

    @property
    def root(self) -> Path:
        """All that belongs to the bot."""
        return self.path.parent if self.has_folder else self.path

    @property
    def name(self) -> str:
        return self.root.name if self.has_folder else self.path.stem

    def load(self, seed: int) -> Bot:
        """Runs the file in this process, and gives its `choose`."""
        with self.path.open("rb") as file:
            content = file.read(LARGEST_SOURCE + 1)
        if len(content) > LARGEST_SOURCE:
            raise BotError(f"{self.path.name} is larger than {LARGEST_SOURCE // 2**20} MiB")
        text, filename = decode(content), str(self.path)
        linecache.cache[filename] = (len(text), None, text.splitlines(keepends=True), filename)
        module = sys.modules["bot"] = ModuleType("bot")
        module.__file__ = filename
        sys.modules["__main__"] = _as_main(module)
        if self.has_folder:
            sys.path.insert(0, str(self.root))
        random.seed(seed)
        _seed_numpy(seed % 2**32)
        exec(compile(text, filename, "exec"), module.__dict__)
        choose: Bot | None = getattr(module, "choose", None)
        if not callable(choose):
            raise BotError(f"{self.path.name} has no function choose(state, seat, seconds)")
        return choose

    def own_frames(self, error: BaseException) -> TracebackType | None:
        """An error's traceback from the bot's first frame on."""
        frames = error.__traceback__
        while frames and not Path(frames.tb_frame.f_code.co_filename).is_relative_to(self.root):
            frames = frames.tb_next
        return frames

    def describe(self, error: BaseException) -> str:
        """An error in one line, with the last line of the bot's own that it passed through."""
        places = [
            (each.filename, each.lineno) for each in traceback.extract_tb(error.__traceback__)
        ]
        text = str(error)
        if isinstance(error, SyntaxError):
            places.append((error.filename or "", error.lineno))
            text = error.msg
        what = f"{type(error).__name__}: {text}" if text else type(error).__name__
        for filename, line in reversed(places):
            if Path(filename).is_relative_to(self.root):
                return f"{what[:200]} ({Path(filename).relative_to(self.path.parent)}, line {line})"
        return what[:200]


def folder_bot(folder: Path) -> Source | None:
    """The bot that is this folder, if it has a `bot.py` in any letter case."""
    files = sorted(folder.glob("[Bb][Oo][Tt].[Pp][Yy]"))
    return next((Source(path, has_folder=True) for path in files[::-1] if path.is_file()), None)


def move_text(answer: object) -> str:
    """What `choose` returned, as the rules are to read it."""
    if answer is None:
        raise BotError("illegal move: choose returned None; is a `return` missing?")
    return str(answer)[:200]


def _as_main(bot: ModuleType) -> ModuleType:
    """A `__main__` with the bot's names. A pickle that `python bot.py` saved looks there."""
    main = ModuleType("__main__")
    script = Path(__file__).with_name("spawned.py")
    vars(main).update(__file__=str(script), __getattr__=lambda name: getattr(bot, name))
    return main


def _seed_numpy(seed: int) -> None:
    """Seeds NumPy now, or when the bot imports it. Importing it for every bot would be slow."""

    class Finder:
        def find_spec(self, name: str, path: Any, target: Any = None) -> Any:
            if name != "numpy.random":
                return None
            sys.meta_path.remove(self)
            spec: Any = importlib.util.find_spec(name)
            run = spec.loader.exec_module
            spec.loader.exec_module = lambda module: (run(module), module.seed(seed))
            return spec

    if loaded := sys.modules.get("numpy.random"):
        loaded.seed(seed)
    else:
        sys.meta_path.insert(0, Finder())
