"""What a run of the simulator has found so far."""

from dataclasses import dataclass

import numpy as np

from pontoon_qt.odds.exact.multisets import Floats, Ints
from pontoon_qt.odds.simulation.estimates import Estimate


@dataclass(frozen=True)
class Totals:
    """Flat one-unit bets, by batch of whole shoes and by the level before the deal."""

    # The first and last hold all that lies beyond them.
    levels: range
    # Each has a row for a batch and a column for a level. No batch is empty, and there are at least 32.
    rounds: Ints
    # The sum of the rounds' nets, in bets, and of their squares.
    net: Floats
    squares: Floats

    def mean(self, sums: Floats) -> tuple[Estimate, Floats]:
        """Of a sum for each batch: the mean a round, and each batch's share of the error, which add as squares."""
        rounds, played = self.rounds.sum(axis=1), int(self.rounds.sum())
        mean = float(sums.sum() / played)
        shares = (sums - mean * rounds) / played * np.sqrt(len(sums) / (len(sums) - 1))
        return Estimate(mean, float(np.linalg.norm(shares))), shares
