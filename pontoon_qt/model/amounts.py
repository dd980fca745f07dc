"""Amounts as people write them: `1,000`, `10k`, `1e6`, `2.5 million`."""

import re
from decimal import Decimal

from pontoon_qt.model.errors import PontoonError
from pontoon_qt.model.sentences import quoted, say

_LONGEST = 1000
_POWERS = {"k": 3, "thousand": 3, "m": 6, "million": 6, "bn": 9, "billion": 9}
_AMOUNT = (
    r"(?P<figure>[-+]?(?=\.?\d)(?:(?!0)\d{1,3}(?P<gap>[, '’])\d{3}(?:(?P=gap)\d{3})*|\d+(?:_\d+)*)?(?:\.\d*)?)"
    rf"(?:e(?P<power>[-+]?\d{{1,3}})| ?(?P<word>{'|'.join(_POWERS)}))?"
)


class AmountError(PontoonError, ValueError):
    """Text that is not the kind of amount that was asked for."""


class AmbiguousAmountError(AmountError):
    """Text that is one amount in some countries, and another elsewhere."""


def read_amount(text: str, places: int | None = None, decimal_comma: bool = False) -> Decimal:
    """With at most `places` decimal places. The caller checks its range."""
    if len(text) > _LONGEST:
        raise AmountError(say("{text} is too long for a number", text=quoted(text)))
    plain = " ".join(text.lower().replace("−", "-").split())
    if decimal_comma:
        plain = plain.translate(str.maketrans(",.", ".,"))
    found = re.fullmatch(_AMOUNT, plain)
    # Where three places are allowed, the point of 1.000 is taken at its word.
    may_be_thousands = places is not None and re.fullmatch(r"[-+]?(?!0)\d{1,3}(\.\d{3})+", plain)
    if may_be_thousands or (not found and re.fullmatch(r"[-+]?\d[\d.]*,\d+ ?[km]?", plain)):
        raise AmbiguousAmountError(
            say(
                "{text} is ambiguous: a comma or a point may part thousands or start a fraction."
                " Write it as in 1500 or {fraction}",
                text=quoted(text),
                fraction="1,5k" if decimal_comma else "1.5k" if places == 0 else "1.5",
            )
        )
    if not found:
        raise AmountError(
            say("{text} is not a whole number, such as 250, 10k or 1e6", text=quoted(text))
            if places == 0
            else say("{text} is not a number, such as 12.50, 10k or 1e6", text=quoted(text))
        )
    figure, power = re.sub("[, '’_]", "", found["figure"]), found["power"] or _POWERS.get(found["word"], 0)
    written_out = f"{Decimal(f'{figure}e{int(power)}'):f}"
    if places is not None and len(written_out.partition(".")[2].rstrip("0")) > places:
        raise AmountError(
            say("{text} has more than {places} decimal places", text=quoted(text), places=places)
            if places
            else say("{text} is not a whole number", text=quoted(text))
        )
    return Decimal(written_out)


def whole_amount(text: str, decimal_comma: bool = False) -> int:
    return int(read_amount(text, 0, decimal_comma))
