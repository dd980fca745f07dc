"""Every hand that is not bust, and which card leads from one to another."""

from collections.abc import Iterable
from functools import cache, cached_property, lru_cache
from itertools import pairwise

import numpy as np

from pontoon_qt.model.bonuses import Bonus
from pontoon_qt.model.rules import Rules
from pontoon_qt.odds.exact.multisets import (
    ACE,
    KEYS,
    NATURAL_TEN,
    POINTS,
    SIZE_SHIFT,
    Flags,
    Floats,
    Ints,
    Tallies,
    class_count,
    key_of,
    unpack,
)
from pontoon_qt.odds.results import winning_size

# How a hand ranks. The totals 17 to 21 are 1 to 5. A Charlie ranks as a trick: no game has both.
UNDER_17, TWENTY_ONE, TRICK, NATURAL = 0, 5, 6, 7
_BUST = np.zeros(1)


class Hands:
    """A table with a row for each hand. Never changed once made, so threads may share it."""

    def __init__(self, keys: Ints, classes: int, trick_size: int) -> None:
        self.keys = keys
        self.counts = unpack(keys, range(classes))
        self.size = keys >> SIZE_SHIFT
        self.hard = np.array(POINTS[:classes]) @ self.counts
        self.soft: Flags = (self.counts[ACE] > 0) & (self.hard <= 11)
        self.total: Ints = self.hard + 10 * self.soft
        self.natural: Flags = keys == key_of((ACE, NATURAL_TEN))
        self.trick: Flags = (self.size == trick_size) & (trick_size > 0)
        # A row for each card. A hand that is not in the table, such as a bust one, is one past its end.
        steps = np.array(KEYS[:classes])[:, None]
        self.children = self.find(keys + steps)
        self.parents = self.find(keys - steps)
        starts = np.searchsorted(self.size, np.arange(self.size[0], self.size[-1] + 2))
        self._layers = [slice(*ends) for ends in pairwise(starts.tolist())]

    def __len__(self) -> int:
        return len(self.keys)

    @cached_property
    def arrangements(self) -> Floats:
        """In how many orders each hand's cards can come."""
        factorials = np.cumprod([1.0, *range(1, 22)])
        orders: Floats = factorials[self.size] / factorials[self.counts].prod(axis=0)
        return orders

    @cached_property
    def bonus(self) -> Floats:
        """What each hand is paid beyond its stake, where there are bonuses and its suits are mixed."""
        long = (Bonus.FIVE_CARDS, Bonus.SIX_CARDS, Bonus.SEVEN_CARDS)
        pays = np.array([1] * 5 + [each.pays for each in long], float).take(self.size, mode="clip")
        pays[self.keys == key_of((5, 6, 7))] = Bonus.MIXED_678.pays
        pays[self.keys == key_of((6, 6, 6))] = Bonus.MIXED_777.pays
        paid: Floats = (pays - 1) * (self.total == 21)
        return paid

    def find(self, keys: Ints) -> Ints:
        rows = np.searchsorted(self.keys, keys)
        return np.where(self.keys.take(rows, mode="clip") == keys, rows, len(self))

    def row_of(self, cards: tuple[int, ...]) -> int:
        return int(self.keys.searchsorted(key_of(cards)))

    def strength(self, naturals: bool) -> Ints:
        strength = np.maximum(self.total - 16, UNDER_17)
        strength[self.trick] = TRICK
        strength[self.natural & naturals] = NATURAL
        return strength

    def after_a_card(self, values: Floats) -> Floats:
        """For each hand, the sum of `values` over the hands that one more card can make."""
        summed: Floats = np.concatenate((values, _BUST)).take(self.children).sum(axis=0)
        return summed

    def best_values(self, stopping: Floats, may_draw: Flags) -> Floats:
        """Each hand's worth, if it draws wherever that is allowed and is worth more than `stopping`."""
        best = np.zeros(len(self) + 1)
        for layer in reversed(self._layers):
            drawing = best.take(self.children[:, layer]).sum(axis=0)
            np.maximum(stopping[layer], drawing * may_draw[layer], out=best[layer])
        return best[:-1]

    def orders(self, starts: Tallies, draws: Flags, leaving: Tallies | None = None) -> Tallies:
        """In how many orders each hand is reached by drawing on `draws`, for each column of `starts`.

        `leaving` are further starts, which take a card whatever `draws` says.
        """
        reached = starts.copy()
        drawing = np.zeros((len(self) + 1, starts.shape[1]), starts.dtype)
        if leaving is not None:
            drawing[:-1] = leaving
        for before, layer in pairwise(self._layers):
            drawing[before] += reached[before] * draws[before, None]
            if drawing[before].any():
                reached[layer] += drawing.take(self.parents[:, layer], axis=0).sum(axis=0)
        return reached


def hands_holding(rules: Rules, roots: Iterable[tuple[int, ...]]) -> Hands:
    """The hands that hold all the cards of any of `roots`."""
    return _hands_holding(class_count(rules), winning_size(rules), frozenset(map(key_of, roots)))


@lru_cache(maxsize=512)
def _hands_holding(classes: int, trick_size: int, roots: frozenset[int]) -> Hands:
    every = all_hands(classes, trick_size)
    wanted = unpack(np.array(list(roots)), range(classes))
    holding = (every.counts[:, None] >= wanted[:, :, None]).all(axis=0).any(axis=0)
    return Hands(every.keys[holding], classes, trick_size)


@cache
def all_hands(classes: int, trick_size: int) -> Hands:
    """A hand ends as a trick at `trick_size` cards, unless that is 0."""
    layers = [np.zeros(1, np.int64)]
    for _ in range(trick_size or 21):
        # Without an extra result, unique() would load numpy.ma, which is slow to import.
        keys, _ = np.unique(layers[-1][:, None] + KEYS[:classes], return_index=True)
        layers.append(keys[np.array(POINTS[:classes]) @ unpack(keys, range(classes)) <= 21])
    return Hands(np.concatenate(layers), classes, trick_size)
