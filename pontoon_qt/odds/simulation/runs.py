"""A run of the simulator, shared among the cores."""

import os
from collections import deque
from collections.abc import Generator, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import islice
from queue import LifoQueue
from random import getrandbits
from threading import Event

import numpy as np

from pontoon_qt.model.rules import Rules, RulesError, refuse_family
from pontoon_qt.model.sentences import say
from pontoon_qt.odds.exact.multisets import Floats
from pontoon_qt.odds.simulation.answers import BET
from pontoon_qt.odds.simulation.batches import Batches
from pontoon_qt.odds.simulation.machine import Machine
from pontoon_qt.odds.simulation.shoes import CARDS_A_ROUND, usual_depth
from pontoon_qt.odds.simulation.strategy import Strategy, Tags
from pontoon_qt.odds.simulation.totals import Totals
from pontoon_qt.odds.simulation.workers import Worker

# One core plays a group of shoes side by side. Larger ones would not stay in the processor's cache.
_GROUP_SHOES, _GROUP_CARDS = 32_000, 10_000_000
_FIRST_GROUP_SHOES = 1024
_FEWEST_BATCHES, _MOST_BATCHES = 32, 128
# Batches times levels, which only very large tags come near.
_MOST_CELLS = 100_000
# Each is a process, with the memory of its own Python and NumPy.
_MOST_WORKERS = 8


def simulate(
    strategy: Strategy, tags: Tags, rounds: int, seed: int | None = None, workers: int | None = None
) -> Generator[Totals, None, None]:
    """Ever larger totals, of which the last holds at least `rounds`. Closing it stops the work.

    They depend on the seed but not on the workers, which by default are one for each core, and at most 8.
    """
    _refuse_unshuffled(strategy.chart.rules)
    seed = getrandbits(63) if seed is None else seed
    return _run(strategy, tags, max(rounds, 1), seed, min(workers or _cores(), _MOST_WORKERS))


def _refuse_unshuffled(rules: Rules) -> None:
    """A last round may run on into the discards. Dealing whole rounds from them is refused."""
    refuse_family(rules)
    cards = rules.card_count
    if not 0 < usual_depth(rules) <= cards:
        reason = say(
            "The pack may come round again before it is shuffled, so this game cannot be simulated."
            " Set shuffle_after_rounds from 1 to {most}, or set shuffle_after_cards",
            most=cards // CARDS_A_ROUND,
        )
        raise RulesError(reason, "shuffle_after_rounds", "shuffle_after_cards")


def _run(
    strategy: Strategy, tags: Tags, rounds: int, seed: int, workers: int
) -> Generator[Totals, None, None]:
    machine = Machine(strategy, tags)
    levels = machine.tallies.levels
    # The first group is small, and shows how many shoes the rest will take.
    wanted = min(max(rounds * 4 // (usual_depth(machine.rules) + 4), _FEWEST_BATCHES), _FIRST_GROUP_SHOES)
    batches = min(wanted, _MOST_BATCHES, max(_MOST_CELLS // len(levels), _FEWEST_BATCHES))
    sums, shoes, groups = np.zeros((3, batches, len(levels))), 0, 0
    with closing(_Pool(Batches(machine, seed, batches), workers)) as pool:
        while True:
            for width, found in pool.play(enumerate(_widths(wanted, machine.rules), groups)):
                sums += found
                shoes, groups, played = shoes + width, groups + 1, int(sums[0].sum())
                yield Totals(levels, sums[0].astype(np.int64), sums[1] / BET, sums[2] / BET**2)
                if played >= rounds:
                    return
            wanted = (rounds - played) * shoes // played + batches


class _Pool:
    """A thread for each worker. One has its groups played in this process, and the others wait on a process each.

    Only the processes have low priority: a starved thread would keep Python's lock from the window.
    """

    def __init__(self, batches: Batches, size: int) -> None:
        self._workers = [Worker(batches) for _ in range(size - 1)]
        self._threads, self._stop = ThreadPoolExecutor(size, "simulation"), Event()
        # Every thread that plays here would keep a group's memory of its own, so only one does.
        self._batches, self._here = batches, ThreadPoolExecutor(1, "simulation")
        # The last in is asked first, so a short run starts no process.
        self._idle: LifoQueue[Worker | Batches] = LifoQueue()
        for worker in self._workers:
            self._idle.put(worker)
        self._idle.put(batches)

    def play(self, groups: Iterator[tuple[int, int]]) -> Iterator[tuple[int, Floats]]:
        """Takes each group's number and shoes, and gives its shoes and sums in the same order."""
        started = (self._threads.submit(self._play, *group) for group in groups)
        waiting = deque(islice(started, 2 * len(self._workers) + 2))
        while waiting:
            yield waiting.popleft().result()
            waiting.extend(islice(started, 1))

    def close(self) -> None:
        self._stop.set()
        for worker in self._workers:
            worker.kill()
        self._threads.shutdown(cancel_futures=True)
        self._here.shutdown()
        for worker in self._workers:
            worker.close()

    def _play(self, group: int, shoes: int) -> tuple[int, Floats]:
        player = self._idle.get()
        try:
            if player is self._batches:
                return shoes, self._here.submit(player.play, group, shoes, self._stop).result()
            return shoes, player.play(group, shoes, self._stop)
        finally:
            self._idle.put(player)


def _widths(shoes: int, rules: Rules) -> Iterator[int]:
    """The sizes of equal groups that together hold at least this many shoes."""
    groups = -(-shoes // min(_GROUP_SHOES, _GROUP_CARDS // rules.card_count))
    return (-(-shoes // groups) for _ in range(groups))


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
