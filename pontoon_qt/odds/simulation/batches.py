"""Plays a numbered group of shoes, and adds up its rounds."""

from dataclasses import dataclass
from threading import Event

import numpy as np

from pontoon_qt.odds.exact.multisets import Floats
from pontoon_qt.odds.simulation.groups import ShoeGroup
from pontoon_qt.odds.simulation.machine import Machine
from pontoon_qt.odds.simulation.shoes import Shoes


@dataclass(frozen=True)
class Batches:
    """All that the groups of one run share."""

    machine: Machine
    seed: int
    batches: int

    def play(self, group: int, shoes: int, stop: Event) -> Floats:
        """Rounds, nets on `BET` and their squares, by batch and level. All are whole, so their sums are exact."""
        if stop.is_set():
            raise InterruptedError
        random = np.random.Generator(np.random.SFC64([group, self.seed < 0, abs(self.seed)]))
        levels = len(self.machine.tallies.levels)
        sums, first_cells = np.zeros((3, self.batches * levels)), np.arange(shoes) % self.batches * levels
        for shoe, place, net in ShoeGroup(self.machine, Shoes(self.machine.rules, shoes, random)).rounds():
            if stop.is_set():
                raise InterruptedError
            cells, nets = first_cells.take(shoe) + place, net.astype(float)
            for row, weights in zip(sums, (None, nets, nets * nets), strict=True):
                row += np.bincount(cells, weights, len(row))
        return sums.reshape(3, self.batches, levels)
