"""The states of a round as arrays."""

import gc
from array import array
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
from numpy.typing import NDArray

from pontoon_qt.model.moves import deal_order
from pontoon_qt.odds.exact.multisets import Ints
from pontoon_qt.odds.simulation.answers import Answers
from pontoon_qt.odds.simulation.classes import SUITED, classes
from pontoon_qt.odds.simulation.states import GAIN_SHIFT, Action, State, States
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


def _unfolded(strategy: Strategy, tags: Tags) -> tuple[list[State], Ints, Ints]:
    """Every state, all their links end to end, and how many each has. The rest is freed as soon as it can be."""
    answers, links, widths = Answers(strategy), array("q"), array("q")
    graph = States(answers, tags)
    states = graph.found
    for number, state in enumerate(states):
        row = list(state.links)
        while state.action is not Action.LOOK and len(row) < len(answers.cards):
            row += row[SUITED]
        links.fromlist(row)
        widths.append(len(row))
        states[number] = State(state.action, (), *state[2:])
    graph.forget()
    return states, np.asarray(links), np.asarray(widths)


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
        states, links, widths = _unfolded(strategy, tags)
        cards = len(classes(rules))

        # Rows are sorted by their states' actions, so that comparing finds each kind.
        action = np.array([state.action for state in states])
        order = np.argsort(action, kind="stable")
        rows = np.empty_like(widths)
        rows[order] = cards + np.cumsum(widths[order]) - widths[order]
        self.start, size = int(rows[0]), cards + len(links)
        self.first_row = {kind: int(rows[action >= kind].min(initial=size)) for kind in Action}

        links += (rows - np.arange(len(rows))).take(links & ROW_MASK)
        links += (((action != Action.LOOK) * self.tallies.card << GAIN_SHIFT) - rows).repeat(widths)
        self.steps = np.zeros(size, np.int64)
        for kind, first in self.first_row.items():
            own = links[(action == kind).repeat(widths)]
            self.steps[first : first + len(own)] = own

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
