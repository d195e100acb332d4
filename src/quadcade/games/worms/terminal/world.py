"""One moment of a battle in cells: land, water, worms, shells and blasts."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from quadcade.games.worms.controls.aim import Aim
from quadcade.games.worms.controls.camera import Camera, Point
from quadcade.games.worms.controls.lesson import Lesson, Trace
from quadcade.games.worms.controls.timeline import Beat, Moment
from quadcade.games.worms.rules import events
from quadcade.games.worms.rules.dimensions import CELLS_PER_METRE
from quadcade.games.worms.rules.pieces import HEIGHT, Fighter
from quadcade.games.worms.rules.weapons import GIRDER_LENGTH, WEAPONS
from quadcade.games.worms.terminal import sketch as inks
from quadcade.games.worms.terminal.sketch import BLACK, FLAME, GOLD, TEAMS, WHITE, Sketch
from quadcade.terminal.cells import Cells, shorten
from quadcade.ui.theme import Color

_THINGS: dict[str, tuple[str, Color, Color]] = {
    "mine": ("*", TEAMS[0], BLACK),
    "dynamite": ("!", WHITE, (215, 0, 0)),
    "barrel": ("%", GOLD, (175, 0, 0)),
    "crate": ("?", BLACK, GOLD),
}
# A worm that faces right, at two sizes: its team's cap, skin, and an eye.
_SMALL_WORM = (".c", ".s", "ss")
_LARGE_WORM = ("..cc", "..se", "..ss", "sss.")
_TEAM_LETTERS = 5
_BLAST_SECONDS = 0.45


class WorldSketch:
    def __init__(
        self, cells: Cells, top: int, camera: Camera, now: Moment, recent: Sequence[Beat]
    ) -> None:
        """`recent` holds what has just happened, each with its age in place of its time."""
        self._sketch = Sketch(cells, top, camera, inks.SKY)
        self._camera, self._now, self._recent = camera, now, recent
        self._has_color = cells.has_color

    def draw_map(self, original: Any) -> None:
        """The land, with each worm as its team's number: all that a small preview has room for."""
        self._paint_land(original)
        self._sketch.show()
        for worm in self._now.worms.values():
            self._sketch.write((worm.x, worm.y), str(worm.team + 1), BLACK, TEAMS[worm.team])

    def draw(
        self,
        original: Any,
        aim: Aim | None,
        path: Sequence[Point],
        teams: Sequence[str],
        lesson: Lesson | None,
    ) -> None:
        now, sketch = self._now, self._sketch
        self._paint_land(original)
        if self._has_color:
            for worm in now.worms.values():
                self._paint_worm(worm, aim.facing if aim and worm is now.active else worm.facing)
        self._paint_action(aim)
        sketch.show()
        self._write_waves()
        for place in path:
            if now.active and math.dist(place, (now.active.x, now.active.y)) > 1:
                sketch.write(place, "·", WHITE)
        if lesson:
            self._write_trace(lesson.played, "·", "x", TEAMS[0])
            self._write_trace(lesson.better, "•", "◎", TEAMS[2])
        for thing in now.things.values():
            sketch.write((thing.x, thing.y), *_THINGS[thing.kind])
        for flight in now.shells:
            fuse = now.fuses.get(flight.path.id)
            if not self._camera.sees(*flight.place):
                sketch.signpost(flight.place, "", WHITE)
            else:
                sketch.write(
                    flight.place, "●" if fuse is None else str(max(1, math.ceil(fuse))), GOLD
                )
        self._write_worms(teams)
        self._write_news()
        if aim and now.active:
            self._write_sight(aim, now.active)

    def _write_trace(self, trace: Trace, dot: str, strike: str, color: Color) -> None:
        for path in trace.paths:
            for place in path:
                self._sketch.write(place, dot, color)
        for place in trace.strikes:
            self._sketch.write(place, strike, color, BLACK)

    def _paint_land(self, original: Any) -> None:
        """Paints rock and water. Turf grows only on the surface of the `original` terrain."""
        sketch = self._sketch
        rock, first = self._sample(self._now.terrain, 0), self._sample(original, 0)
        sketch.pixels[rock] = inks.SOIL
        surface = rock & (sketch.ys + 1 / self._camera.scale < HEIGHT)[:, None]
        sketch.pixels[surface & ~self._sample(self._now.terrain, 1)] = inks.SCORCHED
        sketch.pixels[surface & ~self._sample(original, 1)] = inks.TURF
        sketch.pixels[rock & ~first] = inks.STEEL
        # A girder is thinner than a pixel, so it is looked for along its length.
        for x0, y0, x1, y1, _ in self._now.girders:
            for x, y in np.linspace((x0, y0), (x1, y1), 24):
                row, column = int(y * CELLS_PER_METRE), int(x * CELLS_PER_METRE)
                if self._now.terrain[row : row + 1, column : column + 1].any():
                    sketch.dot(*sketch.pixel_at((x, y)), inks.STEEL)
        sketch.pixels[sketch.ys < self._now.water] = inks.WATER if self._has_color else inks.SKY

    def _sample(self, terrain: Any, lift: int) -> Any:
        """Whether there is rock at each pixel, or `lift` pixels above it."""
        ys = self._sketch.ys + lift / self._camera.scale
        rows, columns = (np.floor(at * CELLS_PER_METRE).astype(int) for at in (ys, self._sketch.xs))
        height, width = terrain.shape
        inside = ((rows >= 0) & (rows < height))[:, None] & (columns >= 0) & (columns < width)
        return inside & terrain[rows.clip(0, height - 1)[:, None], columns.clip(0, width - 1)]

    def _figure(self) -> tuple[str, ...]:
        return _LARGE_WORM if self._camera.scale >= 4.5 else _SMALL_WORM

    def _feet(self, worm: Fighter) -> Point:
        return worm.x, worm.y - worm.radius + 0.5 / self._camera.scale

    def _paint_worm(self, worm: Fighter, facing: int) -> None:
        figure, colors = self._figure(), {"c": TEAMS[worm.team], "s": inks.SKIN, "e": WHITE}
        column, row = self._sketch.pixel_at(self._feet(worm))
        for up, line in enumerate(reversed(figure)):
            for across, letter in enumerate(line, -(len(line) // 2)):
                if letter in colors:
                    self._sketch.dot(column + across * facing, row - up, colors[letter])

    def _paint_action(self, aim: Aim | None) -> None:
        sketch = self._sketch
        for flight in self._now.shells:
            for ticks in range(3, 16, 3):
                sketch.dot(*sketch.pixel_at(flight.back(ticks)), (148, 148, 148))
        for age, event in self._recent:
            life = age / _BLAST_SECONDS
            if isinstance(event, events.Blast) and life < 1:
                sketch.disc((event.x, event.y), event.radius * (1.2 - 0.6 * life), FLAME)
                sketch.disc((event.x, event.y), event.radius * (1 - life), GOLD)
        if aim and aim.weapon == "girder":
            for along in np.linspace(-GIRDER_LENGTH / 2, GIRDER_LENGTH / 2, 24):
                x = aim.target[0] + along * math.cos(math.radians(aim.tilt))
                y = aim.target[1] + along * math.sin(math.radians(aim.tilt))
                sketch.dot(*sketch.pixel_at((x, y)), WHITE)

    def _write_waves(self) -> None:
        sketch = self._sketch
        level = self._now.water - 1.5 / self._camera.scale
        for x in sketch.xs:
            if not self._has_color or int(x * self._camera.scale) % 5 < 2:
                sketch.write((x, level), "~", inks.FOAM, inks.WATER)

    def _write_worms(self, teams: Sequence[str]) -> None:
        now, sketch = self._now, self._sketch
        for worm in sorted(now.worms.values(), key=lambda worm: worm is not now.active):
            color, is_active = TEAMS[worm.team], worm is now.active
            team = teams[worm.team][:_TEAM_LETTERS].strip()
            words = f"{team} {worm.health}"
            if not self._camera.sees(worm.x, worm.y):
                sketch.signpost((worm.x, worm.y), words, color)
                continue
            if self._camera.size[0] >= 120:
                words = f"{team}: {shorten(worm.name, 10)} {worm.health}"
            x, y = self._feet(worm)
            if self._has_color:
                y += (len(self._figure()) - 1) / self._camera.scale
            else:
                sketch.write((x, y), "@", color)
            sketch.label((x, y), f"▼ {words} ▼" if is_active else words, color, 1, is_active)

    def _write_news(self) -> None:
        sketch, worms = self._sketch, self._now.worms
        for age, event in self._recent:
            lift = 3 + int(age * 2)
            match event:
                case events.Hurt() if worm := worms.get(event.worm):
                    sketch.write((worm.x, worm.y), f"-{event.amount}", GOLD, BLACK, lift)
                case events.Died():
                    sketch.write((event.x, event.y), "RIP", WHITE, BLACK, lift - 2)
                case events.Splash():
                    sketch.write((event.x, self._now.water), "\\|/", WHITE, None, 1)
                case events.Collected() if worm := worms.get(event.worm):
                    weapon = WEAPONS.get(event.contents)
                    prize = weapon.label if weapon else event.contents
                    sketch.write((worm.x, worm.y), f"+{prize}", TEAMS[2], BLACK, lift)

    def _write_sight(self, aim: Aim, worm: Fighter) -> None:
        if aim.has_target:
            self._sketch.write(aim.target, "↓↓↓" if aim.weapon == "airstrike" else "X", BLACK, GOLD)
        elif aim.has_angle:
            reach = max(2.6, 9 / self._camera.scale)
            place = worm.x + reach * math.cos(aim.angle), worm.y + reach * math.sin(aim.angle)
            self._sketch.write(place, "+", BLACK, GOLD)
