"""Plays a move's sounds at their moments. With no audio device it is silent."""

import os
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pygame

from quadcade.draw.sound import Cue, Sound, synthesise
from quadcade.draw.view import View
from quadcade.matches.changes import Step
from quadcade.matches.scene import Scene
from quadcade.window.display import quiet_stderr

_RATE = 44100
_LATEST = 0.25
"""A sound that is later than this, after a seek or at a high speed, is left out."""


class Audio:
    def __init__(self) -> None:
        self._is_open: bool | None = None
        self._sounds: dict[Sound, pygame.mixer.Sound] = {}
        self._step: Step | None = None
        self._due: list[Cue] = []
        # A long sound takes more than a frame to synthesise.
        self._thread = ThreadPoolExecutor(1, "audio")

    def follow(self, scene: Scene, view: View, audible: bool) -> None:
        """Plays the cues that the scene has passed since the last frame."""
        if scene.step is not self._step:
            self._step = scene.step
            is_shown = scene.elapsed < max(scene.duration, 0.05)
            self._due = list(view.cues(scene.step)) if scene.step and is_shown and audible else []
        for cue in self._due:
            if audible and 0 <= scene.elapsed - cue.at < _LATEST:
                self.play(cue.sound)
        self._due = [cue for cue in self._due if cue.at > scene.elapsed]

    def play(self, sound: Sound) -> None:
        if self._open():
            self._thread.submit(self._play, sound)

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)

    def _play(self, sound: Sound) -> None:
        if sound not in self._sounds:
            stereo = np.repeat(synthesise(sound, _RATE), 2)
            self._sounds[sound] = pygame.mixer.Sound(buffer=stereo.tobytes())
        self._sounds[sound].play()

    def _open(self) -> bool:
        """The device is opened for the first sound, so that the menu never waits for it."""
        if self._is_open is None:
            if sys.platform == "win32":
                # With no speakers SDL's usual driver, WASAPI, freezes the window for eight seconds.
                os.environ.setdefault("SDL_AUDIODRIVER", "directsound")
            try:
                with quiet_stderr():
                    pygame.mixer.init(_RATE, -16, 2, 512, allowedchanges=0)
                pygame.mixer.set_num_channels(16)
            except (pygame.error, NotImplementedError):
                self._is_open = False
            else:
                self._is_open = True
        return self._is_open
