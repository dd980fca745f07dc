"""The states of a round as arrays, which play many shoes at once.

All that changes at every step is packed into one integer for each shoe. From the top, it holds the address
of the next card, the running count in halves, and the state's row in the table of steps. What the state
reads picks a step from that row, and adding the step moves all three on.
"""

from collections.abc import Iterator
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from pontoon_qt.analysis.multisets import Ints
from pontoon_qt.analysis.playbook import Playbook
from pontoon_qt.model.counts import Count
from pontoon_qt.model.moves import deal_order
from pontoon_qt.simulation.answers import Answers
from pontoon_qt.simulation.shoes import Shoes
from pontoon_qt.simulation.states import SLOTS, Does, States

_ROW_BITS, _RUNNING_BITS = 22, 16
_ADDRESS_SHIFT = _ROW_BITS + _RUNNING_BITS
_ROW_MASK, _RUNNING_MASK = (1 << _ROW_BITS) - 1, (1 << _RUNNING_BITS) - 1
_RUNNING_ZERO = 1 << _RUNNING_BITS - 1
# A shoe that has ended rests in row 0, whose steps are all 0.
_RESTING = 0
# Beyond the slots: one that is never written, and one that is never read.
_BLANK_SLOT, _SPARE_SLOT = SLOTS, SLOTS + 1
# Ended rounds are handed over about this many at a time.
_HANDFUL = 30_000


class Machine:
    """Never changed once made, so threads may share it."""

    def __init__(self, book: Playbook, count: Count) -> None:
        self.rules = rules = book.chart.rules
        self._count = count
        self._hidden = deal_order(rules).count(None) - rules.dealer_shows
        answers = Answers(book)
        states = States(answers, [count.tag(card) for card in answers.cards]).found
        ways = [list(state.ways()) for state in states]

        # Rows are sorted by what their states do, so that one comparison finds each kind.
        does, widths = np.array([state.does for state in states]), np.array(list(map(len, ways)))
        order = np.argsort(does, kind="stable")
        rows = np.empty_like(widths)
        rows[order] = len(answers.cards) + np.cumsum(widths[order]) - widths[order]
        size = len(answers.cards) + widths.sum()
        self._first = {kind: int(rows[does >= kind].min(initial=size)) for kind in Does}
        self._start = int(rows[0]) + (_RUNNING_ZERO << _ROW_BITS)

        flat = np.fromiter(chain.from_iterable(chain.from_iterable(ways[each] for each in order)), float)
        targets, halves = flat[::2].astype(np.int64), (2 * flat[1::2]).astype(np.int64)
        steps = rows[targets] - np.repeat(rows[order], widths[order]) + (halves << _ROW_BITS)
        self._steps = np.concatenate([np.zeros(len(answers.cards), np.int64), steps])

        def by_row(values: list[int]) -> Ints:
            table = np.zeros(size, np.int64)
            table[rows] = values
            return table

        self._values = by_row([state.value for state in states])
        self._reads = by_row([state.slot if state.does is Does.LOAD else _BLANK_SLOT for state in states])
        self._writes = by_row([state.slot if state.does is Does.STORE else _SPARE_SLOT for state in states])
        # A line for each set of counts that a move goes by, of how many are reached at each count.
        lines = {counts: line for line, counts in enumerate({state.counts for state in states})}
        ats = [index.at for index in book.indices] or [0]
        self._deciding = range(min(ats) - 1, max(ats) + 1)
        self._reached = np.concatenate([np.searchsorted(each, self._deciding, "right") for each in lines])
        self._lines = by_row([lines[state.counts] * len(self._deciding) for state in states])

    def play(self, shoes: Shoes, counts: range) -> Iterator[tuple[Ints, Ints, Ints]]:
        """Every round: its shoe, the place in `counts` of the count before it, and its net on `BET`."""
        width, first = shoes.width, self._first
        steps = self._steps.copy()
        steps[first[Does.DRAW] : first[Does.COUNT]] += width << _ADDRESS_SHIFT
        cut = self.rules.shuffle_after_cards * width << _ADDRESS_SHIFT
        most_rounds = self.rules.shuffle_after_rounds
        playing = np.arange(width)
        now = (playing << _ADDRESS_SHIFT) + self._start
        at_deal, rounds = now.copy(), np.zeros(width, np.int64)
        slots = np.zeros((SLOTS + 2) * width, np.uint8)
        rows, left, depth = now & _ROW_MASK, width, 0
        ended: list[tuple[Ints, Ints]] = []
        held = 0
        while left:
            shoes.prepare(depth, playing)
            depth += 1
            read = shoes.cards.take(now >> _ADDRESS_SHIFT, mode="wrap")
            others = (rows >= first[Does.COUNT]).nonzero()[0]
            if others.size:
                read[others] = self._read(now.take(others), slots, width)
            rows += read
            now += steps.take(rows, mode="wrap")
            rows = now & _ROW_MASK

            ends = ((rows >= first[Does.BEGIN]) & (rows < first[Does.COUNT])).nonzero()[0]
            at_end = now.take(ends)
            ended.append((at_deal.take(ends), at_end))
            at_deal[ends] = at_end
            held += ends.size
            if most_rounds or depth >= self.rules.shuffle_after_cards:
                due = at_end >= cut if cut else np.zeros(ends.size, bool)
                if most_rounds:
                    rounds[ends] += 1
                    due |= rounds.take(ends) >= most_rounds
                over = ends[due]
                now[over] = rows[over] = _RESTING
                left -= over.size
                if left <= now.size // 2:
                    kept = now.nonzero()[0]
                    playing, now, rows, at_deal, rounds = (
                        each.take(kept) for each in (playing, now, rows, at_deal, rounds)
                    )
            if held >= _HANDFUL or not left:
                before, after = map(np.concatenate, zip(*ended, strict=True))
                ended, held = [], 0
                shoe, place = self._locate(before, width, 0, counts)
                yield shoe, place, self._values.take(after & _ROW_MASK)

    def _read(self, now: Ints, slots: NDArray[np.uint8], width: int) -> Ints:
        """For the states that take no card."""
        rows = now & _ROW_MASK
        shoe, place = self._locate(now, width, self._hidden, self._deciding)
        slots[self._writes.take(rows) * width + shoe] = self._values.take(rows)
        return slots.take(self._reads.take(rows) * width + shoe) + self._reached.take(
            self._lines.take(rows) + place
        )

    def _locate(self, now: Ints, width: int, hidden: int, counts: range) -> tuple[Ints, Ints]:
        """The shoes, and the nearest places in `counts` to what `Count.of` gives them."""
        address = now >> _ADDRESS_SHIFT
        dealt = address // width
        count = (now >> _ROW_BITS & _RUNNING_MASK) / 2 + (
            self._count.running((), self.rules.packs) - _RUNNING_ZERO / 2
        )
        if self._count.balanced:
            count = count * 52 / np.maximum(52 * self.rules.packs + hidden - dealt, 1)
        place = np.floor(count).clip(counts[0], counts[-1]).astype(np.int64) - counts[0]
        return address - dealt * width, place
