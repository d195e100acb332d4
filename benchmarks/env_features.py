"""What starts, records, opponents, clones and experts cost a batch, and one environment's speed.

With --released, a Python that has an earlier Quadcade, one environment is timed there too.
"""

import subprocess
import sys
from typing import Any

import gymnasium
import numpy as np

import quadcade
from benchmarks.env_peers import Step, rate
from benchmarks.env_speed import OURS, stepper
from benchmarks.measure import parser, report

# It plays recorded actions again, so that choosing them is not timed.
ONE_ENVIRONMENT = """
import sys, time, gymnasium, numpy, quadcade.envs
env, rng, actions = gymnasium.make(sys.argv[1]), quadcade.Rng(1), []
info = env.reset(seed=1)[1]
while len(actions) < 3000:
    actions.append(int(rng.choice(numpy.flatnonzero(info["action_mask"]))))
    _, _, terminated, truncated, info = env.step(actions[-1])
    info = env.reset()[1] if terminated or truncated else info
times = []
for _ in range(5):
    env.reset(seed=1)
    began = time.process_time()
    for action in actions:
        _, _, terminated, truncated, _ = env.step(action)
        if terminated or truncated:
            env.reset()
    times.append(time.process_time() - began)
print(len(actions) / min(times))
"""


def best_rates(steps: list[Step], rounds: int) -> list[float]:
    """They take turns, so that noise falls on all alike."""
    return np.max([[rate(step, 0.05) for step in steps] for _ in range(rounds)], axis=0).tolist()


def compare(plain: Step, others: dict[str, Step], rounds: int) -> None:
    usual, *rates = best_rates([plain, *others.values()], rounds)
    for work, value in zip(others, rates, strict=True):
        report(work, f"{value:,.0f} against {usual:,.0f}: {value / usual:.2f} ×")


def early_positions(name: str, options: dict[str, Any]) -> list[str]:
    """A hundred, each two random moves into a game."""
    game = gymnasium.make(f"quadcade/{name}-v0", **options).unwrapped.game
    players = ["random"] * len(game.seats)
    matches = (quadcade.play_match(game, players, seed=n, max_moves=2) for n in range(100))
    return [match.state.position() for match in matches]


def cloner(size: int) -> Step:
    """Before each step, every game is overwritten by a clone of one in the other half."""
    batch = gymnasium.make_vec("quadcade/Chess-v0", 2 * size, opponent=None)
    batch.reset(seed=1)
    halves = [np.arange(size), np.arange(size, 2 * size)]

    def step() -> int:
        batch.clone(*halves)
        batch.clone(*halves[::-1])
        return 2 * size - np.count_nonzero(batch.step(batch.random_actions())[4]["_score"])

    for _ in range(300):
        step()
    return step


def imitator(name: str, level: str) -> Step:
    """Every action is an expert's."""
    batch = gymnasium.make_vec(f"quadcade/{name}-v0", 256, **OURS[name][0])
    batch.reset(seed=1)

    def step() -> int:
        return 256 - np.count_nonzero(batch.step(batch.expert_actions(level))[4]["_score"])

    for _ in range(50):
        step()
    return step


def one_environment(python: str, name: str) -> float:
    command = [python, "-P", "-c", ONE_ENVIRONMENT, f"quadcade/{name}-v0"]
    return float(subprocess.run(command, capture_output=True, check=True).stdout)


def main() -> None:
    flags = parser(__doc__)
    flags.add_argument("--released", help="a Python that has an earlier Quadcade")
    given = flags.parse_args()
    rounds = 15 if given.full else 4
    for name, (options, (size, *_)) in OURS.items():
        features = {
            "starts": early_positions(name, options),
            "records": True,
            "render_mode": "rgb_array",
        }
        others = {
            f"{name} with {key}": stepper(name, size, **options, **{key: value})
            for key, value in features.items()
        }
        if name == "Chess":
            others["Chess, a clone and a step"] = cloner(size // 2)
            others["Chess against random"] = stepper(name, size, opponent="random")
            others["Chess against easy"] = stepper(name, 8, opponent="easy")
        compare(stepper(name, size, **options), others, rounds)
    opponents = (None, "random", "easy")
    rates = best_rates([stepper("SnakeDuel", 512, opponent=each) for each in opponents], rounds)
    for opponent, value in zip(opponents, rates, strict=True):
        work = (
            f"The duel against {opponent}" if opponent else "The duel in self-play, a seat a step"
        )
        report(work, f"{value:,.0f} steps/s")
    for name in ("2048", "Snake"):
        (value,) = best_rates([imitator(name, "medium")], rounds)
        report(f"{name}, following the expert medium", f"{value:,.0f} steps/s")
    for name in OURS:
        now = one_environment(sys.executable, name)
        then = f", {now / one_environment(given.released, name):.1f} ×" if given.released else ""
        report(f"{name} from gymnasium.make", f"{now:,.0f} steps/s{then}")


if __name__ == "__main__":
    main()
