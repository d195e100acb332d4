"""Times jumanji's Snake for `snake_env.py`, at the batch sizes that it gives as arguments.

For each line of input, a number of seconds, it prints the rate of every way to run it.
"""

import json
import os
import sys
import time
from collections.abc import Callable
from typing import Any


def timer(env: Any, size: int) -> Callable[[float], float]:
    import jax

    @jax.jit
    def advance(key: Any, state: Any, step: Any) -> Any:
        key, luck = jax.random.split(key)
        mask = step.observation.action_mask
        actions = (jax.random.uniform(luck, mask.shape) + mask).argmax(axis=1)
        return key, *env.step(state, actions)

    key = jax.random.PRNGKey(1)
    carried = jax.block_until_ready(advance(key, *jax.jit(env.reset)(jax.random.split(key, size))))

    def rate(seconds: float) -> float:
        nonlocal carried
        steps, began = 0, time.process_time()
        while time.process_time() - began < seconds:
            carried = jax.block_until_ready(advance(*carried))
            steps += size
        return steps / (time.process_time() - began)

    return rate


def main(*sizes: str) -> None:
    if hasattr(os, "sched_setaffinity"):  # JAX uses every core that it finds when it is imported
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    from jumanji import wrappers
    from jumanji.environments import Snake

    snake = Snake(num_rows=12, num_cols=12)
    ways = {
        "VmapAutoResetWrapper": wrappers.VmapAutoResetWrapper(snake),
        "AutoResetWrapper": wrappers.VmapWrapper(wrappers.AutoResetWrapper(snake)),
    }
    timers = {
        f"jumanji, {name}, batch {size}": timer(env, int(size))
        for name, env in ways.items()
        for size in sizes
    }
    print("ready", flush=True)
    for line in sys.stdin:
        print(json.dumps({name: rate(float(line)) for name, rate in timers.items()}), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
