"""The classes of card that the simulator tells apart.

They start with the solver's, as in `multisets`. Where there are bonuses, its 6, 7 and 8 stand for the spades,
and those of the other suits follow.
"""

from collections import Counter
from functools import lru_cache

from pontoon_qt.model.cards import SUITS, Card
from pontoon_qt.model.rules import Rules
from pontoon_qt.odds.exact import multisets

# The solver's classes of the 6, 7 and 8.
SUITED = slice(5, 8)


@lru_cache(maxsize=8)
def classes(rules: Rules) -> tuple[Card, ...]:
    """A card of each."""
    spades = [Card(multisets.rank_of(card, rules), "S") for card in range(multisets.class_count(rules))]
    others = [Card(card.rank, suit) for suit in SUITS if suit != "S" for card in spades[SUITED]]
    return tuple(spades + others * rules.bonuses)


def class_of(card: Card, rules: Rules) -> int:
    known = classes(rules)
    return known.index(card) if card in known else multisets.class_of(card.rank, rules)


def class_counts(rules: Rules) -> list[int]:
    """In all of the packs."""
    counts = Counter(class_of(card, rules) for card in rules.make_up.cards)
    return [counts[number] * rules.packs for number in range(len(classes(rules)))]
