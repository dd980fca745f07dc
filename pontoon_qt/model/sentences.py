"""The doors that every sentence and figure goes through, on its way into the player's language.

A template is a literal, whole sentence or label with named fields. What comes out is never taken apart.
Until a program calls `speak`, everything is English, and so the Python API always is.
"""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from decimal import Decimal
from functools import lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple, ParamSpec, TypeVar

if TYPE_CHECKING:
    from pontoon_qt.model.translation import Translation

_DIRECTION_MARKS = re.compile("[\u202a-\u202e\u2066-\u2069]")
# The scripts that are written from the right, and the marks that make any text run that way.
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u200f\u202b\u202e\u2067]")
_Given = ParamSpec("_Given")
_Said = TypeVar("_Said")
ISOLATE, END_OF_ISOLATE = "\u2068", "\u2069"


class Voice(NamedTuple):
    """A language, and a way to write numbers and dates."""

    translation: "Translation | None" = None
    point: str = "."
    thousands: str = ","
    # For %a, %A, %b and %B: the days from Monday, and the months.
    date_names: tuple[tuple[str, tuple[str, ...]], ...] = ()
    from_the_right: bool = False


ENGLISH = Voice()
_voice = ENGLISH
_for_now: ContextVar[Voice | None] = ContextVar("voice", default=None)


def speak(chosen: Voice) -> None:
    global _voice
    _voice = chosen


def voice() -> Voice:
    return _for_now.get() or _voice


@contextmanager
def speaking(chosen: Voice) -> Iterator[None]:
    """For a while, and on this thread only. What is stored or exported is made while `speaking(ENGLISH)`."""
    before = _for_now.set(chosen)
    try:
        yield
    finally:
        _for_now.reset(before)


def cached_by_voice(function: Callable[_Given, _Said]) -> Callable[_Given, _Said]:
    """For a result with words in it, which a plain cache would keep past a change of language."""
    cached = lru_cache(maxsize=64)(lambda _voice, *given, **named: function(*given, **named))
    return lambda *given, **named: cached(voice(), *given, **named)


def say(template: str, /, **fields: object) -> str:
    return _filled(translated("", template), fields)


def say_as(context: str, template: str, /, **fields: object) -> str:
    """For English that has several meanings, which `context` tells apart."""
    return _filled(translated(context, template), fields)


def say_count(one: str, many: str, /, count: int | Decimal, **fields: object) -> str:
    """The form that suits `count`, which is a field too."""
    return say_count_as("", one, many, count, **fields)


def say_count_as(context: str, one: str, many: str, /, count: int | Decimal, **fields: object) -> str:
    translation = voice().translation
    form = translation.counted(context, one, many, count) if translation else one if count == 1 else many
    return _filled(form, fields | {"count": count})


def translated(context: str, english: str) -> str:
    """For a text that the catalogue has from elsewhere than the code: a form's, or a built-in title."""
    translation = voice().translation
    return translation.text(context, english) if translation and english else english


def figure(value: Any, spec: str = ",") -> str:
    """As `format`, for a number or date that is to be shown. The fields of a template need no such call."""
    now = voice()
    if hasattr(value, "weekday"):
        for code, names in now.date_names:
            spec = spec.replace(code, names[value.weekday() if code in ("%a", "%A") else value.month - 1])
        # One code at a time, as the C library may be unable to encode what stands between them.
        return re.sub("%.", lambda code: format(value, code[0]), spec) if spec else str(value)
    text = format(value, spec)
    if now == ENGLISH or not isinstance(value, int | float | Decimal):
        return text
    text = text.translate({ord("."): now.point, ord(","): now.thousands})
    text = with_its_sign(text)
    return percent(text[:-1]) if text.endswith("%") else text


def with_its_sign(number: str) -> str:
    """Among words that run from the right, -5 would be shown as 5-."""
    return f"\u200e{number}" if voice().from_the_right and number.startswith(("+", "-")) else number


def percent(number: object) -> str:
    """For a number that is in hundredths already."""
    # Translators: Every percentage. Put a no-break space before the sign if your language has one.
    return say("{number}%", number=number)


class _Figure:
    def __init__(self, value: object) -> None:
        self._value = value

    def __format__(self, spec: str) -> str:
        return figure(self._value, spec)


def _filled(template: str, fields: dict[str, object]) -> str:
    if not fields:
        return template.format()
    is_plain = voice() == ENGLISH
    return template.format_map(
        {
            name: isolated(field) if isinstance(field, str) else field if is_plain else _Figure(field)
            for name, field in fields.items()
        }
    )


def quoted(text: str) -> str:
    """Someone's text, short and safe enough to put in a message."""
    text = " ".join(text.split())
    shown = "".join(character if character.isprintable() else "?" for character in text[:80])
    # Translators: What someone typed, or a line of their file, in your language's quotation marks.
    return say('"{text}"', text=f"{shown}..." if len(text) > 80 else shown)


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
