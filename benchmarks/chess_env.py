"""Chess self-play steps a second beside OpenSpiel, on one core.

Both sides play random legal actions, make an observation and a mask at each step, and start a new
game when one ends. `--peers` names a Python that has `open_spiel`.
"""

import subprocess
import time

import gymnasium

import quadcade.envs  # noqa: F401 (registers the environments)
from benchmarks import measure

BATCHES = (1, 32, 64, 128, 256, 1024)

# OpenSpiel steps one state at a time, so it has no batch size. It is given its quickest ways:
# an observation written into an array that it keeps, and a list of actions in place of a mask.
PEER = """
import random, sys, time
import pyspiel
from open_spiel.python.observation import make_observation
game, choose = pyspiel.load_game("chess"), random.Random(0).choice
observe = make_observation(game).set_from
state, steps, began = game.new_initial_state(), 0, time.perf_counter()
while time.perf_counter() - began < float(sys.argv[1]):
    for _ in range(100):
        observe(state, state.current_player())
        state.apply_action(choose(state.legal_actions()))
        if state.is_terminal():
            state = game.new_initial_state()
    steps += 100
print(steps / (time.perf_counter() - began))
"""


def our_rate(count: int, seconds: float) -> float:
    batch = gymnasium.make_vec("quadcade/Chess-v0", num_envs=count, opponent=None)
    choose = batch.unwrapped.random_actions
    batch.reset(seed=0)
    for _ in range(300):  # past the opening, which every game is in at first
        batch.step(choose())
    steps, began = 0, time.perf_counter()
    while time.perf_counter() - began < seconds:
        batch.step(choose())
        steps += count
    rate = steps / (time.perf_counter() - began)
    batch.close()
    return rate


def peer_rate(python: str, seconds: float) -> float:
    run = subprocess.run([python, "-c", PEER, str(seconds)], capture_output=True, check=False)
    return float(run.stdout) if run.returncode == 0 else 0.0


def main() -> None:
    flags = measure.parser(__doc__).parse_args()
    seconds = 2.0 if flags.full else 0.6
    ours, peer = dict.fromkeys(BATCHES, 0.0), 0.0
    for _ in range(3):
        ours = {count: max(rate, our_rate(count, seconds)) for count, rate in ours.items()}
        peer = max(peer, peer_rate(flags.peers, seconds))
    for count, rate in ours.items():
        measure.report(f"chess self-play, batch of {count}, seed 0", f"{rate:,.0f} steps/s")
    if peer:
        result = f"{max(ours.values()) / peer:.1f} × ({peer:,.0f} steps/s)"
        measure.report("the best of these, against OpenSpiel", result, "8 × OpenSpiel")
    else:
        print("OpenSpiel was not found: pip install open_spiel, or give --peers.")


if __name__ == "__main__":
    main()
