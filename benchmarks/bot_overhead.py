"""What a move costs more when its bot is a file in the sandbox, early and late in a game.

One recorded game is played again twice: by functions in this process, and by files that run the
same code. The overhead is the difference in time: the mean of the best run, and the median of all.
"""

import itertools
import statistics
import tempfile
import time
from pathlib import Path

import quadcade
from benchmarks.measure import parser, report
from quadcade.bots.players import Player, find_player
from quadcade.bots.protocol import Bot
from quadcade.matches.match import Match
from quadcade.matches.runner import play_out
from quadcade.matches.seats import seat_bots
from quadcade.sandbox import walls

STRETCH = 200
LATE = 5000
STARTED = 10
"""By this move, every seat has loaded its file."""

RECITER = """moves = iter({moves!r})
def choose(state, seat, seconds):
    return next(moves)
"""


def wander(seed: int) -> Bot:
    """For chess: random moves that take nothing, so that the game goes on."""
    rng = quadcade.Rng(seed)

    def choose(state: quadcade.State, seat: int, seconds: float) -> object:
        moves = state.legal_moves()
        return rng.choice([each for each in moves if not state.piece_at(each.target)] or moves)

    return choose


def loiter(state: quadcade.State, seat: int, seconds: float) -> str:
    """For Worms: steps to and fro, and ends the turn when it is tired."""
    step = f"walk {'left' if state.active.facing > 0 else 'right'} 1"
    return step if state.can_play(step) else "end"


def long_game(game: quadcade.Game, player: str | Bot, moves: int) -> Match:
    """The first of the seeds that lasts so long."""
    for seed in range(200):
        players = [player] * len(game.seats)
        match = quadcade.play_match(game, players, seed=seed, max_moves=moves, seconds=0.002)
        if len(match.moves) == moves:
            return match
    raise SystemExit(f"no game of {game!r} lasts {moves} moves")


def reciters(match: Match, folder: Path) -> tuple[list[Player], list[Player]]:
    """For each seat a file that plays its moves again, and the same code as a function."""
    own: list[list[str]] = [[] for _ in match.players]
    for state, turn in zip(match.states(), match.moves, strict=False):
        for seat in state.to_move:
            own[seat].append(turn if isinstance(turn, str) else turn[seat])
    files, functions = [], []
    for seat, moves in enumerate(own):
        path, code = folder / f"seat{seat}.py", RECITER.format(moves=moves)
        path.write_text(code)
        files.append(find_player(str(path), match.game))
        functions.append(Player("function", lambda *_, code=code: _loaded(code)))
    return files, functions


def _loaded(code: str) -> Bot:
    names: dict[str, Bot] = {}
    exec(code, names)
    return names["choose"]


def last_stretch(recorded: Match, players: list[Player]) -> list[float]:
    """The seconds of one bot's move, for each of the last turns of the game."""
    match = Match(recorded.game, recorded.players, seed=recorded.seed, max_moves=recorded.max_moves)
    times, play = [], match.play
    match.play = lambda moves: (play(moves), times.append((time.perf_counter(), len(moves))))
    play_out(match, seat_bots(match, players), 0.1)
    assert match.moves == recorded.moves
    turns = itertools.pairwise(times[STARTED:][-STRETCH - 1 :])
    return [(ended - began) / movers for (began, _), (ended, movers) in turns]


def overheads(match: Match, folder: Path) -> list[float]:
    files, functions = (last_stretch(match, players) for players in reciters(match, folder))
    return [slow - quick for slow, quick in zip(files, functions, strict=True)]


def main() -> None:
    repeats = 7 if parser(__doc__).parse_args().full else 3
    load, early, late = quadcade.load, STARTED + STRETCH, LATE + STRETCH // 2
    games = {
        "2048": (load("2048"), "easy", early),
        "Snake": (load("snake"), "hard", early),
        "the duel": (load("snake", "duel"), "hard", early),
        "chess": (load("chess"), "random", early),
        "Worms": (load("worms"), "random", 60),
        "2048 at ply 5,000": (load("2048", size=5), "medium", late),
        "Snake at ply 5,000": (load("snake"), "best", late),
        "chess at ply 5,000": (load("chess", draws="never"), wander(1), late),
        "Worms at ply 5,000": (load("worms"), loiter, late),
    }
    report("the sandbox", "on" if walls.is_available() else "off")
    for name, (game, player, moves) in games.items():
        match = long_game(game, player, moves)
        with tempfile.TemporaryDirectory() as folder:
            runs = [overheads(match, Path(folder)) for _ in range(repeats)]
        # Other work on the machine stalls a few moves for long, which only the mean feels.
        mean = min(map(statistics.fmean, runs)) * 1000
        median = statistics.median(itertools.chain(*runs)) * 1000
        report(f"overhead a move in {name}", f"mean {mean:.3f} ms, median {median:.3f}")


if __name__ == "__main__":
    main()
