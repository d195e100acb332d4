"""The page on which a game's keys are changed."""

from collections.abc import Mapping, Sequence
from functools import partial

from quadcade.core.game import Game, Title
from quadcade.ui.controls import Binding
from quadcade.ui.keymap import Keymap, key_label
from quadcade.ui.navigator import Navigator
from quadcade.ui.playing import all_bindings
from quadcade.ui.screens import KeyRequest, Page, Row


class KeysPage(Page):
    def __init__(self, shell: Navigator, title: Title) -> None:
        self._shell = shell
        self._name = title.name
        games = [Game(title, title.rule_set(name), {}) for name in title.rule_names]
        self._usual = [all_bindings(game) for game in games]
        text = "Choose an action, then a key."
        super().__init__(f"Keys of {title.label}", self._rows, text=text, wide=True)

    def _keymaps(self) -> list[list[Binding]]:
        """Each rule set's bindings, as they are now."""
        changes = self._shell.settings.keys.get(self._name)
        return [Keymap(usual, changes).bindings for usual in self._usual]

    def _rows(self) -> list[Row]:
        """A row for each action but pausing, whose Esc cannot be changed."""
        found: dict[str, Binding] = {}
        for bindings in self._keymaps():
            found |= {each.action: each for each in bindings if each.action not in found}
        rows = [
            Row(each.help, partial(self._ask, each), _labels(each.keys))
            for each in found.values()
            if each.action != "pause"
        ]
        return [*rows, Row("Back to the usual keys", self._reset)]

    def _ask(self, binding: Binding) -> None:
        question = f"Press a key to: {binding.help}"
        self._shell.push(KeyRequest(question, partial(self._offer, binding)))

    def _offer(self, binding: Binding, key: str) -> None:
        """A key that is taken is moved only if the person says so."""
        self._shell.pop()
        owners = {
            other.action: other
            for bindings in self._keymaps()
            if any(each.action == binding.action for each in bindings)
            for other in bindings
            if key in other.keys and other.action != binding.action
        }
        if not owners:
            self._change({binding.action: [key]})
            self._shell.say(
                f"{binding.help}: {key_label(key)}, in place of {_labels(binding.keys)}"
            )
            return
        rest = {
            name: [each for each in other.keys if each != key] for name, other in owners.items()
        }
        swapped = {name: [*keys, *binding.keys] for name, keys in rest.items()}
        other = next(iter(owners.values()))

        def choice(label: str, own: Sequence[str], others: Mapping[str, list[str]]) -> Row:
            def choose() -> None:
                self._change({**others, binding.action: list(own)})
                self._shell.pop()

            result = (
                f"{binding.help}: {_labels(own)}. {other.help}: {_labels(others[other.action])}."
            )
            return Row(label, choose, help=result)

        rows = [
            Row("Leave it as it is", self._shell.pop, is_primary=True),
            choice("Swap their keys", [key], swapped),
            choice("Take it, and keep the old keys too", [*binding.keys, key], rest),
        ]
        text = f"{key_label(key)} is the key to: {other.help}."
        self._shell.push(Page("That key is taken", lambda: rows, text=text, wide=True))

    def _change(self, changes: Mapping[str, list[str]]) -> None:
        self._shell.settings.keys.setdefault(self._name, {}).update(changes)
        self._shell.save_settings()
        self.refresh()

    def _reset(self) -> None:
        self._shell.settings.keys.pop(self._name, None)
        self._shell.save_settings()
        self.refresh()


def _labels(keys: Sequence[str]) -> str:
    return "  ".join(map(key_label, keys)) or "no key"
