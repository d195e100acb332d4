"""A game of chess in a few figures."""

from collections.abc import Iterable

from quadcade.games.chess import Board, Color, Kind, Piece
from quadcade.matches.match import Match
from quadcade.review.judge import Figure

WORTH = {Kind.PAWN: 1, Kind.KNIGHT: 3, Kind.BISHOP: 3, Kind.ROOK: 5, Kind.QUEEN: 9, Kind.KING: 0}


def material_lead(pieces: Iterable[Piece], color: Color) -> int:
    """How many pawns' worth of pieces this side is ahead or, if negative, behind."""
    return sum(WORTH[piece.kind] * (1 if piece.color is color else -1) for piece in pieces)


def lead_on(board: Board, color: Color = Color.WHITE) -> int:
    """The `material_lead` of all the pieces on a board."""
    return sum(
        worth * (len(board.pieces(color, kind)) - len(board.pieces(color.other, kind)))
        for kind, worth in WORTH.items()
    )


def story(match: Match) -> list[Figure]:
    board: Board = match.state_at(0)
    captures, checks, leads = [0, 0], [0, 0], [lead_on(board)]
    moves = match.state_at(len(match.moves)).moves
    for move in moves:
        captures[board.turn.value] += "x" in board.san(move)
        board.step(move)
        checks[board.turn.other.value] += board.is_check()
        leads.append(lead_on(board))
    # A lead counts only if it outlasts the reply, which may be a recapture.
    pairs = zip(leads, [*leads[1:], leads[-1]], strict=True)
    lead = max((min(a, b, key=abs) for a, b in pairs if a * b > 0), key=abs, default=0)
    leader = f"for {'White' if lead > 0 else 'Black'}" if lead else ""
    return [
        Figure("Moves", str((len(moves) + 1) // 2)),
        Figure("Captures", "{} – {}".format(*captures), "White – Black"),
        Figure("Checks", "{} – {}".format(*checks), "White – Black"),
        Figure("Largest lead", f"+{abs(lead)}" if lead else "none", leader),
    ]
