"""Shuffled shoes, side by side."""

import numpy as np
from numpy.typing import NDArray

from pontoon_qt.model.rules import Rules
from pontoon_qt.odds.exact.multisets import Ints
from pontoon_qt.odds.simulation.classes import class_counts

# Few rounds take more, so a pack that is shuffled by rounds should hold this many cards for each.
CARDS_A_ROUND = 7
# The sorting keys of this many shoes fit in the processor's cache.
_SORTED_TOGETHER = 256


def usual_depth(rules: Rules) -> int:
    """About how many cards are dealt between shuffles; 0 if there are none."""
    limits = (rules.shuffle_after_cards, rules.shuffle_after_rounds * CARDS_A_ROUND)
    return min(filter(None, limits), default=0)


class Shoes:
    """Every shoe gives a card at every step. Cards go by class, as in `classes`."""

    def __init__(self, rules: Rules, width: int, random: np.random.Generator) -> None:
        self.width, self._random = width, random
        counts = class_counts(rules)
        pack = np.repeat(np.arange(len(counts), dtype=np.uint8), counts)
        # A row for each step, and a column for each shoe. After the last row comes the first again.
        self._cards = np.empty((len(pack), width), np.uint8)
        self._flat, self._bottoms = self._cards.reshape(-1), np.arange(width, dtype=np.int32)
        self._step = 0
        self._set_aside: list[tuple[Ints, NDArray[np.uint8]]] = []
        self._sorted = usual_depth(rules) > len(pack) // 3
        if self._sorted:
            self._sort(pack.astype(np.uint32))
        else:
            self._cards[:] = pack[:, None]

    def deal(self, shoes: Ints) -> NDArray[np.uint8]:
        """A card from each of these, which are all that are still played, in order."""
        size = len(self._cards)
        if self._step >= size:
            self._put_under(shoes)
        step, row = self._step, self._cards[self._step % size]
        self._step += 1
        cards: NDArray[np.uint8] = row if len(shoes) == self.width else row.take(shoes)
        if not self._sorted and step < size:
            # Where most cards are never dealt, Fisher-Yates goes only as deep as each shoe is played.
            others = self._random.integers(step, size, len(shoes)) * self.width + shoes
            cards, self._flat[others] = self._flat.take(others), cards.copy()
            row[shoes] = cards
        return cards

    def put_back(self, shoes: Ints, cards: NDArray[np.uint8]) -> None:
        """Put unused cards under their shoes. They were not looked at, so the order stays random."""
        self._set_aside.append((shoes, cards))

    def _put_under(self, playing: Ints) -> None:
        """Few shoes are dealt to the bottom, so only those get their cards back."""
        is_playing = np.zeros(self.width, bool)
        is_playing[playing] = True
        for shoes, cards in self._set_aside:
            wanted = is_playing.take(shoes, mode="clip").nonzero()[0]
            bottoms = self._bottoms[shoes[wanted]]
            self._flat.put(bottoms, cards[wanted], mode="wrap")
            self._bottoms[shoes[wanted]] = bottoms + self.width
        self._set_aside.clear()

    def _sort(self, pack: NDArray[np.uint32]) -> None:
        """By random keys, which carry the cards in their lowest bits."""
        card_bits = int(pack.max()).bit_length()
        for start in range(0, self.width, _SORTED_TOGETHER):
            block = self._cards[:, start : start + _SORTED_TOGETHER]
            keys = (
                self._random.bit_generator.random_raw(block.size // 2).view(np.uint32).reshape(-1, len(pack))
            )
            keys &= 2**32 - 2**card_bits
            keys |= pack
            keys.sort()
            block[:] = (keys.astype(np.uint8) & 2**card_bits - 1).T
