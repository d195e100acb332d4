"""The keys of a battle, and the words that teach them."""

from quadcade.games.worms.rules.weapons import WEAPONS
from quadcade.ui.controls import Binding

WEAPON_KEYS = dict(zip(WEAPONS, "1234567890b", strict=True))

BINDINGS = (
    Binding("left", ("left", "a"), "Face or walk left", "Walk", by_place=True),
    Binding("right", ("right", "d"), "Face or walk right", "Walk", by_place=True),
    Binding("up", ("up", "w"), "Aim higher", "Aim", by_place=True),
    Binding("down", ("down", "s"), "Aim lower", "Aim", by_place=True),
    Binding("fire", ("space",), "Fire. In the window, hold to charge and let go", "Fire"),
    Binding("jump", ("enter",), "Jump along the aim. In the window, hold to see where", "Jump"),
    Binding("hop", ("j", "backspace"), "Hop over a gap or up a step", "Hop"),
    Binding("next_weapon", ("tab",), "Take the next weapon", "Weapon"),
    Binding("fuse", ("f",), "Change the fuse, or tilt a girder"),
    Binding("end", ("e",), "End the turn", "End"),
    Binding("less_power", (",",), "Set the power 1 lower", repeats=True),
    Binding("more_power", (".",), "Set the power 1 higher", repeats=True),
    Binding("much_less_power", ("[", "pagedown"), "Set the power 10 lower", repeats=True),
    Binding("much_more_power", ("]", "pageup"), "Set the power 10 higher", repeats=True),
    Binding("overview", ("v",), "See the whole map, or come back", "Map"),
    Binding("zoom_in", ("i",), "Zoom in (or turn the wheel)", repeats=True),
    Binding("zoom_out", ("k",), "Zoom out", repeats=True),
    Binding("centre", ("c",), "Follow the action again (the right button drags the view)"),
    *(
        Binding(name, (key,), WEAPONS[name].label, by_place=key.isdigit())
        for name, key in WEAPON_KEYS.items()
    ),
)
