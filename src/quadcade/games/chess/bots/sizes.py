"""How long the engine's C arrays are. This file is never compiled: `sizes.pxd` says the same."""

MOST_PLIES = 128  # the longest line, extensions and captures included
DEEPEST = 100  # the last depth that is tried
MOST_TERMS = 1024  # room for the evaluation's weights
FROM_TO = 4096  # 64 origins times 64 targets
PIECE_TO = 768  # 12 pieces times 64 targets
PIECE_INPUTS = 768  # of the network: 12 pieces times 64 squares
SUMMARIES = 8  # its other inputs, for each side
INPUTS = PIECE_INPUTS + 2 * SUMMARIES
NO_INPUT = INPUTS + 1  # an empty square's row of zeros, which comes after the biases
LANES = 32  # the neurons of a block
MOST_BLOCKS = 8
MOST_NEURONS = MOST_BLOCKS * LANES
PHASES = 25  # from only kings and pawns to all pieces
MOST_PIECES = 64
PAWN_SLOTS = 1024  # pawn structures whose evaluation is remembered
CORRECTION_SLOTS = 8192  # in each table of the correction history
