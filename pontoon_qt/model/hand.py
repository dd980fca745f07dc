"""A hand and what it is worth."""

from dataclasses import dataclass, field
from enum import StrEnum

from pontoon_qt.model.cards import Card, only_cards
from pontoon_qt.model.rules import Rules


class Kind(StrEnum):
    """Kinds of hand, best first."""

    NATURAL = "natural"
    CHARLIE = "charlie"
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
    # A dealer has no Charlie.
    dealers: bool = field(default=False, repr=False, compare=False)
    hard_total: int = field(init=False, repr=False, compare=False)
    total: int = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "cards", only_cards(self.cards))
        points = [card.points for card in self.cards]
        hard = sum(points)
        object.__setattr__(self, "hard_total", hard)
        object.__setattr__(self, "total", hard + 10 if hard <= 11 and 1 in points else hard)

    @property
    def soft(self) -> bool:
        return self.total != self.hard_total

    def with_card(self, card: Card) -> "Hand":
        return Hand((*self.cards, card), self.from_split, self.doubled, self.surrendered, self.dealers)

    def kind(self, rules: Rules) -> Kind:
        if self.surrendered:
            return Kind.SURRENDERED
        if self.hard_total > 21:
            return Kind.BUST
        if self.total == 21 and len(self.cards) == 2 and (rules.natural_after_split or not self.from_split):
            ranks = {card.rank for card in self.cards}
            if "A" in ranks and not ranks.isdisjoint(rules.natural_with):
                return Kind.NATURAL
        if 0 < rules.charlie <= len(self.cards) and not self.dealers:
            return Kind.CHARLIE
        return Kind.TRICK if rules.five_card_trick and len(self.cards) >= 5 else Kind.TOTAL
