"""Times jumanji's Snake for `snake_env.py`, which gives the seconds and the batch sizes."""

import os
import sys
import time
from typing import Any


def rate(env: Any, size: int, seconds: float) -> float:
    import jax

    @jax.jit
    def advance(key: Any, state: Any, step: Any) -> Any:
        key, luck = jax.random.split(key)
        mask = step.observation.action_mask
        actions = (jax.random.uniform(luck, mask.shape) + mask).argmax(axis=1)
        return key, *env.step(state, actions)

    key = jax.random.PRNGKey(1)
    carried = jax.block_until_ready(advance(key, *jax.jit(env.reset)(jax.random.split(key, size))))
    rates = []
    for _ in range(3):
        steps, began = 0, time.process_time()
        while time.process_time() - began < seconds:
            carried = jax.block_until_ready(advance(*carried))
            steps += size
        rates.append(steps / (time.process_time() - began))
    return max(rates)


def main(seconds: str, *sizes: str) -> None:
    if hasattr(os, "sched_setaffinity"):  # JAX uses every core that it finds when it is imported
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    from jumanji import wrappers
    from jumanji.environments import Snake

    snake = Snake(num_rows=12, num_cols=12)
    for name, env in (
        ("VmapAutoResetWrapper", wrappers.VmapAutoResetWrapper(snake)),
        ("AutoResetWrapper", wrappers.VmapWrapper(wrappers.AutoResetWrapper(snake))),
    ):
        for size in sizes:
            print(f"jumanji, {name}, batch {size}", rate(env, int(size), float(seconds)))


if __name__ == "__main__":
    main(*sys.argv[1:])
