"""Draws all that stands or flies in a battle: worms, weapons, shells and crates."""

import math
from collections.abc import Sequence

import pygame

from quadcade.draw import paint
from quadcade.games.worms import Battle, Move
from quadcade.games.worms.controls.aim import Aim
from quadcade.games.worms.controls.camera import Camera, Point, clamp
from quadcade.games.worms.controls.lesson import Trace
from quadcade.games.worms.controls.timeline import Flight, Moment, timeline_of
from quadcade.games.worms.draw import sprites
from quadcade.games.worms.draw.effects import FLAMES, puff
from quadcade.games.worms.draw.palette import TEAM_COLORS
from quadcade.games.worms.draw.sprites import INK, WHITE, Expression
from quadcade.games.worms.draw.textures import girder_picture
from quadcade.games.worms.rules.pieces import Fighter, Girder, Thing
from quadcade.games.worms.rules.weapons import GIRDER_LENGTH, GIRDER_RADIUS
from quadcade.matches.scene import Scene
from quadcade.ui.theme import Color, mix, with_alpha

ICONS = {"rocket": "launcher", "airstrike": "radio"}
"""The picture of a weapon in the hand, where it is not that of its shell."""

LAMP_OFF, LAMP_ON = (120, 60, 70), (255, 70, 60)
WEAK, STRONG = (255, 232, 96), (240, 60, 50)
"""The colours of the power."""

WORM_SIZE = 4.3
"""In radii. A worm is drawn a little taller than it is, so that its face can be read."""
LONG_ARMS = ("rocket", "rifle", "shove", "drill")
_PANELS = 76
"""The height of the panels at the bottom, in units."""
SHELLS = {"rocket": 0.7, "airstrike": 0.65, "grenade": 0.45, "cluster": 0.48, "bomblet": 0.28}
THINGS = {"barrel": 0.9, "crate": 0.8, "mine": 0.6, "dynamite": 0.56}
_DANGER = 3.0
_SIGHT_REACH = 2.4


class Cast:
    """Draws one moment. A `unit` is a pixel of a 1280 × 720 window, and scales with the canvas."""

    def __init__(
        self,
        canvas: pygame.Surface,
        camera: Camera,
        scene: Scene[Battle, Move],
        now: Moment,
        unit: float,
    ) -> None:
        self._canvas, self._camera, self._scene, self._now = canvas, camera, scene, now
        self._unit = unit
        self._threats = [flight.back(-15) for flight in now.shells if flight.index > 15] + [
            (thing.x, thing.y)
            for thing in now.things.values()
            if thing.kind == "dynamite" or thing.id in now.fuses
        ]

    def things(self) -> None:
        for thing in self._now.things.values():
            if self._camera.sees(thing.x, thing.y, 2):
                self._thing(thing)

    def worms(self, aim: Aim | None, facing: int | None, is_crouching: bool) -> None:
        """`facing` is the way that a person has turned the active worm."""
        now = self._now
        for worm in sorted(now.worms.values(), key=lambda worm: worm.id == now.active_id):
            if worm.id == now.active_id:
                worm = worm._replace(facing=aim.facing if aim else facing or worm.facing)
                self._worm(worm, aim, is_crouching)
            elif self._camera.sees(worm.x, worm.y, 2):
                self._worm(worm, None, False)

    def shells(self) -> None:
        for flight in self._now.shells:
            self._trail(flight)
            kind = flight.path.kind
            if kind in SHELLS:
                is_finned = kind in ("rocket", "airstrike")
                angle = flight.heading if is_finned else -2.5 * flight.place[0]
                name = "bomb" if kind == "airstrike" else kind
                self._stamp(name, flight.place, SHELLS[kind], angle=angle)
        self._plane()

    def labels(self, is_waiting: bool) -> None:
        """Names and health, fuses, and arrows to whatever is out of sight."""
        now, camera, unit = self._now, self._camera, self._unit
        taken: list[pygame.Rect] = []
        # The panels cover the bottom of the picture.
        clear = pygame.Rect(0, 0, self._canvas.width, self._canvas.height - _PANELS * unit)
        seen = [w for w in now.worms.values() if clear.collidepoint(camera.to_pixel(w.x, w.y))]
        for worm in sorted(seen, key=lambda worm: (worm.id != now.active_id, worm.y)):
            self._label(worm, taken, is_waiting and worm.id == now.active_id)
        body = pygame.Rect(0, 0, camera.scale, camera.scale)
        taken += [body.move_to(center=camera.to_pixel(worm.x, worm.y)) for worm in seen]
        for worm in now.worms.values():
            if worm not in seen:
                self._signpost(worm, taken, clear.inflate(-46 * unit, -46 * unit))
        for flight in now.shells:
            if not camera.sees(*flight.place):
                tip, angle = camera.edge_towards(*flight.place, 14 * unit)
                sprites.stamp(self._canvas, "pointer", tip, 24 * unit, WHITE, angle)
        for id_, seconds in now.fuses.items():
            thing, shell = now.things.get(id_), now.flights.get(id_)
            if place := (thing.x, thing.y) if thing else shell and shell.place:
                x, y = camera.to_pixel(place[0], place[1] + 0.3)
                words = str(max(1, math.ceil(seconds)))
                sprites.outlined(self._canvas, words, 17 * unit, FLAMES[1], (x, y - 14 * unit))

    def aim(self, aim: Aim, is_allowed: bool, last_power: float) -> None:
        """The sight and the power, or the target of a weapon that takes one."""
        worm, canvas = self._now.active, self._canvas
        assert worm
        color = TEAM_COLORS[worm.team]
        if aim.has_target:
            self._target(aim, color, is_allowed)
        elif aim.has_angle:
            start = pygame.Vector2(self._camera.to_pixel(worm.x, worm.y))
            reach = _SIGHT_REACH * max(self._camera.scale, 36 * self._unit)
            line = pygame.Vector2(reach, 0).rotate_rad(-aim.angle)
            if aim.has_power:
                self._charge(start, line, aim.power / 100, last_power / 100)
            sprites.stamp(canvas, "sight", start + line * 1.15, 28 * self._unit, color)

    def dots(self, points: Sequence[Point], alpha: int, color: Color = WHITE) -> None:
        """A path, dotted at even distances."""
        last, gap = None, 15 * self._unit
        for index in range(4 * len(points) - 3):
            start, end = points[index // 4], points[(index + 3) // 4]
            place = self._camera.to_pixel(*pygame.Vector2(start).lerp(end, index % 4 / 4))
            if last is None or math.dist(last, place) >= gap:
                if last is not None:
                    paint.disc(self._canvas, place, 3.4 * self._unit, (*INK, alpha // 3))
                    paint.disc(self._canvas, place, 2.4 * self._unit, with_alpha(color, alpha))
                last = place

    def trace(self, trace: Trace, word: str, color: Color, below: float) -> None:
        """A turn in a review: its paths, where it attacks from, and a word where it strikes."""
        canvas, unit = self._canvas, self._unit
        for path in trace.paths:
            self.dots(path, 255, color)
        if trace.stand:
            paint.disc(canvas, self._camera.to_pixel(*trace.stand), 9 * unit, INK)
            paint.disc(canvas, self._camera.to_pixel(*trace.stand), 7 * unit, color)
        for index, place in enumerate(trace.strikes):
            x, y = self._camera.to_pixel(*place)
            sprites.stamp(canvas, "sight", (x, y), 34 * unit, color)
            if index == 0:
                sprites.outlined(canvas, word, 15 * unit, color, (x, y + below * unit))

    def active_place(self) -> pygame.Rect:
        """What the active worm covers, with its name."""
        worm, size = self._now.active, 1.4 * self._camera.scale
        place = pygame.Rect(0, 0, size, size + 40 * self._unit) if worm else pygame.Rect()
        if worm:
            place.midbottom = self._camera.to_pixel(worm.x, worm.y - 2 * worm.radius)
        return place

    def _stamp(
        self, name: str, place: Point, metres: float, color: Color = WHITE, angle: float = 0.0
    ) -> None:
        size = sprites.size_for(metres, max(self._camera.scale, 32 * self._unit))
        sprites.stamp(self._canvas, name, self._camera.to_pixel(*place), size, color, angle)

    def _thing(self, thing: Thing) -> None:
        name, color = thing.kind, LAMP_OFF
        if thing.kind == "crate":
            name += f"-{thing.contents if thing.contents in ('health', 'food') else 'ammunition'}"
        elif thing.kind == "mine" and not thing.dormant:
            rate = 8 if thing.id in self._now.fuses else 0.8
            if (self._scene.time * rate + thing.id * 0.37) % 1 < 0.4:
                color = LAMP_ON
                lamp = self._camera.to_pixel(thing.x, thing.y + 0.1)
                puff(self._canvas, lamp, 0.3 * self._camera.scale, color, 110)
        if thing.id == self._now.parachute:
            self._stamp("parachute", (thing.x, thing.y + 1.0), 1.6)
        self._stamp(name, (thing.x, thing.y), THINGS[thing.kind], color)

    def _worm(self, worm: Fighter, aim: Aim | None, is_crouching: bool) -> None:
        canvas, scale, time = self._canvas, self._camera.scale, self._scene.time
        size = sprites.size_for(worm.radius * WORM_SIZE, scale)
        x, y = self._camera.to_pixel(worm.x, worm.y - worm.radius - 0.03)
        y -= size * sprites.WORM_FEET
        face, stretch, spin = self._face(worm), 0.02 * math.sin(time * 3 + worm.id), 0.0
        if flight := self._now.flights.get(worm.id):
            if flight.path.walking:
                stretch = -0.09 * math.sin(worm.x * 7) ** 2
            elif face is Expression.HURT:
                spin = -worm.facing * 0.25 * flight.index * (len(flight.path.points) > 25)
            else:
                stretch = 0.08
        elif face is Expression.HAPPY:
            y -= size * 0.22 * abs(math.sin(time * 6 + worm.id))
        gaze = aim.angle if aim and aim.has_angle else (0 if worm.facing > 0 else math.pi)
        if aim and aim.power:
            face = Expression.FIERCE
        if aim and aim.weapon in LONG_ARMS:
            grip = pygame.Vector2(x + worm.facing * size * 0.14, y + size * 0.14)
            grip += pygame.Vector2(size * 0.17, 0).rotate_rad(-gaze)
            grip.x += worm.facing * size * 0.16 * max(0.0, math.sin(gaze))
        else:
            grip = pygame.Vector2(x + worm.facing * size * 0.3, y + size * 0.14)
        color = TEAM_COLORS[worm.team]
        stretch = -0.16 if is_crouching else stretch
        look = gaze if abs(math.cos(gaze)) > 0.01 else gaze - worm.facing * math.sin(gaze) * 0.1
        sprites.worm(canvas, (x, y), size, color, look, face=face, stretch=stretch, spin=spin)
        if aim and not is_crouching:
            name, is_long = ICONS.get(aim.weapon, aim.weapon), aim.weapon in LONG_ARMS
            length, angle = (0.72, look) if is_long else (0.36, 0.0)
            sprites.stamp(canvas, name, grip, size * length, color, angle, upright=True)

    def _face(self, worm: Fighter) -> Expression:
        scene, now = self._scene, self._now
        if worm.team in now.winners:
            return Expression.HAPPY
        if now.hurt_ago.get(worm.id, math.inf) < (4 if worm.id in now.flights else 0.9):
            return Expression.HURT
        threats = self._threats
        if worm.health <= 20 or any(math.dist(at, (worm.x, worm.y)) < _DANGER for at in threats):
            return Expression.WORRIED
        return sprites.resting_face(scene.time, worm.id)

    def _trail(self, flight: Flight) -> None:
        canvas, camera = self._canvas, self._camera
        if flight.path.kind == "rifle":
            ends = camera.to_pixel(*flight.back(4)), camera.to_pixel(*flight.place)
            pygame.draw.aaline(canvas, FLAMES[0], *ends, max(1, round(3 * self._unit)))
        elif flight.path.kind == "rocket":
            # Each puff stays where it was made, on every second point of the path.
            for count in reversed(range(min(18, int(flight.index / 2)))):
                ticks = flight.index % 2 + 2 * count + 1
                color = FLAMES[2 - count] if count < 2 else WHITE
                centre, radius = camera.to_pixel(*flight.back(ticks)), 0.1 + 0.005 * ticks
                puff(canvas, centre, radius * camera.scale, color, 220 - 6 * ticks)

    def _plane(self) -> None:
        scene, worm = self._scene, self._now.active
        if scene.step and scene.step.move.action == "airstrike" and scene.progress < 1 and worm:
            flown = 22 * (scene.elapsed - timeline_of(scene.step).wind_up - 0.4)
            top = self._camera.to_world(0, 130 * self._unit)[1]
            place = scene.step.move.numbers[0] / 10 + flown, top
            self._stamp("plane", place, 3.2, TEAM_COLORS[worm.team])

    def _label(self, worm: Fighter, taken: list[pygame.Rect], is_marked: bool) -> None:
        unit, color = self._unit, TEAM_COLORS[worm.team]
        image = sprites.name_tag(worm.name, worm.health, round(12.5 * unit), worm.team)
        x, y = self._camera.to_pixel(worm.x, worm.y + worm.radius * 2.3)
        place = image.get_rect(midbottom=(x, y - 3 * unit))
        place.centerx = place.clamp(self._canvas.get_rect()).centerx
        while (other := place.collidelist(taken)) >= 0:
            place.bottom = taken[other].top - 1
        taken.append(place)
        self._canvas.blit(image, place)
        if is_marked:
            tip = x, place.top - unit * (18 + 7 * abs(math.sin(self._scene.time * 4)))
            sprites.stamp(self._canvas, "pointer", tip, 30 * unit, color, -math.pi / 2)

    def _signpost(self, worm: Fighter, taken: list[pygame.Rect], bounds: pygame.Rect) -> None:
        """The health of a worm that is out of sight, with an arrow on the side where it is."""
        unit = self._unit
        edge, angle = self._camera.edge_towards(worm.x, worm.y, 0)
        if self._camera.sees(worm.x, worm.y):  # but under the panels
            edge, angle = self._camera.to_pixel(worm.x, worm.y), -math.pi / 2
        image = sprites.name_tag("", worm.health, round(11 * unit), worm.team)
        place = image.get_rect(center=edge).clamp(bounds)
        is_low = place.centery > bounds.centery
        while (other := place.collidelist(taken)) >= 0:
            place.top = taken[other].top - place.height - 2 if is_low else taken[other].bottom + 2
        taken.append(place)
        self._canvas.blit(image, place)
        reach = place.inflate(22 * unit, 22 * unit)
        tip = (
            clamp(edge[0], reach.left, reach.right),
            clamp(edge[1], reach.top, reach.bottom)
            if reach.left < edge[0] < reach.right
            else place.centery,
        )
        sprites.stamp(self._canvas, "pointer", tip, 20 * unit, TEAM_COLORS[worm.team], angle)

    def _charge(
        self, start: pygame.Vector2, line: pygame.Vector2, power: float, last_power: float
    ) -> None:
        """A cone that grows towards the sight, with a notch for the worm's last shot."""
        length = line.length()
        shares = [step / 30 for step in range(math.ceil(power * 30))]
        for rim in (True, False):
            for share in shares:
                color = INK if rim else mix(WEAK, STRONG, share)
                radius = length * (0.025 + 0.065 * share) + rim * 1.5 * self._unit
                paint.disc(self._canvas, start + line * (0.28 + 0.68 * share), radius, color)
        if last_power and power:
            notch, across = start + line * (0.28 + 0.68 * last_power), line.rotate(90) * 0.13
            pygame.draw.aaline(self._canvas, WHITE, notch - across, notch + across, 2)

    def _target(self, aim: Aim, color: Color, is_allowed: bool) -> None:
        canvas, camera = self._canvas, self._camera
        x, y = centre = camera.to_pixel(*aim.target)
        if aim.weapon == "airstrike":
            band = pygame.Rect(x - 2 * camera.scale, 0, 4 * camera.scale, canvas.height)
            paint.fill(canvas, band, (*color[:3], 44))
        if aim.weapon == "girder":
            half = pygame.Vector2(GIRDER_LENGTH / 2, 0).rotate(aim.tilt)
            girder = Girder(-half.x, -half.y, half.x, half.y, GIRDER_RADIUS)
            image = girder_picture(girder, camera.scale).copy()
            image.set_alpha(230 if is_allowed else 90)
            canvas.blit(image, image.get_rect(center=centre))
        else:
            sprites.stamp(canvas, "sight", centre, 40 * self._unit, color)
        if not is_allowed:
            sprites.outlined(canvas, "Not here", 15 * self._unit, WHITE, (x, y + 34 * self._unit))
