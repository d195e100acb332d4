"""The screen on which a game is replayed."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from quadcade.bots.players import HUMAN, computers, default_players, find_player
from quadcade.core.errors import RuleError
from quadcade.matches import wording
from quadcade.matches.match import Match
from quadcade.matches.playback import Playback
from quadcade.matches.record import record_of, replay
from quadcade.matches.scene import Scene
from quadcade.matches.table import Table
from quadcade.matches.viewer import next_speed, speed_text
from quadcade.review.judge import can_review
from quadcade.review.verdicts import Verdict
from quadcade.storage.formats import check_new_record
from quadcade.storage.records import save_record
from quadcade.ui.analysis import AnalysisPart, Outset
from quadcade.ui.controls import Binding, Gesture, MoveLink, Pointer, controls_of
from quadcade.ui.keymap import Keymap
from quadcade.ui.navigator import Navigator
from quadcade.ui.screens import Page, Row, cycle
from quadcade.ui.stage import HELP_KEY, LEAVE_KEY, SHELL_KEYS, SPEED_KEYS, Stage

FLIP = Binding("flip", ("f",), "Turn the board round", "Flip")
REVIEW = Binding("review", ("v",), "Review the game", "Review")
ANALYSE = Binding("analyse", ("a",), "Try moves and variations, with the engine", "Analyse")
BINDINGS = (
    Binding("toggle", ("space",), "Play or pause", "Play"),
    Binding("back", ("left",), "One move back", "Step", repeats=True),
    Binding("forward", ("right",), "One move on", "Step", repeats=True),
    Binding("jump-back", ("up", "pageup"), "A tenth of the game back", "Jump", repeats=True),
    Binding("jump-on", ("down", "pagedown"), "A tenth of the game on", "Jump", repeats=True),
    Binding("first", ("home",), "Go to the start"),
    Binding("last", ("end",), "Go to the end"),
    Binding("go-to", ("g",), "Go to a move by its number"),
    *SPEED_KEYS,
    Binding("play-on", ("enter",), "Play on from here", "Play on"),
    Binding("save", ("s",), "Save the record as a file"),
    HELP_KEY,
    LEAVE_KEY,
    *SHELL_KEYS,
)


class Watching(Stage):
    def __init__(self, shell: Navigator, match: Match, flipped: bool = False) -> None:
        super().__init__(shell, match)
        controls = controls_of(match.game)
        self.playback = Playback(match, controls.duration, controls.replay_rest)
        self.flipped = flipped
        self._numbering = controls.numbering(match)
        self._analysis = AnalysisPart.of(match.game.title)
        self.keymap = Keymap(self.bindings())

    def bindings(self) -> list[Binding]:
        game = self.match.game
        extras = {
            REVIEW: can_review(game),
            ANALYSE: self._analysis,
            FLIP: controls_of(game).can_flip,
        }
        return [*(each for each, is_offered in extras.items() if is_offered), *BINDINGS]

    @property
    def current_move(self) -> int:
        """The move that the screen is about, counted from 1."""
        return self.playback.number

    @property
    def place(self) -> str:
        return self._numbering.place(self.current_move)

    @property
    def status(self) -> str:
        playback, text = self.playback, self.place
        if playback.number == playback.length:
            text += f": {wording.headline(self.match)}"
        return text if playback.speed == 1 else f"{text}, {speed_text(playback.speed)}"

    @property
    def is_still(self) -> bool:
        return not (self.playback.playing or self.playback.is_showing)

    def scene(self) -> Scene:
        return replace(self.playback.scene(), flipped=self.flipped)

    def update(self, seconds: float, covered: bool) -> None:
        if covered:
            self.playback.playing = False
        self.playback.update(seconds)

    def seek(self, fraction: float) -> None:
        """Goes to a place on the progress bar."""
        self.playback.seek(round(fraction * self.playback.length))

    def point(self, pointer: Pointer) -> None:
        if pointer.gesture is Gesture.WHEEL and pointer.amount:
            self.press("back" if pointer.amount > 0 else "forward")
        elif pointer.gesture is Gesture.PRESS and isinstance(pointer.target, MoveLink):
            self.show_move(pointer.target.number)

    def go_to(self, number: int, animate: bool = False) -> None:
        self.playback.playing = False
        self.playback.seek(number, animate)

    def show_move(self, number: int) -> None:
        """Goes to a move that a person has picked, counted from 1."""
        self.go_to(number)

    def verdicts(self) -> list[Verdict]:
        """What is known of the moves, for an analysis to start with."""
        return []

    def press(self, action: str) -> None:
        playback = self.playback
        tenth = max(1, playback.length // 10)
        jumps = {"back": -1, "forward": 1, "jump-back": -tenth, "jump-on": tenth}
        jumps |= {"first": -playback.length, "last": playback.length}
        if action in jumps:
            is_next = action == "forward" and playback.number < playback.length
            self.go_to(playback.number + jumps[action], animate=is_next)
        elif action == "toggle":
            playback.toggle()
        elif action in ("faster", "slower"):
            playback.speed = next_speed(playback.speed, 1 if action == "faster" else -1)
        elif action == "flip":
            self.flipped = not self.flipped
        elif action == "go-to":
            numbering = self._numbering
            self.shell.ask_text(
                numbering.question(), lambda text: self.show_move(numbering.read(text))
            )
        elif action == "review":
            playback.playing = False
            is_at_an_end = playback.number in (0, playback.length)
            self.shell.open_review(self.match, None if is_at_an_end else playback.number)
        elif action == "analyse" and self._analysis:
            self.go_to(playback.number)
            outset = Outset(
                match=self.match,
                number=playback.number,
                flipped=self.flipped,
                verdicts=self.verdicts(),
            )
            self.shell.push(self._analysis.stage(self.shell, outset))
        elif action == "play-on":
            self._choose_players()
        elif action == "save":
            self.shell.ask_file("Save the record", self._save, new=f"{self.match.game.name}.json")
        else:
            super().press(action)

    def _save(self, path: Path) -> None:
        check_new_record(path)
        replay(record_of(self.match))  # a game from another format may hold what a record cannot
        save_record(self.match, path)
        self.shell.say(f"Saved {path}")

    def seats_from_here(self) -> list[str]:
        """A program that the record names is never seated: only people and built-in levels."""
        game, movers = self.match.game, self.playback.state.to_move
        if not movers:
            raise RuleError("the game is over here; step back to play on")
        offered, usual = (HUMAN, *computers(game)), default_players(game)[-1]
        names = [name if name in offered else usual for name in self.match.players]
        if HUMAN not in names:
            names[movers[0]] = HUMAN
        return names

    def table_from_here(self, names: list[str]) -> Table:
        players = tuple(find_player(name, self.match.game) for name in names)
        return Table(self.match.branch(self.playback.number, names), players)

    def _choose_players(self) -> None:
        game, names = self.match.game, self.seats_from_here()

        def change(seat: int, by: int) -> None:
            names[seat] = cycle([HUMAN, *computers(game)], names[seat], by)

        def play() -> None:
            self.shell.begin(self.table_from_here(names))

        def rows() -> list[Row]:
            seats = [
                Row(label, value=names[seat], adjust=partial(change, seat))
                for seat, label in enumerate(game.seats)
            ]
            return [Row("Play", play, is_primary=True), *seats]

        self.shell.push(Page("Play on from here", rows))
