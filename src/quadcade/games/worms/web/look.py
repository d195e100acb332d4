"""The window's art, colours, sounds and measures, for the browser."""

from importlib import resources

from quadcade.browser.assets import css_color, css_colors, notes
from quadcade.browser.presenter import Json
from quadcade.core.game import Game
from quadcade.games.worms import HEIGHT, WEAPONS, WIDTH, Weapon
from quadcade.games.worms.controls import aim, battle, camera, course, director, timeline
from quadcade.games.worms.controls.bindings import BINDINGS
from quadcade.games.worms.draw import (
    backdrop,
    cast,
    effects,
    land,
    palette,
    panels,
    sounds,
    sprites,
    textures,
)
from quadcade.games.worms.draw.course import SOUNDS as FIELD_SOUNDS
from quadcade.games.worms.rules import dimensions, events, formulas, weapons
from quadcade.games.worms.rules.moves import RANGES
from quadcade.ui.theme import DARK

LANDSCAPES = (palette.MEADOW, palette.DESERT, palette.TUNDRA, palette.CAVE)
SOUND_NAMES = {sound: name for name, sound in vars(sounds).items() if isinstance(sound, tuple)}


def look(game: Game) -> Json:
    folder = resources.files("quadcade.games.worms.draw") / "art"
    names = sorted(file.name.removesuffix(".svg") for file in folder.iterdir())
    bindings = course.FieldControls.bindings(game) if game.rules == "course" else BINDINGS
    first_sounds = FIELD_SOUNDS | sounds.MOVES | sounds.WEAPONS
    return {
        "art": {name: sprites.art(name) for name in names},
        "sounds": {name: notes(sound) for sound, name in SOUND_NAMES.items()},
        "firstSounds": {action: SOUND_NAMES[sound] for action, sound in first_sounds.items()},
        "bindings": {each.action: {"keys": each.keys, "help": each.help} for each in bindings},
        "fieldMoves": course.MOVES,
        "weapons": {name: _weapon(weapon) for name, weapon in WEAPONS.items()},
        "ranges": RANGES,
        "landscapes": [_landscape(each) for each in LANDSCAPES],
        "teams": [
            {"color": css_color(color), "emblem": emblem}
            for color, emblem in zip(palette.TEAM_COLORS, sprites.EMBLEMS, strict=True)
        ],
        "flames": [css_color(color) for color in effects.FLAMES],
        "colors": _colors(),
        "clouds": backdrop.CLOUDS,
        "hills": backdrop.RANGES,
        "sizes": {"worm": cast.WORM_SIZE, **cast.SHELLS, **cast.THINGS},
        "measures": _measures(),
    }


def _weapon(weapon: Weapon) -> Json:
    fields = ("label", "summary", "takes", "verb", "radius", "speed", "gravity", "drift")
    return {name: getattr(weapon, name) for name in fields} | {
        "isAttack": weapon.is_attack,
        "isLong": weapon.name in cast.LONG_ARMS,
        "icon": cast.ICONS.get(weapon.name, weapon.name),
    }


def _landscape(landscape: palette.Landscape) -> Json:
    colors = {name: color for name, color in vars(landscape).items() if color and name != "plants"}
    return css_colors(colors) | {
        "plants": landscape.plants,
        "isCave": landscape is palette.CAVE,
        "ramps": [
            [[value, *color, 255][:5] for value, color in ramp.items()]
            for ramp in textures.ramps(landscape)
        ],
    }


def _colors() -> Json:
    return css_colors(
        {
            "ink": sprites.INK,
            "white": sprites.WHITE,
            "plate": sprites.PLATE,
            "smoke": effects.SMOKE,
            "sparkle": effects.SPARKLE,
            "prize": effects.PRIZE,
            "deep": backdrop.DEEP,
            "steel": textures.STEEL,
            "darkSteel": textures.DARK_STEEL,
            "lampOff": cast.LAMP_OFF,
            "lampOn": cast.LAMP_ON,
            "weak": cast.WEAK,
            "strong": cast.STRONG,
            "quiet": panels.MUTED,
            "wind": panels.WIND,
            "calm": panels.CALM,
            "slot": panels.SLOT,
            "litSlot": panels.LIT_SLOT,
            "gold": DARK.accent,
            "alarm": DARK.bad,
        }
    )


def _measures() -> Json:
    return {
        "width": WIDTH,
        "height": HEIGHT,
        "cellsPerMetre": dimensions.CELLS_PER_METRE,
        "tile": land.TILE,
        "detail": land.DETAIL,
        "mostWind": dimensions.MOST_WIND,
        "gravity": formulas.constants()[0],
        "tick": events.TICK,
        "pace": timeline.PACE,
        "aftermath": timeline.AFTERMATH,
        "parachuteSeconds": timeline.PARACHUTE_SECONDS,
        "floodSeconds": timeline.FLOOD_SECONDS,
        "chargeSeconds": battle.CHARGE_SECONDS,
        "retreatSeconds": battle.RETREAT_SECONDS,
        "tapSeconds": battle.TAP_SECONDS,
        "slack": battle.SLACK,
        "fullPull": battle.FULL_PULL,
        "lowestJump": aim.LOWEST_JUMP,
        "girderLength": weapons.GIRDER_LENGTH,
        "girderRadius": weapons.GIRDER_RADIUS,
        "girderReach": weapons.GIRDER_REACH,
        "guide": director.GUIDE_METRES,
        "zoomStep": camera.ZOOM_STEP,
        "wormFeet": sprites.WORM_FEET,
    }
