"""The bankroll's formulas, against a plain random walk of even-money bets."""

from itertools import product
from math import exp, sqrt

import numpy as np
import pytest

from pontoon_qt.counting.figures import Figures
from pontoon_qt.counting.ramps import Ramp
from pontoon_qt.odds.simulation.estimates import Estimate

WALKERS = 10_000


def figures_of(ev, variance=None):
    variance = 1 - ev**2 if variance is None else variance
    return Figures(Ramp(), 10**6, Estimate(ev, 1e-4), Estimate(variance, 0), 0, Estimate(1, 0))


def share_ruined(ev, bankroll, rounds):
    random, cash = np.random.default_rng(1), np.full(WALKERS, bankroll)
    for _ in range(rounds):
        cash = cash + np.where(random.random(len(cash)) < (1 + ev) / 2, 1, -1)
        cash = cash[cash > 0]
    return 1 - len(cash) / WALKERS


def within_luck(chance):
    return pytest.approx(chance, abs=3.5 * sqrt(chance * (1 - chance) / WALKERS))


@pytest.mark.parametrize("ev", [0.03, 0, -0.03])
def test_a_trip_ruins_as_many_walkers_as_it_says(ev):
    assert share_ruined(ev, 25, 600) == within_luck(figures_of(ev).trip_ruin(25, 600).value)


def test_the_bankroll_needed_ruins_that_share_of_walkers():
    needed = figures_of(0.06).bankroll_needed(0.05).value
    assert needed == pytest.approx(25, abs=0.15)
    assert share_ruined(0.06, 25, 3000) == within_luck(0.05)


def test_walkers_grow_fastest_who_keep_their_bet_to_one_part_in_the_kelly_bankroll():
    rounds, kelly = 10**8, figures_of(0.02).kelly_bankroll.value
    wins, bankrolls = np.random.default_rng(1).binomial(rounds, 0.51), np.arange(10, 200)
    growth = wins * np.log(1 + 1 / bankrolls) + (rounds - wins) * np.log(1 - 1 / bankrolls)
    assert bankrolls[growth.argmax()] == pytest.approx(kelly, abs=1)
    assert figures_of(0.02).ruin(kelly).value == pytest.approx(exp(-2))


@pytest.mark.parametrize("ev", [0, -0.01])
def test_only_a_winner_has_a_bankroll(ev):
    assert (figures_of(ev).kelly_bankroll, figures_of(ev).bankroll_needed(0.05)) == (None, None)


@pytest.mark.parametrize(
    ("ev", "variance"), list(product([-500, -0.05, 0, 1e-12, 0.05, 500], [0, 1e-9, 1.3, 1e8]))
)
def test_a_longer_trip_or_a_smaller_bankroll_is_never_safer_however_large_the_numbers(ev, variance):
    figures = figures_of(ev, variance)
    ruin = np.array([[figures.trip_ruin(10.0**b, 10**n).value for n in range(13)] for b in range(-2, 13)])
    assert ruin.min() >= 0 and ruin.max() <= 1
    assert np.diff(ruin, axis=1).min() > -1e-9 and np.diff(ruin, axis=0).max() < 1e-9


def test_a_losers_second_term_counts_though_its_factors_are_beyond_a_float():
    """With B = -ev N it is exp(2 z²) Φ(-2 z), which tends to 1 / (2 z √(2π)). Here z is 100."""
    ruin = figures_of(-0.01, 1).trip_ruin(10**6, 10**8).value
    assert ruin == pytest.approx(0.5 + (1 - 1 / 200**2) / (200 * sqrt(2 * np.pi)), abs=1e-10)
