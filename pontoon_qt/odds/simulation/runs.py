"""A run of the simulator, shared among the cores."""

import os
from collections import deque
from collections.abc import Generator, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import islice
from queue import LifoQueue
from threading import Event

import numpy as np

from pontoon_qt.counting.counts import Count
from pontoon_qt.model.rules import Rules, RulesError, refuse_family
from pontoon_qt.model.sentences import say
from pontoon_qt.odds.exact.multisets import Floats
from pontoon_qt.odds.playbook import Playbook
from pontoon_qt.odds.simulation.answers import BET
from pontoon_qt.odds.simulation.batches import Batches
from pontoon_qt.odds.simulation.machine import Machine
from pontoon_qt.odds.simulation.shoes import CARDS_A_ROUND, usual_depth
from pontoon_qt.odds.simulation.totals import Totals
from pontoon_qt.odds.simulation.workers import Worker

# One core plays a lot of shoes side by side. Larger ones would not stay in the processor's cache.
_LOT_SHOES, _LOT_CARDS = 32_000, 10_000_000
_FIRST_LOT_SHOES = 1024
_FEWEST_BATCHES, _MOST_BATCHES = 32, 128
# Batches times counts, which only a count with very large tags comes near.
_MOST_CELLS = 100_000
# Each holds a Python and a NumPy of its own.
_MOST_WORKERS = 8


def simulate(
    book: Playbook, count: Count, rounds: int, seed: int, workers: int | None = None
) -> Generator[Totals, None, None]:
    """Ever larger totals, of which the last holds at least `rounds`. Closing it stops the work.

    They depend on the seed but not on the workers, which by default are one for each core, and at most 8.
    """
    _refuse_unshuffled(book.chart.rules)
    return _run(book, count, max(rounds, 1), seed, min(workers or _cores(), _MOST_WORKERS))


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
    machine = Machine(book, count)
    counts = machine.tallies.counts
    # The first lot is small, and shows how many shoes the rest will take.
    wanted = min(max(rounds * 4 // (usual_depth(machine.rules) + 4), _FEWEST_BATCHES), _FIRST_LOT_SHOES)
    batches = min(wanted, _MOST_BATCHES, max(_MOST_CELLS // len(counts), _FEWEST_BATCHES))
    sums, shoes, lots = np.zeros((3, batches, len(counts))), 0, 0
    with closing(_Crew(Batches(machine, seed, batches), workers)) as crew:
        while True:
            for width, found in crew.play(enumerate(_widths(wanted, machine.rules), lots)):
                sums += found
                shoes, lots, played = shoes + width, lots + 1, int(sums[0].sum())
                yield Totals(counts, sums[0].astype(np.int64), sums[1] / BET, sums[2] / BET**2)
                if played >= rounds:
                    return
            wanted = (rounds - played) * shoes // played + batches


class _Crew:
    """A thread for each worker. One plays lots itself, and the others wait on a process each.

    Only the processes have low priority: a starved thread would keep Python's lock from the window.
    """

    def __init__(self, batches: Batches, size: int) -> None:
        self._workers = [Worker(batches) for _ in range(size - 1)]
        self._threads, self._stop = ThreadPoolExecutor(size, "simulation"), Event()
        # The last in is asked first, so a short run starts no process.
        self._idle: LifoQueue[Worker | Batches] = LifoQueue()
        for worker in self._workers:
            self._idle.put(worker)
        self._idle.put(batches)

    def play(self, lots: Iterator[tuple[int, int]]) -> Iterator[tuple[int, Floats]]:
        """Takes each lot's number and shoes, and gives its shoes and sums in the same order."""
        started = (self._threads.submit(self._play, *lot) for lot in lots)
        waiting = deque(islice(started, 2 * len(self._workers) + 2))
        while waiting:
            yield waiting.popleft().result()
            waiting.extend(islice(started, 1))

    def close(self) -> None:
        self._stop.set()
        for worker in self._workers:
            worker.kill()
        self._threads.shutdown(cancel_futures=True)
        for worker in self._workers:
            worker.close()

    def _play(self, lot: int, shoes: int) -> tuple[int, Floats]:
        player = self._idle.get()
        try:
            return shoes, player.play(lot, shoes, self._stop)
        finally:
            self._idle.put(player)


def _widths(shoes: int, rules: Rules) -> Iterator[int]:
    """Of equal lots that hold at least this many."""
    lots = -(-shoes // min(_LOT_SHOES, _LOT_CARDS // (52 * rules.packs)))
    return (-(-shoes // lots) for _ in range(lots))


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
