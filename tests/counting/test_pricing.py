from itertools import combinations_with_replacement, product
from math import exp, sqrt

import numpy as np
import pytest

from pontoon_qt.counting import simulator_words as words
from pontoon_qt.counting.count_text import parse_ramp, ramp_to_text
from pontoon_qt.counting.pricing import Pricing
from pontoon_qt.counting.ramps import Ramp
from pontoon_qt.model.rules import Rules
from pontoon_qt.odds.simulation.totals import Totals

COUNTS, SPAN = range(-6, 7), range(-2, 3)
RAMP = parse_ramp("0:0,1:2,2:5")


def exact(edges, squares=None, shares=None):
    """Two batches alike, so with no error. `edges` is by count."""
    rounds, net, square = np.zeros((3, 2, len(COUNTS)))
    for count, edge in edges.items():
        at, played = COUNTS.index(count), (shares or {}).get(count, 1) * 1_000_000
        rounds[:, at], net[:, at], square[:, at] = (
            played,
            played * edge,
            played * (squares or {}).get(count, 1),
        )
    return Pricing(Totals(COUNTS, rounds.astype(int), net, square), SPAN)


def tossed(seed, batches=32, size=20_000, slope=0.02):
    """Even-money bets. Each batch has counts of its own, as a shoe does."""
    random, counts = np.random.default_rng(seed), np.array(COUNTS)
    shares = np.exp(-((counts - random.normal(0, 0.3, (batches, 1))) ** 2) / 4)
    rounds = random.multinomial(size, shares / shares.sum(axis=1, keepdims=True))
    net = 2 * random.binomial(rounds, (1 + slope * counts) / 2) - rounds
    return Pricing(Totals(COUNTS, rounds, net.astype(float), rounds.astype(float)), SPAN)


def test_a_ramp_is_priced_over_every_round_even_those_sat_out():
    figures = exact({0: -0.5, 1: 0.1, 2: 0.2}, {2: 2}, {0: 2}).figures(RAMP)
    ev = (2 * 0.1 + 5 * 0.2) / 4
    variance = (4 + 25 * 2) / 4 - ev**2
    assert figures.rounds == 8_000_000
    found = (figures.ev, figures.sd, figures.average_bet, figures.n0, figures.score, figures.ruin(30))
    wanted = (ev, sqrt(variance), 7 / 4, variance / ev**2, 1e6 * ev**2 / variance, exp(-60 * ev / variance))
    assert [each.value for each in found] == pytest.approx(wanted)


@pytest.mark.parametrize("ramp", [Ramp(), parse_ramp("0:0,5:1")])
def test_bets_that_do_not_win_have_no_score_and_end_in_ruin(ramp):
    figures = exact({0: -0.1}).figures(ramp)
    assert (figures.n0, figures.score, figures.ruin(1000).value) == (None, None, 1)


def test_each_error_is_the_scatter_between_runs():
    runs = [tossed(seed).figures(RAMP) for seed in range(300)]
    for found in zip(*((f.ev, f.sd, f.average_bet, f.n0, f.score, f.ruin(100)) for f in runs), strict=True):
        values, errors = np.transpose(found)
        assert errors.mean() == pytest.approx(values.std(), rel=0.12)


def test_the_ends_of_the_span_hold_all_beyond_and_a_count_may_never_come():
    results = exact({-6: -0.4, -2: -0.2, 1: 0.1, 3: 0.3}).by_count
    assert [(each.at, each.frequency, round(each.ev.value, 6)) for each in results] == [
        *((-2, 0.5, -0.3), (-1, 0, 0), (0, 0, 0), (1, 0.25, 0.1), (2, 0.25, 0.3))
    ]
    assert [each.variance for each in results] == pytest.approx([0.91, 0, 0, 0.99, 0.91])


def test_a_step_beyond_the_span_is_priced_exactly():
    assert exact({2: 0.1, 4: 0.3}).figures(parse_ramp("0:0,4:1")).ev.value == pytest.approx(0.15)


@pytest.mark.parametrize(
    ("ramp", "lumped"),
    [
        ("0:1,6:2", 0),
        ("0:1,7:2", 4),
        ("0:1,9:1", 0),
        ("-9:1,-5:2", 0),
        ("-9:1,-6:2", 2),
        ("-9:1,-7:2,8:3", 6),
    ],
)
def test_a_step_beyond_the_totals_is_owned_up_to(ramp, lumped):
    figures = exact({-6: 0, 0: 0, 6: 0}, shares={6: 2}).figures(parse_ramp(ramp))
    assert figures.lumped == lumped * 1_000_000
    assert bool(words.lumped_warning(figures)) == bool(lumped)


@pytest.mark.parametrize("seed", range(40))
def test_the_best_ramp_is_the_best_of_all_that_never_fall(seed):
    random = np.random.default_rng(seed)
    columns = 0.02 * np.array(SPAN) + random.normal(0, 0.015, 5), *random.uniform(0.5, 2, (2, 5))
    pricing, low = exact(*(dict(zip(SPAN, column, strict=True)) for column in columns)), seed % 3

    def merit(ramp):
        figures = pricing.figures(ramp)
        return figures.score.value if figures.score else figures.ev.value

    rivals = combinations_with_replacement(range(low, 6), len(SPAN))
    best = pricing.best_ramp(low, 5)
    assert merit(best) == pytest.approx(
        max(merit(Ramp(tuple(zip(SPAN, bets, strict=True)))) for bets in rivals if any(bets))
    )
    assert all(low <= units <= 5 for _, units in best.steps)
    assert parse_ramp(ramp_to_text(best)) == best


def test_where_the_edge_rises_steadily_no_ragged_ramp_is_better():
    pricing = exact({count: 0.03 * count + 0.01 for count in SPAN})
    rivals = (
        pricing.figures(Ramp(tuple(zip(SPAN, bets, strict=True)))) for bets in product(range(1, 5), repeat=5)
    )
    assert pricing.figures(pricing.best_ramp(1, 4)).score.value == pytest.approx(
        max(each.score.value for each in rivals if each.score)
    )


@pytest.mark.parametrize(
    ("edges", "limits", "ramp"),
    [
        ({-2: 0.1, -1: 0.05, 0: -0.05, 2: -0.1}, (0, 2), "-2:2,-1:1,0:0"),
        ({0: -0.1}, (0, 12), "0:1"),
        ({0: -0.1}, (3, 12), "0:3"),
        ({0: 0.1}, (1, 12), "0:1"),
        ({0: -0.5, 2: 0.01}, (1, 3), "1:1,2:3"),
        ({0: -0.1, 1: 0.1}, (0, 10_000), "0:0,1:1"),
    ],
)
def test_best_ramps_at_the_extremes(edges, limits, ramp):
    assert ramp_to_text(exact(edges).best_ramp(*limits)) == ramp


def test_luck_in_a_short_run_never_makes_the_bets_fall():
    for seed in range(100):
        bets = [units for _, units in tossed(seed, size=10, slope=0.005).best_ramp(0, 12).steps]
        assert bets == sorted(bets)


@pytest.mark.parametrize(
    ("edges", "ramp", "said"),
    [
        ({0: -0.1, 1: -0.01}, "0:1,1:9", "cannot be beaten with this count"),
        ({0: -0.1, 1: 0.02}, "0:1", "cannot be beaten with flat bets"),
        ({0: -0.1, 1: 0.02}, "0:1,1:4", "cannot be beaten with bets from 1 to 4 units"),
        ({0: -0.1, 1: 0.02}, "0:9,1:1", "from 1 to 9 units would win"),
    ],
)
def test_a_losing_ramp_is_told_why(edges, ramp, said):
    pricing, ramp = exact(edges), parse_ramp(ramp)
    assert said in words.outlook_sentence(pricing.figures(ramp), pricing.outlook(ramp), Rules())


def test_a_short_run_condemns_nothing():
    pricing = tossed(1, size=3, slope=0)
    figures = pricing.figures(Ramp())
    assert words.units_sentence(figures, 100).startswith("Too few rounds")
    assert words.outlook_sentence(figures, pricing.outlook(Ramp()), Rules()) == ""


def test_a_winning_game_in_a_sentence():
    figures = exact({0: 0.017}, {0: 15.3}).figures(Ramp())
    assert words.cash_sentence(figures, words.Stakes(10, 10_000, 100, 0.05, 1000)) == (
        "With 10,000 and these bets you would make about 17 an hour, and have a 1 in 9 chance of losing it all."
    )


@pytest.mark.parametrize("edge", [0.02, -0.01])
def test_the_likely_range_is_that_of_players_who_stop_when_ruined(edge):
    figures, random = exact({0: edge}).figures(Ramp()), np.random.default_rng(1)
    walks = 30 + np.cumsum(np.where(random.random((4000, 1000)) < (1 + edge) / 2, 1, -1), axis=1)
    ends, shares = np.where(walks.min(axis=1) > 0, walks[:, -1], 0), (0.05, 0.25, 0.5, 0.75, 0.95)
    found = [figures.bankroll_after(1000, 30, share) for share in shares]
    assert found == pytest.approx(np.quantile(ends, shares), abs=3)
    assert figures.bankroll_after(0, 30, 0.05) == 30


def test_the_likely_range_of_a_vast_bankroll_in_a_bad_game():
    figures = exact({0: -0.1}).figures(Ramp())
    assert figures.bankroll_after(1e6, 1e9, 0.5) == pytest.approx(1e9 - 1e5, abs=5)
    assert figures.bankroll_after(1e7, 1e5, 0.95) == 0
