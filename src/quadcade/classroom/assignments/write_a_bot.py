"""The assignment to write a bot, which is marked by its games against fixed levels, or by score."""

import json
import statistics
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Annotated, Self, TypeAlias

import msgspec

from quadcade.bots.files.player import BotFile, BotLimits, BotProcess
from quadcade.bots.files.source import FOLDER_BOT, Source
from quadcade.bots.players import Player, bots_of, find_player, levels
from quadcade.classroom.assignments.assignment import SETTINGS_FILE, Assignment, Marks
from quadcade.classroom.assignments.exercises import assignment_of
from quadcade.classroom.assignments.grades import Grade, Graded, Weight
from quadcade.classroom.assignments.student_code import Mebibytes, Seconds
from quadcade.classroom.hand_ins import Module
from quadcade.classroom.likeness import BUILT_IN, STARTER, fingerprint, program_of
from quadcade.classroom.wording import count
from quadcade.core import registry
from quadcade.core.errors import OptionError, one_of, quoted
from quadcade.core.game import Game, Title
from quadcade.core.seeds import derive_seed
from quadcade.matches.runner import play_match

Count: TypeAlias = Annotated[int, msgspec.Meta(ge=1, le=1_000_000)]


class GameLimits(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    seconds: Seconds
    max_moves: Count
    bank: Seconds = BotLimits.bank
    startup: Seconds = BotLimits.startup
    memory_mib: Mebibytes = BotLimits.memory_mib


class Goal(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A part. Its marks rise evenly from none at the baseline to all at the target."""

    marks: Marks
    score: Annotated[float, msgspec.Meta(gt=0, le=1e15)] | None = None
    """In a solo game: the mean score to reach."""
    against: str | None = None
    """In a contest: the level to play."""
    share: Annotated[float, msgspec.Meta(gt=0, le=1)] = 0.75
    """Of the points against that level."""
    baseline: Annotated[float, msgspec.Meta(ge=0)] = 0
    """A score or a share."""

    @property
    def target(self) -> float:
        return self.score or self.share

    def share_of_marks(self, result: float) -> float:
        return max(0.0, min(1.0, (result - self.baseline) / (self.target - self.baseline)))

    @property
    def name(self) -> str:
        return f"against_{self.against}" if self.against else f"score_{self.score:.15g}"

    @property
    def title(self) -> str:
        if self.against:
            return f"{self.share:.0%} of the points against {self.against}"
        return f"A mean score of {self.score:,.15g}"


class BotAssignment(Assignment, kw_only=True, tag="bot"):
    rules: str
    games: Count
    options: dict[str, bool | int | float | str] = {}  # noqa: RUF012  (msgspec copies it)
    limits: GameLimits
    parts: Annotated[list[Goal], msgspec.Meta(min_length=1)]

    @classmethod
    def default(cls, title: Title) -> Self:
        defaults = assignment_of(title).bot
        return cls(
            game=title.name,
            title=f"{title.label} bot",
            rules=defaults.rules,
            games=defaults.games,
            limits=GameLimits(defaults.seconds, defaults.max_moves),
            parts=[
                Goal(marks, against=goal, baseline=baseline)
                if isinstance(goal, str)
                else Goal(marks, score=goal, baseline=baseline)
                for goal, baseline, marks in defaults.goals
            ],
        )

    def load_game(self) -> Game:
        title = registry.title(self.game)
        return Game(title, title.rule_set(self.rules), self.options)

    def weights(self) -> list[Weight]:
        game = self.load_game()
        is_solo, known = len(game.seats) == 1, levels(game)
        for goal in self.parts:
            if (goal.score is not None, goal.against is not None) != (is_solo, not is_solo):
                wanted = (
                    "a `score`, and no `against`" if is_solo else "an `against`, and no `score`"
                )
                raise OptionError(f"under the {game.rules} rules, each part has {wanted}")
            if goal.baseline >= goal.target:
                raise OptionError(f"the baseline {goal.baseline:g} must be below {goal.target:g}")
            if not is_solo and goal.against not in known:
                raise OptionError(
                    f"there is no level {quoted(goal.against)}; choose {one_of(known)}"
                )
        if len({goal.name for goal in self.parts}) < len(self.parts):
            raise OptionError("two parts have the same level or score")
        return [Weight(goal.name, goal.title, goal.marks) for goal in self.parts]

    def modules(self) -> list[Module]:
        return [Module(FOLDER_BOT, "choose")]

    def hand_out(self, is_solved: bool) -> dict[str, str]:
        if is_solved:
            raise OptionError("a bot has no model solution; leave out --solved or --bot")
        game = self.load_game()
        task = (Path(__file__).parent / "bot_task.md").read_text("utf-8")
        rules = (self.part.folder / "bot.md").read_text("utf-8").strip()
        return {
            "TASK.md": task.format(label=game.title.label, game=game.name, rules=rules),
            FOLDER_BOT: self._starter(),
            SETTINGS_FILE: self.settings_text(*self._sections(game)),
        }

    def conditions(self) -> object:
        # A baseline of 0 is left out, so that grades from before there were baselines still count.
        goals = [
            (goal.name, goal.share, goal.baseline) if goal.baseline else (goal.name, goal.share)
            for goal in self.parts
        ]
        return self.rules, self.games, self.options, self.limits, goals

    @property
    def total_games(self) -> int:
        """The parts of a solo game share theirs."""
        return self.games * len({goal.against for goal in self.parts})

    def grade(self, folder: Path, seed: int, advance: Callable[[], None] = lambda: None) -> Graded:
        """`advance` is called after each game."""
        path = folder.resolve() / FOLDER_BOT
        if not path.is_file():
            return Graded({}, f"there is no {FOLDER_BOT}")
        series = _Series(self, Source(path, has_folder=True), seed, advance)
        grades = {goal.name: series.grade(goal) for goal in self.parts}
        if series.used_built_in:
            note = f"It {BUILT_IN}, which earns no marks."
            return Graded(dict.fromkeys(grades, Grade(0, note=note)), flags=(BUILT_IN,))
        return Graded(grades, series.problem())

    def grade_with_flags(self, folder: Path, seed: int) -> Graded:
        graded, own = self.grade(folder, seed), fingerprint(program_of(folder / FOLDER_BOT))
        if own == fingerprint({"bot": self._starter()}):
            return msgspec.structs.replace(graded, flags=(STARTER,))
        return msgspec.structs.replace(graded, fingerprint=own)

    def _starter(self) -> str:
        return bots_of(registry.title(self.game)).starter.read_text("utf-8")

    def _sections(self, game: Game) -> Iterator[list[str]]:
        yield [
            f'rules = "{self.rules}"  # {one_of(game.title.rule_names)}',
            f"games = {self.games}  # in all in a solo game; otherwise against each level",
        ]
        options = game.rule_set.options
        yield [
            "[options]  # of those rules; take away a # to change one",
            *(f"# {each.name} = {json.dumps(each.default)}  # {each.help}" for each in options),
        ]
        yield [
            "[limits]",
            f"seconds = {self.limits.seconds:g}  # for a move",
            f"bank = {self.limits.bank:g}  # more seconds a game, for moves that take longer",
            f"startup = {self.limits.startup:g}  # seconds to load",
            f"memory_mib = {self.limits.memory_mib}",
            f"max_moves = {self.limits.max_moves}  # a game stops here; a contest is then drawn",
        ]
        for goal in self.parts:
            if goal.against:
                aim = [f'against = "{goal.against}"', f"share = {goal.share}  # of the points"]
            else:
                aim = [f"score = {goal.score}  # the mean of all the games"]
            baseline = f"baseline = {goal.baseline}  # marks begin above this"
            yield ["[[parts]]", *aim, baseline, f"marks = {goal.marks:g}"]


class _Series:
    """One bot's games. Their seeds, and what it printed in them, are never shown to anybody."""

    def __init__(
        self, assignment: BotAssignment, source: Source, seed: int, advance: Callable[[], None]
    ) -> None:
        self._advance = advance
        self._assignment, self._game, self._seed = assignment, assignment.load_game(), seed
        limits = assignment.limits
        own = BotLimits(limits.bank, limits.startup, limits.memory_mib)
        self._bot = Player("bot", BotFile(source, own, self._note, allows_built_ins=False))
        self._played: dict[str | None, list[tuple[float, str]]] = {}
        self.used_built_in = False

    def grade(self, goal: Goal) -> Grade:
        if goal.against not in self._played:
            games = range(self._assignment.games)
            self._played[goal.against] = [self._play(goal.against, number) for number in games]
        scores, forfeits = zip(*self._played[goal.against], strict=True)
        mean = statistics.fmean(scores)
        if goal.against:
            won, lost = scores.count(1), scores.count(0)
            note = f"It won {won}, drew {len(scores) - won - lost} and lost {lost}."
        else:
            note = f"Its mean score in {count(len(scores), 'game')} was {mean:,.1f}."
        if goal.baseline and mean < goal.target:
            baseline = f"{goal.baseline:.0%}" if goal.against else f"{goal.baseline:,.15g}"
            note += f" Marks begin above {baseline}."
        if causes := [cause for cause in forfeits if cause]:
            note += f"\nIt forfeited {len(causes)}, which scored 0. The first: {causes[0]}"
        return Grade(goal.share_of_marks(mean), note=note)

    def problem(self) -> str:
        causes = [cause for games in self._played.values() for _, cause in games]
        lost = sum(map(bool, causes))
        return f"forfeited {lost} of {len(causes)} games" if lost else ""

    def _play(self, level: str | None, number: int) -> tuple[float, str]:
        """The bot's score, and why it forfeited if it did. It plays each seed from every seat."""
        if self.used_built_in:
            return 0, ""
        game, limits = self._game, self._assignment.limits
        turn, seat = divmod(number, len(game.seats))
        seed = derive_seed(self._seed, level or "", turn)
        others = [find_player(str(level), game) for _ in game.seats[1:]]
        opening = game.rule_set.opening
        match = play_match(
            game,
            [*others[:seat], self._bot, *others[seat:]],
            seed=seed,
            start=opening(game, seed) if opening else None,
            seconds=limits.seconds,
            max_moves=limits.max_moves,
        )
        self._advance()
        forfeit = match.forfeits.get(seat)
        return (0, forfeit.cause) if forfeit else (match.state.scores[seat], "")

    def _note(self, process: BotProcess) -> None:
        self.used_built_in |= process.used_built_in
