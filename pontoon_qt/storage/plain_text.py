"""Bytes as editors save them, turned into text."""

import codecs
import re

from pontoon_qt.model.errors import PontoonError

MAX_BYTES = 1024 * 1024


class NotTextError(PontoonError, ValueError):
    """Bytes that nobody typed."""


def decode(data: bytes) -> str:
    """UTF-16 with a byte-order mark, else UTF-8, else Windows-1252. Every line end becomes a line feed."""
    if len(data) > MAX_BYTES:
        raise NotTextError("The file is too big: over 1 MB")
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = data.decode("utf-16", "replace")
    else:
        data = data.removeprefix(codecs.BOM_UTF8)
        try:
            text = data.decode("utf-8")
        except UnicodeDecodeError:
            text = data.decode("cp1252", "replace")
    if re.search(r"[\x00-\x08\x0e-\x19]", text):
        raise NotTextError("This is a binary file, not text. Save it as plain text (UTF-8)")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def quoted(text: str) -> str:
    """Someone's text, short and safe enough to put in a message."""
    text = " ".join(text.split())
    shown = "".join(character if character.isprintable() else "?" for character in text[:80])
    return f'"{shown}..."' if len(text) > 80 else f'"{shown}"'
