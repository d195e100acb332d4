"""What a person has chosen about sound, colours and keys. It is kept in `settings.json`."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, Literal

import msgspec

from quadcade.core.errors import FileError
from quadcade.storage.files import read_text, write_atomically
from quadcade.storage.home import set_aside

FORMAT = 1
LARGEST_FILE = 2**20
_LONGEST_MENDED = 20_000  # characters; mending is slow, and real settings are far shorter


class Settings(msgspec.Struct):
    format: int = FORMAT
    sound: bool = True
    theme: Literal["dark", "light"] = "dark"
    keys: dict[str, dict[str, list[str]]] = {}
    """For each game, the actions whose keys were changed."""


class SettingsFile:
    """Loads and saves the settings. If either fails, `warn` is told why, and play goes on."""

    def __init__(self, folder: Path, warn: Callable[[str], None]) -> None:
        self.values = Settings()
        self._path = folder / "settings.json"
        self._warn = warn
        self._may_write = True
        self._found: dict[str, Any] = {}
        try:
            if self._path.exists():
                self._load()
        except (OSError, FileError) as error:
            self._may_write = False
            warn(f"The settings cannot be read, so the usual ones apply: {error}")

    def save(self) -> None:
        if not self._may_write:
            return
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            # What this release does not know, such as a later one's setting, stays in the file.
            fields = self._found | msgspec.structs.asdict(self.values)
            write_atomically(self._path, msgspec.json.format(msgspec.json.encode(fields)))
        except OSError as error:
            self._warn(f"The settings cannot be saved in {self._path.parent}: {error.strerror}.")

    def _load(self) -> None:
        """Takes every setting that can be made out. If any could not, the file is kept aside."""
        text, faults = read_text(self._path, LARGEST_FILE), []
        try:
            found = msgspec.json.decode(text, type=dict[str, Any])
        except (msgspec.DecodeError, RecursionError) as error:
            found, faults = _mend(text), [str(error)]
        self._found = {_lower_case(name): value for name, value in found.items()}
        for field in msgspec.structs.fields(Settings):
            value = _lower_case(self._found.get(field.name, getattr(self.values, field.name)))
            try:
                setattr(self.values, field.name, msgspec.convert(value, field.type, strict=False))
            except msgspec.ValidationError as error:
                faults.append(f"{field.name}: {error}")
                if field.name == "keys":
                    self.values.keys = _readable_keys(value)
            if self.values.format > FORMAT:
                self.values = Settings()
                raise FileError("they are from a newer release")
        if faults:
            kept = set_aside(self._path)
            self.save()
            self._warn(
                f"The settings were damaged ({faults[0]}). What could be read is kept, "
                f"and the file is set aside as {kept}."
            )


def _mend(text: str) -> dict[str, Any]:
    """What was meant by JSON with a slip in it, such as a stray comma."""
    import json_repair  # slow to import, and seldom needed

    try:
        mended = json_repair.loads(text[:_LONGEST_MENDED])
    except (ValueError, RecursionError):
        return {}
    return mended if isinstance(mended, dict) else {}


def _readable_keys(games: Any) -> dict[str, dict[str, list[str]]]:
    """The changed keys, without the actions whose keys are not a list of names."""
    readable: dict[str, dict[str, list[str]]] = {}
    for game, actions in games.items() if isinstance(games, dict) else ():
        for action, keys in actions.items() if isinstance(actions, dict) else ():
            if isinstance(keys, list) and all(isinstance(key, str) for key in keys):
                readable.setdefault(game, {})[action] = keys
    return readable


def _lower_case(value: Any, depth: int = 3) -> Any:
    """No name or value in the settings depends on its letter case. None lies deeper than keys."""
    if isinstance(value, dict) and depth:
        return {_lower_case(name): _lower_case(each, depth - 1) for name, each in value.items()}
    if isinstance(value, list) and depth:
        return [_lower_case(each, depth - 1) for each in value]
    return value.strip().lower() if isinstance(value, str) else value
