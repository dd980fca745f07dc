"""Card counts, and how a player counts."""

from bisect import bisect
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from math import ceil, exp, floor, pi, sqrt
from typing import NamedTuple

from pontoon_qt.model.cards import FULL_PACK, Card
from pontoon_qt.model.errors import PontoonError
from pontoon_qt.model.rules import Rules

TAGGED_RANKS = ("A", *map(str, range(2, 11)))
_LARGEST_TAG = 20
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
    """What a running count means at one depth."""

    seen: float
    # How rich the cards left are: the tags that they have lost, for each pack, beyond the average.
    true_count: float
    # That a round is at this depth and has this running count.
    chance: float


@dataclass(frozen=True)
class Count:
    """`tags` are for ace to nine and then the tens. They are whole or halves, so their sums are exact."""

    title: str
    tags: tuple[float, ...]

    def __post_init__(self) -> None:
        for rank, tag in zip(TAGGED_RANKS, self.tags, strict=True):
            if (
                isinstance(tag, bool)
                or not isinstance(tag, int | float)
                or not abs(tag) <= _LARGEST_TAG
                or tag % 0.5
            ):
                raise CountError(
                    f"The tag of {rank} must be a whole number or a half, from -{_LARGEST_TAG} to {_LARGEST_TAG},"
                    " with no quotes"
                )
        if len(set(self.tags)) == 1:
            raise CountError("The tags are all the same, so they tell nothing about the cards")

    def tag(self, card: Card) -> float:
        return self.tags[card.points - 1]

    @property
    def pack_sum(self) -> float:
        return 4 * (sum(self.tags) + 3 * self.tags[-1])

    @property
    def balanced(self) -> bool:
        return self.pack_sum == 0

    @cached_property
    def squares(self) -> float:
        """The sum of squares of a pack's tags, about their mean."""
        return sum(self.tag(card) ** 2 for card in FULL_PACK) - self.pack_sum**2 / 52

    def running(self, seen: Iterable[Card], packs: int) -> float:
        return self.pack_sum * (1 - packs) + sum(map(self.tag, seen))

    def of(self, running: float, unseen: int) -> int:
        """The count that bets and moves go by: the true count, or if unbalanced the running count."""
        return floor(running * 52 / max(unseen, 1) if self.balanced else running)

    def after(self, seen: Sequence[Card], packs: int) -> int:
        return self.of(self.running(seen, packs), 52 * packs - len(seen))

    def readings(self, running: float, rules: Rules, on_table: int = 0) -> list[Reading]:
        """At even steps between two shuffles, taking the running count at each as normal."""
        cards, readings = 52 * rules.packs, []
        deepest = min(
            rules.shuffle_after_cards or cards, _CARDS_A_ROUND * rules.shuffle_after_rounds or cards
        )
        for step in range(_DEPTHS):
            seen = min((step + 0.5) / _DEPTHS * deepest + on_table, cards - 1)
            excess = running - self.pack_sum * (1 - rules.packs + seen / 52)
            spread = sqrt(self.squares / 52 * seen * (cards - seen) / (cards - 1))
            density = exp(-(min(abs(excess) / spread, _MOST_DEVIATIONS) ** 2) / 2) / (spread * sqrt(2 * pi))
            readings.append(Reading(seen, excess * 52 / (cards - seen), density / _DEPTHS))
        return readings

    def middle(self, count: int) -> float:
        """Of the running counts that an unbalanced count rounds down to this one."""
        return count + 0.25 * any(tag % 1 for tag in self.tags)

    def matching(self, true_count: float, rules: Rules) -> float:
        """The count at which the pack is this rich, on average over the depths at which it comes."""
        return true_count if self.balanced else _nearest_running(self, true_count, rules)

    def span(self, rules: Rules) -> range:
        most = _SPAN * max(map(abs, self.tags))
        return range(round(self.matching(-most, rules)), round(self.matching(most, rules)) + 1)


@lru_cache(maxsize=256)
def _nearest_running(count: Count, true_count: float, rules: Rules) -> int:
    def richness_half_above(running: int) -> float:
        readings = count.readings(count.middle(running) + 0.5, rules)
        return sum(each.true_count * each.chance for each in readings) / sum(each.chance for each in readings)

    most = ceil((52 + _SPAN) * rules.packs * max(map(abs, count.tags)))
    return bisect(range(-most, most), true_count, key=richness_half_above) - most


@dataclass(frozen=True)
class System:
    """A count, and how many of its most valuable indices the player uses."""

    count: Count
    indices: int
