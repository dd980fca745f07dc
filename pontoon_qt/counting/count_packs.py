"""The packs that a count stands for: each rank is shifted in proportion to its tag."""

from math import ceil, sqrt
from typing import cast

import numpy as np

from pontoon_qt.counting.counts import Count
from pontoon_qt.counting.ramps import one_to_twelve
from pontoon_qt.model.rules import Rules
from pontoon_qt.odds.exact.multisets import POINTS, Counts, Floats, class_count, pack_without

# Where the packs are solved, as shares of the span of the indices. They are closest where most hands are played.
_SOLVED_AT = np.array([-1.1, -0.6, -0.25, 0.05, 0.35, 0.7, 1.15])
# No rank is shifted below this share of its usual number.
_LEAST_SHARE = 0.05
_DEPTHS = 24
# Very large tags make a span that is only sampled.
_MOST_COUNTS = 170
# The true counts that are mixed into running counts, as shares of the span of a balanced count's indices.
_MIXED = np.linspace(-1.5, 1.5, 61)


def pack_at(count: Count, rules: Rules, true_count: float, size: float) -> Counts:
    """So many cards, as rich as at that true count."""
    full = np.array(pack_without([], rules))
    shifted = full * size / full.sum() * (1 - true_count * _shift(count, rules))
    return cast("Counts", tuple(shifted.tolist()))


def _centred_tags(count: Count, rules: Rules) -> Floats:
    """For each of the solver's classes of card, less the average card's."""
    tags: Floats = np.array([count.tags[points - 1] for points in POINTS[: class_count(rules)]], float)
    tags -= count.pack_sum(rules) / rules.make_up.size
    return tags


def _shift(count: Count, rules: Rules) -> Floats:
    """The share of each class that one true count takes away."""
    return _centred_tags(count, rules) / count.squares(rules)


def _counts_solved(rules: Rules, count: Count) -> range:
    """An index at the lowest count shows only beside the count below it."""
    span = count.span(rules)
    return range(span.start - 1, span.stop, ceil(len(span) / _MOST_COUNTS))


class CountPacks:
    """The packs that are solved, and the counts that they stand for."""

    def __init__(self, rules: Rules, count: Count) -> None:
        self.rules, self.span, self.pack = rules, _counts_solved(rules, count), rules.make_up.size
        self.tags, shift, steady = _centred_tags(count, rules), _shift(count, rules), count.steady(rules)
        # Averaged over every depth, a hand's own cards weigh as they do in a full pack.
        self.size = rules.card_count - (rules.shuffle_after_cards / 2 if steady else 0)
        reach = (1 - _LEAST_SHARE) / np.array([shift.min(), shift.max()])
        most = 10 * max(map(abs, count.tags))
        sides = np.minimum(most, np.abs(reach / _SOLVED_AT[[0, -1]]))
        self.true_counts = _SOLVED_AT * sides[(_SOLVED_AT > 0).astype(int)]
        self.packs = [pack_at(count, rules, each, self.size) for each in self.true_counts]

        # Hands are read off at the true counts `read_at`, and `mix` has a column of their shares for each count.
        if steady:
            # A true count is rounded down, so the middle of what it stands for is a half more.
            self.read_at = np.array(self.span) + 0.5
            self.mix, frequencies = np.eye(len(self.span)), _frequencies(rules, count, self.read_at)
        else:
            self.read_at = most * _MIXED
            chances = np.stack([_shared_out(rules, count, each, self.read_at) for each in self.span], axis=1)
            frequencies = chances.sum(axis=0)
            self.mix = chances / frequencies
        self.frequencies, ramp = frequencies * self.span.step, one_to_twelve(count, rules)
        self.bets = np.array([ramp.units(each) for each in self.span])


def _shared_out(rules: Rules, count: Count, running: int, true_counts: Floats) -> Floats:
    """How often a hand is played at this running count and each true count. A depth goes to the nearest two."""
    _, means, chances = np.array(count.readings_at(running, rules, 2 + rules.dealer_shows)).T
    places = np.arange(len(true_counts))
    shared: Floats = np.maximum(1 - abs(places[:, None] - np.interp(means, true_counts, places)), 0) @ chances
    return shared


def _frequencies(rules: Rules, count: Count, true_counts: Floats) -> Floats:
    """How often a hand is played at each true count, taking the count at each depth as normal."""
    pack, cards = rules.make_up.size, rules.card_count
    dealt = (np.arange(_DEPTHS)[:, None] + 0.5) / _DEPTHS * rules.shuffle_after_cards
    spread = np.sqrt(count.squares(rules) / pack * dealt * (cards - dealt) / (cards - 1))
    spread = spread * pack / (cards - dealt)
    densities: Floats = np.exp(-((true_counts / spread) ** 2) / 2) / (spread * sqrt(2 * np.pi))
    return cast("Floats", densities.mean(axis=0))
