"""What lies over a battle: the teams, whose turn it is, the wind, the weapons and advice."""

from collections.abc import Callable, Hashable

import pygame

from quadcade.draw import paint
from quadcade.games.worms import Battle, Move
from quadcade.games.worms.controls import director
from quadcade.games.worms.controls.aim import Aim
from quadcade.games.worms.controls.battle import BattleControls
from quadcade.games.worms.controls.timeline import Moment
from quadcade.games.worms.draw import sprites
from quadcade.games.worms.draw.cast import ICONS
from quadcade.games.worms.draw.palette import TEAM_COLORS
from quadcade.games.worms.draw.sprites import PLATE, WHITE
from quadcade.games.worms.rules.dimensions import MOST_WIND
from quadcade.games.worms.rules.pieces import Fighter
from quadcade.games.worms.rules.weapons import WEAPONS
from quadcade.matches.scene import Scene, player_label
from quadcade.ui.theme import DARK, Color

# The plates are dark in either theme, since they lie on the sky and the sea.
MUTED, _ACCENT, _ALARM = (176, 184, 204), DARK.accent, DARK.bad
WIND, CALM = (150, 226, 255), (74, 82, 104)
SLOT, LIT_SLOT = (78, 88, 116), (122, 134, 168)
_MARGIN = 12
_SLOT_SIDE = 52
_CORNER = (244, 64)


class Panels:
    """Each panel is a dark *plate*, which is painted again only when what it shows has changed."""

    def __init__(self) -> None:
        self._plates: dict[str, tuple[Hashable, pygame.Surface]] = {}
        self._slots: dict[str, pygame.Rect] = {}
        self._unit = 1.0
        self._spared = pygame.Rect()
        self.advice_place = pygame.Rect()

    def weapon_at(self, point: tuple[int, int]) -> str | None:
        return next((name for name, slot in self._slots.items() if slot.collidepoint(point)), None)

    def draw(
        self,
        canvas: pygame.Surface,
        scene: Scene[Battle, Move],
        now: Moment,
        controls: BattleControls | None,
        aim: Aim | None,
        unit: float,
        spared: pygame.Rect,
    ) -> None:
        """The advice keeps off the place that is to be `spared`."""
        self._unit, self._slots, self._spared = unit, {}, spared
        frame = canvas.get_rect().inflate(-2 * _MARGIN * unit, -2 * _MARGIN * unit)
        self._teams(canvas, frame, scene, now)
        self._weather(canvas, frame, now, scene.match.game.options["sudden_death"])
        if now.active is None:
            return
        self._worm(canvas, frame, scene, now.active)
        self._aim(canvas, frame, scene, now.active, aim)
        if controls and now.active.team in scene.humans and controls.is_ready:
            top = self._weapons(canvas, frame, scene, controls)
            self._advice(
                canvas, director.advice(scene, controls), top, "fire" not in controls.tried
            )
        else:
            self._advice(canvas, director.waiting_advice(scene, now, controls), frame.bottom, False)

    def _plate(
        self,
        name: str,
        content: Hashable,
        size: tuple[float, float],
        fill: Callable[[pygame.Surface], None],
    ) -> pygame.Surface:
        key = content, self._unit
        if name not in self._plates or self._plates[name][0] != key:
            image = pygame.Surface((size[0] * self._unit, size[1] * self._unit), pygame.SRCALPHA)
            paint.rounded(image, image.get_rect(), PLATE, 12 * self._unit)
            fill(image)
            self._plates[name] = key, image
        return self._plates[name][1]

    def _text(
        self,
        plate: pygame.Surface,
        words: str,
        size: float,
        color: Color,
        width: float = 999,
        **anchor: tuple[float, float],
    ) -> None:
        """Bold text, with every measure in units."""
        unit = self._unit
        scaled = {name: (x * unit, y * unit) for name, (x, y) in anchor.items()}
        paint.text(plate, words, size * unit, color, bold=True, width=width * unit, **scaled)

    def _rect(self, *measures: float) -> pygame.Rect:
        return pygame.Rect([round(measure * self._unit) for measure in measures])

    def _teams(
        self, canvas: pygame.Surface, frame: pygame.Rect, scene: Scene[Battle, Move], now: Moment
    ) -> None:
        game = scene.match.game
        health = director.team_health(now, len(game.seats))
        full = max(game.options["worms"] * game.options["health"], *health)

        def fill(plate: pygame.Surface) -> None:
            for team, left in enumerate(health):
                top, color = 17 + 34 * team, TEAM_COLORS[team] if left else MUTED
                name = paint.shorten(game.seats[team], 14, 100, True)
                after = 38 + paint.text_width(name, 14, True)
                sprites.emblem(plate, team, (19 * self._unit, top * self._unit), 11 * self._unit)
                self._text(plate, name, 14, color, midleft=(30, top))
                player = player_label(scene.match, team)
                self._text(plate, player, 11, MUTED, 200 - after, midleft=(after, top + 1))
                self._text(plate, str(left), 14, WHITE, midright=(230, top))
                sprites.gauge(plate, self._rect(13, top + 10, 218, 9), left / full, color)

        size = _CORNER[0], 12 + 34 * len(health)
        canvas.blit(self._plate("teams", (*health, scene.match.players), size, fill), frame.topleft)

    def _weather(
        self, canvas: pygame.Surface, frame: pygame.Rect, now: Moment, last_dry_round: int
    ) -> None:
        def fill(plate: pygame.Surface) -> None:
            self._text(
                plate, f"Wind {abs(now.wind)}" if now.wind else "Calm", 14, WHITE, midleft=(14, 19)
            )
            color = _ALARM if now.round >= last_dry_round else MUTED
            self._text(
                plate, director.round_text(now, last_dry_round), 12, color, midright=(230, 20)
            )
            for notch in range(1, MOST_WIND + 1):
                for side in (-1, 1):
                    color = WIND if now.wind * side >= notch else CALM
                    x = 122 + side * (notch * 10.4 - 4)
                    shape = ((-4, -7), (0, -7), (5, 0), (0, 7), (-4, 7), (1, 0))
                    corners = [
                        ((x + side * dx) * self._unit, (43 + dy) * self._unit) for dx, dy in shape
                    ]
                    pygame.draw.polygon(plate, color, corners)

        plate = self._plate("weather", (now.wind, now.round), _CORNER, fill)
        canvas.blit(plate, plate.get_rect(topright=frame.topright))

    def _worm(
        self, canvas: pygame.Surface, frame: pygame.Rect, scene: Scene[Battle, Move], worm: Fighter
    ) -> None:
        color, points = TEAM_COLORS[worm.team], director.action_points(scene, worm)

        def fill(plate: pygame.Surface) -> None:
            self._text(plate, worm.name, 17, color, 104, midleft=(14, 21))
            self._text(plate, f"{points} action points", 12, MUTED, midright=(230, 23))
            share = points / worm.max_action_points
            sprites.gauge(plate, self._rect(13, 40, 218, 11), share, _ACCENT)

        plate = self._plate("worm", (worm.name, color, points), _CORNER, fill)
        canvas.blit(plate, plate.get_rect(bottomleft=frame.bottomleft))

    def _aim(
        self,
        canvas: pygame.Surface,
        frame: pygame.Rect,
        scene: Scene[Battle, Move],
        worm: Fighter,
        aim: Aim | None,
    ) -> None:
        """The weapon with its numbers, and the clock."""
        seconds = director.seconds_left(scene, worm)
        is_thinking = scene.progress == 1 and worm.team in scene.thinking
        title, details = (aim.arm.label, aim.details) if aim else ("Thinking…" * is_thinking, "")
        if not title and seconds is None:
            return

        def fill(plate: pygame.Surface) -> None:
            self._text(plate, title, 17, WHITE, midleft=(14, 21))
            self._text(plate, details, 14 if seconds is None else 12.5, _ACCENT, midleft=(14, 45))
            if seconds is not None:
                color = WHITE if seconds > 5 else _ALARM
                self._text(plate, str(seconds), 28, color, midright=(230, 31))

        plate = self._plate("aim", (title, details, seconds), _CORNER, fill)
        canvas.blit(plate, plate.get_rect(bottomright=frame.bottomright))

    def _weapons(
        self,
        canvas: pygame.Surface,
        frame: pygame.Rect,
        scene: Scene[Battle, Move],
        controls: BattleControls,
    ) -> int:
        """Draws the weapon panel, and gives its top."""
        state, chosen = scene.state, controls.aim.weapon
        stock = state.ammunition[controls.worm.team]
        usable = list(filter(controls.can_use, WEAPONS))
        slots = {
            name: self._rect(6 + index * (_SLOT_SIDE + 4), 6, _SLOT_SIDE, _SLOT_SIDE)
            for index, name in enumerate(WEAPONS)
        }

        def fill(plate: pygame.Surface) -> None:
            unit = self._unit
            for name, slot in slots.items():
                if name == chosen and name in usable:
                    paint.rounded(plate, slot.inflate(5 * unit, 5 * unit), _ACCENT, 10 * unit)
                is_lit = name in usable and name in (chosen, controls.hovered)
                paint.rounded(plate, slot, LIT_SLOT if is_lit else SLOT, 8 * unit)
                sprites.stamp(plate, ICONS.get(name, name), slot.center, 38 * unit, _ALARM)
                key = slot.left + 8 * unit, slot.top + 9 * unit
                sprites.outlined(plate, controls.key_of(name), 10 * unit, MUTED, key)
                if stock[name] is not None:
                    corner = slot.right - 11 * unit, slot.bottom - 9 * unit
                    sprites.outlined(plate, f"×{stock[name]}", 12 * unit, WHITE, corner)
                if name not in usable:
                    paint.rounded(plate, slot, (*PLATE[:3], 165), 8 * unit)

        content = chosen, controls.hovered, *usable, *stock.values()
        plate = self._plate(
            "weapons", content, (8 + len(slots) * (_SLOT_SIDE + 4), _SLOT_SIDE + 12), fill
        )
        place = plate.get_rect(midbottom=frame.midbottom)
        canvas.blit(plate, place)
        self._slots = {
            name: slot.move(place.topleft).inflate(4, 10) for name, slot in slots.items()
        }
        return place.top

    def _advice(self, canvas: pygame.Surface, words: str, bottom: int, is_lesson: bool) -> None:
        if words:
            width = paint.text_width(words, 15 * self._unit, True) / self._unit + 32
            color = _ACCENT if is_lesson else WHITE
            plate = self._plate(
                "advice",
                (words, color),
                (width, 32),
                lambda plate: self._text(plate, words, 15, color, center=(width / 2, 16)),
            )
            place = plate.get_rect(midbottom=(canvas.width / 2, bottom - 6 * self._unit))
            if place.colliderect(self._spared):
                place.top = round((2 * _MARGIN + _CORNER[1]) * self._unit)
            self.advice_place = canvas.blit(plate, place)
