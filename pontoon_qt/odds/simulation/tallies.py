"""The level, looked up by the cards seen and their tags."""

import numpy as np

from pontoon_qt.model.rules import Rules
from pontoon_qt.odds.simulation.strategy import Tags

# No round takes more cards than this.
_LONGEST_ROUND = 100


class Tallies:
    """A tally is `start`, plus `card` for each card seen, plus their tags in halves."""

    def __init__(self, tags: Tags, rules: Rules) -> None:
        self.levels, cards = tags.levels, rules.card_count
        halves = np.array([tags.halves(card) for card in rules.all_cards])
        # A last round may run on into the discards.
        halves = np.append(halves, [halves.min(), halves.max()] * (_LONGEST_ROUND // 2))
        least, most = int(halves[halves < 0].sum()), int(halves[halves > 0].sum())
        self.start, self.card = -least, most - least + 1
        sums = tags.start + np.arange(least, most + 1) / 2
        # For each tally, the place in `levels` that is nearest to its level.
        self.places = np.empty((cards + _LONGEST_ROUND, self.card), np.uint16)
        for seen, row in enumerate(self.places):
            exact = sums * rules.make_up.size / max(cards - seen, 1) if tags.per_pack else sums
            row[:] = np.floor(exact).clip(self.levels[0], self.levels[-1]) - self.levels[0]
