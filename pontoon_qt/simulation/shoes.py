"""Shuffled shoes, side by side."""

import numpy as np

from pontoon_qt.analysis.multisets import Ints, pack_without
from pontoon_qt.model.rules import Rules

# Few rounds take more, so a pack that is shuffled by rounds should hold this many cards for each.
CARDS_A_ROUND = 7
_CARD_BITS = 4
# So many shoes' keys stay in the processor's cache.
_SORTED_TOGETHER = 256


def usual_depth(rules: Rules) -> int:
    """About how many cards are dealt between shuffles; 0 if there are none."""
    limits = (rules.shuffle_after_cards, rules.shuffle_after_rounds * CARDS_A_ROUND)
    return min(filter(None, limits), default=0)


class Shoes:
    """`cards` has a row for each depth and a column for each shoe. Cards go by class, as in `multisets`."""

    def __init__(self, rules: Rules, width: int, random: np.random.Generator) -> None:
        self.width, self._random = width, random
        counts = pack_without([], rules)
        pack = np.repeat(np.arange(len(counts), dtype=np.uint8), counts)
        self._shuffled = usual_depth(rules) > len(pack) // 2
        self.cards = np.empty((len(pack), width), np.uint8)
        if self._shuffled:
            self._sort(pack.astype(np.uint32))
        else:
            self.cards[:] = pack[:, None]

    def prepare(self, depth: int, shoes: Ints) -> None:
        """Where most cards are never dealt, Fisher-Yates goes only as deep as each shoe is played."""
        if not self._shuffled and depth < len(self.cards):
            flat, row = self.cards.reshape(-1), self.cards[depth]
            others = self._random.integers(depth, len(self.cards), len(shoes)) * self.width + shoes
            row[shoes], flat[others] = flat.take(others), row.take(shoes)

    def _sort(self, pack: np.ndarray) -> None:
        """By random keys, which carry the cards in their lowest bits."""
        for start in range(0, self.width, _SORTED_TOGETHER):
            block = self.cards[:, start : start + _SORTED_TOGETHER]
            keys = (
                self._random.bit_generator.random_raw(block.size // 2).view(np.uint32).reshape(-1, len(pack))
            )
            keys &= 2**32 - 2**_CARD_BITS
            keys |= pack
            keys.sort()
            block[:] = (keys.astype(np.uint8) & 2**_CARD_BITS - 1).T
