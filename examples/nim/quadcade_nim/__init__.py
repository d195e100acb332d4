"""Nim: two players take one to three sticks in turn, and whoever takes the last one wins."""

from quadcade.plugin import RuleSet, Title, Whole
from quadcade_nim.rules import new

TITLE = Title(
    name="nim",
    label="Nim",
    summary="Count ahead, and take the last stick.",
    package=__name__,
    move_help="A move is how many sticks to take: 1, 2 or 3.",
    rule_sets=(
        RuleSet(
            name="standard",
            summary="Take one to three sticks in turn. The last stick wins.",
            new=new,
            options=(Whole("sticks", 21, "How many sticks there are at first.", 1, 99),),
            seats=lambda options: ("First", "Second"),
            can_undo=True,
        ),
    ),
)
