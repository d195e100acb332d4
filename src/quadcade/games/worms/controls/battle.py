"""Keys and clicks in a battle: walking, aiming, charging a shot and choosing a weapon."""

import math
from collections.abc import Sequence
from dataclasses import replace

from quadcade.core.errors import RuleError
from quadcade.core.game import Game
from quadcade.games.worms import Battle, Fighter
from quadcade.games.worms.controls.aim import Aim, is_perilous, lack_of
from quadcade.games.worms.controls.bindings import BINDINGS
from quadcade.games.worms.controls.camera import Camera, Point, clamp
from quadcade.games.worms.controls.timeline import timeline_of
from quadcade.games.worms.rules.moves import RANGES, Move
from quadcade.games.worms.rules.weapons import WEAPONS
from quadcade.matches.changes import Step
from quadcade.matches.viewer import Viewer
from quadcade.ui.controls import Binding, Controls, Gesture, Host, Pointer

CHARGE_SECONDS = 1.8
RETREAT_SECONDS = 3.0
"""After an attack, the turn ends by itself if nothing is touched for this long."""
SLACK, FULL_PULL = 0.6, 4.6
"""Metres from the worm at which a drag of the mouse has no power, and has all of it."""

TAP_SECONDS = 0.16
_ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, 1), "down": (0, -1)}
_ARROW_WORDS = {"←": "Left", "→": "Right", "↑": "Up", "↓": "Down"}
_POWER_STEPS = {"less_power": -1, "more_power": 1, "much_less_power": -10, "much_more_power": 10}


class BattleControls(Controls[Battle, Move]):
    """Turns the keys of whoever is at the keyboard into the moves of the active worm."""

    def __init__(self, viewer: Viewer[Battle, Move], host: Host) -> None:
        super().__init__(viewer, host)
        self.camera = Camera()
        self.aim = Aim()
        self.shows_all = False
        """Whether the camera takes in the whole world."""
        self.hovered: str | None = None
        """The weapon in the panel that the mouse is over."""
        self.is_charging = self.is_dragging = self.is_crouching = False
        self.sight_pixel: Point | None = None
        """Where the mouse is, while it holds the sight of a weapon that takes a target."""
        self.retreat: float | None = None
        """The seconds until the turn ends by itself."""
        self.last_shots: dict[int, tuple[Aim, Sequence[Point]]] = {}
        """The aim and the path of each worm's last shot, to correct the next one by."""
        self.tried: set[str] = set()
        """What the team has done so far out of `walk`, `aim`, `fire` and `end`."""
        self._tried: dict[int, set[str]] = {}
        self._held: dict[str, float] = {}
        self._queued: Move | None = None
        self._turn: tuple[int, int] | None = None
        self._hint: Move | None = None
        self._pressed_at = (0, 0)
        self._arrow_time = -1.0
        self._is_repeat = False
        self._follow_turn()

    @classmethod
    def bindings(cls, game: Game) -> Sequence[Binding]:
        return BINDINGS

    @classmethod
    def duration(cls, step: Step[Battle, Move]) -> float:
        return timeline_of(step).duration

    @property
    def worm(self) -> Fighter:
        """The worm whose turn it is, in a battle that is not over."""
        worm = self.viewer.state.active
        assert worm is not None
        return worm

    @property
    def is_active(self) -> bool:
        return bool(self._held or self._queued or self.is_charging or self.retreat is not None)

    @property
    def is_ready(self) -> bool:
        """Whether a person's worm stands still, or only walks, and waits for orders."""
        viewer = self.viewer
        if viewer.human_to_move is None or viewer.step is None or not viewer.is_showing:
            return viewer.human_to_move is not None
        is_stepping = viewer.step.move.action == "walk" and viewer.duration - viewer.elapsed < 0.2
        return is_stepping or viewer.elapsed >= timeline_of(viewer.step).handover

    def press(self, action: str) -> None:
        self._follow_turn()
        if self._look(action) or self.viewer.human_to_move is None:
            return
        if action in _ARROWS:
            self._press_arrow(action)
        elif action in WEAPONS:
            self._choose(action)
        elif action == "next_weapon" and (self.is_crouching or self.is_charging):
            self._lower_weapon()
        elif action == "next_weapon":
            names = [name for name in WEAPONS if name == self.aim.weapon or not self.lacks(name)]
            self._choose(names[(names.index(self.aim.weapon) + 1) % len(names)])
        elif action == "fuse":
            self._change_fuse_or_tilt()
        elif action in _POWER_STEPS and not self.is_charging:
            power = (self.aim.power or 50) + _POWER_STEPS[action]
            self.aim.power = clamp(round(power), *RANGES["power"])
        elif self.is_ready:
            self._act(action)

    def release(self, action: str) -> None:
        self._follow_turn()
        self._held.pop(action, None)
        if action == "fire" and self.is_charging:
            self.is_charging = False
            if self.aim.power < 100 * TAP_SECONDS / CHARGE_SECONDS:
                self.aim.power = 0
                self.host.say("Hold the key to build up power, and let go to fire.")
            else:
                self._fire()
        elif action == "jump" and self.is_crouching:
            self.is_crouching = False
            self._play(self.aim.jump)

    def point(self, pointer: Pointer) -> None:
        self._follow_turn()
        self.camera.point(pointer)
        target, is_press = pointer.target, pointer.gesture is Gesture.PRESS
        self.hovered = target if isinstance(target, str) and not self.is_dragging else None
        if pointer.gesture is Gesture.WHEEL:
            self.shows_all = False
        elif is_press and pointer.button != 1:
            self._lower_weapon()
        elif is_press and isinstance(target, str):
            self.press(target)
        elif self.is_ready and not self.is_charging and pointer.button <= 1:
            self._aim_with(pointer)

    def steer(self, seat: int) -> Move | None:
        """The next step. A key that is only being held stops at the brink of a harmful fall."""
        self._follow_turn()
        move, self._queued = self._queued, None
        is_held, self._is_repeat = move is None or self._is_repeat, False
        if move is None and (side := self._walking_side()):
            move, self.aim.facing = Move("walk", (side, 1)), side
        if move is None:
            return None
        try:
            if not (is_held and move.action == "walk" and is_perilous(self.viewer.state, move)):
                self.viewer.state.read_move(move)
                return move
            self.host.say("Careful! Another step is a long way down.")
        except RuleError as error:
            self.host.say(str(error)[0].upper() + str(error)[1:])
        self._held.clear()
        return None

    def update(self, seconds: float) -> None:
        self._follow_turn()
        self._take_hint()
        for action, held in self._held.items():
            self._held[action] = held + seconds
            if held > TAP_SECONDS and self.is_ready:
                # The longer a key is held the faster it goes, so one key is both fine and quick.
                self._nudge(action, seconds * min(75, 20 + 90 * (held - TAP_SECONDS)))
        if self.is_charging:
            self.aim.power = min(100, self.aim.power + 100 * seconds / CHARGE_SECONDS)
            if self.aim.power == 100:
                self._fire()
        if self.retreat is not None and not self.viewer.is_showing:
            self.retreat -= seconds
            if self.retreat <= 0:
                self.retreat, self._queued = None, Move("end")

    def reset(self) -> None:
        self._lower_weapon()
        self._held.clear()
        self._queued = self.retreat = None

    def keep_sight_under_mouse(self) -> None:
        """Call this once the camera has moved, so that a click goes where the sight is drawn."""
        if self.sight_pixel and self.aim.has_target:
            self.aim.target = self.camera.to_world(*self.sight_pixel)

    def key_of(self, action: str) -> str:
        """The key of an action, in words."""
        label = self.host.key_of(action)
        return _ARROW_WORDS.get(label, label)

    def lacks(self, weapon: str) -> str:
        return lack_of(self.viewer.state, weapon)

    def can_use(self, weapon: str) -> bool:
        is_spent = WEAPONS[weapon].is_attack and self.viewer.state.has_attacked
        return not (is_spent or self.lacks(weapon))

    def _take_first_weapon(self) -> None:
        """Chooses the first weapon that the team has, which is nearly always the rocket."""
        self.aim.weapon = next((name for name in WEAPONS if not self.lacks(name)), "rocket")

    def _rest_power(self) -> None:
        """Resets the power: to 0 if a held key charges it, or else to that of the last shot."""
        worm = self.viewer.state.active
        last = self.last_shots.get(worm.id) if worm else None
        self.aim.power = 0 if self.host.reports_release else round(last[0].power if last else 50)

    def _follow_turn(self) -> None:
        """Starts afresh when the turn has passed, whether by a move or by the clock."""
        state = self.viewer.state
        worm = state.active
        turn = worm and (state.round, worm.id)
        if turn == self._turn:
            return
        self._turn = turn
        if self.is_charging or self.is_dragging:
            self.host.say("Out of time.")
        self.reset()
        self.camera.is_free = False
        if worm:
            last = self.last_shots[worm.id][0] if worm.id in self.last_shots else Aim()
            self.aim = Aim(facing=worm.facing, elevation=last.elevation, fuse=last.fuse)
            self._take_first_weapon()
            self.tried = self._tried.setdefault(worm.team, set())
            self._rest_power()

    def _take_hint(self) -> None:
        """A hinted shot is set up, so that one key fires it."""
        hint = self.viewer.hint
        if hint and hint is not self._hint and hint.action in WEAPONS:
            self._lower_weapon()
            self.aim, self.sight_pixel = Aim.of(hint, self.aim.facing), None
        self._hint = hint

    def _look(self, action: str) -> bool:
        """Does what a key of the camera means, if this is one."""
        if action in ("zoom_in", "zoom_out"):
            self.camera.change_zoom(1 if action == "zoom_in" else -1)
            self.shows_all = False
        elif action == "overview":
            self.shows_all, self.camera.is_free = not self.shows_all, False
        elif action == "centre":
            self.shows_all, self.camera.is_free, self.camera.zoom = False, False, 1.0
        else:
            return False
        return True

    def _press_arrow(self, action: str) -> None:
        side = _ARROWS[action][0]
        if self.host.reports_release:
            self._held[action] = 0.0
        if self.viewer.state.has_attacked:
            self.retreat = None
        if not self.is_ready:
            return
        # A terminal sends a held key again and again, which shows in how soon it comes.
        self._is_repeat = (
            not self.host.reports_release and self.viewer.time - self._arrow_time < 0.1
        )
        self._arrow_time = self.viewer.time
        self._nudge(action, 2 if self._is_repeat else 1)
        if side and not self.aim.has_target and not self.is_charging:
            self.camera.is_free = False
            if side == self.aim.facing and not self.is_crouching:
                self._queued = Move("walk", (side, 1))
            self.aim.facing = side
            self.tried.add("walk")

    def _walking_side(self) -> int:
        """The way that a held key walks. A tap towards the other side only turns the worm."""
        if self.is_charging or self.is_crouching or self.is_dragging or self.aim.has_target:
            return 0
        sides = [_ARROWS[key][0] for key, held in self._held.items() if held > TAP_SECONDS * 0.7]
        return next(filter(None, reversed(sides)), 0)

    def _nudge(self, action: str, amount: float) -> None:
        across, up = _ARROWS[action]
        if self.aim.has_target:
            self.sight_pixel = None
            self.aim.shift_target(across * amount * 0.2, up * amount * 0.2)
            self.camera.is_free = False
        elif up:
            self.aim.raise_by(up * amount)
            self.tried.add("aim")

    def _choose(self, weapon: str) -> None:
        if reason := self.lacks(weapon):
            self.host.say(reason)
            return
        self._lower_weapon()
        self.retreat, self.sight_pixel, self.aim.weapon = None, None, weapon
        worm = self.worm
        self.aim.target = worm.x, worm.y
        self.aim.shift_target(2.5 * self.aim.facing, 1)

    def _change_fuse_or_tilt(self) -> None:
        if self.aim.weapon == "girder":
            self.aim.tilt = (self.aim.tilt + 30) % 180
        else:
            self.aim.fuse = self.aim.fuse % RANGES["fuse"][1] + 1

    def _act(self, action: str) -> None:
        is_spent = self.viewer.state.has_attacked and self.aim.arm.is_attack
        if action == "end" or (action == "fire" and is_spent):
            self.tried.add("end")
            self._play(Move("end"))
        elif action == "hop":
            self._play(Move("hop", (self.aim.facing,)))
        elif action == "jump" and self.host.reports_release:
            self._lower_weapon()
            self.is_crouching, self.retreat = True, None
        elif action == "jump":
            self._play(self.aim.jump)
        elif action == "fire" and not self.is_dragging:
            self._pull_trigger()

    def _pull_trigger(self) -> None:
        if not self.aim.has_power or (self.aim.power and not self.is_charging):
            self._fire()
        elif self.host.reports_release:
            self.is_charging, self.is_crouching = True, False
        else:
            self._rest_power()

    def _aim_with(self, pointer: Pointer) -> None:
        """A click takes a target. A drag away from the worm aims, and letting go fires."""
        aim, worm = self.aim, self.worm
        if not isinstance(pointer.target, tuple):
            if pointer.gesture is Gesture.RELEASE and self.is_dragging:
                self._lower_weapon()
            return
        x, y = self.camera.to_world(*pointer.target)
        is_press = pointer.gesture is Gesture.PRESS
        if self.viewer.state.has_attacked and aim.arm.is_attack:
            return
        if aim.has_target:
            aim.target, self.sight_pixel = (x, y), pointer.target
            if is_press:
                self._fire()
        elif is_press or self.is_dragging:
            if is_press:
                self.is_dragging, self._pressed_at = True, pointer.position
            aim.point_along(math.atan2(y - worm.y, x - worm.x))
            pull = (math.dist((x, y), (worm.x, worm.y)) - SLACK) / (FULL_PULL - SLACK)
            aim.power = 100 * clamp(pull, 0, 1)
            self.tried.add("aim")
            if pointer.gesture is Gesture.RELEASE:
                # A plain click only aims, so that clicking on the window never fires.
                is_click = math.dist(pointer.position, self._pressed_at) < 3
                self._lower_weapon() if is_click or aim.power < 1 else self._fire()

    def _lower_weapon(self) -> None:
        """Cancels any shot that is being charged or dragged, and any jump that is being aimed."""
        if self.is_charging or self.is_dragging:
            self._rest_power()
        self.is_charging = self.is_dragging = self.is_crouching = False

    def _fire(self) -> None:
        aim, state = replace(self.aim), self.viewer.state
        shooter = self.worm.id
        self._lower_weapon()
        path = state.trace_path(aim.weapon, *aim.move.numbers) if aim.has_power else ()
        self._play(aim.move)
        if path:
            self.last_shots[shooter] = aim, path
        self.tried.add("fire")
        self._take_first_weapon()
        self._rest_power()
        # Whoever has laid something on the ground is given all the time they need to get away.
        if aim.arm.is_attack and aim.arm.verb != "drop":
            self.retreat = RETREAT_SECONDS

    def _play(self, move: Move) -> None:
        self.viewer.play(move)
        assert self.viewer.step
        self.viewer.elapsed = timeline_of(self.viewer.step).wind_up
        self._lower_weapon()
        self._queued = self.retreat = None
        self.camera.is_free = False
