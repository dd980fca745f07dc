"""The count, looked up by the cards seen and their tags."""

import numpy as np

from pontoon_qt.counting.counts import Count
from pontoon_qt.model.cards import FULL_PACK
from pontoon_qt.model.rules import Rules

# No round takes more cards than this.
_LONGEST_ROUND = 100


class Tallies:
    """A tally is `start`, plus `card` for each card seen, plus their tags in halves."""

    def __init__(self, count: Count, rules: Rules) -> None:
        span, cards = count.span(rules), 52 * rules.packs
        self.counts = range(span.start - len(span), span.stop + len(span))
        halves = np.array([int(2 * count.tag(card)) for card in FULL_PACK * rules.packs])
        # A last round may run on into the discards.
        halves = np.append(halves, [halves.min(), halves.max()] * (_LONGEST_ROUND // 2))
        least, most = int(halves[halves < 0].sum()), int(halves[halves > 0].sum())
        self.start, self.card = -least, most - least + 1
        running = count.running((), rules.packs) + np.arange(least, most + 1) / 2
        # For each tally, the nearest place in `counts` to what Count.of gives.
        self.places = np.empty((cards + _LONGEST_ROUND, self.card), np.uint16)
        for seen, row in enumerate(self.places):
            exact = running * 52 / max(cards - seen, 1) if count.balanced else running
            row[:] = np.floor(exact).clip(self.counts[0], self.counts[-1]) - self.counts[0]
