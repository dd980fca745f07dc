"""A hand and what it is worth."""

from dataclasses import dataclass
from enum import StrEnum

from pontoon_qt.model.cards import Card
from pontoon_qt.model.rules import Rules


class Kind(StrEnum):
    """Kinds of hand, best first."""

    NATURAL = "natural"
    TRICK = "trick"
    TOTAL = "total"
    BUST = "bust"
    SURRENDERED = "surrendered"


@dataclass(frozen=True, slots=True)
class Hand:
    """Some cards, and what has been done with them."""

    cards: tuple[Card, ...] = ()
    from_split: bool = False
    doubled: bool = False
    surrendered: bool = False

    @property
    def hard_total(self) -> int:
        return sum([card.points for card in self.cards])

    @property
    def soft(self) -> bool:
        return self.total != self.hard_total

    @property
    def total(self) -> int:
        points = [card.points for card in self.cards]
        hard = sum(points)
        return hard + 10 if hard <= 11 and 1 in points else hard

    def with_card(self, card: Card) -> "Hand":
        return Hand((*self.cards, card), self.from_split, self.doubled, self.surrendered)

    def kind(self, rules: Rules) -> Kind:
        if self.surrendered:
            return Kind.SURRENDERED
        if self.hard_total > 21:
            return Kind.BUST
        if len(self.cards) == 2 and (rules.natural_after_split or not self.from_split):
            ranks = {card.rank for card in self.cards}
            if "A" in ranks and not ranks.isdisjoint(rules.natural_with):
                return Kind.NATURAL
        return Kind.TRICK if rules.five_card_trick and len(self.cards) >= 5 else Kind.TOTAL
