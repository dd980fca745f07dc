"""The two doors that every sentence goes through, and where a translation would be looked up.

A template is a literal, whole sentence or label with named fields. What comes out is never taken apart.
"""

import re
from decimal import Decimal

_DIRECTION_MARKS = re.compile("[\u202a-\u202e\u2066-\u2069]")
# The scripts that are written from the right, and the marks that make any text run that way.
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u200f\u202b\u202e\u2067]")
ISOLATE, END_OF_ISOLATE = "\u2068", "\u2069"


def say(template: str, /, **fields: object) -> str:
    return template.format(
        **{name: isolated(field) if isinstance(field, str) else field for name, field in fields.items()}
    )


def say_count(one: str, many: str, /, count: int | Decimal, **fields: object) -> str:
    """The form that suits `count`, which is a field too."""
    return say(one if count == 1 else many, count=count, **fields)


def quoted(text: str) -> str:
    """Someone's text, short and safe enough to put in a message."""
    text = " ".join(text.split())
    shown = "".join(character if character.isprintable() else "?" for character in text[:80])
    return f'"{shown}..."' if len(text) > 80 else f'"{shown}"'


def without_direction_marks(name: str) -> str:
    """They cannot be seen, and turn round whatever is written after the name."""
    return _DIRECTION_MARKS.sub("", name)


def isolated(text: str) -> str:
    """A name that runs from the right must not turn its sentence round, or draw in the figure that follows it."""
    runs_from_right = not text.isascii() and ISOLATE not in text and _RIGHT_TO_LEFT.search(text)
    return f"{ISOLATE}{text}{END_OF_ISOLATE}" if runs_from_right else text


def padded(text: str, width: int) -> str:
    """A name or title as a column of plain text. The marks round it take no room."""
    return isolated(text) + " " * (width - len(without_direction_marks(text)))
