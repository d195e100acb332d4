"""Sounds, written as a few notes and synthesised. The window plays them."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray


class Wave(Enum):
    SINE = auto()
    TRIANGLE = auto()
    SQUARE = auto()
    NOISE = auto()
    """Hiss that reaches up to about the note's pitch: low for a rumble, high for a splash."""


@dataclass(frozen=True)
class Note:
    """A tone that starts at once and dies away, gliding from `pitch` to `end_pitch` (hertz)."""

    pitch: float
    seconds: float
    end_pitch: float | None = None
    wave: Wave = Wave.SINE
    volume: float = 0.3
    delay: float = 0.0


Sound: TypeAlias = tuple[Note, ...]


@dataclass(frozen=True)
class Cue:
    """A sound, and how many seconds into a move it begins."""

    sound: Sound
    at: float = 0.0


def synthesise(sound: Sound, rate: int) -> NDArray[np.int16]:
    """One channel of samples."""
    length = max(round(note.delay * rate) + round(note.seconds * rate) for note in sound)
    samples = np.zeros(length)
    for note in sound:
        tone = _tone(note, rate)
        start = round(note.delay * rate)
        samples[start : start + len(tone)] += tone
    return (np.tanh(samples) * 32767).astype(np.int16)


def _tone(note: Note, rate: int) -> NDArray[np.float64]:
    count = round(note.seconds * rate)
    cycles = np.cumsum(np.geomspace(note.pitch, note.end_pitch or note.pitch, count)) / rate
    sine = np.sin(2 * np.pi * cycles)
    match note.wave:
        case Wave.SINE:
            shape = sine
        case Wave.TRIANGLE:
            shape = np.arcsin(sine) * 2 / np.pi
        case Wave.SQUARE:
            shape = np.tanh(4 * sine)
        case Wave.NOISE:
            knots = np.random.default_rng(0).uniform(-1, 1, int(2 * cycles[-1]) + 2)
            shape = np.interp(2 * cycles, np.arange(len(knots)), knots)
    # A few milliseconds of attack keep the start from clicking.
    attack = np.minimum(1, np.arange(count) / (0.004 * rate))
    decay = np.linspace(1, 0, count) ** 2.5
    return np.asarray(shape * attack * decay * note.volume, dtype=np.float64)
