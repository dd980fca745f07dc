"""A run of the simulator, shared among threads. NumPy lets go of Python while it works."""

import os
from collections import deque
from collections.abc import Generator, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import count as numbers
from itertools import islice
from threading import Event

import numpy as np

from pontoon_qt.analysis.multisets import Floats
from pontoon_qt.analysis.playbook import Playbook
from pontoon_qt.model.counts import Count
from pontoon_qt.model.rules import Rules, RulesError, refuse_family
from pontoon_qt.model.sentences import say
from pontoon_qt.simulation.answers import BET
from pontoon_qt.simulation.lots import Lot
from pontoon_qt.simulation.machine import Machine
from pontoon_qt.simulation.shoes import CARDS_A_ROUND, Shoes, usual_depth
from pontoon_qt.simulation.totals import Totals

# One thread plays a lot of shoes side by side. Larger ones would not stay in the processor's cache.
_LOT_SHOES, _LOT_CARDS = 32_000, 10_000_000
_FIRST_LOT_SHOES = 1024
_FEWEST_BATCHES, _MOST_BATCHES = 32, 128
# Batches times counts, which only a count with very large tags comes near.
_MOST_CELLS = 100_000
# Each takes memory, and needs Python for about a tenth of its time, so more would only wait for each other.
_MOST_WORKERS = 8


def simulate(
    book: Playbook, count: Count, rounds: int, seed: int, workers: int | None = None
) -> Generator[Totals, None, None]:
    """Ever larger totals, of which the last holds at least `rounds`. Closing it stops the work.

    They depend on the seed but not on the workers, which by default are one for each core.
    """
    _refuse_unshuffled(book.chart.rules)
    return _run(book, count, max(rounds, 1), seed, workers or min(_cores(), _MOST_WORKERS))


def _refuse_unshuffled(rules: Rules) -> None:
    """A last round may run on into the discards. Dealing whole rounds from them is refused."""
    refuse_family(rules)
    cards = 52 * rules.packs
    if not 0 < usual_depth(rules) <= cards:
        reason = say(
            "The pack may come round again before it is shuffled, so this game cannot be simulated."
            " Set shuffle_after_rounds from 1 to {most}, or set shuffle_after_cards",
            most=cards // CARDS_A_ROUND,
        )
        raise RulesError(reason, "shuffle_after_rounds", "shuffle_after_cards")


def _run(book: Playbook, count: Count, rounds: int, seed: int, workers: int) -> Generator[Totals, None, None]:
    machine, stop, lots = Machine(book, count), Event(), numbers()
    counts = machine.tallies.counts
    # The first lot is small, and shows how many shoes the rest will take.
    wanted = min(max(rounds * 4 // (usual_depth(machine.rules) + 4), _FEWEST_BATCHES), _FIRST_LOT_SHOES)
    batches = min(wanted, _MOST_BATCHES, max(_MOST_CELLS // len(counts), _FEWEST_BATCHES))
    sums, shoes, played = np.zeros((3, batches, len(counts))), 0, 0

    def play(width: int, lot: int) -> tuple[int, Floats]:
        random = np.random.Generator(np.random.SFC64([lot, seed < 0, abs(seed)]))
        found = np.zeros((3, batches * len(counts)))
        first_cells = np.arange(width) % batches * len(counts)
        for shoe, place, net in Lot(machine, Shoes(machine.rules, width, random)).rounds():
            if stop.is_set():
                break
            cells, nets = first_cells.take(shoe) + place, net.astype(float)
            for row, weights in zip(found, (None, nets, nets * nets), strict=True):
                row += np.bincount(cells, weights, len(row))
        return width, found.reshape(sums.shape)

    pool = ThreadPoolExecutor(workers, "simulation")
    try:
        while True:
            started = (pool.submit(play, width, next(lots)) for width in _widths(wanted, machine.rules))
            waiting: deque[Future[tuple[int, Floats]]] = deque(islice(started, workers + 2))
            while waiting:
                width, found = waiting.popleft().result()
                sums += found
                shoes, played = shoes + width, int(sums[0].sum())
                yield Totals(counts, sums[0].astype(np.int64), sums[1] / BET, sums[2] / BET**2)
                if played >= rounds:
                    return
                waiting.extend(islice(started, 1))
            wanted = (rounds - played) * shoes // played + batches
    finally:
        stop.set()
        pool.shutdown(cancel_futures=True)


def _widths(shoes: int, rules: Rules) -> Iterator[int]:
    """Of equal lots that hold at least this many."""
    lots = -(-shoes // min(_LOT_SHOES, _LOT_CARDS // (52 * rules.packs)))
    return (-(-shoes // lots) for _ in range(lots))


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
