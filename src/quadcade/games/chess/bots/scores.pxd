# `scores.py` says the same in Python, and explains it.

cdef enum:
    DRAW = 0
    MATE = 31000
    SURE_MATE = 30000
    INFINITE = 32000
    NO_SCORE = 32001
    NO_MOVE = 0
    LOWER_BOUND = 1
    UPPER_BOUND = 2
    EXACT = 3
    LOSING_CAPTURE = -1000000
    UNRANKED = 400000
    KILLER = 500000
    GOOD_CAPTURE = 1000000
    HASH_MOVE = 2000000
    FULL_PHASE = 24
    FULL_SCALE = 64
    ONE = 255
    OUTPUT_UNIT = 2
