"""Checks the move generator against published perft counts.

The short run checks every count of up to a million nodes. `--full` checks all of standard chess,
and Chess960 to depth 4, with every 10th position to depth 5 and every 100th to depth 6.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import quadcade
from benchmarks.measure import parser, report

FILES = ("standard.epd", "en_passant.epd", "double_checks.epd", "chess960.perft")


class Count(NamedTuple):
    rules: str
    number: int
    fen: str
    depth: int
    nodes: int

    def holds(self) -> bool:
        board = quadcade.load("chess", rules=self.rules).new(start=self.fen)
        return board.perft(self.depth) == self.nodes

    def in_full_run(self) -> bool:
        return self.rules == "standard" or self.number % 10 ** max(self.depth - 4, 0) == 0


def read_counts(path: Path) -> Iterator[Count]:
    """Reads `FEN; D1 20; D2 400` lines, or for Chess960 `id`, `epd` and `perft` blocks."""
    number, fen = 0, ""
    for line in path.read_text().replace("\0", "").splitlines():
        word, _, rest = line.partition(" ")
        if word == "id":
            number = int(rest)
        elif word == "epd":
            fen = rest
        elif word == "perft":
            yield Count("chess960", number, fen, *map(int, rest.split()))
        elif ";" in line:
            fen, *counts = line.split(";")
            for count in counts:
                yield Count("standard", 0, fen, *map(int, count.strip(" D").split()))


def main() -> None:
    flags = parser(__doc__).parse_args()
    folder = flags.data / "chess" / "perft"
    if not folder.is_dir():
        report("perft counts", f"skipped: there is no {folder}")
        return
    failures = 0
    for name in FILES:
        counts = [
            count
            for count in read_counts(folder / name)
            if (count.in_full_run() if flags.full else count.nodes <= 1_000_000)
        ]
        wrong = [count for count in counts if not count.holds()]
        nodes = sum(count.nodes for count in counts)
        report(name, f"{len(counts) - len(wrong)} of {len(counts)} counts hold ({nodes:,} nodes)")
        for count in wrong:
            print("  wrong:", count)
        failures += len(wrong)
    raise SystemExit(1 if failures else 0)


if __name__ == "__main__":
    main()
