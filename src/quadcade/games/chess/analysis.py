"""The analysis board: a game's variations, moves of one's own, and the engine's lines."""

from dataclasses import replace
from typing import Any

from quadcade.bots.players import HUMAN, find_player
from quadcade.games.chess import Board, Move, pgn
from quadcade.games.chess.controls.commands import black_is_below
from quadcade.games.chess.controls.exploring import ANALYSIS_BINDINGS, AnalysisControls
from quadcade.games.chess.formats import PgnMatch
from quadcade.games.chess.review.annotation import annotated_game
from quadcade.games.chess.review.tree import Tree
from quadcade.matches.room import Room
from quadcade.matches.scene import Scene
from quadcade.matches.viewer import Viewer
from quadcade.ui.analysis import AnalysisPart, Outset
from quadcade.ui.controls import Pointer
from quadcade.ui.keymap import Keymap
from quadcade.ui.navigator import Navigator
from quadcade.ui.stage import HELP_KEY, LEAVE_KEY, SHELL_KEYS, Stage


class Analysing(Stage):
    """Nothing that is played here touches the match that it began from."""

    controls: AnalysisControls

    def __init__(self, shell: Navigator, outset: Outset) -> None:
        game = annotated_game(outset.match, outset.verdicts)
        super().__init__(shell, PgnMatch(pgn.Game(tags={**game.tags, "Result": "*"})))
        person = find_player(HUMAN, self.match.game)
        self.viewer = Viewer[Board, Move](Room(self.match, [person, person]), (0, 1))
        self.viewer.pace = AnalysisControls.duration
        tree = Tree(game, outset.number)
        self.controls = AnalysisControls(self.viewer, shell, tree, outset.match)
        self.controls.flipped = outset.flipped != black_is_below(outset.match)
        self.keymap = Keymap([*ANALYSIS_BINDINGS, HELP_KEY, LEAVE_KEY, *SHELL_KEYS])

    @property
    def status(self) -> str:
        return "Main line" if self.controls.tree.here.is_main_line else "Variation"

    @property
    def is_still(self) -> bool:
        return not (self.viewer.is_showing or self.controls.kibitzer.is_thinking)

    def scene(self) -> Scene[Any, Any]:
        lines = self.controls.kibitzer.lines
        best = lines[0].move if lines else None
        return replace(self.viewer.scene(), match=self.controls.line, hint=best)

    def update(self, seconds: float, covered: bool) -> None:
        self.viewer.update(seconds)

    def press(self, action: str) -> None:
        if any(action == each.action for each in ANALYSIS_BINDINGS):
            self.controls.press(action)
        else:
            super().press(action)

    def point(self, pointer: Pointer) -> None:
        self.controls.point(pointer)

    def close(self) -> None:
        self.controls.kibitzer.close()
        self.viewer.close()
        self.viewer.room.close()


PART = AnalysisPart(Analysing)
