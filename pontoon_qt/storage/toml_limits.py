"""Refusing TOML that is too costly to parse: tomllib needs 1.5 GB for a 40 KB line of `a.a.a… = 1`."""

import re

from pontoon_qt.model.rules import RulesError
from pontoon_qt.model.sentences import say

_DEEPEST = 10
STRING_OR_COMMENT = (
    r'(?s:"""(?:[^"\\]++|\\.|"(?!""))*+"{0,5}'
    r"|'''(?:[^']++|'(?!''))*+'{0,5}"
    r'|"(?:[^"\\\n]++|\\.)*+"?'
    r"|'[^'\n]*+'?"
    r"|#[^\n]*+)"
)
# Strings and comments are matched only to be passed over.
_TOKENS = re.compile(rf"{STRING_OR_COMMENT}|[][{{}}.,=\n]|(?P<long_number>\b\d\w{{1000,}})")


def check_limits(text: str) -> None:
    """Raises RulesError, which names the key at fault or else the line."""
    brackets = dots = line_start = 0
    key = ""
    for token in _TOKENS.finditer(text):
        mark = token[0]
        brackets += (mark in "[{") - (mark in "]}")
        dots = 0 if mark in ",=\n" else dots + (mark == ".")
        if mark == "\n" and not brackets:
            key, line_start = "", token.end()
        elif mark == "=" and not key:
            key = text[line_start : token.start()].strip()[:80]
        if brackets + dots > _DEEPEST:
            problem = say(
                "Too much nesting: over {deepest} levels of brackets and dotted keys", deepest=_DEEPEST
            )
        elif token["long_number"] and not _is_printable(mark):
            problem = say("A number is too long: the limit is a whole number of 4,300 digits")
        else:
            continue
        line = text.count("\n", 0, token.start()) + 1
        raise RulesError(
            f"{key}: {problem}"
            if key.isidentifier()
            else say("Line {line}: {problem}", line=line, problem=problem)
        )


def _is_printable(number: str) -> bool:
    """Python reads hexadecimal of any size, but writes no number of over 4,300 digits."""
    try:
        return bool(str(int(number, 0)))
    except ValueError:
        return False
