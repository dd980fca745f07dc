"""What a run of the simulator has found so far."""

from dataclasses import dataclass

from pontoon_qt.odds.exact.multisets import Floats, Ints


@dataclass(frozen=True)
class Totals:
    """Flat one-unit bets, by batch of whole shoes and by the count before the deal."""

    # Three times as wide as the count's span, or more. The first and last hold all that lies beyond them.
    counts: range
    # Each has a row for a batch and a column for a count. No batch is empty, and there are at least 32.
    rounds: Ints
    # The sum of the rounds' nets, in bets, and of their squares.
    net: Floats
    squares: Floats
