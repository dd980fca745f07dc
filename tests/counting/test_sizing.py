from dataclasses import replace
from random import Random

import pytest

from pontoon_qt.counting.sizing import sized_bets, smallest_chip
from tests.counting.test_pricing import exact
from tests.helpers import rules_of

CHIPS = (1, 5, 25, 100)
TABLE = rules_of("casino-blackjack")
WINS = exact({0: -0.01, 1: 0.01, 2: 0.03}, shares={0: 4, 1: 2})


@pytest.mark.parametrize(("least", "chip"), [(1, 1), (7, 1), (10, 5), (30, 5), (50, 25), (200, 100)])
def test_the_chip_makes_up_the_least_bet(least, chip):
    assert smallest_chip(replace(TABLE, min_bet=least), CHIPS) == chip


def test_the_unit_is_the_largest_within_the_risk():
    ramp, unit = sized_bets(WINS, (1, 12), TABLE, 5, 30_000, 0.05)
    assert ramp == WINS.best_ramp(1, 12)
    ruin = WINS.figures(ramp).ruin
    assert ruin(30_000 / unit).value <= 0.05 < ruin(30_000 / (unit + 5)).value


def test_a_small_bankroll_gets_a_lower_top_bet():
    ramp, unit = sized_bets(WINS, (0, 12), TABLE, 5, 600, 0.05)
    assert WINS.figures(ramp).ruin(600 / unit).value <= 0.05
    assert WINS.figures(WINS.best_ramp(0, 12)).ruin(600 / 5).value > 0.05


def test_a_game_that_loses_gets_the_least_unit():
    assert sized_bets(exact({0: -0.01, 1: -0.005}), (1, 12), TABLE, 5, 10**6, 0.05).unit == 5


def test_every_bet_is_in_chips_and_within_any_tables_limits():
    random = Random(0)
    for _ in range(150):
        least = random.choice([1, 2, 5, 7, 10, 25, 35, 100])
        rules = replace(TABLE, min_bet=least, max_bet=least + random.choice([0, 1, 9, 100, 10**5]))
        low, chip = random.choice([0, 1, 2, 3, 40]), smallest_chip(rules, CHIPS)
        limits, bankroll = (low, max(low, random.choice([1, 4, 12, 300]))), 10 ** random.randint(0, 9)
        ramp, unit = sized_bets(WINS, limits, rules, chip, bankroll, 0.05)
        assert unit % chip == 0
        assert all(least <= units * unit <= rules.max_bet for _, units in ramp.steps if units or low)
