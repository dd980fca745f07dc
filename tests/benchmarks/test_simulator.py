"""The simulator against only shuffling its shoes. Run by name: `pytest tests/benchmarks/test_simulator.py -s`.

Times are CPU times.
"""

import subprocess
import sys
import time
from collections import deque
from pathlib import Path

import numpy as np
import pytest

from pontoon_qt.model.counts import USUAL_INDICES, System
from pontoon_qt.simulation.runs import simulate
from pontoon_qt.training.odds import playbook
from tests.helpers import rules_of
from tests.simulation.counters import HI_LO

ROUNDS = 100_000_000
RULES = rules_of("casino-blackjack")
ROUNDS_A_SHOE = 43.5
# Keys for so many shoes stay in the processor's cache, where they are quickest to sort.
SORTED_TOGETHER = 256
PEAK = """
import sys
from tests.benchmarks.test_simulator import *
for _ in simulate(playbook(RULES, System(HI_LO, USUAL_INDICES)), HI_LO, int(sys.argv[1]), 1, int(sys.argv[2])):
    pass
print(Path("/proc/self/status").read_text().partition("VmHWM:")[2].split()[0])
"""


def time_of_keys(shoes):
    random, start = np.random.default_rng(1), time.process_time()
    for _ in range(shoes // SORTED_TOGETHER):
        random.integers(0, 2**32, (SORTED_TOGETHER, 52 * RULES.packs), np.uint32).sort()
    return time.process_time() - start


def test_one_core_takes_at_most_three_and_a_half_times_as_long_as_sorting_keys():
    book, shoes = playbook(RULES, System(HI_LO, USUAL_INDICES)), int(ROUNDS / ROUNDS_A_SHOE)
    # Half before and half after, in case the machine grows busier.
    sorting, start = time_of_keys(shoes // 2), time.process_time()
    (totals,) = deque(simulate(book, HI_LO, ROUNDS, 1, workers=1), maxlen=1)
    simulating = time.process_time() - start
    sorting += time_of_keys(shoes // 2)
    print(f"\n{totals.rounds.sum() / simulating:,.0f} rounds a second: {simulating:.2f} s")
    print(f"keys for {shoes:,} shoes: {sorting:.2f} s; ratio {simulating / sorting:.2f} (limit 3.5)")
    assert simulating <= 3.5 * sorting


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
@pytest.mark.parametrize(("rounds", "workers"), [(ROUNDS // 10, 1), (ROUNDS, 1), (ROUNDS, 8)])
def test_memory_stays_under_250_mb(rounds, workers):
    command = [sys.executable, "-c", PEAK, str(rounds), str(workers)]
    peak = int(subprocess.check_output(command, cwd=Path(__file__).parents[2])) * 1024 / 1e6
    print(f"\n{rounds:,} rounds on {workers}: {peak:.0f} MB (limit 250)")
    assert peak < 250
