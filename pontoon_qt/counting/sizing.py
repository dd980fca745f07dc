"""The best ramp for a bankroll and a risk, with a unit that the table takes."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from pontoon_qt.counting.ramps import LARGEST_UNIT, Bets
from pontoon_qt.model.rules import Rules

if TYPE_CHECKING:
    from pontoon_qt.counting.pricing import Pricing


def smallest_chip(rules: Rules, chips: Iterable[int]) -> int:
    """Of those that a player at this table has a use for: the largest that makes up the least bet."""
    return max(chip for chip in chips if rules.min_bet % chip == 0)


def sized_bets(
    pricing: "Pricing", limits: tuple[int, int], rules: Rules, chip: int, bankroll: int, risk: float
) -> Bets:
    """The ramp with the highest SCORE, at the largest unit in whole chips whose risk of ruin is no more than `risk`.

    If the least unit risks more, the top bet comes down until it does not, or else the safest bets are given.
    """
    least, most = (rules.min_bet, rules.max_bet) if rules.stakes else (1, LARGEST_UNIT)
    low, high = limits
    unit = -(-least // (max(low, 1) * chip)) * chip
    unit = unit if unit * max(low, 1) <= most else least
    high, tried = min(high, most // unit), []
    low = min(low, high)
    while high >= max(low, 1):
        ramp = pricing.best_ramp(low, high)
        top, figures = max(units for _, units in ramp.steps), pricing.figures(ramp)
        if (needed := figures.bankroll_needed(risk)) and bankroll >= unit * needed.value:
            return Bets(ramp, min(int(bankroll / needed.value), most // top) // chip * chip)
        tried.append((figures.ruin(bankroll / unit).value, ramp))
        # A wide spread comes down a tenth at a time.
        high = top * 9 // 10
    return Bets(min(tried, key=lambda each: each[0])[1], unit)
