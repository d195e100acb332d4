"""Reads and writes a network's weights.

The first line is `Quadcade network 1`, where 1 is the format's version. The rest is 16-bit signed
numbers, low byte first: the count of terms, the count of neurons, each term's middlegame and
endgame weight, and then the `rows` and the `outputs` of `Network`.
"""

import functools
import struct
from collections.abc import Sequence
from importlib.resources import files
from importlib.resources.abc import Traversable
from itertools import chain

from quadcade.games.chess.bots.evaluation import TUNED
from quadcade.games.chess.bots.network import Network
from quadcade.games.chess.bots.sizes import INPUTS, PHASES

TITLE, VERSION = b"Quadcade network", 1
SHIPPED = files("quadcade.games.chess.bots") / "network.nnue"


@functools.cache
def shipped_network() -> Network:
    return read_network(SHIPPED)


def read_network(path: Traversable) -> Network:
    """Raises `ValueError` for a file that is not a whole network."""
    heading, _, body = path.read_bytes().partition(b"\n")
    title, _, version = heading.rpartition(b" ")
    if title != TITLE or not version.isdigit():
        raise ValueError(f"{path.name} is not a network")
    if int(version) != VERSION:
        raise ValueError(f"{path.name} is a network of format {int(version)}; update Quadcade")
    numbers = struct.unpack_from(f"<{len(body) // 2}h", body)
    terms, neurons = (*numbers, 0, 0)[:2]
    rows_at = 2 + 2 * terms
    outputs_at = rows_at + (INPUTS + 1) * neurons
    if terms != len(TUNED) or len(body) != 2 * (outputs_at + 2 * PHASES * neurons):
        raise ValueError(f"{path.name} is cut short or damaged")
    pairs = list(zip(numbers[2:rows_at:2], numbers[3:rows_at:2], strict=True))
    return Network(pairs, numbers[rows_at:outputs_at], numbers[outputs_at:])


def network_bytes(
    terms: Sequence[tuple[int, int]], rows: Sequence[int], outputs: Sequence[int]
) -> bytes:
    """The file for the arguments of a `Network`."""
    numbers = [len(terms), len(rows) // (INPUTS + 1), *chain(*terms), *rows, *outputs]
    return b"%s %d\n" % (TITLE, VERSION) + struct.pack(f"<{len(numbers)}h", *numbers)
