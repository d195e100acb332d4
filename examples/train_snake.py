"""Trains a Snake player with MaskablePPO, on one core, in a few minutes.

    pip install ".[train]" torch sb3-contrib matplotlib tqdm
    python examples/train_snake.py

It saves the model and a plot of its progress, and gives its score beside `random` and `easy`.
"""

import argparse
from pathlib import Path
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
import torch
from gymnasium import spaces
from numpy.typing import NDArray
from sb3_contrib import MaskablePPO
from stable_baselines3.common.callbacks import BaseCallback
from stable_baselines3.common.vec_env import VecEnvWrapper

import quadcade
import quadcade.envs

GAMES_AT_ONCE = 256
MOVE_LIMIT = 3000
SIGHT = 4
"""How many cells the snake sees in each direction."""


def senses(observations: NDArray[Any]) -> NDArray[np.float32]:
    """What each snake sees from its own head: the obstacles near it, and the way to the apple.

    A network learns this far sooner than the whole board, since a danger looks the same anywhere.
    """
    count, _, _, width = observations.shape
    head, apple = (
        np.divmod(observations[:, n].reshape(count, -1).argmax(1), width) for n in (1, 2)
    )
    blocked = observations[:, 0] > 1  # the tip, which is 1, moves out of the way
    walled = np.pad(blocked, ((0, 0), (SIGHT, SIGHT), (SIGHT, SIGHT)), constant_values=True)
    views = np.lib.stride_tricks.sliding_window_view(walled, (2 * SIGHT + 1,) * 2, axis=(1, 2))
    around = views[np.arange(count), *head].reshape(count, -1)
    offset = np.subtract(apple, head).T
    return np.hstack([around, np.sign(offset), offset / width], dtype=np.float32)


class Senses(VecEnvWrapper):
    """Gives the learner `senses` in place of each observation."""

    def __init__(self, games: Any) -> None:
        super().__init__(games, spaces.Box(-1, 1, ((2 * SIGHT + 1) ** 2 + 4,)))

    def reset(self) -> Any:
        return senses(self.venv.reset())

    def step_wait(self) -> Any:
        observations, rewards, ended, infos = self.venv.step_wait()
        if (indexes := np.flatnonzero(ended)).size:
            lasts = senses(np.stack([infos[index]["terminal_observation"] for index in indexes]))
            for index, last in zip(indexes, lasts, strict=True):
                infos[index]["terminal_observation"] = last
        return senses(observations), rewards, ended, infos


class Progress(BaseCallback):
    """Notes the step at which each game ends, and its apples."""

    def __init__(self) -> None:
        super().__init__()
        self.results: list[tuple[int, float]] = []

    def _on_step(self) -> bool:
        infos, ended = self.locals["infos"], np.flatnonzero(self.locals["dones"])
        self.results += [(self.num_timesteps, infos[index]["score"]) for index in ended]
        return True


def train(steps: int, seed: int, progress: Progress) -> MaskablePPO:
    model = MaskablePPO(
        "MlpPolicy",
        Senses(quadcade.envs.sb3_vec_env("snake", GAMES_AT_ONCE, max_moves=MOVE_LIMIT)),
        learning_rate=lambda left: 2e-3 * left,
        n_steps=32,
        batch_size=1024,
        n_epochs=3,
        gamma=0.98,
        ent_coef=0.005,
        policy_kwargs={"net_arch": [128, 64], "activation_fn": torch.nn.ReLU},
        seed=seed,
        device="cpu",
    )
    return model.learn(steps, callback=progress, progress_bar=True)


def judge(name: str, player: Any, games: int) -> float:
    """Plays real games, on seeds that the training has not seen, and prints the mean score."""
    result = quadcade.evaluate(player, "snake", games=games, seed=1_000_000, max_moves=MOVE_LIMIT)
    print(f"{name:<8} {result}")
    return result.mean


def plot(progress: Progress, yardsticks: dict[str, float], path: Path) -> None:
    steps, apples = np.array(progress.results).T
    totals, edges = np.histogram(steps, 40, weights=apples)
    counts = np.histogram(steps, edges)[0]
    ended = counts > 0
    plt.plot(edges[1:][ended] / 1e6, totals[ended] / counts[ended], label="while training")
    for (name, score), dashes in zip(yardsticks.items(), (":", "--"), strict=True):
        plt.axhline(score, color="grey", linestyle=dashes, label=name)
    plt.gca().set(title="MaskablePPO on Snake", xlabel="million steps", ylabel="apples a game")
    plt.legend()
    plt.savefig(path)


def main() -> None:
    flags = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    flags.add_argument("--steps", type=int, default=4_000_000, help="steps to learn from")
    flags.add_argument("--tests", type=int, default=50, help="games to measure the result in")
    flags.add_argument("--seed", type=int, default=1, help="fixes the luck of the training")
    flags.add_argument("--out", type=Path, default=Path("snake-agent"), help="a folder to save in")
    given = flags.parse_args()
    given.out.mkdir(parents=True, exist_ok=True)
    torch.set_num_threads(1)  # for a network this small, more threads only get in the way

    progress = Progress()
    model = train(given.steps, given.seed, progress)
    model.save(given.out / "model.zip")

    def policy(observation: NDArray[Any], mask: NDArray[Any]) -> int:
        seen = senses(observation[None])[0]
        return int(model.predict(seen, action_masks=mask, deterministic=True)[0])

    print("Apples a game:")
    yardsticks = {level: judge(level, level, given.tests) for level in ("random", "easy")}
    judge("trained", quadcade.envs.as_bot(policy), given.tests)
    plot(progress, yardsticks, given.out / "progress.png")
    print(f"The model and the plot are in {given.out}.")


if __name__ == "__main__":
    main()
