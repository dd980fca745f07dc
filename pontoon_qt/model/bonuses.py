"""The 21s that are paid more, where the rules have `bonuses`."""

from collections.abc import Sequence
from decimal import Decimal
from enum import StrEnum

from pontoon_qt.model.cards import Card
from pontoon_qt.model.hand import Hand
from pontoon_qt.model.rules import Rules


class Bonus(StrEnum):
    FIVE_CARDS = "five-cards"
    SIX_CARDS = "six-cards"
    SEVEN_CARDS = "seven-cards"
    MIXED_678 = "mixed-678"
    SUITED_678 = "suited-678"
    SPADES_678 = "spades-678"
    MIXED_777 = "mixed-777"
    SUITED_777 = "suited-777"
    SPADES_777 = "spades-777"

    @property
    def odds(self) -> str:
        return next(odds for odds, bonuses in BONUS_TABLE.items() if self in bonuses)

    @property
    def pays(self) -> Decimal:
        won, staked = self.odds.split(":")
        return Decimal(won) / Decimal(staked)


BONUS_TABLE = {
    "3:2": (Bonus.FIVE_CARDS, Bonus.MIXED_678, Bonus.MIXED_777),
    "2:1": (Bonus.SIX_CARDS, Bonus.SUITED_678, Bonus.SUITED_777),
    "3:1": (Bonus.SEVEN_CARDS, Bonus.SPADES_678, Bonus.SPADES_777),
}
_LONG: tuple[Bonus, ...]
_LONG, _RUNS, _SEVENS = zip(*BONUS_TABLE.values(), strict=True)
_THREES: dict[tuple[int, ...], tuple[Bonus, ...]] = {(6, 7, 8): _RUNS, (7, 7, 7): _SEVENS}


def bonus_of(hand: Hand, rules: Rules) -> Bonus | None:
    if not rules.bonuses or hand.total != 21 or hand.doubled or hand.dealers:
        return None
    return bonus_for(hand.cards)


def bonus_for(cards: Sequence[Card]) -> Bonus | None:
    """For cards that make 21."""
    if len(cards) >= 5:
        return _LONG[min(len(cards), 7) - 5]
    if three := _THREES.get(tuple(sorted(card.points for card in cards))):
        mixed, suited, spades = three
        suits = {card.suit for card in cards}
        return mixed if len(suits) > 1 else spades if suits == {"S"} else suited
    return None
