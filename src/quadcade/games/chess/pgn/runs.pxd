from quadcade.core.native cimport *
from quadcade.games.chess.compiled_board cimport CompiledBoard
from quadcade.games.chess.move cimport MOVES
from quadcade.games.chess.notation cimport find_san
