"""The three rule sets of Snake, and their options."""

from quadcade.core.game import Options, RuleSet, Title
from quadcade.core.options import Choice, Real, Whole, per_cent
from quadcade.games.snake.rules.grid import LONGEST_SIDE
from quadcade.games.snake.rules.openings import scattered_start
from quadcade.games.snake.rules.states import DuelState, SoloState

SEATS = ("Blue", "Orange", "Purple", "Black")


def _size(width: int, height: int) -> list[Whole]:
    spell = "{} cells".format
    return [
        Whole(side, default, f"The board's {side}, in cells.", 2, LONGEST_SIDE, spell=spell)
        for side, default in (("width", width), ("height", height))
    ]


def _delay(default: int, meaning: str = "Milliseconds between ticks.") -> Whole:
    return Whole(
        "delay_ms",
        default,
        meaning,
        1,
        2000,
        step=5,
        label="Time for a step",
        spell=lambda ms: f"{ms / 1000:g} s",
    )


def _chance(name: str, default: float, meaning: str, label: str, step: float = 0.05) -> Real:
    def spell(chance: float) -> str:
        return f"{per_cent(chance)} of steps"

    return Real(name, default, meaning, 0, 1, step, label=label, words={0: "never"}, spell=spell)


def _area(options: Options) -> int:
    return int(options["width"] * options["height"])


STANDARD = RuleSet(
    name="standard",
    label="Classic",
    summary="Eat, grow and fill the board.",
    new=SoloState,
    options=(
        *_size(17, 15),
        Whole("apples", 1, "How many apples are on the board.", 1, 100),
        Choice(
            "walls",
            "solid",
            "Whether the edge kills, or leads across.",
            ("solid", "wrap"),
            label="Edges",
            words={"solid": "deadly", "wrap": "lead across"},
        ),
        _delay(135),
    ),
    presets={
        "Gentle": {"walls": "wrap", "delay_ms": 200},
        "Orchard": {"apples": 8},
        "Pocket": {"width": 10, "height": 9, "delay_ms": 160},
        "Racetrack": {"width": 24, "height": 21, "apples": 3, "delay_ms": 80},
    },
    # A lap of the whole board for each apple is the slowest way to play perfectly.
    max_moves=lambda options: max(1000, _area(options) ** 2),
    score_options=("width", "height", "apples", "walls", "delay_ms"),
    size_options=("width", "height"),
)

COURSE = RuleSet(
    name="course",
    label="Against the clock",
    summary="Against the clock: each apple speeds the game up.",
    new=SoloState,
    options=(
        *_size(40, 30),
        _delay(150, "Milliseconds between ticks, at first."),
        _chance(
            "apple_move_chance",
            0.01,
            "The chance that the apple moves in a tick.",
            "Apple moves",
            step=0.01,
        ),
        Real(
            "seconds",
            100.0,
            "How long the game lasts.",
            0.001,
            86_400,
            step=10,
            label="Time limit",
            spell="{:g} s".format,
        ),
    ),
    # A tick takes a millisecond or more, so the time always runs out first.
    max_moves=lambda options: round(1000 * options["seconds"]) + 1,
    score_options=("width", "height", "delay_ms", "apple_move_chance", "seconds"),
    size_options=("width", "height"),
)

DUEL = RuleSet(
    name="duel",
    summary="Two to four snakes move at once. The last one wins.",
    new=DuelState,
    options=(
        Whole("snakes", 2, "How many snakes play.", 2, len(SEATS)),
        *_size(11, 11),
        Whole("apples", 1, "The board is topped up to this many apples.", 0, 100),
        _chance("apple_chance", 0.15, "The chance of one more apple in a turn.", "Extra apples"),
        _delay(200),
    ),
    presets={
        "Knife fight": {"width": 7, "height": 7, "delay_ms": 260},
        "Free for all": {"snakes": 4, "width": 19, "height": 19, "apples": 4},
    },
    seats=lambda options: SEATS[: options["snakes"]],
    # A snake eats every hundred turns or starves, so by then the board would be full.
    max_moves=lambda options: 50 * _area(options) + 100,
    opening=scattered_start,
    pairing_games=6,
)

TITLE = Title(
    name="snake",
    label="Snake",
    summary="Eat apples, grow long, and never bite yourself.",
    package="quadcade.games.snake",
    rule_sets=(STANDARD, COURSE, DUEL),
    move_help="north, east, south or west (or up, right, down, left)",
    endings={"wall": "Hit the wall", "self": "Bit its own tail", "full": "The board is full"},
    environments={"quadcade/Snake-v0": {}, "quadcade/SnakeDuel-v0": {"rules": "duel"}},
)
