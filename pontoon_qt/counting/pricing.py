"""Any ramp's figures, from one run at flat bets. Errors are taken over the batches, by the delta method."""

from functools import cached_property

import numpy as np

from pontoon_qt.counting.best_ramp import best_bets
from pontoon_qt.counting.figures import AtCount, Figures, Outlook
from pontoon_qt.counting.ramps import Ramp
from pontoon_qt.odds.simulation.estimates import SURE, Estimate
from pontoon_qt.odds.simulation.totals import Totals

# In units a round: a fifteenth of what one unit wins at the good counts of six-pack blackjack.
_NOT_WORTH_PLAYING = 0.0002


class Pricing:
    """Results by count, and the best ramp, are given over `span`. Its first and last hold all beyond them."""

    def __init__(self, totals: Totals, span: range) -> None:
        self._totals, self._span = totals, span
        self.rounds = int(totals.rounds.sum())
        starts = [0, *(count - totals.levels.start for count in span[1:])]
        self._rounds, self._net, self._squares = (
            np.add.reduceat(sums.sum(axis=0, dtype=float), starts)
            for sums in (totals.rounds, totals.net, totals.squares)
        )

    def figures(self, ramp: Ramp) -> Figures:
        totals = self._totals
        bets = np.array([ramp.units(count) for count in totals.levels], dtype=float)
        ev, ev_shares = totals.mean(totals.net @ bets)
        square, square_shares = totals.mean(totals.squares @ bets**2)
        variance_shares = square_shares - 2 * ev.value * ev_shares
        return Figures(
            ramp,
            self.rounds,
            ev,
            Estimate(max(square.value - ev.value**2, 0.0), float(np.linalg.norm(variance_shares))),
            float(ev_shares @ variance_shares),
            totals.mean(totals.rounds @ bets)[0],
            self._lumped(ramp),
        )

    @cached_property
    def by_count(self) -> tuple[AtCount, ...]:
        rounds = np.maximum(self._rounds, 1)
        evs = self._net / rounds
        variances = np.maximum(self._squares / rounds - evs**2, 0)
        # A rare count comes in too few batches to take its error over them, and its few rounds may all end alike.
        errors = np.sqrt((variances + 1 / rounds) / rounds) * (self._rounds > 0)
        columns = np.stack([self._rounds / self.rounds, evs, errors, variances], axis=1).tolist()
        return tuple(
            AtCount(count, frequency, Estimate(ev, error), variance)
            for count, (frequency, ev, error, variance) in zip(self._span, columns, strict=True)
        )

    def outlook(self, ramp: Ramp, limits: tuple[int, int] | None = None) -> Outlook:
        """Within the ramp's own least and most units, unless given others."""
        bets = [units for _, units in ramp.steps]
        low, high = limits or (min(bets), max(bets))
        at_most = (each.frequency * max(each.ev.value + SURE * each.ev.error, 0) for each in self.by_count)
        return Outlook(
            sum(at_most) < _NOT_WORTH_PLAYING, low, high, self.figures(self.best_ramp(low, high)).ev
        )

    def best_ramp(self, low: int, high: int) -> Ramp:
        """Of the ramps that follow the count, the one with the highest SCORE; or if none wins, the least loss."""
        came = np.flatnonzero(self._rounds)[:: -1 if self._low_counts_are_good() else 1]
        chosen = best_bets(self._net[came], self._squares[came], low, high)
        return Ramp.through(
            {self._span[place]: int(units) for place, units in zip(came, chosen, strict=True)}
        )

    def _low_counts_are_good(self) -> bool:
        """As they are with the tags' signs turned round. It takes more than luck to show it."""
        offsets = np.array(self._span) - np.average(self._span, weights=self._rounds)
        return bool(offsets @ self._net < -2 * SURE * np.sqrt(offsets**2 @ self._squares))

    def _lumped(self, ramp: Ramp) -> int:
        counts, rounds = self._totals.levels, self._totals.rounds.sum(axis=0)
        below = {units for at, units in ramp.steps if at < counts[0]}
        above = {units for at, units in ramp.steps if at > counts[-1]}
        ends = ((0, below), (-1, above))
        return sum(int(rounds[end]) for end, bets in ends if bets - {ramp.units(counts[end])})
