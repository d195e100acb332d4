"""The numbers with which an episode says how it stands.

Compiled kernels take these names from `vocabulary.pxd`. This file says the same in Python.
"""

UNSET, OPENING, READY, REPLYING, PLAYED, ENDED = range(6)  # the phases, which `episode.py` explains

ENDINGS = ("move limit", "forfeit", "out")
"""The reasons that any episode may end for. After them come those of the game's own rules."""
CUT_SHORT, FORFEITED, KNOCKED_OUT, RULES_OWN = range(len(ENDINGS) + 1)

BOT_FAILED = -3  # in place of a code: the mover's bot has failed
NONE = -1  # in place of a start, a seat, an opponent or a mind
