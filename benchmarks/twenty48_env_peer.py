"""Times pgx's 2048 for `twenty48_env.py`, which gives the seconds and the batch sizes."""

import os
import sys
import time


def main(seconds: float, sizes: list[int]) -> None:
    if hasattr(os, "sched_setaffinity"):  # JAX uses every core that it finds when it is imported
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    import jax
    import pgx
    from pgx.experimental import auto_reset

    env = pgx.make("2048")
    step = jax.vmap(auto_reset(env.step, env.init))

    @jax.jit
    def advance(key: jax.Array, state: pgx.State) -> tuple[jax.Array, pgx.State]:
        key, choice, luck = jax.random.split(key, 3)
        mask = state.legal_action_mask
        actions = (jax.random.uniform(choice, mask.shape) + mask).argmax(axis=1)
        return key, step(state, actions, jax.random.split(luck, len(mask)))

    for size in sizes:
        key = jax.random.PRNGKey(1)
        first = jax.jit(jax.vmap(env.init))(jax.random.split(key, size))
        carried, best = jax.block_until_ready(advance(*advance(key, first))), 0.0
        for _ in range(3):
            steps, began = 0, time.process_time()
            while (spent := time.process_time() - began) < seconds:
                carried = jax.block_until_ready(advance(*carried))
                steps += size
            best = max(best, steps / spent)
        print(size, best)


if __name__ == "__main__":
    main(float(sys.argv[1]), [int(size) for size in sys.argv[2:]])
