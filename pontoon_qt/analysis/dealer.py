"""The chances of the dealer's final hands.

Every chance in this package is joint: that some cards come off the pack in one given order, *and* that
the rest follows. So the worth of a draw is a plain sum over the cards, a hand that the pack cannot hold
is worth nothing, and only the final answer is divided by the chance of the position.
"""

from functools import lru_cache
from itertools import pairwise

import numpy as np

from pontoon_qt.analysis.hands import NATURAL, all_hands
from pontoon_qt.analysis.multisets import (
    BITS,
    MOST_CARDS,
    SIZE_SHIFT,
    Counts,
    Floats,
    Ints,
    key_of,
    unpack,
)
from pontoon_qt.model.rules import Rules

# The columns of the dealer's odds are the strengths of hands. No final hand is under 17, so that
# column holds the chance of the player's cards alone. What the others leave of it is a bust.
ANY = 0
COLUMNS = NATURAL + 1

_LOW_CLASSES = 3
_LONGEST_RUN = 2 * MOST_CARDS
# Small enough to stay in the processor's cache, and for BLAS to keep to one thread.
_BLOCK = 40_000


class Dealer:
    """The dealer, drawing from `pack`, which holds the player's hand but not the up card."""

    def __init__(self, rules: Rules, pack: Counts, up: int | None) -> None:
        self._pack = np.array(pack)
        self._finals = _final_hands(len(pack), rules.five_card_trick, rules.dealer_hits_soft_to, up)
        ways = _falling_factorials(np.array([*pack, sum(pack)]))
        self._ways = ways[:-1].ravel()
        self._per_way = np.divide(1, ways[-1], out=np.zeros_like(ways[-1]), where=ways[-1] > 0)

    def odds(self, keys: Ints) -> Floats:
        """A row of chances for each of the sets of cards that may be drawn first. `keys` are sorted."""
        odds = np.zeros((len(keys), COLUMNS))
        possible = (unpack(keys, range(len(self._pack))) <= self._pack[:, None]).all(axis=0)
        odds[possible] = self._odds(keys[possible])
        return odds

    def _odds(self, keys: Ints) -> Floats:
        finals = self._finals
        low, low_rows = finals.low.ways(keys, self._ways)
        high, high_rows = finals.high.ways(keys, self._ways)
        odds = np.zeros((COLUMNS, len(keys)))
        step = max(1, _BLOCK // len(finals.size))
        starts = np.searchsorted(keys >> SIZE_SHIFT, np.arange(MOST_CARDS + 1)).tolist()
        for size, (start, end) in enumerate(pairwise(starts)):
            if start == end:
                continue
            weights = finals.orders * self._per_way[size:].take(finals.size)
            for first in range(start, end, step):
                block = slice(first, min(first + step, end))
                ways = low.take(low_rows[block], axis=0)
                ways *= high.take(high_rows[block], axis=0)
                # One product with a matrix, which would be mostly zeros, is slower than these.
                for column, alike in finals.columns:
                    np.matmul(ways[:, alike], weights[alike], out=odds[column, block])
        return odds.T


def in_play(odds: Floats, rules: Rules) -> Floats:
    """The chance of the player's cards, and that no peek has ended the round."""
    return odds[..., ANY] - odds[..., NATURAL] * rules.dealer_peeks


def contested(odds: Floats, rules: Rules) -> Floats:
    """The chance of the player's cards, and that doubles and splits will count."""
    return odds[..., ANY] - odds[..., NATURAL] * spares_raises(rules)


def spares_raises(rules: Rules) -> bool:
    """Whether a dealer's natural takes just one bet, however the hand would have been played."""
    return rules.dealer_peeks or rules.natural_takes == "original"


def _falling_factorials(counts: Ints) -> Floats:
    ways = np.ones((len(counts), _LONGEST_RUN + 1))
    np.cumprod(np.maximum(counts[:, None] - np.arange(_LONGEST_RUN), 0.0), axis=1, out=ways[:, 1:])
    return ways


class _Part:
    """The dealer's final hands, seen through some classes of card only. Few of them then differ."""

    def __init__(self, finals: Ints, classes: range) -> None:
        self._classes = classes
        self._mask = (1 << BITS * classes.stop) - (1 << BITS * classes.start)
        patterns, self._columns = np.unique(finals & self._mask, return_inverse=True)
        # Where to find the ways of drawing each pattern's cards of a class, after any number of the player's.
        offsets = np.array(classes)[:, None] * (_LONGEST_RUN + 1) + np.arange(MOST_CARDS)
        places = offsets[:, :, None] + unpack(patterns, classes)[:, None]
        self._places = places.reshape(-1, len(patterns))
        self._first_rows = np.arange(len(classes))[:, None] * MOST_CARDS

    def ways(self, keys: Ints, falling: Floats) -> tuple[Floats, Ints]:
        """The ways to draw this part of both hands: a table of player by dealer, and each key's row."""
        patterns, rows = np.unique(keys & self._mask, return_inverse=True)
        held = unpack(patterns, self._classes) + self._first_rows
        table = falling.take(self._places).take(held, axis=0).prod(axis=0)
        return table.take(self._columns, axis=1), rows


class _FinalHands:
    """The cards that the dealer can add to the up card without going bust, and in how many orders."""

    def __init__(self, classes: int, tricks: bool, hits_soft_to: int, up: int | None) -> None:
        hands = all_hands(classes, 5 if tricks else 0)
        shown = () if up is None else (up,)
        draws = (hands.total < 17) | (hands.soft & (hands.total <= hits_soft_to))
        draws &= ~(hands.natural | hands.trick)
        start = (hands.keys == key_of(shown)).astype(float)
        orders = hands.orders(start[:, None], draws)[:, 0]
        # Drawing nothing counts as a final hand too: it fills the column ANY.
        rows = np.flatnonzero(orders * ~draws + start)
        strength = hands.strength(naturals=True)
        rows = rows[np.argsort(strength[rows], kind="stable")]
        keys = hands.keys[rows] - key_of(shown)
        self.size = keys >> SIZE_SHIFT
        self.orders = orders[rows]
        spans = pairwise(np.searchsorted(strength[rows], range(COLUMNS + 1)).tolist())
        self.columns = [(column, slice(*span)) for column, span in enumerate(spans) if span[0] < span[1]]
        self.low = _Part(keys, range(_LOW_CLASSES))
        self.high = _Part(keys, range(_LOW_CLASSES, classes))


_final_hands = lru_cache(maxsize=64)(_FinalHands)
