"""Was it luck or was it me? The review, in words."""

from decimal import Decimal

from pontoon_qt.model.sentences import say, say_count
from pontoon_qt.narration.terms import listed, money


def rounded_parts(net: Decimal, expected: float, mistakes: float, *side: float) -> tuple[Decimal, ...]:
    """What edge, mistakes, any side bets' edge and luck added to the net. Luck is the rest, so that they add up."""
    coarse = net == int(net) and max(abs(expected), mistakes, *map(abs, side)) >= 15
    parts = [Decimal(f"{part:.{0 if coarse else 2}f}") for part in (expected, -mistakes, *side)]
    return *parts, net - sum(parts)


def verdict(net: Decimal, expected: float, mistakes: float, stakes: bool, side_bets: float = 0.0) -> str:
    """ "You lost 120: 15 to the house edge, 45 to mistakes and 60 to bad luck"."""
    edge, errors, side, luck = rounded_parts(net, expected, mistakes, side_bets)
    gains = _those_above_zero(
        (edge, say("{amount} from your edge", amount=money(edge))),
        (side, say("{amount} from your edge on side bets", amount=money(side))),
        (luck, say("{amount} from good luck", amount=money(luck))),
    )
    losses = _those_above_zero(
        (-edge, say("{amount} to the house edge", amount=money(-edge))),
        (-side, say("{amount} to the edge on side bets", amount=money(-side))),
        (-errors, say("{amount} to mistakes", amount=money(-errors))),
        (-luck, say("{amount} to bad luck", amount=money(-luck))),
    )
    size = money(abs(net))
    if not stakes:
        size = say_count("{amount} point", "{amount} points", abs(net), amount=size)
    if not (gains or losses):
        return say("You broke even.")
    if not losses:
        return say("You won {amount}: {gains}.", amount=size, gains=gains)
    if not gains:
        return say("You lost {amount}: {losses}.", amount=size, losses=losses)
    if net > 0:
        return say("You won {amount}: {gains}, less {losses}.", amount=size, gains=gains, losses=losses)
    if net < 0:
        return say("You lost {amount}: {losses}, less {gains}.", amount=size, gains=gains, losses=losses)
    return say("You broke even: {gains}, less {losses}.", gains=gains, losses=losses)


def _those_above_zero(*parts: tuple[Decimal, str]) -> str:
    return listed([text for amount, text in parts if amount > 0] or [""], "and")
