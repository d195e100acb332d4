from quadcade.core.native cimport *
from quadcade.games.chess.bots.exchange cimport PIECE_VALUES, see_at_least, victim
from quadcade.games.chess.bots.intrinsics cimport *
from quadcade.games.chess.bots.scores cimport *
from quadcade.games.chess.bots.sizes cimport *
from quadcade.games.chess.rules.attacks cimport piece_attacks
from quadcade.games.chess.rules.bitboards cimport *
from quadcade.games.chess.rules.move_codes cimport *
from quadcade.games.chess.rules.movegen cimport list_moves
from quadcade.games.chess.rules.position cimport Position
from quadcade.games.chess.rules.vocabulary cimport *

cimport cython

cdef i32[2] BONUS_PER_PLY, LARGEST_BONUS


@cython.final
cdef class MoveOrder:
    cdef u16[MOST_PLIES * MOST_MOVES] codes
    cdef i32[MOST_PLIES * MOST_MOVES] ranks
    cdef i32[MOST_PLIES + 2] killers, recent
    cdef i16[2 * FROM_TO] history
    cdef i16[PIECE_TO * PIECE_TO] continuations
    cdef i16[PIECE_TO * 7] capture_history
    cdef flag is_full
    cdef u64[MOST_PLIES] threats
    cdef i16[PIECE_TO * 4] threat_history
    cdef i16[PIECE_TO] gains

    cdef void clear(self) noexcept nogil
    cdef void copy_from(self, MoveOrder other) noexcept nogil
    cdef i32 list_and_rank(self, Position position, i32 ply, u64 wanted, i32 hash_move) noexcept nogil
    cdef inline i32 rank(self, Position position, i32 ply, i32 code) noexcept nogil
    cdef i32 pick(self, Position position, i32 ply, i32 index, i32 end) noexcept nogil
    cdef inline i32 highest(self, i32 index, i32 end) noexcept nogil
    cdef inline i32 history_score(self, Position position, i32 ply, i32 code) noexcept nogil
    cdef inline i32 full_score(self, Position position, i32 ply, i32 code) noexcept nogil
    cdef inline i32 threat_index(self, Position position, i32 ply, i32 code) noexcept nogil
    cdef void note_threats(self, Position position, i32 ply) noexcept nogil
    cdef void record_gain(self, i32 ply, i32 gain) noexcept nogil
    cdef void record_move(self, Position position, i32 ply, i32 code) noexcept nogil
    cdef void record_cutoff(self, Position position, i32 ply, i32 depth, i32 index) noexcept nogil
    cdef void update_history(self, Position position, i32 ply, i32 code, i32 bonus) noexcept nogil


# Used only in this module.
cdef i32 piece_to(Position position, i32 code) noexcept nogil
cdef i32 with_gravity(i32 score, i32 bonus) noexcept nogil
