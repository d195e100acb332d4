"""The weights of the heuristic: what the 2048 bots dislike about a board, as numbers."""

from typing import NamedTuple


class Weights(NamedTuple):
    """The cost of each fault in a row or column, for a tile of 256.

    For other tiles, a cost follows the tile's rank raised to the `_power` beside it. The costs
    come from self-play, by `benchmarks/twenty48_tuning.py`.
    """

    edge_zigzag: float = 2570
    """Tiles rise and then fall, or fall and then rise, along a side of the board."""
    inner_zigzag: float = 4000
    zigzag_power: float = 3.15
    edge_step: float = 112
    """Neighbours differ."""
    inner_step: float = 178
    step_power: float = 0.969
    corner_tile: float = 728
    """A tile is there at all, by its place."""
    edge_tile: float = 485
    inner_tile: float = 746
    tile_power: float = 2.31
    any_tile: float = 26.4
    """A cell is taken, by however small a tile."""
    pair: float = 217
    """A bonus, for neighbours that can merge."""
    pair_power: float = 0.577
    ladder: float = 47
    """A bonus, for a tile beside its double."""
    ladder_power: float = 1.68
    loss: float = 38300
    """The game ends."""
    hope: float = 150
    """The margin of forward pruning, for each step of depth.

    A tilt that looks worse than the best by more than this is not searched. That trades breadth
    for depth, so the tuner, whose depth is fixed, leaves it alone.
    """
