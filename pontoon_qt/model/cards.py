"""Playing cards."""

from dataclasses import dataclass, field
from typing import Self

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUITS = ("H", "C", "D", "S")


@dataclass(frozen=True, slots=True)
class Card:
    """A card such as `Card("10", "H")`. An ace's `points` are 1 and a court card's 10."""

    rank: str
    suit: str
    points: int = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        if self.rank not in RANKS or self.suit not in SUITS:
            raise ValueError(f"{self.rank}{self.suit} is not a card")
        object.__setattr__(self, "points", min(RANKS.index(self.rank) + 1, 10))

    @classmethod
    def parse(cls, code: str) -> Self:
        """The inverse of `str`: "10H" is the ten of hearts."""
        return cls(code[:-1], code[-1:])

    def __str__(self) -> str:
        return self.rank + self.suit


FULL_PACK = tuple(Card(rank, suit) for suit in SUITS for rank in RANKS)
