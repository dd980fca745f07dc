"""The way in to the odds, which loads NumPy only when a figure is first wanted."""

from collections.abc import Generator, Sequence
from contextlib import closing

from pontoon_qt.model.cards import Card
from pontoon_qt.model.moves import Position
from pontoon_qt.model.rules import Rules
from pontoon_qt.odds.charts import Chart
from pontoon_qt.odds.results import Advice
from pontoon_qt.odds.simulation.estimates import Estimate
from pontoon_qt.odds.simulation.strategy import Strategy, Tags


def advise(position: Position, seen: Sequence[Card] = ()) -> Advice:
    from pontoon_qt.odds.exact import advice

    return advice.advise(position, seen)


def edge(rules: Rules, seen: Sequence[Card] = ()) -> float:
    from pontoon_qt.odds.exact import edge

    return edge.edge(rules, seen)


def strategy_chart(rules: Rules) -> Chart:
    from pontoon_qt.odds.exact import chart

    return chart.strategy_chart(rules)


def edge_as_dealt(rules: Rules, rounds: int) -> Generator[Estimate, None, None]:
    """Of flat bets on the chart, all through the pack: ever better, until so many rounds are simulated."""
    from pontoon_qt.odds.simulation.runs import simulate

    with closing(simulate(Strategy(strategy_chart(rules)), Tags(), rounds)) as run:
        for totals in run:
            yield totals.mean(totals.net.sum(axis=1))[0]
