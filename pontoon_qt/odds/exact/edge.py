"""The value of a whole game."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache, reduce

import numpy as np

from pontoon_qt.model.cards import Card
from pontoon_qt.model.rules import PAYOUTS, Rules
from pontoon_qt.odds.exact.dealer import ANY
from pontoon_qt.odds.exact.multisets import NATURAL_TEN, POINTS, Counts, pack_without
from pontoon_qt.odds.exact.opening import Opening, openings
from pontoon_qt.odds.exact.suits import SuitCounts, suits_without
from pontoon_qt.odds.results import check_counts, enough_left, rules_that_matter

# A fourth hand of tens is valued with five more tens out. With fewer points than those, 21 and 17, the dealer
# could be left with no card to draw, which would pass for a bust.
_POINTS_FOR_FOUR_HANDS = 88


def edge(rules: Rules, seen: Sequence[Card] = ()) -> float:
    """The player's expected net, in bets, on the next round, with best play and no insurance.

    `seen` are out of the pack. As in advice, they are ignored once the pack may come round again.
    """
    counted = seen if enough_left(seen, rules) else ()
    check_counts(counted, rules)
    pack = pack_without((card.rank for card in counted), rules)
    if sum(pack[NATURAL_TEN:]) >= 6 and np.dot(pack, POINTS[: len(pack)]) < _POINTS_FOR_FOUR_HANDS:
        rules = replace(rules, max_hands=min(rules.max_hands, 3))
    suits = suits_without(counted, rules) if rules.bonuses and counted else None
    return edge_of_pack(rules_that_matter(rules), pack, suits)


@lru_cache(maxsize=256)
def edge_of_pack(rules: Rules, pack: Counts, suits: SuitCounts | None = None) -> float:
    return sum(_value(opening, rules) for opening in openings(rules, pack, suits))


def _value(opening: Opening, rules: Rules) -> float:
    strategy, hands = opening.strategy, opening.strategy.hands
    best = np.max(list(opening.nets.values()), axis=0)
    lost_to_peek = strategy.odds[:, ANY] - strategy.chance
    if rules.twenty_one_wins:
        lost_to_peek[hands.natural] *= -float(PAYOUTS[rules.natural_pays])
    elif rules.ties == "push":
        # Two naturals push, so the bet that the dealer's was counted as taking comes back.
        lost_to_peek[hands.natural] = -strategy.forfeit[hands.natural]
    # The row of each deal, by second and first card.
    deals = hands.children[:, hands.children[:, hands.row_of(())]]
    values = best[deals]
    for pair, cases in opening.by_suits.items():
        values[pair] = cases.mean(reduce(np.maximum, cases.nets.values(), values[pair]))
    for pair, net in opening.splits.items():
        values[pair] = max(values[pair], net)
    return float((values - lost_to_peek[deals]).sum())
