"""Standard streams that cope with any console."""

import argparse
import codecs
import io
import os
import sys
import time
import unicodedata
from typing import TypeAlias

from pontoon_qt.model.sentences import END_OF_ISOLATE, ISOLATE, figure, say
from pontoon_qt.narration.terms import SUIT_SYMBOLS
from pontoon_qt.options import Parser, whole_option

Commands: TypeAlias = "argparse._SubParsersAction[Parser]"

not_negative = whole_option(0)

_PLAIN = {symbol: letter for letter, symbol in SUIT_SYMBOLS.items()}
_PLAIN |= dict.fromkeys("–−·", "-") | dict.fromkeys("“”„«»", '"')
_PLAIN |= dict.fromkeys(("¡", "¿", ISOLATE, END_OF_ISOLATE), "")
_PLAIN |= {"’": "'", "×": "x", "±": "+/-", "★": "*", "°": "o", "ß": "ss", "æ": "ae", "œ": "oe"}


def prepare() -> None:
    """Letters stand in for symbols that the console lacks, and no input is undecodable."""
    codecs.register_error("pontoon-plain", _plain)
    for name, errors in (("stdin", "replace"), ("stdout", "pontoon-plain"), ("stderr", "pontoon-plain")):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, open(os.devnull, "r+"))  # noqa: SIM115, PTH123 (open until exit)
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=errors)


def complain(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


class ProgressLine:
    """Tells of work that takes more than a moment, a tenth at a time."""

    def __init__(self) -> None:
        self._quiet_until = time.monotonic() + 1
        self._told: tuple[str, int] | None = None

    def __call__(self, task: str, done: float) -> None:
        if time.monotonic() > self._quiet_until and self._told != (task, int(done * 10)):
            self._told = (task, int(done * 10))
            complain(f"{task} {figure(done, '.0%')}")


def write_file_text(data: bytes) -> None:
    """Print the contents of a file, whose encoding and line ends are not the console's to change."""
    sys.stdout.flush()
    sys.stdout.buffer.write(data)


def add_last_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--last", type=not_negative, metavar="N", help=say("only the last N rounds"))


def _plain(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    return "".join(map(_in_ascii, error.object[error.start : error.end])), error.end


def _in_ascii(character: str) -> str:
    """A letter loses its accent."""
    bare = unicodedata.normalize("NFKD", character).encode("ascii", "ignore").decode()
    return _PLAIN.get(character, bare or "?")
