"""What every view of a battle shares: where the camera goes, the aim to draw, and advice."""

import math
from collections.abc import Sequence
from dataclasses import replace

from quadcade.games.worms import Battle, Move
from quadcade.games.worms.controls.aim import Aim, is_perilous
from quadcade.games.worms.controls.battle import BattleControls
from quadcade.games.worms.controls.camera import Camera, Point, catch_up, clamp
from quadcade.games.worms.controls.lesson import lesson_of
from quadcade.games.worms.controls.timeline import Moment, moment_in, timeline_of
from quadcade.games.worms.rules import events
from quadcade.games.worms.rules.pieces import HEIGHT, WIDTH, Fighter
from quadcade.games.worms.rules.weapons import WEAPONS
from quadcade.games.worms.wording import move_words
from quadcade.matches.scene import Scene

GUIDE_METRES = 4.5
"""How much of a shot's path is given away while aiming."""

_BORDER = 2.5
_LEAD = 3.0


def moment_of(scene: Scene[Battle, Move]) -> Moment:
    """What is to be seen now. In a review, the camera takes in the better turn."""
    now = moment_in(scene)
    if (lesson := lesson_of(scene)) and now.active:
        now.sights = [(now.active.x, now.active.y + _BORDER), *lesson.sights]
    return now


def follow(
    camera: Camera,
    now: Moment,
    controls: BattleControls | None,
    *,
    scale: float,
    floor: float,
    seconds: float,
) -> None:
    """Glides towards the action, at `scale` or wider. `floor` pixels are left for the water."""
    width, height = camera.size
    widest = min(width / WIDTH, (height - floor) / (HEIGHT - now.water))
    scale = max(widest, scale * camera.zoom)
    if camera.is_free:
        x, y = camera.x, camera.y
    elif (controls and controls.shows_all) or not (sights := _sights(now, controls)):
        x, y, scale = WIDTH / 2, 0.0, widest
    else:
        xs, ys = zip(*sights, strict=True)
        x, y = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
        across, up = max(xs) - min(xs) + 2 * _BORDER, max(ys) - min(ys) + 2 * _BORDER
        scale = clamp(min(width / across, (height - floor) / up), widest, scale)
        # What room is left goes to the sky, where shots fly, not to the soil.
        y += clamp(((height - floor) / scale - up) / 2, 0, 2) - floor / scale / 2
    spare = max(0.0, WIDTH / 2 + _BORDER - width / scale / 2) if scale > widest else 0.0
    lowest = now.water + (height / 2 - floor) / scale
    x = clamp(x, WIDTH / 2 - spare, WIDTH / 2 + spare)
    y = clamp(y, lowest, HEIGHT + _BORDER) if scale > widest else lowest
    if controls and controls.is_dragging:
        return  # the aim would slide away under the mouse
    camera.glide(x, y, scale, catch_up(seconds, 12 if camera.is_free else 4.5))
    if controls:
        controls.keep_sight_under_mouse()


def shown_aim(
    scene: Scene[Battle, Move], now: Moment, controls: BattleControls | None
) -> Aim | None:
    """The aim of the active worm: a person's as it is, or a played move's as it is wound up."""
    if now.active is None:
        return None
    if controls and controls.is_ready:
        is_spent = scene.state.has_attacked and controls.aim.arm.is_attack
        return None if is_spent else controls.aim
    if scene.step and scene.progress < 1 and scene.step.move.action in WEAPONS:
        wind_up = timeline_of(scene.step).wind_up
        if scene.elapsed < wind_up + 0.4:
            aim = Aim.of(scene.step.move, now.active.facing)
            share = scene.elapsed / wind_up
            return replace(
                aim,
                elevation=aim.elevation * min(1.0, 2.5 * share),
                power=aim.power * clamp(1.5 * share - 0.5, 0, 1) if share < 1 else 0,
            )
    return None


def guide(scene: Scene[Battle, Move], controls: BattleControls) -> Sequence[Point]:
    """The path to draw for a person: a jump, a hinted move, or the beginning of a shot."""
    state, aim = scene.state, controls.aim
    is_hinted = scene.hint is not None and not (
        scene.hint.action in WEAPONS and aim.move != scene.hint
    )
    move = aim.jump if controls.is_crouching else scene.hint if is_hinted else None
    if move is not None and move.action not in WEAPONS:
        paths = state.events(move) if state.can_play(move) else ()
        own = (
            each for each in paths if isinstance(each, events.Path) and each.id == controls.worm.id
        )
        return [point for path in own for point in path.points]
    if state.has_attacked or not (aim.weapon == "rifle" or (aim.has_power and aim.power >= 1)):
        return ()
    points: Sequence[Point] = state.trace_path(aim.weapon, *aim.move.numbers)
    if move is None:
        for index, point in enumerate(points):
            if math.dist(point, points[0]) > GUIDE_METRES or index > 40:
                return points[: index + 1]
    return points


def advice(scene: Scene[Battle, Move], controls: BattleControls) -> str:
    """One line for the person who is to move. A team's first turns teach the keys."""
    aim, key, tried = controls.aim, controls.key_of, controls.tried
    fire, holds = key("fire"), controls.host.reports_release
    if controls.hovered:
        arm = WEAPONS[controls.hovered]
        return controls.lacks(arm.name) or f"{arm.label}: {arm.summary}"
    if controls.is_crouching:
        is_risky = scene.state.can_play(aim.jump) and is_perilous(scene.state, aim.jump)
        words = "This jump ends badly!" if is_risky else "Let go to jump, with all action points."
        return f"{words} {key('next_weapon')} cancels."
    if controls.is_charging:
        return "Let go to fire!" * ("fire" not in tried)
    if controls.is_dragging:
        return "Drag farther for more power. Let go to fire; the right button cancels."
    if scene.hint is not None:
        is_set_up = bool(scene.hint == aim.move)
        return f"Hint: {move_words(scene.hint)}." + f" Press {fire} to do it." * is_set_up
    if scene.state.has_attacked and aim.arm.is_attack:
        if controls.retreat is not None:
            return f"Retreat now, or the turn ends in {math.ceil(controls.retreat)}."
        return f"Take cover, then press {key('end')} to end the turn."
    if aim.has_target:
        tilt = f" {key('fuse')} tilts it." * (aim.weapon == "girder")
        return f"{aim.arm.summary} Click, or use the arrows and {fire}.{tilt}"
    if aim.weapon != "rocket" or "fire" in tried:
        fuse = f" {key('fuse')} sets the fuse." * ("fuse" in aim.arm.takes)
        return f"{aim.arm.summary}{fuse}" if aim.weapon != "rocket" else ""
    if not tried:
        return f"Your turn! Walk with {key('left')} and {key('right')}. Steps cost action points."
    if "aim" not in tried:
        return f"Aim at an enemy with {key('up')} and {key('down')}, or drag from your worm."
    if holds:
        return f"Hold {fire} to build up power, and let go to fire. Mind the wind!"
    coarse = f"{key('much_less_power')} {key('much_more_power')}"
    fine = f"{key('less_power')} {key('more_power')}"
    return f"Set the power with {coarse} (finely with {fine}), then fire with {fire}."


def waiting_advice(scene: Scene[Battle, Move], now: Moment, controls: BattleControls | None) -> str:
    """One line for those who watch the computer's first turns."""
    if controls is None or now.active is None or now.active.team in scene.humans or now.round > 2:
        return ""
    return f"{controls.key_of('faster')} speeds up the computer's turns." * (
        controls.viewer.speed == 1
    )


def team_health(now: Moment, teams: int) -> list[int]:
    return [sum(w.health for w in now.worms.values() if w.team == team) for team in range(teams)]


def action_points(scene: Scene[Battle, Move], worm: Fighter) -> int:
    """What the worm that is shown as active has left, with the move being shown paid for."""
    active: Fighter | None = scene.state.active
    return (active if active and active.id == worm.id else worm).action_points


def seconds_left(scene: Scene[Battle, Move], worm: Fighter) -> int | None:
    """On the turn's clock, if there is one. It times people only."""
    clock = scene.match.clock
    return math.ceil(clock.left[worm.team]) if clock and worm.team in scene.humans else None


def round_text(now: Moment, last_dry_round: int) -> str:
    if now.round > last_dry_round:
        return "Sudden death!"
    is_near = now.round > last_dry_round - 5
    return f"Round {now.round}" + f", flood after {last_dry_round}" * is_near


def _sights(now: Moment, controls: BattleControls | None) -> list[Point]:
    """The places that the camera should have in view."""
    if now.sights:
        return [(clamp(x, 0, WIDTH), clamp(y, now.water, HEIGHT + 9)) for x, y in now.sights]
    worm = now.active
    if worm is None:
        return [(each.x, each.y) for each in now.worms.values()]
    if controls and controls.is_ready and controls.aim.has_target:
        # The camera cannot follow a sight that the mouse holds: each would chase the other.
        others = [(each.x, each.y) for each in now.worms.values()]
        return others if controls.sight_pixel else [(worm.x, worm.y), controls.aim.target]
    enemies = [(each.x, each.y) for each in now.worms.values() if each.team != worm.team]
    nearest = sorted(enemies, key=lambda place: math.dist(place, (worm.x, worm.y)))
    return [(worm.x - _LEAD, worm.y), (worm.x + _LEAD, worm.y + 1), *nearest[:1]]
