"""Card counts, and how a player counts."""

from bisect import bisect
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from math import ceil, exp, floor, pi, sqrt
from typing import NamedTuple

from pontoon_qt.counting.index import Index
from pontoon_qt.model.cards import Card
from pontoon_qt.model.errors import PontoonError
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.sentences import say

TAGGED_RANKS = ("A", *map(str, range(2, 11)))
_LARGEST_TAG = 20
_FURTHEST_STARTS = {"start": 500, "start_per_pack": 100}
USUAL_INDICES = 18
# More than any game has.
MOST_INDICES = 999
# Indices and results by count are given this far each way, times the largest tag.
_SPAN = 10
_DEPTHS = 48
_CARDS_A_ROUND = 5.5
# Keeps the chance of a count that never comes above 0.
_MOST_DEVIATIONS = 30


class CountError(PontoonError, ValueError):
    """A count or a ramp that cannot be used."""


class Reading(NamedTuple):
    """What a count means at one depth."""

    seen: float
    # How rich the cards left are: the tags that they have lost, for each pack, beyond the average.
    true_count: float
    # That a round is at this depth and has this count.
    chance: float


@dataclass(frozen=True)
class Count:
    """`tags` are for ace to nine and then the tens. They are whole or halves, so their sums are exact."""

    title: str
    tags: tuple[float, ...]
    # With neither, the count starts where it will end on one pack's sum.
    start: float | None = None
    start_per_pack: float | None = None
    # If None, it is divided wherever it is balanced.
    true_count: bool | None = None

    def __post_init__(self) -> None:
        for rank, tag in zip(TAGGED_RANKS, self.tags, strict=True):
            _check_halves(say("The tag of {rank}", rank=rank), tag, _LARGEST_TAG)
        if len(set(self.tags)) == 1:
            raise CountError(say("The tags are all the same, so they tell nothing about the cards"))
        for name, most in _FURTHEST_STARTS.items():
            if (value := getattr(self, name)) is not None:
                _check_halves(name, value, most)
        if not isinstance(self.true_count, bool | None):
            raise CountError(say("true_count must be true or false, with no quotes"))

    def is_same_as(self, other: "Count") -> bool:
        """A count is the same under another title."""
        return replace(self, title=other.title) == other

    def tag(self, card: Card) -> float:
        return self.tags[card.points - 1]

    def pack_sum(self, rules: Rules) -> float:
        return _sums(self, rules)[0]

    def squares(self, rules: Rules) -> float:
        """The sum of squares of a pack's tags, about their mean."""
        return _sums(self, rules)[1]

    def divided(self, rules: Rules) -> bool:
        """Whether bets and moves go by the true count, and not the running count."""
        return self.true_count is not False and not self.pack_sum(rules)

    def steady(self, rules: Rules) -> bool:
        """Whether each count means the same at every depth."""
        return self.divided(rules) and not self.first(rules)

    def first(self, rules: Rules) -> float:
        """The running count after a shuffle."""
        if self.start is None and self.start_per_pack is None:
            return self.pack_sum(rules) * (1 - rules.packs)
        return (self.start or 0) + (self.start_per_pack or 0) * rules.packs

    def running(self, seen: Iterable[Card], rules: Rules) -> float:
        return self.first(rules) + sum(map(self.tag, seen))

    def of(self, running: float, unseen: float, rules: Rules) -> int:
        """The count that bets and moves go by."""
        return floor(running * rules.make_up.size / max(unseen, 1) if self.divided(rules) else running)

    def after(self, seen: Sequence[Card], rules: Rules) -> int:
        """By the exact number of cards that are left."""
        return self.of(self.running(seen, rules), rules.card_count - len(seen), rules)

    def as_estimated(self, seen: Sequence[Card], rules: Rules) -> int:
        """By `packs_left`."""
        return self.possible(seen, rules)[0]

    def possible(self, seen: Sequence[Card], rules: Rules) -> tuple[int, ...]:
        """Every count that a player may rightly go by, with the estimated one first."""
        size = rules.make_up.size
        running, unseen = self.running(seen, rules), rules.card_count - len(seen)
        # Just half way between two estimates, either is the nearest.
        judged = (size * packs_left(each, rules) for each in (unseen, unseen - 0.25))
        return tuple(dict.fromkeys(self.of(running, each, rules) for each in (*judged, unseen)))

    def readings(
        self, figure: float, rules: Rules, on_table: int = 0, divided: bool = False
    ) -> list[Reading]:
        """Of a running count, or one that is `divided`, at even steps between two shuffles. Each is taken as normal."""
        size, readings = rules.make_up.size, []
        cards, first = rules.card_count, self.first(rules)
        pack_sum, squares = _sums(self, rules)
        deepest = min(
            rules.shuffle_after_cards or cards, _CARDS_A_ROUND * rules.shuffle_after_rounds or cards
        )
        for step in range(_DEPTHS):
            seen = min((step + 0.5) / _DEPTHS * deepest + on_table, cards - 1)
            divisor = (cards - seen) / size if divided else 1
            excess = figure * divisor - first - pack_sum * seen / size
            spread = sqrt(squares / size * seen * (cards - seen) / (cards - 1))
            density = exp(-(min(abs(excess) / spread, _MOST_DEVIATIONS) ** 2) / 2) / (spread * sqrt(2 * pi))
            readings.append(Reading(seen, excess * size / (cards - seen), density * divisor / _DEPTHS))
        return readings

    def readings_at(self, count: int, rules: Rules, on_table: int = 0) -> list[Reading]:
        """Of the count that bets and moves go by."""
        return self.readings(self.middle(count, rules), rules, on_table, self.divided(rules))

    def middle(self, count: int, rules: Rules) -> float:
        """Of the figures that are rounded down to this count."""
        if self.divided(rules):
            return count + 0.5
        return count + (0.25 if any(tag % 1 for tag in self.tags) else self.first(rules) % 1)

    def matching(self, true_count: float, rules: Rules) -> float:
        """The count at which the pack is this rich, on average over the depths at which it comes."""
        return true_count if self.steady(rules) else _nearest_count(self, true_count, rules)

    def span(self, rules: Rules) -> range:
        most = _SPAN * max(map(abs, self.tags))
        low, high = (round(self.matching(each, rules)) for each in (-most, most))
        if not self.divided(rules):
            # A running count goes no further than the cards of one sign take it.
            tags, first = [self.tag(card) for card in rules.all_cards], self.first(rules)
            low = max(low, floor(first + sum(min(tag, 0) for tag in tags)))
            high = min(high, floor(first + sum(max(tag, 0) for tag in tags)))
        return range(low, high + 1)


def estimate_step(rules: Rules) -> float:
    """The part of a pack that a player judges the packs left to."""
    return 0.5 if rules.packs > 2 else 0.25


def packs_left(unseen: float, rules: Rules) -> float:
    """As a player judges them: to the nearest step, and never none."""
    step = estimate_step(rules)
    return step * max(floor(unseen / (step * rules.make_up.size) + 0.5), 1)


def _check_halves(name: str, value: object, most: int) -> None:
    if isinstance(value, bool) or not isinstance(value, int | float) or not abs(value) <= most or value % 0.5:
        raise CountError(
            say(
                "{name} must be a whole number or a half, from -{most} to {most}, with no quotes",
                name=name,
                most=most,
            )
        )


@lru_cache(maxsize=256)
def _sums(count: Count, rules: Rules) -> tuple[float, float]:
    tags = [count.tag(card) for card in rules.make_up.cards]
    return sum(tags), sum(tag**2 for tag in tags) - sum(tags) ** 2 / len(tags)


@lru_cache(maxsize=256)
def _nearest_count(count: Count, true_count: float, rules: Rules) -> int:
    def richness_half_above(at: int) -> float:
        readings = count.readings(count.middle(at, rules) + 0.5, rules, divided=count.divided(rules))
        return sum(each.true_count * each.chance for each in readings) / sum(each.chance for each in readings)

    most = ceil(
        (rules.make_up.size + _SPAN) * rules.packs * max(map(abs, count.tags)) + abs(count.first(rules))
    )
    return bisect(range(-most, most), true_count, key=richness_half_above) - most


@dataclass(frozen=True)
class System:
    """A count, and the indices that the player goes by."""

    count: Count
    # How many of our most valuable.
    indices: int
    # The player's own, which are then played in place of ours.
    table: tuple[Index, ...] | None = None
