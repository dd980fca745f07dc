"""The bets that go by a count. Importing this does not load NumPy."""

from dataclasses import dataclass, replace
from math import sqrt
from threading import Lock
from typing import Annotated, NamedTuple

from pontoon_qt.counting.counts import Count, CountError
from pontoon_qt.model.abilities import abilities
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.sentences import say

MOST_UNITS = 10_000
LARGEST_UNIT = 1_000_000
FURTHEST_COUNT = 9999
_HI_LO_SQUARES = 40
# Hi-Lo true counts, and the units bet from each.
_ONE_TO_TWELVE = ((0, 1), (1, 2), (2, 4), (3, 8), (4, 12))
_USUAL_SPREAD = 12
_At = Annotated[int, range(-FURTHEST_COUNT, FURTHEST_COUNT + 1)]
_Units = Annotated[int, range(MOST_UNITS + 1)]
# Asked from the window's thread while a job may be adding to it.
_usual_ramps: dict[tuple[Count, Rules], "Ramp"] = {}
# Several jobs may want the same ramp, and the later ones take the first one's.
_solving = Lock()


@dataclass(frozen=True)
class Ramp:
    """Pairs of a count and the units bet from it up, lowest count first. The first pair also holds below it."""

    steps: tuple[tuple[_At, _Units], ...] = ((0, 1),)

    def __post_init__(self) -> None:
        if not any(units for _, units in self.steps):
            raise CountError(say("A ramp needs at least one bet above 0, as in 0:1,1:2,2:4"))

    @classmethod
    def through(cls, units_by_count: dict[int, int]) -> "Ramp":
        """With a step only where the bet changes."""
        steps: list[tuple[int, int]] = []
        for count, units in sorted(units_by_count.items()):
            if not steps or units != steps[-1][1]:
                steps.append((count, units))
        if len(steps) == 1:
            # A ramp has to bet something.
            return cls(((0, max(steps[0][1], 1)),))
        return cls(((steps[1][0] - 1, steps[0][1]), *steps[1:]))

    @property
    def flat(self) -> bool:
        return len({units for _, units in self.steps}) == 1

    def units(self, count: int) -> int:
        return next((units for least, units in reversed(self.steps) if count >= least), self.steps[0][1])


class Bets(NamedTuple):
    """A ramp, and the cash that one of its units stands for."""

    ramp: Ramp
    unit: int

    def at(self, count: int, rules: Rules, may_sit_out: bool = False) -> int:
        """The cash to bet, kept within the table's limits."""
        bet = self.ramp.units(count) * self.unit
        return 0 if may_sit_out and not bet else max(rules.min_bet, min(bet, rules.max_bet))


def true_count_scale(count: Count, rules: Rules) -> float:
    """Its true count where the pack is as rich as at Hi-Lo's +1."""
    return sqrt(count.squares(rules) / _HI_LO_SQUARES)


def one_to_twelve(count: Count, rules: Rules) -> Ramp:
    """At the counts that match Hi-Lo's 0 to +4, whatever the edge. Indices are ranked by it."""
    scale = true_count_scale(count, rules)
    steps = {round(count.matching(true * scale, rules)): units for true, units in _ONE_TO_TWELVE}
    # Where several steps fall on one count the highest wins, but the ramp must still start at one unit.
    return Ramp(tuple((steps | {min(steps): 1}).items()))


def usual_ramp(count: Count, rules: Rules) -> Ramp:
    """From 1 to 12 units, as this game's edge calls for. Unless `usual_is_known`, that takes two solutions."""
    if not _has_spread(rules):
        return Ramp()
    if (key := _key(count, rules)) not in _usual_ramps:
        from pontoon_qt.counting.usual_ramp import solve_ramp

        with _solving:
            if key not in _usual_ramps:
                spread = min(_USUAL_SPREAD, rules.max_bet // rules.min_bet)
                _usual_ramps[key] = solve_ramp(count, rules, spread)
    return _usual_ramps[key]


def usual_is_known(count: Count, rules: Rules) -> bool:
    return not _has_spread(rules) or _key(count, rules) in _usual_ramps


def _key(count: Count, rules: Rules) -> tuple[Count, Rules]:
    return count, replace(rules, title=Rules.title)


def _has_spread(rules: Rules) -> bool:
    counted = abilities(rules).exact_odds and rules.shuffle_after_rounds != 1
    return counted and rules.stakes and rules.max_bet >= 2 * rules.min_bet
