"""A game's usual ramp, with no simulation.

The edge is solved off the top and for one richer pack, and taken as a straight line through the two. How often
each count comes is reckoned depth by depth. The bets are then those with the highest SCORE.
"""

from collections import defaultdict
from math import ceil, sqrt

import numpy as np

from pontoon_qt.counting.best_ramp import best_bets
from pontoon_qt.counting.count_packs import pack_at
from pontoon_qt.counting.counts import Count
from pontoon_qt.counting.ramps import FURTHEST_COUNT, Ramp, true_count_scale
from pontoon_qt.model.rules import Rules
from pontoon_qt.odds.exact.edge import edge, edge_of_pack
from pontoon_qt.odds.exact.multisets import Floats
from pontoon_qt.odds.results import rules_that_matter

# The Hi-Lo true count of the richer pack, which is about where the top bet goes out.
_RICHER = 4
# Running counts are tried this many standard deviations each way, and only sampled if there are very many.
_DEVIATIONS, _MOST_TRIED = 5, 200
# A count that comes less often than this gets no step of its own.
_RARE = 1e-4


def solve_ramp(count: Count, rules: Rules, most_units: int) -> Ramp:
    top, slope = edge(rules), _slope(count, rules)
    chances, nets = defaultdict[int, float](float), defaultdict[int, float](float)
    for running in _running_counts(count, rules).tolist():
        for seen, true_count, chance in count.readings(running, rules):
            level = count.of(running, round(rules.card_count - seen), rules)
            chances[level] += chance
            nets[level] += chance * (top + slope * true_count)
    least = _RARE * sum(chances.values())
    levels = [each for each in sorted(chances, reverse=slope < 0) if chances[each] > least]
    # The variance hardly changes with the count, and only its changes would move the bets.
    net, squares = (np.array([sums[each] for each in levels]) for sums in (nets, chances))
    bets = best_bets(net, squares, 1, most_units).tolist()
    # Even numbers make fewer steps to learn, at next to no cost.
    return Ramp.through(
        {
            level: units if units in (1, most_units) else units - units % 2
            for level, units in zip(levels, bets, strict=True)
        }
    )


def _slope(count: Count, rules: Rules) -> float:
    """What one true count adds to the edge, on the side of 0 that favours the player."""

    def towards(true_count: float) -> float:
        pack = pack_at(count, rules, true_count, rules.card_count)
        return (edge_of_pack(rules_that_matter(rules), pack) - edge(rules)) / true_count

    richer = _RICHER * true_count_scale(count, rules)
    return slope if (slope := towards(richer)) >= 0 else towards(-richer)


def _running_counts(count: Count, rules: Rules) -> Floats:
    start, step = count.first(rules), 0.5 if any(tag % 1 for tag in count.tags) else 1
    # The spread is widest half way down, and an unbalanced count drifts besides.
    reach = ceil(_DEVIATIONS * sqrt(count.squares(rules) * rules.packs) / 2)
    low, high = sorted((start, start + count.pack_sum(rules) * rules.packs))
    low, high = max(low - reach, 1 - FURTHEST_COUNT), min(high + reach, FURTHEST_COUNT)
    return np.arange(low, high, step * max(ceil((high - low) / step / _MOST_TRIED), 1))
