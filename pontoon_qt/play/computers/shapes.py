"""Every hand that can arise, with those that play alike taken as one. The model is asked once about each."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import TypeAlias

from pontoon_qt.model.cards import Card
from pontoon_qt.model.family.paying import hand_net
from pontoon_qt.model.hand import Hand, Kind
from pontoon_qt.model.moves import ends_by_itself, why_not_stand
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.seats import SeatHand
from pontoon_qt.model.settlement import strength

Strength: TypeAlias = tuple[int, int]


@dataclass(frozen=True, eq=False, slots=True)
class Shape:
    # Any one of the hands.
    hand: Hand
    kind: Kind
    strength: Strength
    may_stick: bool
    sure_of_trick: bool
    # What each sort of card makes of it. There is nothing after a hand that ends by itself.
    after: tuple["Shape", ...]


class Shapes:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self._sorts = {self._sort(card): card for card in rules.make_up.cards}
        self._pack = Counter(map(self._sort, rules.all_cards))
        self._known: dict[object, Shape] = {}
        self.examples: dict[Strength, Hand] = {}
        self.empty = self.of(Hand())
        self.net = cache(self._net)

    def of(self, hand: Hand) -> Shape:
        rules, kind, size = self.rules, hand.kind(self.rules), len(hand.cards)
        key: object = (size, hand.hard_total, hand.total) if kind is Kind.TOTAL else kind
        if size == 1:
            # A ten and a king may differ in making a pontoon.
            key = self._sort(hand.cards[0])
        if key not in self._known:
            cards = () if ends_by_itself(hand, rules) else self._sorts.values()
            after = tuple(self.of(hand.with_card(card)) for card in cards)
            sure = {each.kind for each in after} == {Kind.TRICK}
            shape = Shape(hand, kind, strength(hand, rules), not why_not_stand(hand, rules), sure, after)
            self._known[key], self.examples[shape.strength] = shape, hand
        return self._known[key]

    def chances(self, seen: Iterable[Card] = ()) -> list[float]:
        """Of drawing each sort of card, in the order of `Shape.after`."""
        left = self._pack.copy()
        left.subtract(map(self._sort, seen))
        total = left.total()
        return [left[sort] / total for sort in self._sorts]

    def certainly(self, card: Card) -> list[float]:
        return [float(sort == self._sort(card)) for sort in self._sorts]

    def _net(self, players: Strength, bankers: Strength) -> float:
        """What the player wins on a stake of one."""
        return float(hand_net(SeatHand(self.examples[players], stake=1), self.examples[bankers], self.rules))

    def _sort(self, card: Card) -> tuple[int, bool]:
        return card.points, card.rank in self.rules.natural_with
