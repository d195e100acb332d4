"""The tilt written a second way, slowly and plainly, and boards to try it on."""

from itertools import groupby

from hypothesis import strategies as st


def tilt_by_the_book(rows, side):
    upright, backwards = side in ("north", "south"), side in ("east", "south")
    lines, points = [], 0
    for line in zip(*rows, strict=True) if upright else rows:
        tiles = []
        for value, run in groupby(filter(None, line[::-1] if backwards else line)):
            pairs, odd = divmod(len(list(run)), 2)
            tiles += [2 * value] * pairs + [value] * odd
            points += 2 * value * pairs
        tiles += [0] * (len(line) - len(tiles))
        lines.append(tuple(tiles[::-1] if backwards else tiles))
    return tuple(zip(*lines, strict=True) if upright else lines), points


@st.composite
def boards(draw, sizes=(4, 4, 4, 2, 3, 5, 16)):
    size = draw(st.sampled_from(sizes))
    tiles = [0, 2, 4, 8, draw(st.sampled_from([16, 16384, 32768, 2**70]))]
    dice = draw(st.randoms(use_true_random=True))
    rows = [dice.choices(tiles, k=size) for _ in range(size)]
    rows[0][0] = rows[0][0] or 2
    return rows


def text(rows):
    return "/".join(" ".join(map(str, row)) for row in rows)
