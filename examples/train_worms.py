"""Learns to fight in Worms from target practice, with NumPy alone, in a few minutes.

    pip install ".[train]" matplotlib
    python examples/train_worms.py

The policy sees only the observation, and never tries a shot out. It learns two things:

1. To aim, in hindsight. Wherever a rocket lands, it was a perfect shot at that place. So random
   shots are examples of the launch that reaches a place in a given time, and a line is fitted.
2. To choose. Each pair of an enemy and a flight time is a shot that it can now make. A small
   network learns the reward of each from what is in sight, and the policy takes the best.
"""

import argparse
import itertools
import time
from pathlib import Path
from typing import Any

import gymnasium
import matplotlib.pyplot as plt
import numpy as np
from numpy.typing import NDArray
from rich.progress import track

import quadcade
import quadcade.envs
from quadcade.envs.worms import KINDS
from quadcade.games.worms import HEIGHT, WIDTH

Array = NDArray[Any]

GAMES_AT_ONCE = 128
ROCKET = KINDS.index("rocket")
FLIGHT_TIMES = np.array([0.4, 0.8, 1.2, 1.7, 2.2, 2.8, 3.4, 4.0, 4.6, 5.2, 5.8])
FEATURES = 24  # the numbers that describe a shot to the network
EXPLORATION = 0.25  # the share of shots in practice that are chosen at random
STEPS_A_ROUND = 20


class Sight:
    """The parts of a stack of observations, which docs/worms-battle.md lays out."""

    def __init__(self, seen: Array) -> None:
        self.wind, self.is_ready = seen[:, 0], seen[:, 4] == 1
        self.worms = seen[:, 16:72].reshape(-1, 8, 7)  # ours first, from the active one
        self.offsets = self.worms[:, :, 5:] * (WIDTH, HEIGHT)
        self.land = seen[:, 168:2216].reshape(-1, 32, 64)
        self.rays = seen[:, 2216:-4].reshape(-1, 8, 24)
        self.shot = seen[:, -4:] * (1, WIDTH, HEIGHT, 10)  # whether it burst, where, and when


def rockets(sight: Sight, launches: Array) -> Array:
    """The actions that fire with these velocities, in per cent, or else end the turn."""
    actions = np.zeros((len(launches), 6), np.int64)
    actions[:, 0] = ROCKET
    actions[:, 1] = np.degrees(np.arctan2(launches[:, 1], launches[:, 0])).round() % 360
    actions[:, 2] = np.hypot(*launches.T).round().clip(1, 100)
    return actions * sight.is_ready[:, None]


def aim_terms(offsets: Array, wind: Array, seconds: Array) -> Array:
    """The terms of the fit: both offsets, the wind and 1, each divided and multiplied by time."""
    things = np.broadcast_arrays(offsets[..., 0], offsets[..., 1], wind, 1.0, seconds)[:4]
    return np.stack([thing * seconds**power for thing in things for power in (-1, 1)], axis=-1)


def learn_to_aim(batch: Any, rng: np.random.Generator) -> Array:
    """Fires at random, and gives the matrix that turns `aim_terms` into a launch."""
    sight, terms, launches = Sight(batch.reset(seed=0)[0]), [], []
    for _ in range(30):
        actions = rockets(sight, rng.uniform((-70, 0), (70, 90), (GAMES_AT_ONCE, 2)))
        before, sight = sight, Sight(batch.step(actions)[0])
        flew = before.is_ready & (sight.shot[:, 3] > 1) & ~sight.is_ready
        angles, powers = np.radians(actions[flew, 1]), actions[flew, 2]
        terms.append(aim_terms(sight.shot[flew, 1:3], before.wind[flew], sight.shot[flew, 3]))
        launches.append(np.stack([powers * np.cos(angles), powers * np.sin(angles)], axis=1))
    return np.linalg.lstsq(np.concatenate(terms), np.concatenate(launches))[0]


class Network:
    """Two hidden layers, fitted by Adam to the least squared error."""

    def __init__(self, inputs: int, rng: np.random.Generator) -> None:
        sizes = list(itertools.pairwise([inputs, 64, 64, 1]))
        self.layers = [(rng.normal(size=(a + 1, b)) * a**-0.5).astype("f") for a, b in sizes]
        self._moments = [np.zeros((2, *layer.shape), "f") for layer in self.layers]

    def run(self, inputs: Array) -> list[Array]:
        """The inputs, and the outputs of each layer. A layer's last row is its bias."""
        values = [inputs]
        for layer in self.layers:
            output = values[-1] @ layer[:-1] + layer[-1]
            values.append(output if layer is self.layers[-1] else np.maximum(output, 0))
        return values

    def learn(self, inputs: Array, targets: Array, rate: float) -> None:
        *values, output = self.run(inputs)
        error = (output - targets[:, None]) / len(targets)
        for layer, value, (mean, square) in reversed(
            list(zip(self.layers, values, self._moments, strict=True))
        ):
            gradient = np.vstack([value.T @ error, error.sum(axis=0)])
            error = error @ layer[:-1].T * (value > 0)
            mean += 0.1 * (gradient - mean)
            square += 0.01 * (gradient**2 - square)
            layer -= rate * mean / (np.sqrt(square) + 1e-8)


class Policy:
    """Aims at each enemy in several arcs, and fires the shot that its network values most."""

    def __init__(self, aim: Array, rng: np.random.Generator) -> None:
        self.aim = aim
        self.network = Network(FEATURES, rng)

    def shots(self, sight: Sight) -> tuple[Array, Array, Array]:
        """For each game, enemy and flight time: the launch, its features, and if it can be made."""
        games, enemies = np.ogrid[: len(sight.wind), 4:8]
        games, enemies = games[..., None], enemies[..., None]
        offsets, wind = sight.offsets[games, enemies], sight.wind[games]
        launches = aim_terms(offsets, wind, FLIGHT_TIMES) @ self.aim
        # An arc comes down much as it would go up from the other end.
        returns = aim_terms(-offsets, wind, FLIGHT_TIMES) @ self.aim
        power = np.linalg.norm(launches, axis=-1)
        # First the shot itself, and the enemy's place and health.
        features = [power / 100, launches[..., 1] / power, FLIGHT_TIMES / 5, abs(wind)]
        features += [abs(offsets[..., 0]) / 20, offsets[..., 1] / 10]
        features += [sight.worms[games, enemies, 1], sight.worms[games, enemies, 4]]
        for worm, way in ((0, launches), (enemies, returns)):  # how open each end of the arc is
            ray = np.degrees(np.arctan2(way[..., 1], way[..., 0])) / 15
            near = [np.floor(ray), np.ceil(ray), ray.round() - 1, ray.round() + 1]
            features += [sight.rays[games, worm, each.astype(int) % 24] for each in near]
        # How many friends, and how many other enemies, stand near the target.
        gaps = np.linalg.norm(sight.offsets[:, 4:, None] - sight.offsets[:, None], axis=-1)
        crowd = np.exp(-gaps / 2) * sight.worms[:, None, :, 0]
        features += [crowd[..., :4].sum(-1, keepdims=True), crowd[..., 4:].sum(-1, keepdims=True)]
        skyline = ((sight.land > 0.1) * np.linspace(0, 1, 32, dtype="f")[:, None]).max(axis=1)
        for share in np.linspace(0, 1, 8)[1:-1]:  # the land between, above the straight line
            x, y = np.moveaxis(
                sight.worms[games, 0, 3:5] + share * sight.worms[games, enemies, 5:], -1, 0
            )
            features.append(3 * (skyline[games, (64 * x).astype(int).clip(0, 63)] - y))
        is_possible = (power <= 100) & (sight.worms[games, enemies, 0] > 0)
        stacked = np.stack(np.broadcast_arrays(*features), axis=-1, dtype="f")
        return tuple(
            each.reshape(len(games), -1, *each.shape[3:])
            for each in (launches, stacked, is_possible)
        )

    def act(self, seen: Array, noise: Array | float = 0.0) -> tuple[Array, Array]:
        """The actions, and the features of the shots that they are."""
        sight = Sight(seen)
        launches, features, is_possible = self.shots(sight)
        worth = self.network.run(features.reshape(-1, FEATURES))[-1].reshape(is_possible.shape)
        best = np.arange(len(seen)), np.where(is_possible, worth + noise, -np.inf).argmax(axis=1)
        return rockets(sight, launches[best]) * is_possible[best][:, None], features[best]


def learn_to_choose(
    policy: Policy, batch: Any, rounds: int, rng: np.random.Generator
) -> list[float]:
    """Each round practises, and then learns from all shots so far. Gives the rounds' rewards."""
    seen, shots, rewards, means = batch.reset(seed=1000)[0], [], [], []
    for number in track(range(rounds), "Practising"):
        for _ in range(STEPS_A_ROUND):
            is_exploring = rng.random((GAMES_AT_ONCE, 1)) < EXPLORATION
            noise = is_exploring * rng.normal(size=(GAMES_AT_ONCE, 4 * len(FLIGHT_TIMES)))
            actions, features = policy.act(seen, noise)
            seen, reward, *_ = batch.step(actions)
            fired = actions[:, 0] == ROCKET
            shots.append(features[fired])
            rewards.append(reward[fired].clip(-1, 1))
        means.append(float(np.concatenate(rewards[-STEPS_A_ROUND:]).mean()))
        inputs, targets = np.concatenate(shots), np.concatenate(rewards)
        for rows in rng.integers(len(targets), size=(125, 256)):
            policy.network.learn(inputs[rows], targets[rows], 0.002 * (1 - number / rounds))
    return means


def main() -> None:
    flags = argparse.ArgumentParser(description="Learns Worms from target practice.")
    flags.add_argument("--rounds", type=int, default=50, help="rounds of practice")
    flags.add_argument("--tests", type=int, default=100, help="games to play against `easy`")
    flags.add_argument("--plot", type=Path, default=Path("worms.png"), help="the picture to save")
    given = flags.parse_args()
    rng = np.random.default_rng(0)
    batch = gymnasium.make_vec(
        "quadcade/WormsPractice-v1", GAMES_AT_ONCE, autoreset_mode="SameStep"
    )
    policy = Policy(learn_to_aim(batch, rng), rng)
    means = learn_to_choose(policy, batch, given.rounds, rng)
    print(f"Learnt in {time.process_time():.0f} s of processor time.")
    plt.plot(range(1, len(means) + 1), means)
    plt.gca().set(xlabel="round of practice", ylabel="mean reward of a shot", title="Worms")
    plt.savefig(given.plot, bbox_inches="tight")
    print(f"The plot is in {given.plot}. Now it plays `easy`.")
    bot = quadcade.envs.as_bot(lambda seen, mask: policy.act(seen[None])[0][0], "quadcade/Worms-v1")
    game = gymnasium.make("quadcade/Worms-v1").unwrapped.game
    print(quadcade.evaluate(bot, game, "easy", games=given.tests, seed=1_000_000))


if __name__ == "__main__":
    main()
