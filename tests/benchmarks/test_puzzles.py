"""Solving eight rounds. Run by name: `pytest tests/benchmarks/test_puzzles.py -s`. Times are processor times."""

import time
from statistics import median

from pontoon_qt import Game
from pontoon_qt.challenges.solving import CLASSIC, MOST_ROUNDS, Solver

PACKS, LIMIT_MILLISECONDS, LIMIT_RATIO = 500, 200, 5


def milliseconds(work, *arguments):
    start = time.process_time()
    work(*arguments)
    return 1000 * (time.process_time() - start)


def play_once(game):
    for _ in range(MOST_ROUNDS):
        game.deal()
        while game.legal_moves:
            game.play("stand")


def test_solving_eight_rounds():
    solving, playing = [], []
    for seed in range(PACKS):
        game = Game(CLASSIC, seed=seed)
        solving.append(milliseconds(Solver(game.pack.cards).best, MOST_ROUNDS))
        playing.append(milliseconds(play_once, game))
    ratio = median(solving) / median(playing)
    print(
        f"\nmedian {median(solving):.2f} ms, slowest {max(solving):.2f} ms: {ratio:.2f} times playing one line"
    )
    assert max(solving) < LIMIT_MILLISECONDS
    assert ratio < LIMIT_RATIO
