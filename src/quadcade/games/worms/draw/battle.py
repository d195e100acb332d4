"""The picture of a battle, layer by layer from the sky to the panels."""

import math
from collections.abc import Iterable

import pygame

from quadcade.core.game import Game
from quadcade.draw.sound import Cue
from quadcade.draw.view import View
from quadcade.games.worms import Battle, Move
from quadcade.games.worms.controls import director
from quadcade.games.worms.controls.aim import Aim
from quadcade.games.worms.controls.battle import BattleControls
from quadcade.games.worms.controls.camera import Camera, Point, clamp
from quadcade.games.worms.controls.lesson import lesson_of
from quadcade.games.worms.controls.timeline import Moment, timeline_of
from quadcade.games.worms.draw import backdrop, sounds
from quadcade.games.worms.draw.cast import Cast
from quadcade.games.worms.draw.effects import Effect, effects_of
from quadcade.games.worms.draw.land import Land, untouched_land
from quadcade.games.worms.draw.palette import MEADOW, landscape_of
from quadcade.games.worms.draw.panels import Panels
from quadcade.matches.changes import Step
from quadcade.matches.match import Match
from quadcade.matches.scene import Scene
from quadcade.ui.theme import Theme

_USUAL_SPAN = (27.0, 15.0)
"""The metres that are in sight when nothing calls for more."""
_FLOOR = 120
"""The height of the water that is kept in view, for the panels to lie on, at 1280 × 720."""
_REST_AFTER = 30.0
"""Seconds with nothing new after which the water stands still, and the window can sleep."""
_PLAYED, _BETTER = (255, 120, 110), (130, 255, 160)
_FRESH = 1.0
"""An event that is older than this when first seen has been skipped, and has no effects."""


class BattleView(View[Battle, Move, BattleControls]):
    picture_size = (800, 450)

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._camera = Camera()
        self._panels = Panels()
        self._match: Match | None = None
        self._land: Land | None = None
        self._landscape = MEADOW
        self._effects: list[tuple[float, Effect]] = []
        self._seen: tuple[Step[Battle, Move] | None, float] = None, 0.0
        self._time = self._blown = self._stirred_at = 0.0
        self._news: object = None
        self._is_still = False

    def draw(
        self,
        canvas: pygame.Surface,
        scene: Scene[Battle, Move],
        theme: Theme,
        controls: BattleControls | None,
    ) -> None:
        unit = max(0.62, min(canvas.width / 1280, canvas.height / 720))
        now = director.moment_of(scene)
        land = self._land_of(scene.match)
        # The frames of a GIF or an environment lie far apart, so each shows the whole map, is
        # complete, and keeps the weather still.
        self._is_still = is_still = controls is None and canvas.size == self.picture_size
        land.show(now.terrain, now.girders, gradually=not is_still and scene.progress < 1)
        aim = director.shown_aim(scene, now, controls)
        self._let_time_pass(canvas.size, scene, now, controls, unit)
        news = scene.number, scene.hint, aim and aim.move, self._camera.zoom
        if news != self._news:
            self._news, self._stirred_at = news, scene.time

        camera, landscape = self._camera if is_still else self._shaken_camera(), self._landscape
        time, blown = (0.0, 0.0) if is_still else (scene.time, self._blown)
        cast = Cast(canvas, camera, scene, now, unit)
        person = controls if controls and controls.is_ready else None
        backdrop.distance(canvas, landscape, camera, now.water, (blown - camera.x) / 400)
        backdrop.motes(canvas, landscape, camera, time, blown)
        backdrop.water(canvas, landscape, camera, now.water, time, front=False)
        land.draw(canvas, camera, hurry=not is_still)
        cast.things()
        cast.worms(aim, person.aim.facing if person else None, bool(person and person.is_crouching))
        if person:
            self._draw_paths(cast, scene, person, aim)
        if lesson := lesson_of(scene):
            cast.trace(lesson.played, "Played", _PLAYED, below=44)
            cast.trace(lesson.better, "Better", _BETTER, below=26)
        cast.shells()
        self._draw_effects(canvas, camera, on_top=False)
        backdrop.water(canvas, landscape, camera, now.water, time, front=True)
        cast.labels(is_waiting=scene.progress == 1 and not (aim and aim.power))
        if aim and now.active:
            last = person.last_shots.get(now.active.id) if person else None
            is_allowed = not (person and aim.has_target) or scene.state.can_play(aim.move)
            cast.aim(aim, is_allowed, last[0].power if last else 0)
        self._draw_effects(canvas, camera, on_top=True)
        self._panels.draw(canvas, scene, now, controls, aim, unit, cast.active_place())

    def locate(self, point: tuple[int, int]) -> str | Point:
        return self._panels.weapon_at(point) or point

    def is_moving(self, scene: Scene[Battle, Move]) -> bool:
        is_rough = self._land is not None and self._land.is_rough
        is_lively = scene.time - self._stirred_at < _REST_AFTER
        return scene.progress < 1 or is_lively or is_rough or self._camera.is_gliding

    def cues(self, step: Step[Battle, Move]) -> Iterable[Cue]:
        return sounds.battle_cues(timeline_of(step))

    def _land_of(self, match: Match) -> Land:
        """The picture of the land. It needs the first terrain, to know where turf and scars go."""
        if self._land is None or match is not self._match:
            original = match.state_at(0).terrain
            self._match, self._landscape = match, landscape_of(original, match.seed)
            self._land = untouched_land(original, self._landscape)
        return self._land

    def _let_time_pass(
        self,
        size: tuple[int, int],
        scene: Scene[Battle, Move],
        now: Moment,
        controls: BattleControls | None,
        unit: float,
    ) -> None:
        seconds, self._time = clamp(scene.time - self._time, 0, 0.25), scene.time
        self._blown += seconds * now.wind * 0.7
        step, elapsed = self._seen
        if not (seconds or controls) and (scene.step is not step or scene.elapsed != elapsed):
            # The picture changes while time stands still: a replay is being stepped through.
            self._effects, seconds = [], math.inf
        self._start_effects(scene, now)
        camera = self._camera = controls.camera if controls else self._camera
        camera.size = size
        scale = 0 if self._is_still else min(size[0] / _USUAL_SPAN[0], size[1] / _USUAL_SPAN[1])
        seconds *= clamp(controls.viewer.speed, 1, 8) if controls and not controls.is_ready else 1
        if not camera.scale and controls and not scene.number:
            # A new battle opens on the whole map, and closes in on the first worm.
            director.follow(camera, now, controls, scale=0, floor=_FLOOR * unit, seconds=0)
        director.follow(camera, now, controls, scale=scale, floor=_FLOOR * unit, seconds=seconds)

    def _start_effects(self, scene: Scene[Battle, Move], now: Moment) -> None:
        step, elapsed = self._seen
        self._seen = scene.step, scene.elapsed
        self._effects = [
            (began, effect)
            for began, effect in self._effects
            if 0 <= scene.time - began < effect.seconds
        ]
        if scene.step is None or not scene.duration:
            return
        since = max(elapsed if scene.step is step else -1.0, scene.elapsed - _FRESH)
        timeline = timeline_of(scene.step)
        for at, event in timeline.between(since, scene.elapsed):
            for effect in effects_of(event, timeline.step.before, now, self._landscape):
                if effect.topic is not None:
                    self._effects = [old for old in self._effects if old[1].topic != effect.topic]
                self._effects.append((scene.time - min(scene.elapsed - at, 0.1), effect))

    def _shaken_camera(self) -> Camera:
        jolts = (each.shake * (1 - (self._time - began) / 0.4) for began, each in self._effects)
        jolt = max(0.0, *jolts, 0.0)
        return self._camera.moved(
            jolt * math.sin(self._time * 70), jolt * math.cos(self._time * 53)
        )

    def _draw_effects(self, canvas: pygame.Surface, camera: Camera, on_top: bool) -> None:
        for began, effect in self._effects:
            if effect.is_on_top == on_top:
                effect.paint(canvas, camera, (self._time - began) / effect.seconds)

    def _draw_paths(
        self, cast: Cast, scene: Scene[Battle, Move], controls: BattleControls, aim: Aim | None
    ) -> None:
        last = controls.last_shots.get(controls.worm.id)
        if last and aim and aim.weapon == last[0].weapon:
            cast.dots(last[1], 90)
        cast.dots(director.guide(scene, controls), 255)
