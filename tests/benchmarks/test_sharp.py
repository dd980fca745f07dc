"""What `sharp` wins from three `easy` seats. Run by name: `pytest tests/benchmarks/test_sharp.py -s`.

PONTOON_ROUNDS is the number of rounds, a million unless it is set. Times are CPU times, and are not asserted.
"""

import os
import time
from decimal import Decimal
from math import sqrt
from statistics import fmean, median, stdev

import pytest

from pontoon_qt.model.family.match import Match, Standing
from pontoon_qt.model.family.seating import parse_seats
from pontoon_qt.play.computers.turns import computers_move
from tests.helpers import rules_of

# Rounds in a row share a banker and a pack, so the standard error is taken over batches of them.
BATCH = 500


@pytest.mark.timeout(0)
def test_sharp_wins_half_a_chip_a_round_from_three_easy_seats():
    batches = int(os.environ.get("PONTOON_ROUNDS", "1000000")) // BATCH
    rules, players = rules_of("family-pontoon", match_rounds=0), parse_seats("sharp,easy,easy,easy")
    match = Match(rules, players, seed=1, standing=Standing((Decimal(10**12),) * 4, banker=3))
    means, times = [], []
    for _ in range(batches):
        before = match.view.seats[0].cash
        for _ in range(BATCH):
            view = match.deal()[-1].view
            while view.in_round:
                start = time.thread_time()
                action = computers_move(view)
                if action.seat == 0:
                    times.append(1000 * (time.thread_time() - start))
                view = match.act(action)[-1].view
        means.append(float(match.view.seats[0].cash - before) / BATCH)
    print(f"\n{batches * BATCH:,} rounds: {fmean(means):+.4f} ± {stdev(means) / sqrt(batches):.4f} a round")
    print(f"{len(times):,} moves: median {median(times):.2f} ms, mean {fmean(times):.2f} ms")
    print(f"first {times[0]:.1f} ms, worst {max(times):.1f} ms (limit 20)")
    assert fmean(means) >= 0.5
