"""The keys and the mouse of the analysis board, where either side can be moved at will."""

from collections.abc import Sequence

from quadcade.core.errors import RuleError
from quadcade.core.game import Game
from quadcade.games.chess import Board, Move, pgn
from quadcade.games.chess.controls.commands import BINDINGS, ChessControls
from quadcade.games.chess.formats import PgnMatch
from quadcade.games.chess.review.kibitzer import LINES, Kibitzer
from quadcade.games.chess.review.tree import Tree
from quadcade.games.chess.review.wording import line_text
from quadcade.matches.changes import Change, Step
from quadcade.matches.match import Match
from quadcade.matches.viewer import Viewer
from quadcade.ui.controls import Binding, Host

_OF_PLAY = ("type", "touch", "cancel", "flip", "copy-fen", "copy-pgn", "save")
ANALYSIS_BINDINGS = (
    Binding("back", ("left",), "One move back", "Step", repeats=True),
    Binding("forward", ("right",), "One move on", "Step", repeats=True),
    Binding("branch-before", ("up",), "Choose the variation before", "Variation"),
    Binding("branch-after", ("down",), "Choose the next variation", "Variation"),
    *(
        Binding(f"line {number}", (str(number),), f"Play the engine's line {number}", "Play line")
        for number in range(1, LINES + 1)
    ),
    Binding("main-line", ("r",), "Return to the main line", "Main line"),
    Binding("engine", ("e",), "Hide or show the engine's lines", "Engine"),
    Binding("first", ("home",), "Go to the start"),
    Binding("last", ("end",), "Go to the end of the line"),
    *(each for each in BINDINGS if each.action in _OF_PLAY or each.action.startswith("cursor")),
)


class AnalysisControls(ChessControls):
    """The viewer's match has the moves up to this position. `line` has the later ones too."""

    def __init__(self, viewer: Viewer[Board, Move], host: Host, tree: Tree, origin: Match) -> None:
        super().__init__(viewer, host)
        self.origin = origin
        """The match that is being analysed."""
        self.tree = tree
        self.kibitzer = Kibitzer()
        self.shows_engine = True
        self.line = PgnMatch(tree.as_game())
        self.choices: tuple[str, ...] = ()
        """The moves that the game knows from here, as text."""
        viewer.match.listeners.append(self._follow_hand)
        self._follow_tree()

    @classmethod
    def bindings(cls, game: Game) -> Sequence[Binding]:
        return ANALYSIS_BINDINGS

    def as_pgn(self) -> pgn.Game:
        return self.tree.game

    def choices_in_sight(self, room: int) -> range:
        """Which of the `choices` to show where so many fit: the chosen one, and those round it."""
        first = max(0, min(self.tree.chosen - room // 2, len(self.choices) - room))
        return range(first, min(len(self.choices), first + room))

    def press(self, action: str) -> None:
        tree, (kind, _, number) = self.tree, action.partition(" ")
        if kind == "line":
            if int(number) > len(self.kibitzer.lines):
                raise RuleError("the engine has no such line")
            self.viewer.play(self.kibitzer.lines[int(number) - 1].move)
        elif kind == "branch":
            tree.choose(int(number))
            self.look_at(tree.number + 1, animate=True)
        elif action in ("branch-before", "branch-after"):
            tree.choose(tree.chosen + (1 if action == "branch-after" else -1))
            self._write_line()
        elif action == "main-line":
            tree.return_to_main_line()
            self._follow_tree()
        elif action == "engine":
            self.shows_engine = not self.shows_engine
            self._describe()
        elif action == "last":
            self.look_at(len(tree.moves))
        else:
            super().press(action)

    def look_at(self, number: int, animate: bool = False) -> None:
        if number != self.tree.number and 0 <= number <= len(self.tree.moves):
            self.tree.number = number
            self._follow_tree()
            if animate:
                self.viewer.elapsed = 0.0

    def _follow_tree(self) -> None:
        """Brings the board to the tree's position."""
        match = self.viewer.match
        assert isinstance(match, PgnMatch)
        match.rewind(0)
        match.extend(self.tree.moves[: self.tree.number])
        self.viewer.show_last_move()
        self.reset()
        self._describe()

    def _follow_hand(self, change: Change) -> None:
        if isinstance(change, Step):
            self.tree.play(change.move)
            self._describe()

    def _describe(self) -> None:
        board = self.viewer.state
        self._write_line()
        moves = (child.move for child in self.tree.here.children)
        self.choices = tuple(line_text(board, [move]) for move in moves if move is not None)
        self.kibitzer.look_at(board if self.shows_engine and board.to_move else None)

    def _write_line(self) -> None:
        game = self.tree.as_game()
        if game != self.line.source:
            self.line = PgnMatch(game)
