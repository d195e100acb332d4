# `sizes.py` says the same in Python, and explains it.

cdef enum:
    MOST_PLIES = 128
    DEEPEST = 100
    MOST_TERMS = 1024
    FROM_TO = 4096
    PIECE_TO = 768
    PIECE_INPUTS = 768
    SUMMARIES = 8
    INPUTS = 784
    NO_INPUT = 785
    LANES = 32
    MOST_BLOCKS = 8
    MOST_NEURONS = 256
    PHASES = 25
    MOST_PIECES = 64
    PAWN_SLOTS = 1024
    CORRECTION_SLOTS = 8192
