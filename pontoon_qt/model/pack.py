"""The pack: it always holds every card."""

from collections import Counter
from collections.abc import Iterable
from random import Random
from typing import Self

from pontoon_qt.model.cards import FULL_PACK, Card


class Pack:
    """One or more whole packs of cards, top card first."""

    def __init__(self, cards: Iterable[Card]) -> None:
        self._cards = list(cards)
        self._next = 0
        if not self._cards or Counter(self._cards) != dict.fromkeys(FULL_PACK, self.packs):
            raise ValueError("A pack must hold each of the 52 cards equally often")

    @classmethod
    def new(cls, packs: int = 1, top: Iterable[Card] = ()) -> Self:
        """Ace to king in hearts, clubs, diamonds and spades, with any `top` cards moved to the top."""
        first, rest = list(top), list(FULL_PACK * packs)
        for card in first:
            if card not in rest:
                raise ValueError(f"The pack holds {card} only {packs} time(s)")
            rest.remove(card)
        return cls(first + rest)

    @property
    def packs(self) -> int:
        return len(self._cards) // len(FULL_PACK)

    @property
    def cards(self) -> tuple[Card, ...]:
        """Every card; during a round, as they stood before the deal."""
        return tuple(self._cards)

    @property
    def dealt(self) -> tuple[Card, ...]:
        return tuple(self._cards[: self._next])

    def deal(self) -> Card:
        card = self._cards[self._next]
        self._next += 1
        return card

    def restore(self) -> None:
        """Put the dealt cards at the back, in the order dealt."""
        self._cards = self._cards[self._next :] + self._cards[: self._next]
        self._next = 0

    def shuffle(self, seed: int, number: int = 0) -> None:
        """Make shuffle `number` of the series that `seed` names (Fisher-Yates)."""
        self.restore()
        # Python promises only this seeder and random() across versions, not shuffle() or randrange().
        source = Random(0)
        source.seed(f"{seed}/{number}", version=2)
        cards = self._cards
        for last in range(len(cards) - 1, 0, -1):
            other = int(source.random() * (last + 1))
            cards[last], cards[other] = cards[other], cards[last]
