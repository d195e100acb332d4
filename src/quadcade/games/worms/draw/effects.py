"""Fire, smoke, spray and floating numbers. Each is drawn from its age alone."""

import functools
import math
import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import TypeAlias

import numpy as np
import pygame

from quadcade.draw.paint import ease_out
from quadcade.games.worms.controls.camera import Camera, Point
from quadcade.games.worms.controls.timeline import Moment, Won
from quadcade.games.worms.draw import sprites
from quadcade.games.worms.draw.palette import TEAM_COLORS, Landscape
from quadcade.games.worms.draw.sprites import INK, WHITE
from quadcade.games.worms.rules import events
from quadcade.games.worms.rules.battle import Battle
from quadcade.games.worms.rules.weapons import WEAPONS
from quadcade.ui.theme import Color, mix

Painter: TypeAlias = Callable[[pygame.Surface, Camera, float], None]
"""Draws an effect, given how much of its life has passed, from 0 to 1."""

FLAMES: tuple[Color, ...] = ((255, 246, 190), (255, 208, 74), (255, 146, 48), (214, 84, 48))
SMOKE = (92, 84, 96)
PRIZE = (170, 255, 170)
SPARKLE = (150, 236, 255)
_PUFF_SIZE = 96
_GRAVITY = 14.0


@dataclass(frozen=True)
class Effect:
    seconds: float
    paint: Painter
    shake: float = 0.0
    """How far it jolts the camera at first, in metres."""
    is_on_top: bool = False
    """Whether it is drawn over the water and the names."""
    topic: object = None
    """An effect takes the place of an earlier one with the same topic."""


def effects_of(
    event: events.Event, before: Battle, now: Moment, land: Landscape
) -> Iterator[Effect]:
    """What an event looks like. `before` is the state that its move was played in."""
    was = {worm.id: worm for worm in before.worms} if hasattr(event, "worm") else {}
    match event:
        case events.Blast():
            place, radius = (event.x, event.y), max(0.35, event.radius)
            yield _spray(place, (land.soil, mix(land.soil, INK, 0.4), FLAMES[1]), radius)
            yield Effect(1.1, functools.partial(_fireball, place, radius), shake=0.08 * radius)
        case events.Splash():
            foam = WHITE, mix(land.water, WHITE, 0.5)
            yield _spray((event.x, now.water), foam, 1.0 if event.kind == "worm" else 0.5, 0.3)
        case events.Tunnel():
            yield _spray((event.x0, event.y0), (land.soil, land.stone), 0.7)
            yield _spray((event.x1, event.y1), (land.soil, land.stone), 0.5)
        case events.Bounce() if event.speed > 2:
            yield Effect(0.4, functools.partial(_dust, (event.x, event.y)))
        case events.Hurt():
            worm = now.worms.get(event.worm, was[event.worm])
            # Hits in quick succession count up, since their numbers would hide each other.
            lost = max(event.amount, was[event.worm].health - event.health)
            color = mix(TEAM_COLORS[worm.team], WHITE, 0.55)
            yield replace(_words(f"−{lost}", (worm.x, worm.y), color, 1.3), topic=worm.id)
        case events.Died():
            worm = was[event.worm]
            place = event.x, max(event.y, now.water)
            yield Effect(2.4, functools.partial(_ghost, place, TEAM_COLORS[worm.team]))
        case events.Teleported():
            worm = was[event.worm]
            yield Effect(0.7, functools.partial(_portal, (worm.x, worm.y)))
            yield Effect(0.7, functools.partial(_portal, (event.x, event.y)))
        case events.Collected():
            worm = now.worms.get(event.worm, was[event.worm])
            prizes = {"health": f"Health {event.health}", "food": "Yum! Bigger!"}
            words = prizes.get(event.contents) or f"+ {WEAPONS[event.contents].label}"
            yield _spray((worm.x, worm.y), (WHITE, FLAMES[1]), 0.5)
            yield _words(words, (worm.x, worm.y), PRIZE, 0.9)
        case events.NewTurn():
            color = mix(TEAM_COLORS[event.team], WHITE, 0.6)
            yield _banner(f"{before.game.seats[event.team]} to play", color, 0.16)
        case Won():
            color = mix(TEAM_COLORS[event.team], WHITE, 0.2)
            yield _banner(
                f"{before.game.seats[event.team]} wins!", mix(color, WHITE, 0.5), 0.16, 2.6
            )
            yield Effect(
                3.0, functools.partial(_confetti, (color, WHITE, FLAMES[1])), is_on_top=True
            )
        case events.Flood():
            yield _banner("The water is rising!", SPARKLE, 0.25)


def puff(canvas: pygame.Surface, centre: Point, radius: float, color: Color, alpha: float) -> None:
    """A soft ball of smoke or fire."""
    size = round(2 * radius)
    if size > 0 and alpha > 0:
        image = pygame.transform.scale(_ball(color), (size, size))
        image.set_alpha(round(min(255, alpha)))
        canvas.blit(image, (centre[0] - size / 2, centre[1] - size / 2))


@functools.cache
def _ball(color: Color) -> pygame.Surface:
    image = pygame.Surface((_PUFF_SIZE, _PUFF_SIZE), pygame.SRCALPHA)
    image.fill(color)
    across = np.linspace(-1, 1, _PUFF_SIZE)
    cover = np.clip((1 - np.hypot(across, across[:, None])) * 5, 0, 1)
    pygame.surfarray.pixels_alpha(image)[:] = 255 * cover
    return image


@functools.lru_cache(maxsize=64)
def _scatter(place: Point, count: int) -> list[tuple[float, float]]:
    """Pairs of numbers from 0 to 1, the same for the same place."""
    luck = random.Random(repr(place))
    return [((index + luck.random()) / count, luck.random()) for index in range(count)]


def _fireball(
    place: Point, radius: float, canvas: pygame.Surface, camera: Camera, life: float
) -> None:
    if not camera.sees(*place, 2 * radius):
        return
    x, y = camera.to_pixel(*place)
    size = radius * camera.scale
    for turn, luck in _scatter(place, 7) if life > 0.1 else ():
        age = life / (1 - 0.5 * luck)
        reach = size * (0.3 + 0.6 * luck) * ease_out(age * 2.5)
        centre = (
            x + reach * math.cos(turn * math.tau),
            y + reach * math.sin(turn * math.tau) - size * 0.7 * age**2,
        )
        color = FLAMES[1 + int(age * 8)] if age < 0.375 else SMOKE
        swell = ease_out(age * 6) * (1 - 0.5 * age)
        puff(canvas, centre, size * (0.54 - 0.14 * luck) * swell, color, 380 * (1 - age))
    if life < 0.25:
        _flash(canvas, pygame.Vector2(x, y), size, _scatter(place, 22), life / 0.25)


def _flash(
    canvas: pygame.Surface,
    centre: pygame.Vector2,
    size: float,
    spikes: list[tuple[float, float]],
    life: float,
) -> None:
    """A jagged star with a white heart, which bursts out and falls in."""
    rays = [
        pygame.Vector2((0.8 + 0.6 * luck) if index % 2 else 0.6, 0).rotate(360 * turn)
        for index, (turn, luck) in enumerate(spikes)
    ]
    swell = size * ease_out(0.3 + 3 * life) * (1 - life**3)
    for color, share in zip(reversed(FLAMES), (1.06, 0.98, 0.72, 0.45), strict=True):
        corners = [centre + ray * swell * share for ray in rays]
        pygame.draw.polygon(canvas, color, corners)
        if share > 1:
            pygame.draw.aalines(canvas, color, True, corners)


def _spray(place: Point, colors: tuple[Color, ...], size: float, spread: float = 1.3) -> Effect:
    """Bits that fly up, within `spread` radians of straight up, and fall."""
    seconds, upwards = 0.6 + 0.3 * size, pygame.Vector2(0, math.sqrt(size))
    bits = [
        (
            tuple(upwards.rotate_rad((2 * turn - 1) * spread) * (3 + 5 * luck)),
            0.12 - 0.06 * luck,
            colors[index % len(colors)],
        )
        for index, (turn, luck) in enumerate(_scatter(place, round(8 + 7 * size)))
    ]

    def paint(canvas: pygame.Surface, camera: Camera, life: float) -> None:
        time = life * seconds
        x, y = camera.to_pixel(place[0], place[1] - _GRAVITY * time**2 / 2)
        flown, thickness = time * camera.scale, (1 - life**3) * camera.scale
        for (across, up), radius, color in bits:
            centre = x + across * flown, y - up * flown
            pygame.draw.circle(canvas, color, centre, radius * thickness)

    return Effect(seconds, paint)


def _dust(place: Point, canvas: pygame.Surface, camera: Camera, life: float) -> None:
    for side in (-1, 1):
        centre = camera.to_pixel(place[0] + side * 0.35 * ease_out(life), place[1] - 0.1)
        puff(canvas, centre, camera.scale * (0.1 + 0.1 * life), WHITE, 150 * (1 - life))


def _ghost(place: Point, color: Color, canvas: pygame.Surface, camera: Camera, life: float) -> None:
    image = sprites.picture("ghost", sprites.size_for(1.2, camera.scale), color).copy()
    image.set_alpha(round(min(220, 1500 * life, 400 * (1 - life))))
    centre = camera.to_pixel(place[0] + 0.2 * math.sin(9 * life), place[1] + 3.5 * life)
    canvas.blit(image, image.get_rect(center=centre))


def _portal(place: Point, canvas: pygame.Surface, camera: Camera, life: float) -> None:
    puff(canvas, camera.to_pixel(*place), camera.scale * 0.8, SPARKLE, 230 * (1 - life) ** 2)
    for turn, luck in _scatter(place, 12):
        angle, reach = turn * math.tau + 3 * life, (0.5 + luck) * ease_out(life)
        x, y = place[0] + reach * math.cos(angle), place[1] + reach * math.sin(angle)
        pygame.draw.circle(canvas, WHITE, camera.to_pixel(x, y), camera.scale * 0.09 * (1 - life))


def _confetti(
    colors: tuple[Color, ...], canvas: pygame.Surface, camera: Camera, life: float
) -> None:
    size = canvas.height / 70
    for index, (across, luck) in enumerate(_scatter((0, 0), 110)):
        flutter = math.sin(life * 25 + index)
        down = life * (1.7 + index % 5 * 0.1) - 0.7 * luck
        corner = across * canvas.width + flutter * size, down * canvas.height
        pygame.draw.rect(canvas, colors[index % 3], (corner, (size, 1 + size * 0.6 * abs(flutter))))


def _words(words: str, place: Point, color: Color, size: float) -> Effect:
    def paint(canvas: pygame.Surface, camera: Camera, life: float) -> None:
        unit = max(12, canvas.height / 34)
        x, y = camera.to_pixel(*place)
        centre = x, y - unit * (3.2 + 2.6 * ease_out(life))
        sprites.outlined(
            canvas, words, unit * size, color, centre, round(min(255, 900 * (1 - life)))
        )

    return Effect(1.7, paint, is_on_top=True)


def _banner(words: str, color: Color, down: float, seconds: float = 1.4) -> Effect:
    """Large words across the picture, a share of its height `down` from the top."""

    def paint(canvas: pygame.Surface, camera: Camera, life: float) -> None:
        centre = canvas.width / 2, canvas.height * (down - 0.04 * (1 - ease_out(5 * life)))
        alpha = round(min(255, 2000 * life, 1000 * (1 - life)))
        sprites.outlined(canvas, words, max(14, canvas.height / 22), color, centre, alpha)

    return Effect(seconds, paint, is_on_top=True)
