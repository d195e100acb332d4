"""The three rule sets of chess."""

from dataclasses import replace

from quadcade.core.game import Clocks, RuleSet, Title
from quadcade.core.options import Choice
from quadcade.games.chess.rules.board import DRAWS, Board
from quadcade.games.chess.rules.openings import main_line_start, mirrored_start

STANDARD = RuleSet(
    name="standard",
    summary="The full laws of chess.",
    new=Board,
    options=(
        Choice(
            "draws",
            "auto",
            "Whether repetition and fifty moves draw at once, when claimed, or never",
            tuple(DRAWS),
            label="Draw by repetition",
            words={"auto": "at once", "claim": "when claimed"},
        ),
    ),
    seats=lambda options: ("White", "Black"),
    seconds=1.0,
    max_moves=lambda options: 1000,
    clocks=Clocks(("1+0", "3+0", "3+2", "5+0", "5+3", "10+0", "10+5", "15+10", "30+0")),
    can_undo=True,
    can_agree_draw=True,
    opening=main_line_start,
)

CHESS960 = replace(
    STANDARD,
    name="chess960",
    summary="The full laws, with the back ranks shuffled by the seed.",
    drawn_start="shuffle",
    opening=None,
)

COURSE = replace(
    STANDARD,
    name="course",
    label="Take the king",
    summary="Simple moves only. Take the king to win.",
    options=(),
    opponent="human",
    opening=mirrored_start,
)

TITLE = Title(
    name="chess",
    label="Chess",
    summary="From a first game to a master's challenge.",
    package="quadcade.games.chess",
    rule_sets=(STANDARD, CHESS960, COURSE),
    move_help="A move is two squares, as in e2e4 or e7e8q, or SAN, as in Nf3 or O-O.",
    environments={"quadcade/Chess-v0": {}},
    moves_a_number=2,
)
