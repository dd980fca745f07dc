import json
from math import exp, log
from statistics import NormalDist

import pytest

from pontoon_qt.counting.count_text import parse_ramp

GAME = "simulate --rules casino-blackjack --seed 1"


@pytest.fixture
def record(cli):
    def run(options):
        ran = cli(f"{GAME} --json {options}")
        assert (ran.status, ran.err) == (0, "")
        return json.loads(ran.out, parse_constant=pytest.fail)

    return run


def test_the_figures_agree_with_each_other(record):
    found = record("--rounds 2000000 --ramp -4:0,1:2,3:8 --bankroll 500")
    assert (
        " ".join(found)
        == "rounds ev ev_se sd average_bet ramp n0 score ruin kelly_bankroll bankroll_needed trip_ruin counts"
    )
    assert (found["ramp"], found["rounds"] >= 2_000_000) == ("-4:0,1:2,3:8", True)
    assert [each["count"] for each in found["counts"]] == list(range(-10, 11))
    bets = [(parse_ramp(found["ramp"]).units(each["count"]), each) for each in found["counts"]]
    ev = sum(bet * each["frequency"] * each["ev"] for bet, each in bets)
    variance = (
        sum(bet**2 * each["frequency"] * (each["variance"] + each["ev"] ** 2) for bet, each in bets) - ev**2
    )
    assert [found[name] for name in ("ev", "sd", "n0", "score", "ruin")] == pytest.approx(
        [ev, variance**0.5, variance / ev**2, 1e6 * ev**2 / variance, exp(-1000 * ev / variance)]
    )
    assert found["average_bet"] == pytest.approx(sum(bet * each["frequency"] for bet, each in bets))
    assert found["ev_se"] == pytest.approx((variance / found["rounds"]) ** 0.5, rel=0.25)


def test_thousands_may_be_written_as_they_are_printed(record, cli):
    assert record("--indices 0 --rounds 10,000 --bankroll 1,000") == record(
        "--indices 0 --rounds 10000 --bankroll 1000"
    )
    assert record("--indices 0 --rounds 1e4 --bankroll 1k") == record(
        "--indices 0 --rounds 10k --bankroll 1e3"
    )


def test_a_losing_game_has_nulls(record):
    options = "--rounds 100000 --indices 0 --set natural_pays=1:1"
    found = record(options)
    assert [found[name] for name in ("ramp", "average_bet", "n0", "score", "ruin")] == [
        "0:1",
        1,
        None,
        None,
        None,
    ]
    assert found["kelly_bankroll"] is found["bankroll_needed"] is found["trip_ruin"] is None
    assert record(f"{options} --bankroll 10") == found | {"ruin": 1}


def test_the_bankrolls_and_a_trips_ruin(record, cli):
    options = "--rounds 300000 --indices 0 --set max_hands=1 --ramp 0:0,2:10"
    found = record(f"{options} --risk 5% --trip 2k --bankroll 150")
    ev, variance, phi = found["ev"], found["sd"] ** 2, NormalDist().cdf
    spread = (2000 * variance) ** 0.5
    trip = phi((-150 - 2000 * ev) / spread) + exp(-300 * ev / variance) * phi((2000 * ev - 150) / spread)
    assert [found[name] for name in ("kelly_bankroll", "bankroll_needed", "trip_ruin")] == pytest.approx(
        [variance / ev, -variance * log(0.05) / (2 * ev), trip], rel=1e-9
    )
    ran = cli(f"{GAME} {options} --json --risk 0.05 --trip 10")
    assert json.loads(ran.out) == found | {"ruin": None, "trip_ruin": None}
    assert "needs --bankroll" in ran.err


def test_a_loser_needs_no_bankroll_but_may_outlast_a_trip(record, cli):
    options = "--rounds 100000 --indices 0 --set natural_pays=1:1 --set max_hands=1 --risk 1% --bankroll 1e9"
    found = record(f"{options} --trip 1e12")
    assert [found[name] for name in ("kelly_bankroll", "bankroll_needed", "trip_ruin")] == [None, None, 1]
    out = cli(f"{GAME} {options} --trip 1000").out
    assert "No bankroll is enough" in out and "losing it all is under 0.01%" in out


def test_the_best_ramp_can_be_given_back(record):
    best = record("--rounds 1000000 --ramp best:1-12")
    assert record(f"--rounds 1000000 --ramp {best['ramp']}") == best
    assert best["score"] >= record("--rounds 1000000 --ramp 0:1,1:2,2:4,3:8,4:12")["score"]


@pytest.mark.parametrize("ramp", ["best:0-5", "0:0,29:1"])
def test_the_shortest_run(cli, record, ramp):
    assert len(record(f"--rounds 1 --ramp {ramp}")["counts"]) == 21
    assert cli(f"{GAME} --rounds 1 --ramp {ramp} --bankroll 5 --risk 5% --trip 1").status == 0


def test_a_sentence_comes_first(cli):
    out = cli(f"{GAME} --rounds 1000000 --ramp 0:0,2:10 --bankroll 1000 --risk 2.5% --trip 500").out
    assert out.startswith("With 1,000 units and these bets you would make about ")
    assert all(
        part in out for part in ("18 indices", "75% penetration", "SCORE", "Risk of ruin", "+10 or more")
    )
    assert "Off the top" not in out
    needed, kelly, trip = out.splitlines()[1:4]
    assert needed.startswith("For a 2.5% risk of ever losing it all, you need a bankroll of ")
    assert kelly.endswith("units fastest: the Kelly bankroll.")
    assert trip.startswith("On a trip of 500 rounds with 1,000 units, the chance of losing it all is under")
    assert "One player against the dealer" in out


def test_with_no_cut_card_the_chart_is_played_beside_the_exact_edge(cli):
    ran = cli("simulate --rules ace-jack --rounds 200000 --seed 1")
    assert "no cut card" in ran.err and "penetration" not in ran.out
    assert "cannot be beaten" in ran.out.splitlines()[1]
    assert "By the chart, as dealt: house edge" in ran.out
    assert "Off the top, with best play: house edge 2.130%" in ran.out


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--rounds 0", "--rounds"),
        ("--rounds 1000000000000", "100,000,000,000"),
        ("--indices -1", "--indices"),
        ("--bankroll 0", "--bankroll"),
        ("--bankroll nan", "--bankroll"),
        ("--bankroll lots", "--bankroll"),
        ("--bankroll 2,5", "ambiguous"),
        ("--rounds 1.000", "ambiguous"),
        ("--rounds 1.5", "not a whole number"),
        *((f"--risk {risk}", "0.05 or 5%") for risk in ("0", "1", "5", "100%", "-0.1", "nan", "%", "1e-999")),
        ("--risk 0,05", "ambiguous"),
        ("--trip 0", "--trip"),
        ("--trip 2.5", "not a whole number"),
        ("--seed 10k", "--seed"),
        ("--ramp 1:12", "best:1-12"),
        ("--ramp 1-12", "COUNT:UNITS"),
        ("--ramp best", "best:LOW-HIGH"),
        ("--ramp best:12-1", "above its highest"),
        ("--ramp best:0-0", "from 1 to 10,000"),
        ("--count hi-low", "Did you mean hi-lo"),
        ("--rules family-pontoon", "bank"),
        ("--rules pontoon", "shuffle_after_rounds"),
    ],
)
def test_refusals(cli, options, cause):
    ran = cli(f"{GAME} {options}")
    assert (ran.status, ran.out, len(ran.err.splitlines())) == (2, "", 1)
    assert cause in ran.err
