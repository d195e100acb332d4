"""The Stable-Baselines3 adapter beside `gymnasium.make_vec`. It needs `stable-baselines3`."""

import importlib.util
from functools import partial

import quadcade.envs
from benchmarks.batches import BATCHES, make, step
from benchmarks.measure import best_seconds, parser, report

SIZES = {"2048": 4096, "Snake": 2048, "Chess": 128, "Worms": 16}
STEPS = 200


def main() -> None:
    repeats = 40 if parser(__doc__).parse_args().full else 7
    if not importlib.util.find_spec("stable_baselines3"):
        print("Skipped: pip install stable-baselines3")
        return
    for name, count in SIZES.items():
        adapter = quadcade.envs.sb3_vec_env(f"quadcade/{name}-v0", count, **BATCHES[name][0])
        adapter.seed(1)
        adapter.reset()
        jobs = [partial(step, env, STEPS) for env in (make(name, count), adapter)]
        plain, adapted = best_seconds(*jobs, repeats=repeats)
        rates = f"{STEPS * count / plain:,.0f} and {STEPS * count / adapted:,.0f} steps/s"
        report(f"{name}, {count:,} games: the adapter", f"{rates}: {plain / adapted:.2f} ×")


if __name__ == "__main__":
    main()
