"""Text from outside: reading it however it was saved, and making it safe to show."""

import codecs


def decode(content: bytes) -> str:
    """From UTF-8, UTF-16 with a byte order mark, or else Windows' superset of Latin-1."""
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return content.decode("utf-16", errors="replace")
    content = content.removeprefix(codecs.BOM_UTF8)
    try:
        return content.decode("utf-8")
    except UnicodeDecodeError:
        return content.decode("cp1252", errors="replace")


def storable(text: str) -> str:
    """With `?` for what UTF-8 cannot hold, such as a stray byte in a file's name."""
    return text.encode(errors="replace").decode()


def plural(noun: str, count: int) -> str:
    return noun if count == 1 else f"{noun}s"


def printable(text: str) -> str:
    """One line, with nothing left in it that a terminal would obey."""
    if text.isprintable():
        return text
    return "".join(each if each.isprintable() else " " if each.isspace() else "?" for each in text)


def printable_lines(text: str) -> str:
    return "\n".join(printable(line.expandtabs(4)) for line in text.splitlines())
