"""Cards without suits or order, packed into one integer so that joining two sets is an addition.

There are ten classes of card: ace to nine, and the ten-point cards that make a natural. Any other
ten-point cards are an eleventh. Each count has five bits, and the number of cards sits above them
all, so sorted keys run from the fewest cards to the most.
"""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pontoon_qt.model.cards import RANKS
from pontoon_qt.model.rules import TEN_POINT_RANKS, Rules
from pontoon_qt.odds.results import ten_ranks

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]
# Counts of orders. A hand has at most 2 ** 20, so single precision is exact, and it is quicker.
Tallies = NDArray[np.floating[Any]]
Flags = NDArray[np.bool_]
# How many cards there are of each class.
Counts = tuple[int, ...]

ACE, NATURAL_TEN, PLAIN_TEN = 0, 9, 10
POINTS = (*range(1, 11), 10)
BITS = 5
MOST_CARDS = (1 << BITS) - 1
SIZE_SHIFT = BITS * len(POINTS)
KEYS = tuple(1 << SIZE_SHIFT | 1 << BITS * card for card in range(len(POINTS)))


def class_count(rules: Rules) -> int:
    return 10 if set(ten_ranks(rules)) <= set(rules.natural_with) else 11


def class_of(rank: str, rules: Rules) -> int:
    if rank in TEN_POINT_RANKS:
        return NATURAL_TEN if rank in rules.natural_with else PLAIN_TEN
    return RANKS.index(rank)


def pairing_with(card: int, classes: int) -> list[int]:
    return [other for other in range(classes) if POINTS[other] == POINTS[card]]


def rank_of(card: int, rules: Rules) -> str:
    return next(rank for rank in rules.make_up.ranks if class_of(rank, rules) == card)


def pack_without(ranks: Iterable[str], rules: Rules) -> Counts:
    counts = [4 * rules.packs] * NATURAL_TEN + [0] * (class_count(rules) - NATURAL_TEN)
    for rank in ten_ranks(rules):
        counts[class_of(rank, rules)] += 4 * rules.packs
    for rank in ranks:
        counts[class_of(rank, rules)] -= 1
    return tuple(counts)


def key_of(cards: Iterable[int]) -> int:
    return sum(KEYS[card] for card in cards)


def unpack(keys: Ints, classes: range) -> Ints:
    """The counts, in a row for each class and a column for each key."""
    counts: Ints = keys >> BITS * np.array(classes)[:, None] & MOST_CARDS
    return counts
