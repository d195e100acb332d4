"""Reads PGN line by line: finds where each game begins and ends, and what each token is."""

import re

from quadcade.core.errors import quoted
from quadcade.games.chess.pgn import tokens
from quadcade.games.chess.pgn.builder import Builder
from quadcade.games.chess.pgn.game import Game
from quadcade.games.chess.pgn.line import LARGEST_GLYPH
from quadcade.games.chess.pgn.runs import play_run
from quadcade.games.chess.pgn.source import LONGEST_LINE
from quadcade.games.chess.pgn.tokens import GLYPHS, RESULTS, TOKEN

LONGEST_GAME = 8_000_000

_FIRST_TAG = re.compile(r'\s*+\[Event\s++"')
_SIGNS = re.compile(rf"(?!{tokens.PASS_SIGNS}|[(){{;\[*$])\W+")
_FIRST_MOVE = re.compile(r"\s*+1\s?\.(?!\s*+\.)")
_MOVETEXT = re.compile(r"\s*+(?:[\[{;(*$½\d]|\S{0,4}[a-h][1-8]|O-O|--|Z0|$)", re.IGNORECASE)
_OPENING = re.compile(
    r"""\s*+ (?: [{;] | \[\s*+\w++\s*+["'“„] | \[\w++\s[^\]]*+\]\s*+$ | \*\s*+$
    | \[\w[^"\]]*+"[^\]]*+\]\s*+$
    | \([(\s]*+\{ | [(\s]*+ (?: \$\d++\s*+ )*+
      (?: (?: \d++ [\s.]*+ )? [N♘]? (?:[a-h][12][-x]?)? [a-h][1-8] \b
      | \d++ [\s.]++ (?: \S{0,4}[a-h][1-8] | O-O | -- ) ) )""",
    re.VERBOSE | re.IGNORECASE,
)
"""How a game can begin. Other lines between games are titles, mail headers and the like."""


def read_movetext(number: int, tags: dict[str, str], text: str, first_line: int) -> Game:
    """A game whose tags have been read, from the text of its moves."""
    reader = Reader(number)
    builder, place = reader.builder, 0
    builder.game.tags, builder.line_number = tags, first_line
    builder.begin_movetext()
    if builder.board is not None:
        place = play_run(builder.board, text, 0, builder.game.moves, builder.game.comments)
    if text[place:].strip() != tags["Result"]:
        lines = text[place:].split("\n")
        for line_number, line in enumerate(lines, first_line + text.count("\n", 0, place)):
            builder.line_number = line_number
            if line:
                reader.read_text(line)
    return builder.finish()


class Reader:
    """Is given lines, and leaves each game in `finished`, with its number."""

    def __init__(self, number: int = 1) -> None:
        self.builder = Builder(number)
        self.finished: list[tuple[int, Game]] = []
        self.size = 0
        self.has_result = False
        self.after_blank = False
        self.open_comment: list[str] | None = None
        self._held: list[str] = []
        """An odd result such as `0-0`, and any comments after it. If more follows, it is a move."""

    @property
    def in_comment(self) -> bool:
        return self.open_comment is not None

    @property
    def is_between_games(self) -> bool:
        """Whether a tag would begin a game that has nothing in it yet, not even a comment."""
        is_empty = not (self._has_begun or self.builder.game.comments)
        return self.open_comment is None and (self.has_result or is_empty)

    def end_game(self) -> None:
        """Finishes the game that is being read, if there is one."""
        self._close_comment_by_force()
        if self._has_begun:
            self._next_game()

    def skip_game(self) -> int:
        """Counts a game that is read elsewhere, and gives its number."""
        self.size = 0
        self.builder.number += 1
        return self.builder.number - 1

    @property
    def _has_begun(self) -> bool:
        builder = self.builder
        return bool(builder.has_movetext or builder.game.tags or builder.game.errors)

    def read_line(self, number: int, line: str | None) -> None:
        if line is None:
            self.builder.line_number = number
            self.builder.fail(f"a line is longer than {LONGEST_LINE:,} characters")
            self.size = max(self.size, LONGEST_GAME + 1)
            return
        if not line.isascii():
            line = line.replace("\ufeff", "")
        if not line or line.isspace():
            self.after_blank = True
            return
        if (self.after_blank or self.size > LONGEST_GAME) and self._begins_next_game(line):
            self._next_game()
        self.builder.line_number = number
        if self.size <= LONGEST_GAME < self.size + len(line):
            self.builder.fail(f"a game is longer than {LONGEST_GAME:,} characters")
        self.size += len(line)
        if self.size <= LONGEST_GAME:
            self.read_text(line)
        self.after_blank = False

    def _begins_next_game(self, line: str) -> bool:
        """Whether a game begins here although the last one has not ended properly."""
        if self.size > LONGEST_GAME:
            return bool(_FIRST_TAG.match(line))
        if self.open_comment is not None:
            return bool(_FIRST_TAG.match(line))
        builder = self.builder
        return (
            len(builder.game.moves) > 1
            and not builder.in_variation
            and bool(_FIRST_MOVE.match(line))
        )

    def read_text(self, line: str) -> None:
        if self.open_comment is not None:
            text, closed, line = line.partition("}")
            self.open_comment.append(text)
            if closed:
                self.builder.comment(" ".join(self.open_comment))
                self.open_comment = None
        elif line[0] == "%":
            return
        elif line[0] == "[" and not self.builder.has_movetext:
            if found := tokens.PLAIN_TAG.fullmatch(line):
                self._add_tag(found[1], found[2])
                return
        elif self.has_result or not self._has_begun:
            if not _OPENING.match(line):
                return
            if self.has_result and (self.after_blank or line.lstrip()[0] not in "{;"):
                self._next_game()
        self._read_tokens(line)

    def _read_tokens(self, line: str) -> None:
        place = 0
        while place < len(line):
            builder = self.builder
            if (
                builder.board is not None
                and builder.is_playing
                and not (self.has_result or self._held)
            ):
                place = play_run(
                    builder.board, line, place, builder.line.moves, builder.line.comments
                )
            elif self._is_among_tags(place) and not _MOVETEXT.match(line, place):
                self._read_tag(line[place:])  # stray text is reported, and the game stays whole
                return
            if place < len(line) and (found := TOKEN.match(line, place)):
                place = found.end()
                self._read_number(line[found.start() : found.start(1)], found[1])
                if found[1]:
                    self._read_token(found[1])

    def _read_number(self, before: str, token: str) -> None:
        """Passes on a move number that stands before a token."""
        found = tokens.MOVE_NUMBER.search(before[-40:])
        if found is None or self.has_result:
            return
        if not self.builder.has_movetext and token[:1] not in ("", "[", "{", ";"):
            self.builder.begin_movetext()
        self._release_held()
        # A sign where White's move should be stands for it, just as the dots of `12...` do.
        is_gap = token.startswith("?") or (token not in GLYPHS and _SIGNS.fullmatch(token))
        self.builder.move_number(int(found[1]), found[2].strip() != "." or bool(is_gap))

    def _is_among_tags(self, place: int) -> bool:
        builder = self.builder
        is_set_apart = self.after_blank and place == 0
        return bool(builder.game.tags) and not builder.has_movetext and not is_set_apart

    def _read_token(self, token: str) -> None:
        if token[0] == "{" and not token.endswith("}"):
            self.open_comment = [token[1:]]
        elif self._held and token[0] in "{;":
            self._held.append(token)
        elif token[0] == "{":
            self.builder.comment(token[1:-1])
        elif token[0] == ";":
            self.builder.comment(token[1:])
        elif token.startswith(("[%", "[#")):
            self.builder.comment(token)
        elif token[0] == "[":
            self._read_tag(token)
        elif not self.has_result:
            self._read_movetext(token)
        elif _OPENING.match(token) and token != "*":
            self._next_game()
            self._read_movetext(token)

    def _read_movetext(self, token: str) -> None:
        builder = self.builder
        if not builder.has_movetext:
            builder.begin_movetext()
        self._release_held()
        if token not in RESULTS and token == builder.game.tags.get("Result"):
            self._held = [token]
        else:
            self._read_word(token)

    def _release_held(self, is_result: bool = False) -> None:
        held, self._held = self._held, []
        if held and not is_result:
            self._read_word(held[0])
        for comment in held[1:]:
            self._read_token(comment)

    def _read_word(self, token: str) -> None:
        builder = self.builder
        word = token if token.isascii() else tokens.plain(token)
        if token == "(":
            builder.open_variation()
        elif token == ")":
            builder.close_variation()
        elif word in RESULTS:
            if not builder.in_variation:
                builder.end_with(RESULTS[word])
                self.has_result = True
        elif word in GLYPHS:
            builder.glyph(GLYPHS[word])
        elif word[:1] == "$" and word[1:].isdecimal():
            if len(word) <= 4 and int(word[1:]) <= LARGEST_GLYPH:
                builder.glyph(int(word[1:]))
            else:
                builder.fail(f"{quoted(word)} is not a glyph; they end at ${LARGEST_GLYPH}")
        elif not tokens.is_noise(word):
            builder.play(word)

    def _read_tag(self, token: str) -> None:
        tag = tokens.read_tag(token)
        if self.builder.has_movetext and (tag or self.has_result or self.after_blank):
            self._next_game()
        if tag:
            self._add_tag(*tag)
        else:
            self.builder.fail(f'{quoted(token.strip())} is not a tag, such as [Round "1"]')

    def _add_tag(self, name: str, value: str) -> None:
        name = tokens.usual_name(name)
        if name in self.builder.game.tags and (self.after_blank or name == "Event"):
            self._next_game()
        self.builder.game.tags[name] = (name == "Result" and tokens.result_named(value)) or value

    def _next_game(self) -> None:
        self._close_comment_by_force()
        self._release_held(is_result=True)
        last = self.builder
        self.finished.append((last.number, last.finish()))
        self.builder = Builder(last.number + 1)
        self.builder.line_number = last.line_number
        self.size, self.has_result = 0, False

    def _close_comment_by_force(self) -> None:
        if self.open_comment is not None:
            self.builder.fail("a comment is never closed")
            self.builder.comment(" ".join(self.open_comment))
            self.open_comment = None
