"""A battle in cells: two lines of figures, the world, the weapons and a line of advice."""

import math
import textwrap
from typing import Any

from quadcade.core.game import Game
from quadcade.games.worms import Battle, Move
from quadcade.games.worms.controls import director
from quadcade.games.worms.controls.aim import Aim
from quadcade.games.worms.controls.battle import BattleControls
from quadcade.games.worms.controls.camera import Camera, Point
from quadcade.games.worms.controls.lesson import lesson_of
from quadcade.games.worms.controls.timeline import Beat, Moment, timeline_of
from quadcade.games.worms.rules.pieces import Fighter
from quadcade.games.worms.rules.weapons import WEAPONS
from quadcade.games.worms.terminal.sketch import BLACK, FLAME, FOAM, GOLD, TEAMS, WHITE, gauge
from quadcade.games.worms.terminal.world import WorldSketch
from quadcade.matches.scene import Scene, player_label
from quadcade.terminal.cells import Cells, shorten
from quadcade.terminal.view import TerminalView
from quadcade.ui.theme import Theme

_TOP, _BOTTOM = 2, 2
_USUAL_SPAN = (28.0, 13.0)
_NEWS_SECONDS = 1.1
_SHORT_LABELS = {
    "grenade": "Gren",
    "cluster": "Clust",
    "dynamite": "TNT",
    "airstrike": "Air",
    "teleport": "Warp",
}
_RAISED_DIGITS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_GREY = (168, 168, 168)


class BattleScreen(TerminalView[Battle, Move, BattleControls]):
    """Nothing moves while a person thinks, so that a slow connection carries nothing."""

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._camera = Camera()
        self._original: Any = None
        self._time = 0.0
        self._slots: dict[tuple[int, int], str] = {}

    def draw(
        self,
        cells: Cells,
        scene: Scene[Battle, Move],
        theme: Theme,
        controls: BattleControls | None,
    ) -> None:
        if self._original is None:
            self._original = scene.match.state_at(0).terrain
        now = director.moment_of(scene)
        aim = director.shown_aim(scene, now, controls)
        person = controls if controls and controls.is_ready else None
        self._aim_camera(cells, scene, now, controls)
        world = WorldSketch(cells, _TOP, self._camera, now, _recent(scene))
        path = director.guide(scene, person) if person else ()
        world.draw(self._original, aim, path, self.game.seats, lesson_of(scene))
        cells.fill(0, 0, cells.width, _TOP, BLACK)
        self._draw_teams(cells, scene, now)
        self._slots = {}
        if now.active:
            self._draw_turn(cells, scene, now.active, aim)
        if person:
            self._draw_weapons(cells, scene, theme, person)
            lines = textwrap.wrap(director.advice(scene, person), max(1, cells.width - 2))
            first = cells.height - 1 - len(lines)
            feet = (
                _TOP
                + self._camera.to_pixel(person.worm.x, person.worm.y - person.worm.radius)[1] / 2
            )
            for y, line in enumerate(lines, _TOP if first < feet < cells.height else first):
                cells.fill(0, y, cells.width, 1, theme.ground)
                cells.centred(cells.width // 2, y, line, theme.text, bold=True)
        elif now.active:
            player = (
                f"{self.game.seats[now.active.team]}: {player_label(scene.match, now.active.team)}"
            )
            cells.centred(cells.width // 2, cells.height - 2, player, theme.text)
            words = director.waiting_advice(scene, now, controls)
            cells.centred(cells.width // 2, cells.height - 1, words, theme.muted)

    def locate(self, point: tuple[int, int]) -> str | Point | None:
        down = 2 * (point[1] - _TOP) + 1
        return (point[0] + 0.5, down) if 0 < down < self._camera.size[1] else self._slots.get(point)

    def is_moving(self, scene: Scene[Battle, Move]) -> bool:
        return scene.progress < 1 or self._camera.is_gliding

    def preview(self, cells: Cells, scene: Scene[Battle, Move], theme: Theme) -> None:
        """The whole map, with each worm as its team's number."""
        camera, now = Camera(), director.moment_of(scene)
        camera.size = cells.width, 2 * cells.height
        director.follow(camera, now, None, scale=0, floor=1, seconds=0)
        WorldSketch(cells, 0, camera, now, ()).draw_map(scene.state.terrain)

    def _aim_camera(
        self, cells: Cells, scene: Scene[Battle, Move], now: Moment, controls: BattleControls | None
    ) -> None:
        camera = self._camera = controls.camera if controls else self._camera
        seconds, self._time = min(0.1, scene.time - self._time), scene.time
        size = camera.size = max(1, cells.width), 2 * max(2, cells.height - _TOP - _BOTTOM)
        scale = min(size[0] / _USUAL_SPAN[0], size[1] / _USUAL_SPAN[1])
        seconds = 2 * seconds if seconds > 0 else 0.0 if controls else math.inf
        director.follow(camera, now, controls, scale=scale, floor=3, seconds=seconds)

    def _draw_teams(self, cells: Cells, scene: Scene[Battle, Move], now: Moment) -> None:
        options, seats = self.game.options, self.game.seats
        gusts = (">" if now.wind > 0 else "<") * math.ceil(abs(now.wind) / 2)
        wind = f"Wind {abs(now.wind)} {gusts}" if now.wind else "Calm"
        round_text = director.round_text(now, options["sudden_death"])
        cells.text(cells.width - 14, 0, wind, FOAM, bold=True)
        late = now.round >= options["sudden_death"]
        cells.text(cells.width - 16 - len(round_text), 0, round_text, TEAMS[0] if late else _GREY)
        room = (cells.width - 18 - len(round_text)) // len(seats)
        x, full = 1, options["worms"] * options["health"]
        for team, health in enumerate(director.team_health(now, len(seats))):
            words = f"{shorten(seats[team], max(1, room - 6))} {health}"
            bar = gauge(health / full, max(0, min(16, room - len(words) - 3)))
            x = cells.text(x, 0, f"{words} {bar}".strip(), TEAMS[team], bold=True) + 2

    def _draw_turn(
        self, cells: Cells, scene: Scene[Battle, Move], worm: Fighter, aim: Aim | None
    ) -> None:
        points = director.action_points(scene, worm)
        x = cells.text(1, 1, worm.name, TEAMS[worm.team], bold=True, width=12) + 1
        x = cells.text(x, 1, f"AP {points:<3} ", WHITE)
        x = cells.text(x, 1, gauge(points / worm.max_action_points, 6), GOLD) + 2
        if aim:
            x = cells.text(x, 1, f"{aim.arm.label} {aim.details}", WHITE, bold=True) + 1
            if aim.has_power:
                cells.text(x, 1, gauge(aim.power / 100, min(10, cells.width - 6 - x)), FLAME)
        if (seconds := director.seconds_left(scene, worm)) is not None:
            cells.text(cells.width - 5, 1, f"{seconds:>3}s", WHITE, bold=True, reverse=seconds <= 5)

    def _draw_weapons(
        self, cells: Cells, scene: Scene[Battle, Move], theme: Theme, controls: BattleControls
    ) -> None:
        stock, y = scene.state.ammunition[controls.worm.team], cells.height - 1
        is_wide = cells.width >= 120
        x = max(0, (cells.width - (118 if is_wide else 80)) // 2)
        for name, arm in WEAPONS.items():
            label = f" {arm.label}" if is_wide else _SHORT_LABELS.get(name, arm.label)
            count = "" if stock[name] is None else str(stock[name]).translate(_RAISED_DIGITS)
            if stock[name] == 0 and not is_wide:  # there is no room to count what is gone
                count = ""
            color = theme.text if controls.can_use(name) else theme.muted
            is_chosen, start, key = name == controls.aim.weapon, x, controls.key_of(name)
            key += ":" * (key.isalpha() and not is_wide)  # a letter would run into the label
            x = cells.text(x, y, key, theme.accent, bold=True, reverse=is_chosen)
            ink = theme.accent if is_chosen else color
            x = cells.text(x, y, label + count, ink, reverse=is_chosen) + 1
            self._slots |= {(column, y): name for column in range(start, x)}


def _recent(scene: Scene[Battle, Move]) -> list[Beat]:
    if scene.step is None or scene.progress == 1:
        return []
    beats = timeline_of(scene.step).between(scene.elapsed - _NEWS_SECONDS, scene.elapsed)
    return [Beat(scene.elapsed - at, event) for at, event in beats]
