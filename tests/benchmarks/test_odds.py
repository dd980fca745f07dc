"""The speed of the odds. Run by name: `pytest tests/benchmarks/test_odds.py -s`.

Times are CPU times over all threads, best of several. "Warm" keeps the tables of hands, which depend on
no pack, but no answer is ever taken from a cache. Only the ratios to Casino Blackjack are asserted.
"""

import subprocess
import sys
import time
from functools import partial
from random import Random
from statistics import median

import pytest

from pontoon_qt import Game
from pontoon_qt.odds.exact import advice, edge, hands, opening
from tests.helpers import BUILT_IN, rules_of
from tests.odds.exact.caches import forget, worked_out
from tests.odds.exact.plain_solver import PlainSolver, plain_edge
from tests.odds.exact.positions import two_card_positions
from tests.odds.exact.spanish import SPANISH_GAMES

pytestmark = pytest.mark.timeout(1800)
each_game = pytest.mark.parametrize("name", BUILT_IN)

FIRST_ADVICE = """
import sys, time
from pontoon_qt import Card, Hand, Rules
from pontoon_qt.model.moves import Position
rules = {rules!r}
up = Card("2", "S") if rules.dealer_shows else None
position = Position(rules, Hand((Card("2", "H"), Card("2", "C"))), up)
start = time.perf_counter()
from pontoon_qt.odds.exact.advice import advise
advise(position)
print(1000 * (time.perf_counter() - start))
"""


def timed(work, repeats=1):
    """The answer, and the least time in milliseconds."""
    times = []
    for _ in range(repeats):
        forget(advice, edge, opening)
        start = time.process_time()
        answer = work()
        times.append(1000 * (time.process_time() - start))
    return answer, min(times)


def report(name, work, target, fast, plain=None):
    ratio = f"; plain solver {plain:,.0f} ms, {plain / fast:,.0f} times as long" if plain else ""
    print(f"\n{name}, {work}: {fast:.2f} ms (target {target:,}){ratio}", end="")


def plain_time(position):
    values, taken = timed(lambda: PlainSolver(position.rules, position.up).values(position))
    assert values == pytest.approx(advice.advise(position).values, abs=1e-9)
    return taken


@each_game
def test_one_position(name):
    positions = two_card_positions(rules_of(name))
    fast = {position: timed(partial(advice.advise, position), 5)[1] for position in positions}
    # The plain solver would take many minutes over them all.
    sample = Random(1).sample(positions, min(len(positions), 55))
    worst = max(positions, key=fast.get)
    report(name, f"median of all {len(positions)} positions", 2, median(fast.values()))
    report(
        name, f"median of {len(sample)}", 2, median(map(fast.get, sample)), median(map(plain_time, sample))
    )
    report(name, "worst position", 25, fast[worst], plain_time(worst))


@each_game
def test_edge(name):
    rules = rules_of(name)
    value, fast = timed(partial(edge.edge, rules), 7)
    expected, plain = timed(partial(plain_edge, rules))
    assert value == pytest.approx(expected, abs=1e-9)
    report(name, "edge", 200 if name == "casino-blackjack" else 500, fast, plain)


@each_game
def test_first_advice(name):
    """By the clock, in a new process, for a pair of twos: among the slowest hands."""
    command = [sys.executable, "-c", FIRST_ADVICE.format(rules=rules_of(name))]
    times = [float(subprocess.check_output(command)) for _ in range(5)]
    assert min(times) > 0
    report(name, "first advice", 400, min(times))


@pytest.mark.parametrize("name", SPANISH_GAMES)
def test_against_casino_blackjack(name):
    """The two games take turns, so that a busy moment slows both."""
    games = rules_of(name), rules_of("casino-blackjack")
    edges = [[timed(partial(edge.edge, rules))[1] for rules in games] for _ in range(9)]
    advices = [
        [timed(partial(advice.advise, position), 5)[1] for position in alike]
        for alike in zip(*map(two_card_positions, games), strict=True)
    ]
    for work, times, usual, limit in (("edge", edges, min, 2.5), ("median advice", advices, median, 3)):
        own, blackjack = map(usual, zip(*times, strict=True))
        print(
            f"\n{name}, {work}: {own:.2f} ms, {own / blackjack:.2f} times {blackjack:.2f} ms (limit {limit})",
            end="",
        )
        assert own <= limit * blackjack


@each_game
def test_ten_thousand_random_rounds(name):
    game, random, positions = Game(rules_of(name, starting_cash=1_000_000), seed=1), Random(1), []
    for _ in range(10_000):
        game.deal()
        while position := game.view.position:
            positions.append(position)
            game.play(random.choice(position.legal_moves))
    forget(hands)
    answers, taken = timed(lambda: [*map(advice.advise, positions)])
    assert [tuple(answer.values) for answer in answers] == [position.legal_moves for position in positions]
    report(name, f"{len(positions):,} decisions, {worked_out(advice):,} distinct", 10_000, taken)
