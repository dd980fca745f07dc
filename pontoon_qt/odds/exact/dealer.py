"""The chances of the dealer's final hands.

Every chance in this package is joint: that some cards come off the pack in one given order, *and* that
the rest follows. So the worth of a draw is a plain sum over the cards, a hand that the pack cannot hold
is worth nothing, and only the final answer is divided by the chance of the position.
"""

from functools import lru_cache
from itertools import accumulate, pairwise

import numpy as np

from pontoon_qt.model.rules import Rules
from pontoon_qt.odds.exact.hands import NATURAL, TWENTY_ONE, all_hands
from pontoon_qt.odds.exact.multisets import (
    BITS,
    KEYS,
    MOST_CARDS,
    SIZE_SHIFT,
    Counts,
    Floats,
    Ints,
    unpack,
)

# The columns of the dealer's odds are the strengths of hands. No final hand is under 17, so that
# column holds the chance of the player's cards alone. What the others leave of it is a bust.
ANY = 0
COLUMNS = NATURAL + 1

_LOW_CLASSES = 3
_LONGEST_RUN = 2 * MOST_CARDS
# Small enough to stay in the processor's cache, and for BLAS to keep to one thread.
_BLOCK = 40_000


class Dealer:
    """The dealer, with each of `ups` as the first card. `pack` holds that card and the player's hand.

    Which of a final hand's cards came first changes only its orders, so all up cards share the main work.
    """

    def __init__(self, rules: Rules, pack: Counts, ups: tuple[int | None, ...]) -> None:
        self._pack = np.array(pack)
        self._finals = _final_hands(len(pack), rules.five_card_trick, rules.dealer_hits_soft_to, ups)
        self._ways = np.concatenate([*map(_falling_factorials, pack)])
        self._per_way = _per_way(sum(pack))

    def odds(self, keys: Ints, strength: Ints | None = None) -> Floats:
        """Chances by up card, by set of cards that the player holds, and by column.

        Given each hand's `strength`, the dealer's weaker hands may be left among the busts, which pay alike.
        """
        finals, sizes = self._finals, keys >> SIZE_SHIFT
        strength = np.zeros_like(keys) if strength is None else strength
        possible = np.flatnonzero(
            (unpack(keys, range(len(self._pack))) < self._pack[:, None] + 1).all(axis=0)
        )
        order = possible[np.lexsort((strength[possible], sizes[possible]))]
        low, low_rows = finals.low.ways(keys[order], self._ways)
        high, high_rows = finals.high.ways(keys[order], self._ways)
        odds = np.zeros((len(keys), COLUMNS, finals.orders.shape[1]))
        starts = np.searchsorted(sizes[order], np.arange(MOST_CARDS + 1)).tolist()
        for size, (start, end) in enumerate(pairwise(starts)):
            if start < end:
                weights = finals.orders * self._per_way[size:].take(finals.size)[:, None]
            while start < end:
                columns, needed = finals.down_to[strength[order[start]]]
                block = slice(start, min(start + _BLOCK // needed, end))
                ways = low[low_rows[block], :needed]
                ways *= high[high_rows[block], :needed]
                found = np.zeros((len(ways), *odds.shape[1:]))
                # One product with a matrix, which would be mostly zeros, is slower than these.
                for column, alike in columns:
                    np.matmul(ways[:, alike], weights[alike], out=found[:, column])
                odds[order[block]], start = found, block.stop
        return odds.transpose(2, 0, 1)


def in_play(odds: Floats, rules: Rules) -> Floats:
    """The chance of the player's cards, and that no peek has ended the round."""
    return odds[..., ANY] - odds[..., NATURAL] * rules.dealer_peeks


def contested(odds: Floats, rules: Rules) -> Floats:
    """The chance of the player's cards, and that doubles and splits will count."""
    return odds[..., ANY] - odds[..., NATURAL] * spares_raises(rules)


def spares_raises(rules: Rules) -> bool:
    """Whether a dealer's natural takes just one bet, however the hand would have been played."""
    return rules.dealer_peeks or rules.natural_takes == "original"


def takes_one_bet_a_hand(rules: Rules) -> bool:
    """Whether a natural that no peek has found takes one bet from a doubled hand, and from a surrendered one."""
    return rules.natural_takes == "each-hand" and not rules.dealer_peeks


def as_good_as(strength: Ints, rules: Rules) -> Ints:
    """For `Dealer.odds`: a 21 that always wins need tell none of the dealer's hands apart but a natural."""
    return np.where(strength == TWENTY_ONE, NATURAL, strength) if rules.twenty_one_wins else strength


@lru_cache(maxsize=512)
def _falling_factorials(count: float) -> Floats:
    return np.cumprod([1, *np.maximum(count - np.arange(_LONGEST_RUN), 0.0)])


@lru_cache(maxsize=512)
def _per_way(count: float) -> Floats:
    ways = _falling_factorials(count)
    return np.divide(1, ways, out=np.zeros_like(ways), where=ways > 0)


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
    """The hands that the dealer can end with short of a bust, and in how many orders from each up card."""

    def __init__(self, classes: int, tricks: bool, hits_soft_to: int, ups: tuple[int | None, ...]) -> None:
        hands = all_hands(classes, 5 if tricks else 0)
        draws = (hands.total < 17) | (hands.soft & (hands.total <= hits_soft_to))
        draws &= ~(hands.natural | hands.trick)
        starts = (hands.keys[:, None] == [0 if up is None else KEYS[up] for up in ups]).astype(float)
        orders = hands.orders(starts, draws)
        # Drawing nothing counts as a final hand too: it fills the column ANY.
        rows = np.flatnonzero((orders * ~draws[:, None] + starts).any(axis=1))
        strength = hands.strength(naturals=True)
        # ANY, and then the strongest first, so that what one hand needs is always a run from the start.
        columns = [ANY, *range(NATURAL, ANY, -1)]
        groups = [rows[strength[rows] == column] for column in columns]
        rows = np.concatenate(groups)
        keys = hands.keys[rows]
        self.size = keys >> SIZE_SHIFT
        self.orders = orders[rows]
        ends = pairwise(accumulate(map(len, groups), initial=0))
        spans = [
            (column, slice(*span)) for column, span in zip(columns, ends, strict=True) if span[0] < span[1]
        ]
        # For each strength of the player's: the columns that it does not beat, and how many hands they hold.
        unbeaten = ([span for span in spans if not ANY < span[0] < least] for least in range(COLUMNS))
        self.down_to = [(each, each[-1][1].stop) for each in unbeaten]
        self.low = _Part(keys, range(_LOW_CLASSES))
        self.high = _Part(keys, range(_LOW_CLASSES, classes))


_final_hands = lru_cache(maxsize=64)(_FinalHands)
