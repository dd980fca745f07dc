"""How long a review takes. Run it with `pytest -s tests/benchmarks/test_review.py`.

Each measurement is the CPU time of a fresh process, so no cache is warm and loading NumPy counts.
"""

import multiprocessing
import time
from contextlib import closing

import pytest

from pontoon_qt.history.queries import EVERYTHING, History
from pontoon_qt.play.replay import replay
from pontoon_qt.storage.database.connection import Database
from pontoon_qt.storage.steps import finish
from pontoon_qt.training.review import review_games
from tests.benchmarks.histories import play_history
from tests.helpers import BUILT_IN

ROUNDS = 10_000
pytestmark = pytest.mark.timeout(600)


def review_all(history):
    return sum(game.rounds for game in finish(review_games(history, EVERYTHING)))


def replay_all(history):
    return sum(bool(replay(row)) for rows, _ in history.scan() for row in rows)


def _timed(work, home):
    start = time.process_time()
    with closing(Database(home)) as database:
        return work(History(database)), time.process_time() - start


def seconds(work, home, rounds):
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        done, taken = pool.apply(_timed, (work, home))
    assert done == rounds
    return taken


def first_and_again(home, rounds):
    """The second is so short that one disturbance would spoil it, so it is the best of three."""
    return seconds(review_all, home, rounds), min(seconds(review_all, home, rounds) for _ in range(3))


@pytest.mark.parametrize("games", [BUILT_IN, *((name,) for name in BUILT_IN)], ids=["mixed", *BUILT_IN])
def test_ten_thousand_rounds_are_graded_quickly_and_remembered(home, games):
    play_history(home, ROUNDS, games)
    baseline = seconds(replay_all, home, ROUNDS)
    first, again = first_and_again(home, ROUNDS)
    print(
        f"\nreplay {baseline:.2f} s; first review {first:.2f} s ({first / baseline:.1f} x replay);"
        f" again {again:.3f} s ({again / baseline:.2f} x replay)"
    )
    assert first < 10
    assert again < 0.5
    assert first < 6 * baseline
    assert again < 0.5 * baseline


def test_the_time_grows_no_faster_than_the_rounds(tmp_path):
    per_round = []
    for rounds in (ROUNDS, 4 * ROUNDS):
        home = tmp_path / str(rounds)
        play_history(home, rounds)
        first, again = first_and_again(home, rounds)
        print(f"\n{rounds:,} rounds: first review {first:.2f} s; again {again:.3f} s")
        per_round.append((first / rounds, again / rounds))
    for few, many in zip(*per_round, strict=True):
        # The slack is for noise: growth with the square would give 4.
        assert many < 1.5 * few
