"""The way in to the analysis, which loads NumPy only when a figure is first wanted."""

from collections.abc import Sequence
from functools import lru_cache

from pontoon_qt.counting.counts import Count, System
from pontoon_qt.model.cards import Card
from pontoon_qt.model.moves import Position
from pontoon_qt.model.rules import Rules
from pontoon_qt.odds.playbook import Index, Playbook
from pontoon_qt.odds.results import Advice, Chart


def advise(position: Position, seen: Sequence[Card] = ()) -> Advice:
    from pontoon_qt.odds.exact import advice

    return advice.advise(position, seen)


def edge(rules: Rules, seen: Sequence[Card] = ()) -> float:
    from pontoon_qt.odds.exact import edge

    return edge.edge(rules, seen)


def indices(rules: Rules, count: Count) -> tuple[Index, ...]:
    from pontoon_qt.counting import indices

    return indices.indices(rules, count)


@lru_cache(maxsize=32)
def playbook(rules: Rules, system: System) -> Playbook:
    return Playbook(
        strategy_chart(rules), indices(rules, system.count)[: system.indices] if system.indices else ()
    )


def strategy_chart(rules: Rules) -> Chart:
    from pontoon_qt.odds.exact import chart

    return chart.strategy_chart(rules)
