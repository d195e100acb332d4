"""What the 2048 bots dislike about a board, as numbers."""

from typing import NamedTuple


class Weights(NamedTuple):
    """The cost of each fault in a row or column, for a tile of 256.

    For other tiles, a cost follows the tile's rank raised to the `_power` beside it. The values
    come from self-play, by `benchmarks/twenty48_tuning.py`.
    """

    edge_zigzag: float = 2220
    """Tiles rise and then fall, or fall and then rise, along a side of the board."""
    inner_zigzag: float = 3010
    zigzag_power: float = 2.38
    edge_step: float = 278
    """Neighbours differ."""
    inner_step: float = 285
    step_power: float = 1.66
    corner_tile: float = 619
    """A tile is there at all, by its place."""
    edge_tile: float = 530
    inner_tile: float = 610
    tile_power: float = 3
    any_tile: float = 96.5
    """A cell is taken, by however small a tile."""
    pair: float = 282
    """A bonus, for neighbours that can merge."""
    pair_power: float = 0.546
    ladder: float = 31.5
    """A bonus, for a tile beside its double."""
    ladder_power: float = 1.65
    loss: float = 30300
    """The game ends."""
