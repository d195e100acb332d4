"""The scales on which the engine measures positions and moves.

A score is in centipawns, hundredths of a pawn, for the side to move. This file is never compiled:
`scores.pxd` says the same in C.
"""

DRAW = 0
MATE = 31000  # a mate in n plies scores MATE - n, so a quicker mate scores more
SURE_MATE = 30000  # every score beyond this is a mate
INFINITE = 32000
NO_SCORE = 32001
NO_MOVE = 0

# What a stored score says about the true one. These are bits, and EXACT is both.
LOWER_BOUND, UPPER_BOUND, EXACT = 1, 2, 3

# The bands in which moves are ranked for ordering. Quiet moves lie around zero.
LOSING_CAPTURE, KILLER, GOOD_CAPTURE, HASH_MOVE = -1_000_000, 500_000, 1_000_000, 2_000_000
UNRANKED = 400_000  # a quiet move whose history has not been looked up yet

FULL_PHASE = 24  # all pieces are on the board; 0 is only kings and pawns
FULL_SCALE = 64  # an advantage counts in full; 0 is a dead draw

ONE = 255  # a neuron of the network that is fully active
OUTPUT_UNIT = 2  # the centipawns that such a neuron adds, with an output weight of 1
