"""Playing cards."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import Enum
from typing import Self

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
_RANK_WORDS = "ace two three four five six seven eight nine ten jack queen king"
RANK_NAMES = dict(zip(RANKS, _RANK_WORDS.split(), strict=True))
SUITS = ("H", "C", "D", "S")


@dataclass(frozen=True, slots=True)
class Card:
    """A card such as `Card("10", "H")`. An ace's `points` are 1 and a court card's 10."""

    rank: str
    suit: str
    points: int = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        if self.rank not in RANKS or self.suit not in SUITS:
            raise ValueError(
                f"Rank {self.rank!r} with suit {self.suit!r} is not a card."
                f" The ranks are the texts {' '.join(RANKS)}, and the suits {' '.join(SUITS)}"
            )
        object.__setattr__(self, "points", min(RANKS.index(self.rank) + 1, 10))

    @classmethod
    def parse(cls, code: str) -> Self:
        """The inverse of `str`: "10H" is the ten of hearts."""
        return cls(code[:-1], code[-1:])

    def __str__(self) -> str:
        return self.rank + self.suit


def only_cards(cards: Iterable[Card]) -> tuple[Card, ...]:
    """Refuses codes such as "10H" where they are given, not where they would first go wrong."""
    checked = tuple(cards)
    for card in checked:
        if not isinstance(card, Card):
            raise TypeError(f"{card!r} is not a Card; Card.parse('10H') makes one")
    return checked


FULL_PACK = tuple(Card(rank, suit) for suit in SUITS for rank in RANKS)


class MakeUp(Enum):
    """What one pack holds. Its `cards` are in the unshuffled order."""

    FULL = RANKS
    NO_TENS = tuple(rank for rank in RANKS if rank != "10")

    def __init__(self, *ranks: str) -> None:
        self.ranks = ranks
        self.cards = tuple(card for card in FULL_PACK if card.rank in ranks)
        self.size = len(self.cards)

    @classmethod
    def of(cls, tens: bool) -> "MakeUp":
        return cls.FULL if tens else cls.NO_TENS
