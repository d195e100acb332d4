"""The whole picture: the board, with the scores beside it or, on a tall canvas, above."""

import math
from collections.abc import Iterator

import pygame

from quadcade.draw import paint
from quadcade.draw.sound import Cue
from quadcade.draw.view import View
from quadcade.games.twenty48 import GoalReached, Merged, Side, Twenty48State
from quadcade.games.twenty48.controls import TiltControls, look
from quadcade.games.twenty48.controls.motion import SLIDE_SECONDS, STEPS, gain, sprites
from quadcade.games.twenty48.draw import sounds
from quadcade.games.twenty48.draw.tiles import ROUNDING, Tray, tile_picture
from quadcade.matches.changes import Step
from quadcade.matches.scene import Scene, player_label
from quadcade.ui.theme import Theme, mix, with_alpha

GAIN_SECONDS = 0.7
CHEER_SECONDS = 2.2
CHEER_VEIL = with_alpha(mix(look.colors(2048)[0], look.LIGHT_INK, 0.35), 225)

# In widths of the board.
_PANEL = 0.36
_HEADER = 0.15
_SPACE = 0.05
_MARGIN = 0.06

_ARROW = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-12 -12 24 24"><path fill="none" '
    'stroke="{}" stroke-width="2.4" stroke-linecap="round" stroke-linejoin="round" '
    'transform="rotate({})" d="M0 6V-6M-5.5-.5L0-6 5.5-.5"/></svg>'
)


class Twenty48View(View[Twenty48State, Side, TiltControls]):
    _board = pygame.Rect(0, 0, 1, 1)

    def draw(
        self,
        canvas: pygame.Surface,
        scene: Scene[Twenty48State, Side],
        theme: Theme,
        controls: TiltControls | None,
    ) -> None:
        canvas.fill(theme.ground)
        figures = look.scores(scene)
        self._board, title, cards = _layout(canvas.get_rect(), len(figures) + 1)
        tray = Tray.within(self._board.move(self._shake(controls)), scene.state.grid.size)
        tray.draw(canvas, sprites(scene), theme)
        if title:
            _draw_title(canvas, title, scene, theme)
        for card, (name, figure) in zip(cards, figures, strict=False):
            _draw_card(canvas, card, name, figure, theme)
        _draw_target(canvas, cards[-1], scene, theme)
        _draw_gain(canvas, cards[0], scene, theme)
        if scene.step and scene.elapsed < CHEER_SECONDS and _wins(scene.step):
            _draw_cheer(canvas, tray, scene)
        if scene.hint is not None:
            _draw_hint(canvas, tray.rect, scene.hint, theme)

    def locate(self, point: tuple[int, int]) -> tuple[float, float]:
        board = self._board
        return (point[0] - board.left) / board.width, (point[1] - board.top) / board.width

    def is_moving(self, scene: Scene[Twenty48State, Side]) -> bool:
        if scene.step is None:
            return False
        return scene.elapsed < (CHEER_SECONDS if _wins(scene.step) else GAIN_SECONDS)

    def cues(self, step: Step[Twenty48State, Side]) -> Iterator[Cue]:
        yield Cue(sounds.SLIDE)
        if merged := [event.value for event in step.events if isinstance(event, Merged)]:
            yield Cue(sounds.merge(max(merged)), SLIDE_SECONDS)
        if _wins(step):
            yield Cue(sounds.WIN, 2 * SLIDE_SECONDS)
        elif step.after.outcome:
            yield Cue(sounds.STUCK, 2 * SLIDE_SECONDS)

    def _shake(self, controls: TiltControls | None) -> tuple[int, int]:
        if controls is None or controls.blocked is None:
            return 0, 0
        reach = self._board.width * 0.012 * math.sin(controls.shake * math.pi)
        across, down = STEPS[controls.blocked]
        return round(across * reach), round(down * reach)


def _wins(step: Step[Twenty48State, Side]) -> bool:
    return isinstance(step.events[-1], GoalReached)


def _layout(
    canvas: pygame.Rect, count: int
) -> tuple[pygame.Rect, pygame.Rect | None, list[pygame.Rect]]:
    """The places of the board, of the title if there is room for one, and of `count` cards."""
    plain = 1 + 2 * _MARGIN
    beside = min(canvas.width / (plain + _SPACE + _PANEL), canvas.height / plain)
    below = min(canvas.width / plain, canvas.height / (plain + _SPACE + _HEADER))
    side = max(1.0, beside, below)
    board = pygame.Rect(0, 0, side, side).move_to(center=canvas.center)
    gap, height = round(side * 0.022), round(side * _HEADER)
    if below > beside:
        board.y += round(side * (_SPACE + _HEADER) / 2)
        pitch = (side + gap) / count
        first = pygame.Rect(board.left, board.top - side * _SPACE - height, pitch - gap, height)
        return board, None, [first.move(round(index * pitch), 0) for index in range(count)]
    board.x -= round(side * (_SPACE + _PANEL) / 2)
    last = pygame.Rect(board.right + side * _SPACE, board.bottom - height, side * _PANEL, height)
    cards = [last.move(0, -index * (height + gap)) for index in reversed(range(count))]
    return board, last.move_to(top=board.top, height=round(side * 0.22)), cards


def _draw_title(
    canvas: pygame.Surface, place: pygame.Rect, scene: Scene[Twenty48State, Side], theme: Theme
) -> None:
    game, unit = scene.state.game, place.width
    paint.text(
        canvas, "2048", unit * 0.4, theme.text, bold=True, midtop=place.move(0, -unit * 0.12).midtop
    )
    size = game.options["size"]
    player = player_label(scene.match, 0)
    caption = game.rule_set.caption if player == "You" else player
    words = f"{caption} · {size} × {size}"
    paint.text(
        canvas,
        words,
        unit * 0.075,
        theme.muted,
        width=unit,
        midtop=place.move(0, unit * 0.41).midtop,
    )


def _draw_card(
    canvas: pygame.Surface, card: pygame.Rect, name: str, figure: str, theme: Theme
) -> None:
    unit = card.height
    left = card.left + unit * 0.18
    paint.rounded(canvas, card, theme.panel, unit * 0.14)
    paint.text(canvas, name, unit * 0.18, theme.muted, midleft=(left, card.top + unit * 0.27))
    if figure:
        size = min(unit * 0.38, (card.width - unit * 0.36) / (0.56 * len(figure)))
        place = (left, card.top + unit * 0.63)
        paint.text(canvas, figure, size, theme.text, bold=True, midleft=place)


def _draw_target(
    canvas: pygame.Surface, card: pygame.Rect, scene: Scene[Twenty48State, Side], theme: Theme
) -> None:
    name, value = look.target(scene.state)
    has_room = card.width > 2 * card.height
    _draw_card(canvas, card, name, look.label(value, 5 if has_room else 6), theme)
    if has_room:
        tile = tile_picture(value, max(1, round(card.height * 0.68)))
        canvas.blit(tile, tile.get_rect(midright=card.move(-card.height * 0.16, 0).midright))


def _draw_gain(
    canvas: pygame.Surface, card: pygame.Rect, scene: Scene[Twenty48State, Side], theme: Theme
) -> None:
    """The last move's points rise from the score and fade."""
    risen = scene.elapsed / GAIN_SECONDS
    if risen >= 1 or not gain(scene):
        return
    unit = card.height
    words = paint.lettering(f"+{look.figure(gain(scene))}", round(unit * 0.24), theme.accent, True)
    words = words.copy()
    words.set_alpha(round(255 * (1 - risen**2)))
    place = (card.right - unit * 0.16, card.top + unit * (0.36 - 0.2 * paint.ease_out(risen)))
    canvas.blit(words, words.get_rect(midright=place))


def _draw_cheer(canvas: pygame.Surface, tray: Tray, scene: Scene[Twenty48State, Side]) -> None:
    """A golden veil comes and goes. It never holds up the next move."""
    shown = min((scene.elapsed - scene.duration) / 0.25, (CHEER_SECONDS - scene.elapsed) / 0.4)
    if shown <= 0 or scene.state.outcome:
        return
    veil = pygame.Surface(tray.rect.size, pygame.SRCALPHA)
    corner = (tray.pitch - tray.gap) * ROUNDING + tray.gap
    paint.rounded(veil, veil.get_rect(), CHEER_VEIL, corner)
    unit, middle = veil.width, veil.width / 2
    cheer = "You win!" if scene.humans else "Won!"
    paint.text(veil, cheer, unit * 0.15, look.DARK_INK, bold=True, center=(middle, unit * 0.45))
    paint.text(veil, "The game goes on", unit * 0.05, look.DARK_INK, center=(middle, unit * 0.59))
    veil.set_alpha(round(255 * min(1, shown)))
    canvas.blit(veil, tray.rect)


def _draw_hint(canvas: pygame.Surface, board: pygame.Rect, side: Side, theme: Theme) -> None:
    """An arrow on the side to tilt towards."""
    across, down = STEPS[side]
    radius = max(4, round(board.width * 0.05))
    centre = (board.centerx + across * board.width / 2, board.centery + down * board.width / 2)
    paint.disc(canvas, centre, radius * 1.14, theme.ground)
    paint.disc(canvas, centre, radius, theme.text)
    source = _ARROW.format(paint.css(theme.ground), 90 * list(Side).index(side))
    arrow = paint.svg(source, 2 * radius, 2 * radius)
    canvas.blit(arrow, arrow.get_rect(center=centre))
