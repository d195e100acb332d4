"""The process that runs a student's code. It imports nothing of Quadcade, which it cannot see.

The first request says what to load. Each later one has lines of Python, and its reply has what each
of them gave. Nothing here knows what is right.
"""

import ast
import functools
import importlib
import io
import os
import sys
import threading
import time
import traceback
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path
from types import CodeType, FrameType, ModuleType
from typing import Any, NoReturn

KEPT_OUTPUT = 2000
"""The characters that are kept of what one request prints: the last ones."""
LONGEST_VALUE = 20_000
PATIENCE = 10
"""A request may take so many times its processor time by the clock, as the machine may be busy."""


class Output(io.TextIOBase):
    """What the student prints."""

    encoding = "utf-8"
    kept = ""

    def write(self, text: str) -> int:
        self.kept = (self.kept + text[-KEPT_OUTPUT:])[-KEPT_OUTPUT:]
        return len(text)

    def take(self) -> str:
        kept, self.kept = self.kept, ""
        return kept


class Bench:
    """A student's modules, which are in the current folder, and the lines that use them."""

    def __init__(self, own_files: Iterable[str], given_code: Collection[str] = ()) -> None:
        self._given_code = given_code
        # Not `resolve`: on Windows it spells out a short folder name, and imports do not.
        self._own_files = {str(Path.cwd() / name): name for name in own_files}
        self._modules: dict[str, Any] = {}
        self.names: dict[str, Any] = {}

    def load(self, modules: Iterable[str], stand_ins: dict[str, str]) -> None:
        """Imports the modules. A stand-in replaces a file, or a definition in the first module."""
        definitions = dict(stand_ins)
        for file in [key for key in stand_ins if key.endswith(".py")]:
            module = sys.modules[file.removesuffix(".py")] = ModuleType(file.removesuffix(".py"))
            exec(compile(definitions.pop(file), "<model>", "exec"), vars(module))
        for number, name in enumerate(modules):
            module = _load_with(name, definitions if number == 0 else {})
            self._modules = {**self._modules, **vars(module)}
        self.forget()

    def forget(self) -> None:
        self.names = {**self._modules, "inf": float("inf"), "nan": float("nan")}

    def run(self, code: str, watched: Collection[str] = ()) -> dict[str, Any]:
        """What a line gives: an `error`, or a `value` and the `place` at which one of the watched
        classes and functions last returned.
        """
        places: list[tuple[str, int, str]] = []

        def note(frame: FrameType, event: str, value: object) -> None:
            name = frame.f_code.co_qualname
            if event == "return" and (name in watched or name.partition(".")[0] in watched):
                places.extend(self.places([(frame, frame.f_lineno)]))

        sys.setprofile(note if watched else None)
        try:
            value = _plain(eval(_compiled(code), self.names))
        except BaseException as error:
            return {"error": self.describe(error)}
        finally:
            sys.setprofile(None)
        return {"value": value, "place": places[-1]} if places else {"value": value}

    def describe(self, error: BaseException) -> dict[str, Any]:
        places = list(self.places(traceback.walk_tb(error.__traceback__)))
        message = error.msg if isinstance(error, SyntaxError) else _text_of(error)
        text = f"{type(error).__name__}: {message}" if message else type(error).__name__
        if isinstance(error, SyntaxError) and error.filename in self._own_files:
            places.append((self._own_files[error.filename], error.lineno or 1, ""))
        kinds = [kind.__name__ for kind in type(error).__mro__]
        return {"kinds": kinds, "text": text[:300], "place": places[-1] if places else None}

    def places(self, frames: Iterable[tuple[FrameType, int]]) -> Iterator[tuple[str, int, str]]:
        """The file, line and function of those frames that the student wrote."""
        for frame, line in frames:
            file = self._own_files.get(frame.f_code.co_filename)
            function = frame.f_code.co_qualname.partition(".<")[0]
            if file and function not in self._given_code:
                yield file, line or 1, function


def _text_of(error: BaseException) -> str:
    try:
        return str(error)
    except Exception:  # its `__str__` may be the student's too
        return ""


@functools.lru_cache(maxsize=1024)
def _compiled(code: str) -> CodeType:
    try:
        return compile(code, "<case>", "eval")
    except SyntaxError:
        return compile(code, "<case>", "exec")


def _load_with(name: str, stand_ins: dict[str, str]) -> ModuleType:
    """Imports a module a statement at a time, so that subclasses inherit from the stand-ins."""
    if not stand_ins:
        return importlib.import_module(name)
    module = sys.modules[name] = ModuleType(name)
    path = module.__file__ = str(Path.cwd() / f"{name}.py")
    waiting = dict(stand_ins)
    lazy_annotations = importlib.import_module("__future__").annotations.compiler_flag
    for statement in ast.parse(Path(path).read_text("utf-8"), path).body:
        exec(compile(ast.Module([statement], []), path, "exec", lazy_annotations), vars(module))
        for key in [key for key in waiting if key.split(".")[0] == getattr(statement, "name", "")]:
            exec(compile(waiting.pop(key), "<model>", "exec", lazy_annotations), vars(module))
    for source in waiting.values():  # the student has not begun these
        exec(compile(source, "<model>", "exec", lazy_annotations), vars(module))
    return module


def _plain(value: object, depth: int = 0) -> Any:
    """A value as JSON can hold it."""
    if value is None or isinstance(value, bool | float):
        return value
    if isinstance(value, int):
        return value if value.bit_length() < 1100 else "<a huge number>"
    if isinstance(value, str):
        return value[:LONGEST_VALUE]
    if isinstance(value, list | tuple) and depth < 8:
        return [_plain(each, depth + 1) for each in value[:LONGEST_VALUE]]
    if isinstance(value, dict) and depth < 8:
        return {str(key): _plain(each, depth + 1) for key, each in value.items()}
    if type(value).__name__ == "method":
        return "<a method; is `@property` or a pair of brackets missing?>"
    return f"<a {type(value).__name__}>"


class Server:
    """Answers requests, and ends the process if one takes too long."""

    def __init__(self, channel: Any) -> None:
        self._channel = channel
        self._output = Output()
        vars(sys).update(stdout=self._output, stderr=self._output)
        self._setup = channel.receive()
        self._bench = Bench(self._setup["own_files"], self._setup["given_code"])
        self._results: list[dict[str, Any]] = []
        self._began: tuple[float, float] | None = (time.process_time(), time.monotonic())

    def serve(self) -> NoReturn:
        threading.Thread(target=self._watch, daemon=True).start()
        try:
            self._bench.load(self._setup["modules"], self._setup["stand_ins"])
        except BaseException as error:
            self._results.append({"error": self._bench.describe(error)})
        while True:
            request = self._exchange()
            for lines in request["cases"]:
                if request["forgets"]:
                    self._bench.forget()
                self._bench.names["pause"] = self._pause
                for code in lines:
                    result = self._bench.run(code, request["watched"])
                    self._results.append(result)

    def _pause(self, value: object) -> Any:
        """Hands a value over in the middle of a line, and waits for one in return."""
        self._results.append({"value": _plain(value), "is_paused": True})
        return self._exchange()["resume"]

    def _exchange(self) -> Any:
        """Replies to the last request, and waits for the next."""
        self._began = None
        self._reply()
        request = self._channel.receive()
        self._began = time.process_time(), time.monotonic()
        return request

    def _reply(self) -> None:
        results, self._results = self._results, []
        self._channel.send({"results": results, "output": self._output.take()})

    def _watch(self) -> NoReturn:
        seconds = self._setup["seconds"]
        while not (began := self._began) or (
            time.process_time() < began[0] + seconds
            and time.monotonic() < began[1] + PATIENCE * seconds
        ):
            time.sleep(0.05)
        frame = sys._current_frames()[threading.main_thread().ident or 0]
        place = next(self._bench.places(traceback.walk_stack(frame)), None)
        text = f"no answer after {seconds:g} s; is there an endless loop?"
        self._results.append({"error": {"text": text, "place": place, "is_fatal": True}})
        self._reply()
        os._exit(0)


def main(channel: Any) -> NoReturn:
    sys.path.insert(0, str(Path.cwd()))
    sys.breakpointhook = lambda *_, **__: print("breakpoint() stops only in your own tests")
    Server(channel).serve()
