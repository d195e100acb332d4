"""Between matches and PGN: a file's games for the replay viewer, and a match as a PGN game."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from quadcade.bots.players import HUMAN, is_computer
from quadcade.core import registry
from quadcade.core.errors import FileError, RuleError
from quadcade.games.chess import NULL_MOVE, Board, Move, pgn
from quadcade.matches.changes import Step, Turn
from quadcade.matches.match import Mark, Match
from quadcade.storage.formats import FormatPart, Listing

_RECORDED = "as recorded"
_LOSERS = {"1-0": 1, "0-1": 0}


class Pass(Step[Board, Move]):
    """A null move, which a game score can hold although nobody can play it."""

    @cached_property
    def events(self) -> Sequence[Any]:
        return ()

    @cached_property
    def after(self) -> Board:
        board = self.before.copy()
        board.step(NULL_MOVE)
        return board


class PgnMatch(Match):
    """The main line of a PGN game. `source` has its tags and notes."""

    def __init__(self, source: pgn.Game) -> None:
        start = source.start()
        super().__init__(start.game, _names(source), seed=0, start=start.position())
        self.source = source
        self.extend(source.moves)
        if self.state.outcome is None and not source.errors:
            if source.result in _LOSERS:
                self.retire(_LOSERS[source.result], _RECORDED)
            elif source.result != "*":
                self.halt(_RECORDED)

    def extend(self, moves: Iterable[Move]) -> None:
        """Adds moves of a game score, which may be null, and tells no listener."""
        for move in moves:
            self._replay(self.state, str(move))
            self._append(str(move))

    def _step(self, before: Board, turn: Turn) -> Step[Board, Move]:
        if turn == str(NULL_MOVE):
            return Pass(before, {before.turn.value: NULL_MOVE})
        return super()._step(before, turn)

    def branch(self, count: int, players: Sequence[str]) -> Match:
        """Plays on with the usual draws, and with the moves so far if these rules allow them."""
        game = registry.load("chess", self.game.rules)
        other = Match(game, players, seed=self.seed, start=self.start)
        for move in self.source.moves[:count]:
            if move == NULL_MOVE or other.state.outcome:
                break
            other.play(move)
        if len(other.moves) < count or other.state.outcome:
            other = Match(game, players, start=self.state_at(count).position())
        if other.state.outcome:  # a draw by the position alone, which the players ignored
            other = Match(self.game, players, start=other.start)
        other.marks.add(Mark.UNDO)
        return other

    def _replay(self, state: Any, turn: Any) -> None:
        state.step(Move(turn))


def read_games(path: Path) -> Iterator[Listing]:
    try:
        for game in pgn.read(path):
            title, event = _title(game), _known(game, "Event")
            event = "" if event.endswith(title) else event
            known = (event, _known(game, "Date")[:4], game.result.strip("*"))
            yield Listing(
                title=title,
                open=partial(PgnMatch, game),
                detail=", ".join(part for part in known if part),
                problem=f"{path.name}: {game.errors[0]}" if game.errors else "",
            )
    except OSError as error:
        raise FileError(f"cannot read {path}: {error.strerror}") from None


def pgn_of(match: Match, day: date | None = None) -> pgn.Game:
    """The match so far, as played on that day or today."""
    board = match.state
    if not isinstance(board, Board):
        raise RuleError("only chess can be written as PGN")
    white, black = (_public_name(name) for name in match.players)
    tags = {"Event": "Casual game", "Site": "Quadcade", "Date": f"{day or date.today():%Y.%m.%d}"}
    tags |= {"Round": "-", "White": white, "Black": black}
    if match.clock:
        tags["TimeControl"] = f"{match.clock.allowance:g}+{match.clock.increment:g}"
    game = pgn.Game.from_board(board, tags)
    if board.outcome:
        game.comments[len(game.moves)] = [f"{board.outcome.reason.capitalize()}."]
    return game


def _public_name(player: str) -> str:
    if player == HUMAN:
        return "Player"
    return f"Quadcade ({player})" if is_computer(player) else Path(player).name


def _known(game: pgn.Game, tag: str) -> str:
    value = game.tags.get(tag, "").strip()
    return "" if value.startswith("?") else value


def _names(game: pgn.Game) -> list[str]:
    return [_known(game, side) or side for side in ("White", "Black")]


def _title(game: pgn.Game) -> str:
    """The players or, in a study that has none, the chapter."""
    is_anonymous = _names(game) == ["White", "Black"]
    return (is_anonymous and _chapter(game)) or " – ".join(_names(game))


def _chapter(game: pgn.Game) -> str:
    """lichess writes a study's event as `Study: Chapter`, and of late names the chapter too."""
    event = _known(game, "Event")
    return _known(game, "ChapterName") or event.partition(": ")[2] or event


PART = FormatPart("PGN", ".pgn", read_games, lambda match, day: str(pgn_of(match, day)))
