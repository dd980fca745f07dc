"""The way in to the simulator, which loads NumPy only when a run starts."""

from collections.abc import Generator
from contextlib import closing
from random import getrandbits
from typing import TYPE_CHECKING

from pontoon_qt.counting.counts import System
from pontoon_qt.model.rules import Rules
from pontoon_qt.odds.solver import playbook

if TYPE_CHECKING:
    from pontoon_qt.counting.pricing import Pricing

USUAL_ROUNDS = 10_000_000


def simulation(
    rules: Rules, system: System, rounds: int, seed: int | None = None
) -> Generator["Pricing", None, None]:
    """The results so far, until there are at least that many rounds. Closing it stops the run."""
    from pontoon_qt.counting.pricing import Pricing
    from pontoon_qt.odds.simulation.runs import simulate

    seed = getrandbits(63) if seed is None else seed
    with closing(simulate(playbook(rules, system), system.count, rounds, seed)) as run:
        for totals in run:
            yield Pricing(totals, system.count.span(rules))
