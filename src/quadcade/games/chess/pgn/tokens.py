"""The words of a PGN file, in whatever way people's programs spell them."""

import functools
import re

from quadcade.games.chess.rules.notation import NULL_MOVES

RESULTS = {
    **{result: result for result in ("1-0", "0-1", "1/2-1/2", "*")},
    "1:0": "1-0",
    "0:1": "0-1",
    **dict.fromkeys(("1/2", "1/2:1/2", "½", "½-½", "½:½", "0.5-0.5"), "1/2-1/2"),
}

GLYPHS = {
    sign: number
    for number, signs in {
        1: "!",
        2: "?",
        3: "!! ‼",
        4: "?? ⁇",
        5: "!? ⁉",
        6: "?! ⁈",
        7: "□",
        10: "=",
        13: "∞ ~",
        14: "+= +/= ⩲",
        15: "=+ =/+ ⩱",
        16: "+/- ±",
        17: "-/+ ∓",
        18: "+- +--",
        19: "-+ --+",
        22: "⨀",
        32: "⟳",
        36: "↑",
        40: "→",
        44: "=/∞ =∞",
        132: "⇆",
        140: "∆",
        142: "⌓",
        145: "RR",
        146: "N TN",
        201: "D",
    }.items()
    for sign in signs.split()
}
"""The numeric annotation glyph that each sign stands for."""

PASSES = NULL_MOVES | {"<>"}
"""How programs write a null move."""
PASS_SIGNS = "|".join(sorted(each for each in PASSES if not each.isalnum()))
"""A pattern for those that could be taken for stray signs."""

TOKEN = re.compile(
    r"""
    (?: \s | \d++ \s? \.(?!5-0) | [.,…] )*+                  # spaces and move numbers say nothing
    (   \{ [^}]*+ \}?                                        # a comment, or its first line
    |   ; .*
    |   \[ \s*+ \w++ \s*+ " (?: (?: [^"\\] | \\. )*+ | .*? ) " \s*+ \]    # a tag
    |   \[ [%\#] [^\]]*+ \]?
    |   \[ .*                                                # a damaged tag
    |   \$ \d++
    |   [!?]{1,2}
    |   \(e\.p\.\) | e\.p\.?
    |   [a-h][x:]?[a-h][36] (?=e\.?p)
    |   0\.5-0\.5 | <> | @@@@
    |   [♔-♟\w] (?: [\w@:/×–—-] | =\w | \([QRBN]\) )*+ (?: \+(?![-=/]) | \# )*+    # a word
    |   [-+=/∞–—]++
    |   \S
    |   $
    )
    """,
    re.VERBOSE,
)
"""Finds each token of a line. No part of it backtracks far, so time is linear in the line."""

MOVE_NUMBER = re.compile(r"(\d{1,9})\s?([.…][\s.…]*+)$")

PLAIN_TAG = re.compile(r'\[(\w++) "([^"\\]*+)"\]\s*+')
TAG_NAMES = {
    name.lower(): name
    for name in ("Event", "Site", "Date", "Round", "White", "Black", "Result", "FEN", "Variant")
}
"""The tags that are known in any letter case."""

_NOISE = re.compile(rf"(?!00+$)\d+|e\.p\.?|ep|\(e\.p\.\)|(?!(?:{PASS_SIGNS})$)\W*")
_TAG = re.compile(r"\[\s*+(\w++)\s*+(.*)\]")
_ODD_NAME = re.compile(
    r"""\[\s*+(\w++\s*+[^\s"'“„\]][^"“„\]]{0,40}+)(?=["“„][^"“„”]*+["”“]\s*+\])"""
)
_ESCAPE = re.compile(r'\\([\\"])')
_ESCAPED_VALUE = re.compile(r'(?:[^"\\]|\\.)*+')
_PLAIN_SIGNS = str.maketrans("♔♕♖♗♘♚♛♜♝♞–—×", "KQRBNKQRBN--x", "♙♟()")


@functools.lru_cache(maxsize=256)
def usual_name(name: str) -> str:
    """A tag's name in its standard letter case, if it is one that we act on."""
    return TAG_NAMES.get(name.lower(), name)


def read_tag(token: str) -> tuple[str, str] | None:
    """The name and value of a tag, even one whose quotes are unescaped, curly or missing.

    A name with spaces or signs in it gets `_` for them, so that it cannot be taken for another.
    """
    if odd := _ODD_NAME.match(token):
        name = re.sub(r"\W+", "_", odd[1].rstrip())
        token = f"[{name} {token[odd.end() :]}"
    found = _TAG.match(token)
    if found is None:
        return None
    name, value = found[1], found[2].rstrip()
    if len(value) >= 2 and value[0] in "\"'“„" and value[-1] in "\"'”“":
        value = value[1:-1]
    if "\\" in value and _ESCAPED_VALUE.fullmatch(value):
        value = _ESCAPE.sub(r"\1", value)
    return name, value


def result_named(text: str) -> str | None:
    """The standard spelling of a result, if this is one."""
    return RESULTS.get(text) or RESULTS.get(plain("".join(text.split())).replace(",", "."))


def plain(word: str) -> str:
    """The word without the figurines and dashes of printed chess."""
    return word.translate(_PLAIN_SIGNS)


def is_noise(word: str) -> bool:
    """Whether a word says nothing: a move number without its dot, `e.p.` or a stray sign."""
    return _NOISE.fullmatch(word) is not None
