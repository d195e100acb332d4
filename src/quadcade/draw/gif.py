"""Turns a match into an animated GIF, with no display."""

import io
import math
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import pygame
from PIL import Image

from quadcade.draw.view import still_picture, view_of
from quadcade.matches.match import Match
from quadcade.matches.scene import Scene
from quadcade.storage.files import write_new
from quadcade.ui.controls import controls_of

MOST_FRAMES = 360
"""A longer game gets fewer frames a move, and then skips moves."""
LARGEST_GIF = 8 * 2**20

_FRAME = 0.06
_FIRST_HOLD = 0.8
_LAST_HOLD = 2.5


def write_gif(match: Match, path: Path) -> Path:
    """Writes the GIF, under another name if this one is taken. Gives the name that it used."""
    moments = list(_scenes(match))
    scenes, holds = [scene for scene, _ in moments], [hold for _, hold in moments]
    holds[-1] = _LAST_HOLD
    samples = [*scenes[:: max(1, len(scenes) // 8)], scenes[-1]]
    palette = _shared_palette(list(_pictures(match, samples)))
    frames = [
        picture.quantize(palette=palette, dither=Image.Dither.NONE)
        for picture in _pictures(match, scenes)
    ]
    content = _encode(frames, holds)
    while len(content) > LARGEST_GIF and len(frames) > 2:
        frames, holds = frames[::-2][::-1], [max(hold, 2 * _FRAME) for hold in holds[::-2][::-1]]
        content = _encode(frames, holds)
    return write_new(path, content)


def _scenes(match: Match) -> Iterator[tuple[Scene, float]]:
    """The moments to draw, and how long each stays."""
    controls = controls_of(match.game)
    count = len(match.moves)
    shown = min(count, MOST_FRAMES - 1)
    numbers = [math.ceil(count * index / shown) for index in range(1, shown + 1)]
    steps = [match.step_at(number) for number in numbers]
    durations = [controls.duration(step) if step else 0.0 for step in steps]
    # Each move has its last frame. The frames that are left go to the moves that take longest.
    spare = MOST_FRAMES - 1 - shown
    gap = max(_FRAME, sum(durations) / spare) if spare else math.inf
    rest = controls.replay_rest if shown == count else 0.0
    clock = 0.0
    yield Scene(match=match, state=match.state_at(0)), _FIRST_HOLD
    for number, step, duration in zip(numbers, steps, durations, strict=True):
        state = match.state_at(number)
        scene = Scene(match=match, state=state, number=number, step=step, duration=duration)
        frames = 1 + int(duration / gap)
        hold = min(3 * _FRAME, max(_FRAME / 2, duration / frames))
        for frame in range(1, frames + 1):
            clock += duration / frames
            moment = replace(scene, elapsed=duration * frame / frames, time=clock)
            yield moment, hold + rest * (frame == frames)


def _pictures(match: Match, scenes: list[Scene]) -> Iterator[Image.Image]:
    """Draws one at a time: in full colour, those of a long game would take half a gigabyte."""
    view = view_of(match.game)
    for scene in scenes:
        canvas = still_picture(view, scene)
        yield Image.frombytes("RGB", canvas.size, pygame.image.tobytes(canvas, "RGB"))


def _shared_palette(samples: list[Image.Image]) -> Image.Image:
    """With one palette for all frames, only what changes between them is stored."""
    width, height = samples[0].size
    sheet = Image.new("RGB", (width, height * len(samples)))
    for index, sample in enumerate(samples):
        sheet.paste(sample, (0, height * index))
    return sheet.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=2)


def _encode(frames: list[Image.Image], holds: list[float]) -> bytes:
    out = io.BytesIO()
    milliseconds = [round(hold * 100) * 10 for hold in holds]
    frames[0].save(
        out, "GIF", save_all=True, append_images=frames[1:], duration=milliseconds, loop=0
    )
    return out.getvalue()
