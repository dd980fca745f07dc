"""The way in to the simulator, which loads NumPy only when a run starts."""

from collections.abc import Generator
from contextlib import closing
from typing import TYPE_CHECKING

from pontoon_qt.counting.counts import Count, System
from pontoon_qt.counting.playbook import Playbook, playbook
from pontoon_qt.model.rules import Rules
from pontoon_qt.odds.simulation.strategy import Tags
from pontoon_qt.odds.solver import strategy_chart

if TYPE_CHECKING:
    from pontoon_qt.counting.pricing import Pricing

USUAL_ROUNDS = 10_000_000


def simulation(
    rules: Rules, system: System, rounds: int, seed: int | None = None, dealt_by: Rules | None = None
) -> Generator["Pricing", None, None]:
    """The results so far, until there are at least that many rounds. Closing it stops the run.

    `dealt_by` are the same rules with another cut, which the player meets with the same indices.
    """
    from pontoon_qt.counting.pricing import Pricing
    from pontoon_qt.odds.simulation.runs import simulate

    book = playbook(rules, system)
    if dealt_by:
        book = Playbook(strategy_chart(dealt_by), book.indices)
    with closing(simulate(book, tags_of(system.count, rules), rounds, seed)) as run:
        for totals in run:
            yield Pricing(totals, system.count.span(rules))


def tags_of(count: Count, rules: Rules) -> Tags:
    """The levels are three times as wide as the count's span, for ramps that have steps beyond it."""
    span = count.span(rules)
    levels = range(span.start - len(span), span.stop + len(span))
    return Tags(count.tags, count.first(rules), count.divided(rules), levels)
