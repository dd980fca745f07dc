"""Finding TOML that is too costly to parse: tomllib needs 1.5 GB for a 40 KB line of `a.a.a… = 1`."""

import re
from typing import NamedTuple

_MOST_NESTING = 100
_MOST_KEYS = 1000
_LONGEST_WORD = 1000
# Room for the greatest number even in binary, with underscores.
_LONGEST_NUMBER = 30_000

STRING_OR_COMMENT = (
    r'(?s:"""(?:[^"\\]++|\\.|"(?!""))*+"{0,5}'
    r"|'''(?:[^']++|'(?!''))*+'{0,5}"
    r'|"(?:[^"\\\n]++|\\.)*+"?'
    r"|'[^'\n]*+'?"
    r"|#[^\n]*+)"
)
# Strings and comments are cheap at any length, so they are matched only to be passed over.
_TOKENS = re.compile(
    rf"{STRING_OR_COMMENT}|(?P<nesting>[.\[{{])|(?P<key>=)|(?<!\w)(?P<word>\w{{{_LONGEST_WORD + 1},}})"
)


class Excess(NamedTuple):
    line: int
    problem: str


def first_excess(text: str) -> Excess | None:
    """Where the text first passes a limit, if it does."""
    nesting = keys = 0
    for token in _TOKENS.finditer(text):
        if token.lastgroup is None:
            continue
        nesting += token.lastgroup == "nesting"
        keys += token.lastgroup == "key"
        if nesting > _MOST_NESTING:
            problem = f"Too much nesting: over {_MOST_NESTING} dots and opening brackets outside quotes"
        elif keys > _MOST_KEYS:
            problem = f"Too many keys: over {_MOST_KEYS:,}"
        elif token["word"] and not token["word"][0].isdigit():
            problem = f"A word outside quotes is too long: over {_LONGEST_WORD:,} letters"
        elif token["word"] and not _is_storable_number(token["word"]):
            problem = "A number is too long: the limit is a whole number of 4,300 digits"
        else:
            continue
        return Excess(text.count("\n", 0, token.start()) + 1, problem)
    return None


def _is_storable_number(word: str) -> bool:
    """Python reads hexadecimal of any size, but writes no number of over 4,300 digits."""
    try:
        return len(word) <= _LONGEST_NUMBER and bool(str(int(word, 0)))
    except ValueError:
        return False
