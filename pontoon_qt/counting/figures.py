"""What a simulation says of a ramp, in units a round. Importing this does not load NumPy."""

from dataclasses import dataclass
from functools import partial
from math import erfc, exp, log, pi, sqrt
from typing import NamedTuple

from pontoon_qt.counting.ramps import Ramp
from pontoon_qt.odds.simulation.estimates import Estimate

_HALVINGS = 14
# Further below the mean than this, the normal distribution is too small for a float.
_FAR_TAIL = -30


class AtCount(NamedTuple):
    """For a bet of one unit. All is 0 for a count that never came."""

    at: int
    frequency: float
    ev: Estimate
    variance: float


@dataclass(frozen=True)
class Figures:
    ramp: Ramp
    # Those sat out as well.
    rounds: int
    ev: Estimate
    variance: Estimate
    # Of the errors of those two.
    covariance: float
    average_bet: Estimate
    # The rounds at counts too far out to be told apart, where the ramp has a step further out still.
    lumped: int = 0

    @property
    def sure_to_lose(self) -> bool:
        return self.ev.sure and self.ev.value < 0

    @property
    def sd(self) -> Estimate:
        sd = sqrt(self.variance.value)
        return Estimate(sd, self.variance.error / (2 * sd) if sd else 0.0)

    @property
    def n0(self) -> Estimate | None:
        if not self._wins:
            return None
        n0 = self.variance.value / self.ev.value**2
        return Estimate(n0, n0 * self._relative_error(2))

    @property
    def score(self) -> Estimate | None:
        n0 = self.n0
        return None if n0 is None else Estimate(1, self._relative_error(2)).times(1_000_000 / n0.value)

    def ruin(self, bankroll: float) -> Estimate:
        """The chance of ever losing the bankroll, playing for ever at these bets."""
        if not self._wins:
            return Estimate(1.0, 0.0)
        exponent = 2 * self.ev.value * bankroll / self.variance.value
        return Estimate(1, exponent * self._relative_error(1)).times(exp(-exponent))

    @property
    def kelly_bankroll(self) -> Estimate | None:
        """The bankroll that these bets grow fastest."""
        if not self._wins:
            return None
        return Estimate(1, self._relative_error(1)).times(self.variance.value / self.ev.value)

    def bankroll_needed(self, risk: float) -> Estimate | None:
        """The one whose `ruin` is that risk."""
        kelly = self.kelly_bankroll
        return kelly and kelly.times(-log(risk) / 2)

    def trip_ruin(self, bankroll: float, rounds: int) -> Estimate:
        """The chance of losing the bankroll within that many rounds. Its error is that which the ev's gives."""
        ev, error = self.ev
        low, middle, high = (
            _below(0, bankroll, rounds * each, sqrt(self.variance.value * rounds))
            for each in (ev + error, ev, ev - error)
        )
        return Estimate(middle, abs(high - low) / 2)

    def bankroll_after(self, rounds: float, bankroll: float, share: float) -> float:
        """What that share of players would have less than. Whoever has lost it all stays at 0."""
        drift, spread = self.ev.value * rounds, sqrt(self.variance.value * rounds)
        if not spread:
            return max(bankroll + drift, 0)
        below = partial(_below, bankroll=bankroll, drift=drift, spread=spread)
        if below(0) >= share:
            return 0
        low, high = max(bankroll + drift - 6 * spread, 0), bankroll + drift + 6 * spread
        for _ in range(_HALVINGS):
            middle = (low + high) / 2
            low, high = (middle, high) if below(middle) < share else (low, middle)
        return (low + high) / 2

    @property
    def _wins(self) -> bool:
        return self.ev.value > 0 and self.variance.value > 0

    def _relative_error(self, power: int) -> float:
        """Of the ev to that power, over the variance."""
        a, b = power / self.ev.value, 1 / self.variance.value
        squared = (a * self.ev.error) ** 2 + (b * self.variance.error) ** 2 - 2 * a * b * self.covariance
        return sqrt(max(squared, 0))


class Outlook(NamedTuple):
    """What other bets could do, where a ramp loses."""

    # Not even sitting out every bad count would win enough to matter.
    hopeless: bool
    low: int
    high: int
    # The ev of the best ramp from `low` to `high` units.
    best: Estimate


def _below(cash: float, bankroll: float, drift: float, spread: float) -> float:
    """The chance that a random walk from the bankroll, which stops at 0, ends with no more than this cash."""
    if not spread:
        return float(bankroll + drift <= cash)
    # Those who would be above it, had they not touched 0. For a loser that is a huge number times a tiny one.
    touched = _log_normal((drift - bankroll - cash) / spread) - 2 * drift * bankroll / spread**2
    return min(_normal((cash - bankroll - drift) / spread) + exp(min(touched, 0)), 1.0)


def _log_normal(z: float) -> float:
    if z > _FAR_TAIL:
        return log(_normal(z))
    # The first terms of the tail's asymptotic series.
    return -z * z / 2 - log(-z * sqrt(2 * pi)) + log(1 - z**-2 + 3 * z**-4 - 15 * z**-6)


def _normal(z: float) -> float:
    return erfc(-z / sqrt(2)) / 2
