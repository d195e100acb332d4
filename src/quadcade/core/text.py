"""Text from outside: reading it however it was saved, and making it safe to show."""

import codecs


def decode(content: bytes) -> str:
    """From UTF-8 or UTF-16 with a byte order mark, UTF-8 without one, or else Latin-1."""
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return content.decode("utf-16", errors="replace")
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError:
        return content.decode("latin-1")


def printable(text: str) -> str:
    """One line, with nothing left in it that a terminal would obey."""
    if text.isprintable():
        return text
    return "".join(each if each.isprintable() else " " if each.isspace() else "?" for each in text)


def printable_lines(text: str) -> str:
    return "\n".join(printable(line.expandtabs(4)) for line in text.splitlines())
