"""The edge's time beside the first release's, which is taken from git history.

Run by name: `pytest tests/benchmarks/test_edge_against_first_release.py -s`. The two take turns, each in a
process of its own. Times are the least CPU times, with the tables of hands built but no answer cached.
"""

import subprocess
import sys
from pathlib import Path

import pytest

FIRST_RELEASE = "abb17a1"
ROOT = Path(__file__).parents[2]
TURNS = 6

TIMING = """
import dataclasses, time
from pontoon_qt import load_rules
from pontoon_qt.analysis import edge, opening
rules = dataclasses.replace(load_rules("casino-blackjack"), packs={}, max_hands={}, shuffle_after_cards=0)
times = []
for _ in range(5):
    edge._edge.cache_clear()
    opening.openings.cache_clear()
    start = time.process_time()
    value = edge.edge(rules)
    times.append(time.process_time() - start)
print(1000 * min(times), value, edge.__file__)
"""


@pytest.fixture(scope="module")
def first_release(tmp_path_factory):
    folder = tmp_path_factory.mktemp("first-release")
    archive = subprocess.check_output(["git", "archive", FIRST_RELEASE], cwd=ROOT)
    subprocess.run(["tar", "x"], input=archive, cwd=folder, check=True)
    return folder


def timed(source, packs, hands):
    printed = subprocess.check_output(
        [sys.executable, "-c", TIMING.format(packs, hands)], cwd=source, text=True
    )
    taken, value, module = printed.strip().split(maxsplit=2)
    assert Path(module).is_relative_to(source)
    return float(taken), float(value)


@pytest.mark.timeout(600)
@pytest.mark.parametrize("hands", [2, 4])
@pytest.mark.parametrize("packs", [1, 6])
def test_edge(first_release, packs, hands):
    turns = [(timed(first_release, packs, hands), timed(ROOT, packs, hands)) for _ in range(TURNS)]
    (before, expected), (now, value) = map(min, zip(*turns, strict=True))
    assert value == pytest.approx(expected, abs=1e-14)
    print(
        f"\npacks {packs}, hands {hands}: {before:.0f} ms, now {now:.0f} ms: {now / before:.2f} (target 0.6)"
    )
