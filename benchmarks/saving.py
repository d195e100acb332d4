"""Saved games: the cost of saving and seeking in a long game, and what SIGKILL loses."""

import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import quadcade
from benchmarks.measure import parser, report
from quadcade.matches.playback import Playback
from quadcade.matches.table import new_table
from quadcade.storage.autosave import Autosave
from quadcade.storage.library import Library

LONG_GAME = 50_000

# A person at the real window, who tells each move before the program can save it.
PLAYER = """
import sys
import quadcade
from quadcade.matches.table import new_table
from quadcade.window.app import App

app, rng = App((720, 480)), quadcade.Rng(int(sys.argv[2]))
game = quadcade.load(sys.argv[1])
app.shell.begin(new_table(game, ["human"] * len(game.seats), seed=int(sys.argv[2])))
viewer = app.shell.stage.viewer
viewer.match.listeners.append(lambda change: print(len(viewer.match.moves), flush=True))
while True:
    if viewer.state.to_move:
        viewer.play(rng.choice(viewer.state.legal_moves()))
    app.frame(0.001)
"""


def long_game(folder: Path) -> None:
    table = new_table(quadcade.load("2048", size=16), seed=1)
    match, rng, costs = table.match, quadcade.Rng(1), []
    autosave = Autosave(table, Library(folder, sys.exit))
    while len(match.moves) < LONG_GAME + 50:
        match.play(rng.choice(match.state.legal_moves()))
        began = time.perf_counter()
        autosave.sync()
        costs.append(time.perf_counter() - began)
    early, late = (statistics.median(costs[at - 49 : at + 50]) * 1e6 for at in (50, LONG_GAME))
    report("saving move 50, and move 50,000", f"{early:.0f} µs, {late:.0f} µs")
    playback, seeks = Playback(match, lambda step: 0.1), []
    for _ in range(200):
        began = time.perf_counter()
        playback.seek(rng.below(LONG_GAME))
        seeks.append(time.perf_counter() - began)
    report("the slowest of 200 seeks in that game", f"{max(seeks) * 1000:.1f} ms")


def kill_once(folder: Path, game: str, seed: int) -> int:
    """How many moves are lost. A game that does not reopen raises an error."""
    variables = os.environ | {"QUADCADE_HOME": str(folder), "SDL_VIDEODRIVER": "dummy"}
    variables |= {"SDL_AUDIODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    library = Library(folder, sys.exit)
    known = {each.number for each in library.games()}
    library.close()  # so that the next opening has to recover the file
    command = [sys.executable, "-c", PLAYER, game, str(seed)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=variables) as process:
        assert process.stdout
        first = process.stdout.readline()
        time.sleep(random.Random(seed).uniform(0, 0.03 if game == "snake" else 0.15))
        process.kill()
        played = int((first + process.stdout.read()).split()[-1])
    new = [each.number for each in library.games() if each.number not in known]
    kept = len(library.reopen(new[0]).match.moves) if new else 0
    library.close()
    return played - kept


def main() -> None:
    kills = 200 if parser(__doc__).parse_args().full else 12
    with tempfile.TemporaryDirectory() as folder:
        long_game(Path(folder, "long"))
        games = ("2048", "chess", "snake", "worms")
        lost = [kill_once(Path(folder, "killed"), games[seed % 4], seed) for seed in range(kills)]
    result = f"all reopen; {sum(map(bool, lost))} lost a move; the most lost is {max(lost)}"
    report(f"SIGKILL at {kills} random moments, all four games", result)


if __name__ == "__main__":
    main()
