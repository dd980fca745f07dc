"""The states of a round as arrays."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from pontoon_qt.model.moves import deal_order
from pontoon_qt.odds.simulation.answers import Answers
from pontoon_qt.odds.simulation.classes import SUITED
from pontoon_qt.odds.simulation.states import GAIN_SHIFT, Action, States
from pontoon_qt.odds.simulation.strategy import Strategy, Tags
from pontoon_qt.odds.simulation.tallies import Tallies

ROW_MASK = (1 << GAIN_SHIFT) - 1
# A shoe that has ended rests in this row, whose steps all lead back to it.
RESTING = 0


@contextmanager
def _no_collecting() -> Iterator[None]:
    """So many new objects would set off full collections, and each would hold up a window for many frames."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


class Machine:
    """Never changed once made.

    Each state has a row in `steps`, from which what it reads picks one. A step is what to add to a
    shoe's row, and from GAIN_SHIFT up to its tally. The other tables also go by the start of the row.
    """

    @_no_collecting()
    def __init__(self, strategy: Strategy, tags: Tags) -> None:
        self.rules = rules = strategy.chart.rules
        self.tallies = Tallies(tags, rules)
        self.face_down = deal_order(rules).count(None) - rules.dealer_shows
        answers = Answers(strategy)
        graph = States(answers, tags)
        states, links = graph.found, [list(state.links) for state in graph.found]
        graph.forget()
        for state, row in zip(states, links, strict=True):
            while state.action is not Action.LOOK and len(row) < len(answers.cards):
                row += row[SUITED]

        # Rows are sorted by their states' actions, so that comparing finds each kind.
        action, widths = np.array([state.action for state in states]), np.array(list(map(len, links)))
        order = np.argsort(action, kind="stable")
        rows = np.empty_like(widths)
        rows[order] = len(answers.cards) + np.cumsum(widths[order]) - widths[order]
        self.start, size = int(rows[0]), len(answers.cards) + int(widths.sum())
        self.first_row = {kind: int(rows[action >= kind].min(initial=size)) for kind in Action}

        steps = np.fromiter(chain.from_iterable(links[each] for each in order), np.int64)
        leaving = ((action != Action.LOOK) * self.tallies.card << GAIN_SHIFT) - rows
        steps = (steps & ~ROW_MASK) + rows.take(steps & ROW_MASK) + leaving[order].repeat(widths[order])
        self.steps = np.pad(steps, (len(answers.cards), 0))

        def by_row(values: list[int]) -> NDArray[np.int16]:
            table = np.zeros(size, np.int16)
            table[rows] = values
            return table

        self.values = by_row([state.value for state in states])
        self.slots = by_row([state.slot for state in states])
        # `reached` has a line for each set of levels that a move goes by: how many of them each level reaches.
        lines = {levels: line for line, levels in enumerate({state.levels for state in states})}
        self.lines = by_row([lines[state.levels] for state in states]) * np.int32(len(self.tallies.levels))
        self.reached = np.array(
            [np.searchsorted(each, self.tallies.levels, "right") for each in lines], np.int16
        )
