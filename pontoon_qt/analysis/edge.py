"""The value of a whole game."""

from functools import lru_cache
from itertools import product

import numpy as np

from pontoon_qt.analysis.dealer import ANY
from pontoon_qt.analysis.essentials import essentials
from pontoon_qt.analysis.opening import Opening, openings
from pontoon_qt.model.rules import Rules


def edge(rules: Rules) -> float:
    """The player's expected net, in bets, on a round off the top with best play and no insurance."""
    return _edge(essentials(rules))


@lru_cache(maxsize=256)
def _edge(rules: Rules) -> float:
    return sum(opening.up_chance * _value(opening, rules) for opening in openings(rules))


def _value(opening: Opening, rules: Rules) -> float:
    strategy, hands = opening.strategy, opening.strategy.hands
    best = np.max(list(opening.nets.values()), axis=0)
    lost_to_peek = strategy.odds[:, ANY] - strategy.chance
    if rules.ties == "push":
        # Two naturals push, so the bet that the dealer's was counted as taking comes back.
        lost_to_peek[hands.natural] = -strategy.forfeit[hands.natural]
    value = 0.0
    for cards in product(range(len(hands.counts)), repeat=2):
        row = hands.row_of(cards)
        value += max(best[row], opening.splits.get(cards, -np.inf)) - lost_to_peek[row]
    return float(value)
