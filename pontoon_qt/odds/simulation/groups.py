"""A group of shoes, played side by side a card at a time, so that none waits for another's round."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from pontoon_qt.odds.exact.multisets import Ints
from pontoon_qt.odds.simulation.machine import RESTING, ROW_MASK, Machine
from pontoon_qt.odds.simulation.shoes import Shoes
from pontoon_qt.odds.simulation.states import GAIN_SHIFT, SLOTS, Action

# Ended rounds are handed over about this many at a time.
_ROUNDS_AT_A_TIME = 30_000
_Ended = tuple[Ints, NDArray[np.uint16], Ints]


class ShoeGroup:
    """No index is ever out of range. `take` is told to wrap or clip because that is quicker than raising."""

    def __init__(self, machine: Machine, shoes: Shoes) -> None:
        self._machine, self._shoes, self._left = machine, shoes, shoes.width
        self._slots = np.zeros(SLOTS * shoes.width, np.uint8)
        self._steps, tally = 0, machine.tallies.start
        # The shoes still in the arrays below, which drop finished shoes whenever half have finished.
        self._kept = np.arange(shoes.width)
        # Its row, and from GAIN_SHIFT up its tally, which holds a face-down card but not its tag.
        self._states = np.full(shoes.width, machine.start + (tally << GAIN_SHIFT))
        self._rows = self._states & ROW_MASK
        self._at_deal = np.full(shoes.width, machine.tallies.places.take(tally))
        self._rounds = np.zeros(shoes.width, np.int32)
        # Where in those arrays the shoes are whose next step takes no card.
        self._looking = self._kept[:0]

    def rounds(self) -> Iterator[tuple[Ints, NDArray[np.uint16], NDArray[np.int16]]]:
        """Every round: its shoe, the place in `levels` of the level before it, and its net on `BET`."""
        while self._left:
            ended, held = [], 0
            while self._left and held < _ROUNDS_AT_A_TIME:
                self._step()
                ended.append(self._end_rounds())
                held += len(ended[-1][0])
            shoes, places, states = map(np.concatenate, zip(*ended, strict=True))
            yield shoes, places, self._machine.values.take(states & ROW_MASK, mode="clip")

    def _step(self) -> None:
        cards, looking, picks = self._shoes.deal(self._kept), self._looking, self._rows
        picks += cards
        if len(looking):
            shoes = self._shoes_at(looking)
            self._shoes.put_back(shoes, cards.take(looking, mode="clip"))
            picks[looking] = self._look(shoes, self._states.take(looking, mode="clip"))
        self._states += self._machine.steps.take(picks, mode="wrap")
        np.bitwise_and(self._states, ROW_MASK, out=self._rows)
        self._steps += 1

    def _look(self, shoes: Ints, states: Ints) -> Ints:
        machine, rows = self._machine, states & ROW_MASK
        slots = shoes * SLOTS + machine.slots.take(rows, mode="clip")
        held = self._slots.take(slots, mode="clip")
        self._slots[slots] = machine.values.take(rows, mode="clip")
        seen = (states >> GAIN_SHIFT) - machine.face_down * machine.tallies.card
        lines = machine.lines.take(rows, mode="clip") + machine.tallies.places.take(seen, mode="clip")
        return rows + (held + machine.reached.take(lines, mode="clip"))

    def _end_rounds(self) -> _Ended:
        """Also finds the shoes whose next step takes no card: one search for both is quicker than two."""
        first = self._machine.first_row
        either = (self._rows >= first[Action.BEGIN]).nonzero()[0]
        looks = self._rows.take(either, mode="clip") >= first[Action.LOOK]
        self._looking, places = either.compress(looks), either.compress(~looks)
        shoes, at_deal = self._shoes_at(places), self._at_deal.take(places, mode="clip")
        states = self._states.take(places, mode="clip")
        tallies = states >> GAIN_SHIFT
        self._at_deal[places] = self._machine.tallies.places.take(tallies, mode="clip")
        self._rest(places, tallies)
        return shoes, at_deal, states

    def _shoes_at(self, places: Ints) -> Ints:
        return places if len(self._kept) == self._shoes.width else self._kept.take(places)

    def _rest(self, places: Ints, tallies: Ints) -> None:
        """Of these shoes, which are between rounds, stop playing those that are due to be shuffled."""
        rules = self._machine.rules
        if not rules.shuffle_after_rounds and self._steps < rules.shuffle_after_cards:
            return
        due = tallies >= (rules.shuffle_after_cards * self._machine.tallies.card or np.inf)
        if rules.shuffle_after_rounds:
            self._rounds[places] = rounds = self._rounds.take(places) + 1
            due |= rounds >= rules.shuffle_after_rounds
        resting = places.compress(due)
        self._states[resting] = self._rows[resting] = RESTING
        self._left -= len(resting)
        if self._left <= len(self._kept) // 2:
            kept = (self._rows != RESTING).nonzero()[0]
            self._kept, self._states, self._rows, self._at_deal, self._rounds = (
                each.take(kept)
                for each in (self._kept, self._states, self._rows, self._at_deal, self._rounds)
            )
            self._looking = (self._rows >= self._machine.first_row[Action.LOOK]).nonzero()[0]
