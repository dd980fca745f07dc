"""A rule's value as people write it: `yes`, `3 to 2`, `10k`. Values are only tidied here; `Rules` checks them."""

import re
from contextlib import suppress

from pontoon_qt.model.amounts import AmbiguousAmountError, AmountError, read_amount, whole_amount
from pontoon_qt.model.declaring import Flag, Kind, Number, OneOf, SomeOf
from pontoon_qt.model.rules import KEYS, PAYOUTS, RulesError

_ANSWERS = {"yes": True, "no": False, "on": True, "off": False}


class WrittenFloat(float):
    """Keeps its spelling, since `1e6` is an amount and `1.000` may be either of two."""

    def __init__(self, text: str) -> None:
        self.text = text


def tidy(key: str, value: object) -> object:
    """What cannot be read is left as it is."""
    kind = KEYS[key].kind
    if isinstance(kind, SomeOf):
        return _ranks(value)
    if not isinstance(value, str | WrittenFloat) and type(value) is not int:
        return value
    text = value.text if isinstance(value, WrittenFloat) else str(value).strip().lower()
    if isinstance(kind, Flag):
        return _ANSWERS.get(text, value)
    if _is_ratio(kind) and (payout := _payout(text)):
        return payout
    # Plain digits in quotes are left, to be told that they need none.
    if _is_amount(kind) and not text.isdigit():
        try:
            return whole_amount(text)
        except AmbiguousAmountError as error:
            raise RulesError(f"{key}: {error}", key) from None
        except AmountError:
            return value
    return text if isinstance(kind, OneOf) and isinstance(value, str) else value


def may_go_unquoted(kind: Kind) -> bool:
    """Whether `tidy` knows spellings of it that are not TOML."""
    return isinstance(kind, Flag) or _is_ratio(kind) or _is_amount(kind)


def _is_ratio(kind: Kind) -> bool:
    return isinstance(kind, OneOf) and kind.choices == tuple(PAYOUTS)


def _is_amount(kind: Kind) -> bool:
    """Not the few packs, cards in a hand or points that some keys count."""
    return isinstance(kind, Number) and (kind.high is None or kind.high > 100)


def _payout(text: str) -> str | None:
    if text in ("evens", "even money"):
        return "1:1"
    won, *others = re.split("-to-|to|[-–:/]", text, maxsplit=1)
    with suppress(AmountError, ArithmeticError):
        odds = read_amount(won) / read_amount(others[0] if others else "1")
        return next((name for name, paid in PAYOUTS.items() if paid == odds), None)
    return None


def _ranks(value: object) -> object:
    ranks = re.findall(r"""[^\s,"'\[\]]+""", value) if isinstance(value, str) else value
    if isinstance(ranks, list):
        return [str(rank).strip().upper() for rank in ranks]
    return ["10"] if ranks == 10 else ranks
