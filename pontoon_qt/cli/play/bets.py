"""What follows `bet` against the house: `10 25 perfect-pairs=5`."""

import re

from pontoon_qt.model.amounts import AmbiguousAmountError, AmountError, whole_amount
from pontoon_qt.model.house.bets import Bets
from pontoon_qt.model.house.side_bets import SideBet
from pontoon_qt.model.moves import IllegalMove
from pontoon_qt.model.sentences import quoted, say

# No bet is this, whereas 0 would sit out.
_NO_AMOUNT = -1


def bets_typed(text: str, own: int) -> Bets:
    """For so many boxes. The game says whether they are legal."""
    amounts, *named = re.split(r"(?<!\S)([^\s=]*) ?= ?", text)
    side: dict[SideBet, int] = {}
    for name, stake in zip(named[::2], named[1::2], strict=True):
        if (bet := _side_bet(name)) in side:
            raise IllegalMove(say("{bet} is named twice", bet=name))
        if len(stakes := _amounts(stake, 1)) > 1:
            raise IllegalMove(say("The bets on your boxes come first, and then any side bets"))
        side[bet] = stakes[0]
    if bare := [word for word in amounts.split() if word in tuple(SideBet)]:
        raise IllegalMove(say("A side bet needs its amount, as in {bet}=5", bet=bare[0]))
    if side and not amounts.strip():
        raise IllegalMove(say("The bets on your boxes come first, and then any side bets"))
    boxes = _amounts(amounts, own)
    return Bets(boxes * own if len(boxes) == 1 else boxes, side)


def amount_in(text: str) -> int:
    """What is plainly no whole number goes on as one that the game refuses in its own words."""
    try:
        return whole_amount(text)
    except AmbiguousAmountError as error:
        raise IllegalMove(str(error)) from None
    except AmountError:
        return _NO_AMOUNT


def _amounts(text: str, wanted: int) -> tuple[int, ...]:
    """A space parts thousands, as in `1 500`, only where one amount is wanted."""
    text = text.strip().removesuffix(",")
    if wanted == 1 and (whole := amount_in(text)) != _NO_AMOUNT:
        return (whole,)
    parts = re.split(r",? (?=[-+.\d])", text)
    if wanted > 1 and any(re.search(r",(?!\d{3}\b)\d", part) for part in parts):
        raise IllegalMove(say("A space parts one box’s bet from the next, as in bet 10 25"))
    if any(re.match(r"0\d\d", part) for part in parts[1:]):
        raise IllegalMove(say("A space parts one box’s bet from the next, so write a thousand as 1000"))
    return tuple(map(amount_in, parts))


def _side_bet(name: str) -> SideBet:
    try:
        return SideBet(name)
    except ValueError:
        names = ", ".join(SideBet)
        raise IllegalMove(
            say("{name} is not a side bet. They are {names}", name=quoted(name), names=names)
        ) from None
