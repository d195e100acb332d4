# `vocabulary.py` says the same in Python, and explains it.

cdef enum:
    UNSET, OPENING, READY, REPLYING, PLAYED, ENDED

cdef enum:
    CUT_SHORT, FORFEITED, KNOCKED_OUT, RULES_OWN

cdef enum:
    BOT_FAILED = -3
    NONE = -1
