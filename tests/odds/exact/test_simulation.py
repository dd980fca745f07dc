"""Rounds played through the real game on the coach's advice average to the edge."""

import os
from statistics import fmean, stdev

import pytest

from pontoon_qt import Game
from pontoon_qt.odds.exact.advice import advise
from pontoon_qt.odds.exact.edge import edge
from tests.helpers import BUILT_IN, on_request, rules_of
from tests.odds.exact.spanish import SPANISH_GAMES

ROUNDS = int(os.environ.get("PONTOON_SIMULATED_ROUNDS", "3000"))


def net_of_a_round(game):
    view = game.deal()[-1].view
    while view.position:
        view = game.play(advise(view.position).best)[-1].view
    return float(view.result.net / view.bet)


@pytest.mark.timeout(120 + ROUNDS // 100)
@pytest.mark.parametrize("name", [*BUILT_IN, *on_request(SPANISH_GAMES)])
def test_the_coach_earns_the_edge(name):
    rules = rules_of(name, shuffle_after_rounds=1, starting_cash=1_000_000_000)
    game = Game(rules, seed=7)
    nets = [net_of_a_round(game) for _ in range(ROUNDS)]
    mean, error = fmean(nets), stdev(nets) / ROUNDS**0.5
    print(
        f"\n{name}: {ROUNDS:,} rounds, mean {mean:+.5f}, standard error {error:.5f}, edge {edge(rules):+.5f}"
    )
    assert mean == pytest.approx(edge(rules), abs=4 * error)
