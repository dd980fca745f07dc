"""A lot of shoes, played side by side a card at a time, so that none waits for another's round."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from pontoon_qt.analysis.multisets import Ints
from pontoon_qt.simulation.machine import RESTING, ROW_MASK, Machine
from pontoon_qt.simulation.shoes import Shoes
from pontoon_qt.simulation.states import GAIN_SHIFT, SLOTS, Does

# Ended rounds are handed over about this many at a time.
_HANDFUL = 30_000
_Ended = tuple[Ints, NDArray[np.int32], NDArray[np.int32]]


class Lot:
    """Here `take` is told to wrap or clip because those are its quickest ways to check an index."""

    def __init__(self, machine: Machine, shoes: Shoes) -> None:
        self._machine, self._shoes, self._left = machine, shoes, shoes.width
        self._slots = np.zeros(SLOTS * shoes.width, np.uint8)
        self._steps = 0
        # These have a place for each shoe that is still kept. A tally holds a face-down card, but not its tag.
        self._kept = np.arange(shoes.width)
        self._rows = np.full(shoes.width, machine.start, np.int32)
        self._tallies = np.full(shoes.width, machine.tallies.start, np.int32)
        self._at_deal = self._tallies.copy()
        self._rounds = np.zeros(shoes.width, np.int32)
        # The places of those whose states take no card.
        self._looking = self._kept[:0]

    def rounds(self) -> Iterator[tuple[Ints, NDArray[np.uint16], NDArray[np.int16]]]:
        """Every round: its shoe, the place in `counts` of the count before it, and its net on `BET`."""
        while self._left:
            ended, held = [], 0
            while self._left and held < _HANDFUL:
                self._step()
                ended.append(self._end_rounds())
                held += len(ended[-1][0])
            shoes, tallies, rows = map(np.concatenate, zip(*ended, strict=True))
            places = self._machine.tallies.places.take(tallies, mode="clip")
            yield shoes, places, self._machine.values.take(rows, mode="clip")

    def _step(self) -> None:
        machine, cards, looking = self._machine, self._shoes.deal(self._kept), self._looking
        picks = self._rows + cards
        if len(looking):
            shoes = self._shoes_at(looking)
            self._shoes.put_back(shoes, cards.take(looking, mode="clip"))
            rows, tallies = self._rows.take(looking, mode="clip"), self._tallies.take(looking, mode="clip")
            self._tallies[looking] = tallies - machine.tallies.card
            picks[looking] = rows + self._look(shoes, rows.astype(np.intp), tallies)
        steps = machine.steps.take(picks, mode="wrap")
        np.bitwise_and(steps, ROW_MASK, out=self._rows)
        steps >>= GAIN_SHIFT
        steps += machine.tallies.card
        self._tallies += steps
        self._steps += 1

    def _look(self, shoes: Ints, rows: Ints, tallies: NDArray[np.int32]) -> NDArray[np.int16]:
        machine = self._machine
        slots = machine.slots.take(rows, mode="clip").astype(np.intp) * self._shoes.width + shoes
        held = self._slots.take(slots, mode="clip")
        self._slots[slots] = machine.values.take(rows, mode="clip")
        places = machine.tallies.places.take(tallies - machine.face_down * machine.tallies.card, mode="clip")
        return held + machine.reached.take(machine.lines.take(rows, mode="clip") + places, mode="clip")

    def _end_rounds(self) -> _Ended:
        """Notes which shoes will look, too: one search for both is quicker than two."""
        first = self._machine.first_row
        either = (self._rows >= first[Does.BEGIN]).nonzero()[0]
        rows = self._rows.take(either, mode="clip")
        looks = rows >= first[Does.LOOK]
        self._looking = either.compress(looks)
        ends = (~looks).nonzero()[0]
        places = either.take(ends, mode="clip")
        shoes, at_deal = self._shoes_at(places), self._at_deal.take(places, mode="clip")
        self._at_deal[places] = tallies = self._tallies.take(places, mode="clip")
        self._rest(places, tallies)
        return shoes, at_deal, rows.take(ends, mode="clip")

    def _shoes_at(self, places: Ints) -> Ints:
        return places if len(self._kept) == self._shoes.width else self._kept.take(places)

    def _rest(self, places: Ints, tallies: NDArray[np.int32]) -> None:
        """Those of the shoes between rounds that are due to be shuffled."""
        rules = self._machine.rules
        if not rules.shuffle_after_rounds and self._steps < rules.shuffle_after_cards:
            return
        due = tallies >= (rules.shuffle_after_cards * self._machine.tallies.card or np.inf)
        if rules.shuffle_after_rounds:
            self._rounds[places] = rounds = self._rounds.take(places) + 1
            due |= rounds >= rules.shuffle_after_rounds
        self._rows[places.compress(due)] = RESTING
        self._left -= int(np.count_nonzero(due))
        if self._left <= len(self._kept) // 2:
            kept = (self._rows != RESTING).nonzero()[0]
            self._kept, self._rows, self._tallies, self._at_deal, self._rounds = (
                each.take(kept)
                for each in (self._kept, self._rows, self._tallies, self._at_deal, self._rounds)
            )
            self._looking = (self._rows >= self._machine.first_row[Does.LOOK]).nonzero()[0]
