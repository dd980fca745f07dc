"""The pack: it always holds every card."""

from collections import Counter
from collections.abc import Iterable
from copy import copy
from random import Random, SystemRandom
from typing import Self

from pontoon_qt.model.cards import Card, MakeUp, only_cards
from pontoon_qt.model.rules import Rules

_PLACES = {make_up: {card: place for place, card in enumerate(make_up.cards)} for make_up in MakeUp}


class Pack:
    """One or more whole packs of cards, all with their tens or all without, top card first."""

    def __init__(self, cards: Iterable[Card]) -> None:
        self._cards = list(only_cards(cards))
        self._next = 0
        counts = Counter(self._cards)
        self._make_up = MakeUp.of(tens=len(counts) > MakeUp.NO_TENS.size)
        if not counts or counts != dict.fromkeys(self._make_up.cards, self.packs):
            raise ValueError("A pack must hold each of the 52 cards equally often, or each but the tens")

    @classmethod
    def new(cls, packs: int = 1, top: Iterable[Card] = (), *, tens: bool = True) -> Self:
        """Ace to king in hearts, clubs, diamonds and spades, with any `top` cards moved to the top."""
        if type(packs) is not int or packs < 1:
            raise ValueError(f"packs must be a whole number from 1 up, not {packs!r}")
        first, make_up = only_cards(top), MakeUp.of(tens)
        places, size = _PLACES[make_up], make_up.size
        cards: list[Card | None] = list(make_up.cards * packs)
        for card, count in Counter(first).items():
            if card not in places:
                raise ValueError(f"The pack has no tens, so no {card}")
            if count > packs:
                raise ValueError(f"The pack holds {card} only {packs} time(s)")
            cards[places[card] : size * count : size] = [None] * count
        # Whole by construction. Counting eight packs again would take longer than replaying a round.
        pack = cls.__new__(cls)
        pack._cards, pack._next, pack._make_up = [*first, *filter(None, cards)], 0, make_up
        return pack

    @classmethod
    def for_rules(cls, rules: Rules, top: Iterable[Card] = ()) -> Self:
        """A new one, of as many packs as the game uses, and of its kind."""
        return cls.new(rules.packs, top, tens=rules.tens)

    @property
    def tens(self) -> bool:
        return self._make_up is MakeUp.FULL

    @property
    def make_up(self) -> MakeUp:
        return self._make_up

    @property
    def packs(self) -> int:
        return len(self._cards) // self._make_up.size

    @property
    def cards(self) -> tuple[Card, ...]:
        """Every card; during a round, as they stood before the deal."""
        return tuple(self._cards)

    @property
    def dealt(self) -> tuple[Card, ...]:
        return tuple(self._cards[: self._next])

    def deal(self) -> Card:
        if self._next == len(self._cards):
            raise IndexError("Every card has been dealt; restore() puts them back")
        card = self._cards[self._next]
        self._next += 1
        return card

    def restore(self) -> None:
        """Put the dealt cards at the back, in the order dealt."""
        # Always a new list, which a shallow copy of the pack then has to itself.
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


def new_seed() -> int:
    return SystemRandom().getrandbits(256)


def first_pack(rules: Rules, given: Pack | None, seed: int) -> Pack:
    if given is None:
        pack = Pack.for_rules(rules)
        pack.shuffle(seed)
        return pack
    if not isinstance(given, Pack):
        raise TypeError(f"pack must be a Pack, not {type(given).__name__}")
    if given.tens != rules.tens:
        raise ValueError(f"{rules.title} needs a pack {'with' if rules.tens else 'without'} tens")
    if given.packs != rules.packs:
        raise ValueError(f"{rules.title} needs {rules.packs} pack(s), not {given.packs}")
    # A copy, so that two games given one pack do not deal each other's cards.
    pack = copy(given)
    pack.restore()
    return pack
