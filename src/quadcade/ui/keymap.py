"""Which action a key means, after a person's changes, and how keys are shown."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from quadcade.ui.controls import Binding

_LABELS = {
    "up": "↑",
    "down": "↓",
    "left": "←",
    "right": "→",
    "escape": "Esc",
    "pageup": "PgUp",
    "pagedown": "PgDn",
    "delete": "Del",
}


@dataclass(frozen=True)
class Key:
    """A key that was struck: its name in the user's layout, and that of its place on a US one."""

    name: str
    place: str = ""
    is_repeat: bool = False
    letter: str = field(default="", compare=False)
    """What it would type."""


@dataclass(frozen=True)
class Chip:
    """One entry in the strip of keys on screen. Each key can be clicked for its action."""

    label: str
    keys: tuple[tuple[str, str], ...]
    """Each key with its action."""


class Keymap:
    """A screen's bindings, with the keys that a person has changed.

    If two bindings want the same key, a changed one gets it, or else the earlier one.
    """

    def __init__(
        self, bindings: Iterable[Binding], changes: Mapping[str, Sequence[str]] | None = None
    ) -> None:
        changes = changes or {}
        self.bindings: list[Binding] = []
        bindings = list(bindings)
        taken = {key for each in bindings for key in changes.get(each.action, ())}
        for binding in bindings:
            if binding.action in changes:
                binding = replace(binding, keys=tuple(changes[binding.action]), by_place=False)
            else:
                binding = replace(binding, keys=tuple(k for k in binding.keys if k not in taken))
            taken.update(binding.keys)
            self.bindings.append(binding)

    def find(self, key: Key) -> Binding | None:
        place = key.place or key.name
        # A layout with no Latin letters leaves only the place to go by.
        name = key.name if key.name and key.name.isascii() else place
        by_place = (each for each in self.bindings if each.by_place and place in each.keys)
        by_name = (each for each in self.bindings if not each.by_place and name in each.keys)
        return next(by_place, None) or next(by_name, None)

    def chips(self, width_of: Callable[[Chip], int], room: int) -> list[Chip]:
        """As many chips as fit. The last two, for help and Esc, always stay."""
        groups: dict[str, list[tuple[str, str]]] = {}
        for binding in self.bindings:
            if binding.label and binding.keys:
                groups.setdefault(binding.label, []).append((binding.keys[0], binding.action))
        chips = [Chip(label, tuple(keys)) for label, keys in groups.items()]
        while len(chips) > 2 and sum(map(width_of, chips)) > room:
            del chips[-3]
        return chips


def key_label(key: str) -> str:
    """A key as it is printed on a keyboard: `W`, `Space`, `Ctrl+S`, `↑`."""
    if key.startswith("ctrl+"):
        return "Ctrl+" + key_label(key.removeprefix("ctrl+"))
    return _LABELS.get(key, key.capitalize())
