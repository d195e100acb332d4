"""A game being played: its own controls, the keys that all games share, pause and game over."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from quadcade.core.game import Game
from quadcade.matches import wording
from quadcade.matches.changes import Change, Interruption
from quadcade.matches.match import ABANDONED
from quadcade.matches.room import Room
from quadcade.matches.scene import Scene
from quadcade.matches.table import Table
from quadcade.matches.viewer import PacingViewer, speed_text
from quadcade.review.judge import can_review, story_of
from quadcade.storage.autosave import Autosave
from quadcade.storage.scores import best_score, unaided
from quadcade.ui.controls import Binding, Controls, Pointer, controls_of
from quadcade.ui.ending import Ending
from quadcade.ui.keymap import Keymap
from quadcade.ui.navigator import Navigator
from quadcade.ui.screens import Page, Row
from quadcade.ui.stage import HELP_KEY, SHELL_KEYS, SPEED_KEYS, Stage

_LAST_LOOK = 0.9
"""Seconds between the end of the last move and the game-over page."""


def shared_bindings(game: Game, people: bool = True, bots: bool = True) -> Iterator[Binding]:
    """The keys of every game. With no `bots` at the table, speed is left off the screen."""
    if people:
        if game.rule_set.can_undo:
            yield Binding("undo", ("u", "ctrl+z"), "Take back a move", "Undo", repeats=True)
        yield Binding("hint", ("h", "t"), "Suggest a move", "Hint")
        yield Binding("autopilot", ("o",), "Let the computer play, or take over again", "Autopilot")
    for binding in SPEED_KEYS:
        label = binding.label if bots else ""
        yield Binding(binding.action, binding.keys, f"{binding.help} the computer's moves", label)
    yield Binding("new", ("n",), "Start a new game")
    yield Binding("quit", ("q",), "Leave the game, which is saved")
    yield HELP_KEY
    yield Binding("pause", ("escape", "p"), "Pause", "Pause")
    yield from SHELL_KEYS


def all_bindings(game: Game, people: bool = True, bots: bool = True) -> list[Binding]:
    """A game's own keys, and the shared ones for the actions that it leaves alone."""
    own = controls_of(game).bindings(game)
    if not people:  # onlookers keep the keys, to look around, but need no reminder
        own = [replace(each, label="") for each in own]
    actions = {each.action for each in own}
    shared = shared_bindings(game, people, bots)
    return [*own, *(each for each in shared if each.action not in actions)]


class Playing(Stage):
    controls: Controls
    way_out = "Menu"
    """The label of the button that leaves the game."""

    def __init__(self, shell: Navigator, table: Table) -> None:
        super().__init__(shell, table.match)
        self.table = table
        self.viewer = viewer = PacingViewer[Any, Any](
            Room(table.match, table.players, table.seconds)
        )
        self.controls = controls = controls_of(table.match.game)(viewer, shell)
        viewer.pace, viewer.steer, viewer.real_time = (
            controls.duration,
            controls.steer,
            controls.real_time,
        )
        if viewer.seats and len(table.players) == 1:
            viewer.best = best_score(unaided(shell.library.games()), table.match) or None
        viewer.show_last_move()
        self._own = {binding.action for binding in controls.bindings(table.match.game)}
        self._autosave = Autosave(table, shell.library)
        self._over_for = 0.0
        self._is_announced = False
        table.match.listeners.append(self._changed)
        self.map_keys()

    def map_keys(self) -> None:
        game, viewer = self.match.game, self.viewer
        has_bots = len(viewer.humans) < len(viewer.room.players)
        bindings = all_bindings(game, bool(viewer.seats), has_bots)
        self.keymap = Keymap(bindings, self.shell.settings.keys.get(game.name))

    @property
    def status(self) -> str:
        parts = ["autopilot"] * self.viewer.autopilot
        if self.viewer.speed != 1:
            parts.append(speed_text(self.viewer.speed))
        return ", ".join(parts).capitalize()

    @property
    def is_still(self) -> bool:
        viewer = self.viewer
        if viewer.room.paused:
            return True
        if viewer.state.outcome and not self._is_announced:
            return False
        return viewer.is_waiting and not self.controls.is_active

    def scene(self) -> Scene:
        return self.viewer.scene()

    def update(self, seconds: float, covered: bool) -> None:
        viewer = self.viewer
        if covered != viewer.room.paused:
            viewer.room.paused = covered
            self.controls.reset()
            self.map_keys()
        if not covered:
            self.controls.update(seconds)
        viewer.update(seconds)
        self._autosave.sync()
        if viewer.state.outcome is None:
            self._over_for, self._is_announced = 0.0, False
        elif not (viewer.is_showing or self._is_announced or self.shell.top is not self):
            self._over_for += seconds
            if self._over_for >= _LAST_LOOK:
                self._show_result()

    def press(self, action: str) -> None:
        viewer = self.viewer
        if action in self._own:
            self.controls.press(action)
        elif action == "pause" and viewer.state.outcome:
            self._show_result()
        elif action == "pause":
            self.shell.push(self._pause_page())
        elif action == "undo":
            self._undo()
        elif action == "hint":
            viewer.ask_hint()
        elif action == "autopilot":
            viewer.set_autopilot(not viewer.autopilot)
            self.controls.reset()
            self.map_keys()
        elif action in ("faster", "slower"):
            viewer.change_speed(1 if action == "faster" else -1)
        elif action == "new":
            self._ask_new_game()
        elif action == "quit":
            self.leave()
        else:
            super().press(action)

    def release(self, action: str) -> None:
        if action in self._own:
            self.controls.release(action)

    def point(self, pointer: Pointer) -> None:
        self.controls.point(pointer)

    def lose_focus(self) -> None:
        viewer = self.viewer
        self.controls.reset()
        if self.controls.real_time and viewer.humans and self.match.moves and viewer.state.to_move:
            self.shell.push(self._pause_page())

    def close(self) -> None:
        self.viewer.close()
        self.match.listeners.remove(self._changed)
        if self.viewer.state.outcome and not self._is_announced:
            self.shell.on_end(self.match)
        self._autosave.close()

    def ending(self) -> Page:
        """The page for a game that is over. A subclass may bring its own."""
        match, viewer = self.match, self.viewer
        text = f"{wording.explanation(match)} {wording.tally(match, self.table.tally)}".strip()
        if viewer.best is not None and match.is_unaided and match.state.scores[0] > viewer.best:
            text += " A new best!"
        again = "Rematch" if len(match.players) > 1 else "Play again"
        rows = [self.action_row(again, "new", is_primary=True)]
        if match.moves and can_review(match.game):
            rows.append(Row("Review", partial(self.shell.open_review, match), keys=("v",)))
        if match.game.rule_set.can_undo and viewer.seats:
            rows.append(self.action_row("Take back", "undo"))
        rows += [
            Row("Replay", partial(self.shell.replay, match), keys=("r",)),
            self.action_row(self.way_out, "quit"),
        ]
        return Ending(wording.headline(match), rows, text=text, figures=story_of(match))

    def leave(self) -> None:
        self.shell.go_home()

    def next_table(self) -> Table:
        """What the key for a new game begins. A subclass may choose otherwise."""
        return self.table.rematch()

    def _changed(self, change: Change) -> None:
        if (
            isinstance(change, Interruption)
            and change.seat is not None
            and self.viewer.state.to_move
        ):
            self.shell.say(wording.retirement(self.match, change))

    def _undo(self) -> None:
        self._autosave.sync()
        if self.viewer.undo():
            self.controls.reset()
            self.map_keys()
        else:
            self.shell.say("There is no move to take back.")

    def _ask_new_game(self) -> None:
        if self.match.moves and self.viewer.state.to_move and self.viewer.seats:
            self.shell.confirm("Give up this game and start a new one?", self._new_game)
        else:
            self._new_game()

    def _new_game(self) -> None:
        if self.match.moves and self.viewer.state.to_move:
            self.match.halt(ABANDONED)
        self.shell.begin(self.next_table())

    def action_row(self, label: str, action: str, is_primary: bool = False) -> Row:
        """A button that closes its page and then does what a key does."""

        def activate() -> None:
            self.shell.pop()
            self.press(action)

        keys = next((each.keys[:1] for each in self.keymap.bindings if each.action == action), ())
        return Row(label, activate, keys=keys, is_primary=is_primary)

    def _pause_page(self) -> Page:
        shell = self.shell
        rows = [
            Row("Resume", shell.pop, keys=("escape", "p"), is_primary=True),
            self.action_row("New game", "new"),
            Row("Keys and rules", partial(self.press, "help")),
            Row("Settings", shell.open_settings),
            self.action_row(self.way_out, "quit"),
        ]
        return Page("Paused", lambda: rows)

    def _show_result(self) -> None:
        if not self._is_announced:
            self.shell.on_end(self.match)
        self._is_announced = True
        self.shell.push(self.ending())
