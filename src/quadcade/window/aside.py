"""Draws what stands beside a page's rows: a game's start or a chart, some text, and stars."""

import functools

import pygame

from quadcade.challenges.challenge import MOST_STARS
from quadcade.draw import paint
from quadcade.draw.view import view_of
from quadcade.matches.match import Match
from quadcade.matches.scene import still_scene
from quadcade.ui.screens import Aside, Chart
from quadcade.ui.theme import Theme
from quadcade.window.frame import Frame

_LINE = 22
_LEAST_PICTURE = 90
_DRAWN_WIDTH = 900


def draw_aside(frame: Frame, aside: Aside, area: pygame.Rect) -> None:
    """The picture gets the room that the words leave."""
    canvas, theme, px = frame.canvas, frame.theme, frame.px
    lines = paint.wrap(aside.text, px(15), area.width)
    terms = [paint.wrap(each, px(15), area.width - px(68)) for each in aside.terms]
    words = px(_LINE * (len(lines) + sum(map(len, terms))) + 12 * bool(lines and terms))
    picture = area.move_to(height=min(area.width * 5 // 8, area.height - words - px(14)))
    top = area.top
    if aside.picture and picture.height >= px(_LEAST_PICTURE):
        if isinstance(aside.picture, Chart):
            _draw_chart(frame, aside.picture, picture)
        else:
            canvas.blit(_preview(aside.picture, picture.size, px(12), theme), picture)
        top = picture.bottom + px(14)
    for line in lines:
        paint.text(canvas, line, px(15), theme.text, topleft=(area.left, top))
        top += px(_LINE)
    top += px(12 * bool(lines))
    for stars, term in enumerate(terms, 1):
        draw_stars(frame, stars, (area.left + px(56), top + px(11)), 17)
        for line in term:
            paint.text(canvas, line, px(15), theme.muted, topleft=(area.left + px(68), top))
            top += px(_LINE)


def draw_stars(frame: Frame, won: int, midright: tuple[int, int], size: float) -> int:
    """Three stars, of which so many are filled. Gives the x at which they begin."""
    pitch = frame.px(size + 2)
    left = midright[0] - MOST_STARS * pitch
    for index in range(MOST_STARS):
        frame.star((left + pitch * index + pitch // 2, midright[1]), size, index < won)
    return left


@functools.lru_cache(maxsize=16)
def _preview(match: Match, size: tuple[int, int], radius: int, theme: Theme) -> pygame.Surface:
    """A match drawn large and then shrunk. Drawn small, its panels would hide its board."""
    view, zoom = view_of(match.game), max(1, _DRAWN_WIDTH / size[0])
    view.picture_size = round(size[0] * zoom), round(size[1] * zoom)
    picture = pygame.Surface(view.picture_size)
    view.draw(picture, still_scene(match), theme, None)
    return paint.with_round_corners(pygame.transform.smoothscale(picture, size), radius)


def _draw_chart(frame: Frame, chart: Chart, area: pygame.Rect) -> None:
    canvas, theme, px = frame.canvas, frame.theme, frame.px
    paint.rounded(canvas, area, theme.ground, px(12))
    paint.text(
        canvas, chart.title, px(15), theme.text, bold=True, topleft=area.move(px(14), px(8)).topleft
    )
    low, high = chart.bounds
    left = (
        area.left + px(24) + max(paint.text_width(f"{each:,.0f}", px(13)) for each in (low, high))
    )
    plot = pygame.Rect(left, area.top + px(46), area.right - px(20) - left, area.height - px(80))

    def height_of(value: float) -> float:
        return plot.bottom - plot.height * (value - low) / (high - low)

    for value in {low, 0, high}:
        y = height_of(value)
        canvas.fill(theme.line, (plot.left, y, plot.width, 1))
        paint.text(canvas, f"{value:,.0f}", px(13), theme.muted, midright=(left - px(10), y))
    paint.text(canvas, chart.first, px(13), theme.muted, topleft=(left, plot.bottom + px(8)))
    paint.text(canvas, chart.last, px(13), theme.muted, topright=(plot.right, plot.bottom + px(8)))
    pitch = plot.width / len(chart.values)
    points = [
        (left + pitch * (index + 0.5), height_of(value)) for index, value in enumerate(chart.values)
    ]
    if len(points) > 1:
        pygame.draw.aalines(canvas, theme.accent, False, points)
    for point, is_hollow in zip(points, chart.hollow, strict=True):
        paint.disc(canvas, point, px(4.5), theme.accent)
        if is_hollow:
            paint.disc(canvas, point, px(2.5), theme.ground)
