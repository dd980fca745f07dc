"""The simulator against only shuffling its shoes, and the Spanish games against Casino Blackjack.

Run by name: `pytest tests/benchmarks/test_simulator.py -s`. Times are CPU times.
"""

import subprocess
import sys
import time
from collections import deque
from pathlib import Path

import numpy as np
import pytest

from pontoon_qt.counting.counts import USUAL_INDICES, System
from pontoon_qt.counting.playbook import playbook
from pontoon_qt.counting.simulating import tags_of
from pontoon_qt.odds.simulation.runs import simulate
from tests.counting.counters import HI_LO
from tests.helpers import rules_of

ROUNDS = 100_000_000
RULES = rules_of("casino-blackjack")
ROUNDS_A_SHOE = 43.5
# Keys for so many shoes stay in the processor's cache, where they are quickest to sort.
SORTED_TOGETHER = 256
# Prints the peaks of its own memory and its workers', in kB.
PEAKS = """
import sys
from pathlib import Path
from pontoon_qt import load_rules
from pontoon_qt.counting.counts import *
from pontoon_qt.counting.simulating import tags_of
from pontoon_qt.odds.simulation.runs import simulate
from pontoon_qt.counting.playbook import playbook
count, peaks = Count("Hi-Lo", (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1)), {}
book = playbook(load_rules(sys.argv[3]), System(count, USUAL_INDICES))
for _ in simulate(book, tags_of(count, book.chart.rules), int(sys.argv[1]), 1, int(sys.argv[2])):
    children = " ".join(path.read_text() for path in Path("/proc/self/task").glob("*/children"))
    for process in ("self", *children.split()):
        peaks[process] = Path(f"/proc/{process}/status").read_text().partition("VmHWM:")[2].split()[0]
print(*peaks.values())
"""
# Prints the time of a first run: the chart, the indices, compiling and play.
FIRST_RUN = """
import sys, time
from pontoon_qt import load_rules
from pontoon_qt.counting.catalogue import usual_count
from pontoon_qt.counting.counts import USUAL_INDICES, System
from pontoon_qt.counting.playbook import playbook
from pontoon_qt.counting.simulating import tags_of
from pontoon_qt.odds.simulation.runs import simulate
rules, count, start = load_rules(sys.argv[1]), usual_count(), time.process_time()
book = playbook(rules, System(count, USUAL_INDICES))
for _ in simulate(book, tags_of(count, rules), int(sys.argv[2]), 1, workers=1):
    pass
print(time.process_time() - start)
"""


def output_of(program, *arguments):
    command = [sys.executable, "-c", program, *map(str, arguments)]
    return subprocess.check_output(command, cwd=Path(__file__).parents[2])


def time_of_keys(shoes):
    random, start = np.random.default_rng(1), time.process_time()
    for _ in range(shoes // SORTED_TOGETHER):
        random.integers(0, 2**32, (SORTED_TOGETHER, RULES.card_count), np.uint32).sort()
    return time.process_time() - start


def test_one_core_takes_at_most_three_and_a_half_times_as_long_as_sorting_keys():
    book, shoes = playbook(RULES, System(HI_LO, USUAL_INDICES)), int(ROUNDS / ROUNDS_A_SHOE)
    # Half before and half after, in case the machine grows busier.
    sorting, start = time_of_keys(shoes // 2), time.process_time()
    (totals,) = deque(simulate(book, tags_of(HI_LO, RULES), ROUNDS, 1, workers=1), maxlen=1)
    simulating = time.process_time() - start
    sorting += time_of_keys(shoes // 2)
    print(f"\n{totals.rounds.sum() / simulating:,.0f} rounds a second: {simulating:.2f} s")
    print(f"keys for {shoes:,} shoes: {sorting:.2f} s; ratio {simulating / sorting:.2f} (limit 3.5)")
    assert simulating <= 3.5 * sorting


@pytest.mark.timeout(600)
@pytest.mark.parametrize("rounds", [ROUNDS // 10, ROUNDS])
@pytest.mark.parametrize("name", ["spanish-21", "australian-pontoon"])
def test_a_spanish_game_takes_at_most_twice_as_long_as_casino_blackjack(name, rounds):
    games = ("casino-blackjack", name, "casino-blackjack")
    before, own, after = (float(output_of(FIRST_RUN, game, rounds)) for game in games)
    plain = (before + after) / 2
    print(
        f"\n{name}, {rounds:,} rounds: {own:.2f} s against {plain:.2f} s; ratio {own / plain:.2f} (limit 2)"
    )
    assert own <= 2 * plain


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
@pytest.mark.parametrize(("rounds", "workers"), [(ROUNDS // 10, 1), (ROUNDS, 1), (ROUNDS, 2)])
@pytest.mark.parametrize("name", ["casino-blackjack", "spanish-21", "australian-pontoon"])
def test_memory_stays_under_250_mb(name, rounds, workers):
    output = output_of(PEAKS, rounds, workers, name)
    peaks = [round(int(peak) * 1024 / 1e6) for peak in output.split()]
    print(f"\n{name}, {rounds:,} rounds on {workers}: {peaks} MB, {sum(peaks)} in all (limit 250)")
    assert len(peaks) == workers
    assert sum(peaks) < 250
