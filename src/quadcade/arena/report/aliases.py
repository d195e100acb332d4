"""An alias for each student, such as Amber Heron. It is stored, so that it stays theirs."""

import itertools
import random

from quadcade.arena.entrants import Lineup
from quadcade.arena.results import ResultsFile
from quadcade.core.text import unused_name

_FIRST = """Amber Arctic Autumn Azure Cedar Cobalt Copper Coral Desert Forest Harbour Indigo Island
Lunar Maple Meadow Misty Mossy Ocean Polar Prairie River Saffron Silver Solar Spring Summer Velvet
Winter"""
_SECOND = """Badger Bison Crane Dolphin Eagle Falcon Finch Gecko Heron Ibex Jaguar Kestrel Koala
Lemur Lynx Marten Narwhal Ocelot Orca Otter Owl Panda Puffin Raven Salmon Seal Tapir Tiger Toucan
Wombat"""


def aliases_of(lineup: Lineup, results: ResultsFile) -> dict[str, str]:
    """By player. They are drawn by lot, so that no key or name gives them away."""
    stored = results.fact("aliases", dict[str, str]) or {}
    taken = set(stored.values())
    pairs = itertools.product(_FIRST.split(), _SECOND.split())
    free = [alias for alias in map(" ".join, pairs) if alias not in taken]
    random.SystemRandom().shuffle(free)
    for hand_in in lineup.students.values():
        if hand_in.identity not in stored:
            stored[hand_in.identity] = free.pop() if free else unused_name("Player", taken)
            taken.add(stored[hand_in.identity])
    results.put("aliases", stored)
    return {name: stored[each.identity] for name, each in lineup.students.items()}
