"""All the indices of a game, from a cold start."""

import subprocess
import sys
import time

import pytest

LIMIT_SECONDS = 3


def seconds(*arguments):
    def once():
        start = time.perf_counter()
        subprocess.run(
            [sys.executable, "-m", "pontoon_qt.cli.main", *arguments], check=True, capture_output=True
        )
        return time.perf_counter() - start

    return min(once() for _ in range(3))


@pytest.mark.parametrize("count", ["hi-lo", "zen"])
@pytest.mark.parametrize("game", ["casino-blackjack", "vegas-blackjack", "double-deck", "european-blackjack"])
def test_indices(game, count):
    taken, baseline = seconds("indices", "--rules", game, "--count", count), seconds("edge", "--rules", game)
    print(f"\n{game}, {count}: {taken:.2f} s, {taken / baseline:.1f} times the edge command")
    assert taken < LIMIT_SECONDS
