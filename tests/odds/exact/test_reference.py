"""The figures of Eric Farmer's calculator, and the edges of the games that it cannot solve."""

import csv

import numpy as np
import pytest

from pontoon_qt import Hand, Move
from pontoon_qt.model.moves import Position
from pontoon_qt.odds.exact.advice import advise
from pontoon_qt.odds.exact.dealer import Dealer, in_play
from pontoon_qt.odds.exact.edge import edge
from pontoon_qt.odds.exact.multisets import class_of, pack_without
from tests.helpers import DATA, rules_of
from tests.odds.exact.positions import ranked, spread

NO_HOLE_CARD = {"hole_card": False, "dealer_peeks": False}


def rows(name):
    with (DATA / "reference" / f"{name}.csv").open(newline="") as file:
        return list(csv.DictReader(file))


def to_the_digits(figure):
    # A little over half of the last place, for a figure that lies on the boundary.
    # Past 14 places, a sum of floats is only rounding.
    return pytest.approx(float(figure), abs=0.51 * 10 ** -min(14, len(figure.partition(".")[2])))


def blackjack(row, **changes):
    return rules_of(
        "casino-blackjack",
        packs=int(row["decks"]),
        shuffle_after_cards=0,
        dealer_hits_soft_to=16 + int(row["h17"]),
        double_after_split=row.get("das") == "1",
        **changes,
    )


def values_in(row, **changes):
    up, *cards = spread(row["up"] + row["player"] + row["removed"])
    held = len(row["player"])
    rules = blackjack(row, surrender=False, **changes)
    advice = advise(Position(rules, Hand(tuple(cards[:held])), up), cards[held:])
    assert not advice.count_dropped
    return advice.values


@pytest.mark.parametrize("row", rows("hand_ev"))
def test_hands(row):
    expected = {move: to_the_digits(row[move]) for move in Move if row.get(move)}
    assert values_in(row, max_hands=2) == expected


@pytest.mark.parametrize("row", rows("split_resplit4_ev"))
def test_resplits(row):
    assert values_in(row, max_hands=4)[Move.SPLIT] == to_the_digits(row["split"])


@pytest.mark.parametrize("row", rows("house_edge"))
def test_edges(row):
    rules = blackjack(
        row,
        double_on=row["double_on"],
        max_hands=int(row["max_split_hands"]),
        surrender=row["late_surrender"] == "1",
        natural_pays=row["blackjack_pays"],
    )
    assert edge(rules) == to_the_digits(row["ev"])


@pytest.mark.parametrize("row", rows("resplit_aces_ev"))
def test_resplitting_aces(row):
    values = values_in(row, max_hands=int(row["max_split_hands"]), resplit_aces=row["resplit_aces"] == "1")
    assert values[Move.SPLIT] == to_the_digits(row["split"])


@pytest.mark.parametrize("row", rows("resplit_aces_edge"))
def test_edges_with_and_without_resplitting_aces(row):
    rules = blackjack(
        row,
        max_hands=int(row["max_split_hands"]),
        surrender=row["late_surrender"] == "1",
        resplit_aces=row["resplit_aces"] == "1",
    )
    assert edge(rules) == to_the_digits(row["ev"])


@pytest.mark.parametrize("row", rows("depleted_edge"))
def test_edges_with_cards_out_of_the_pack(row):
    rules = blackjack(row, max_hands=int(row["max_split_hands"]), surrender=row["late_surrender"] == "1")
    assert edge(rules, spread(row["removed"])) == to_the_digits(row["ev_reoptimised"])


@pytest.mark.parametrize("row", rows("no_hole_card_edge"))
def test_edges_with_no_hole_card(row):
    rules = blackjack(
        row,
        max_hands=int(row["max_split_hands"]),
        surrender=row["surrender"] != "none",
        surrender_against_ace=row["surrender"] != "early-except-ace",
        **NO_HOLE_CARD,
    )
    assert edge(rules) == to_the_digits(row["ev"])


@pytest.mark.parametrize(
    ("changes", "figure"),
    [
        ({}, "-0.004568862973"),
        (NO_HOLE_CARD, "-0.005660794559"),
        (NO_HOLE_CARD | {"natural_takes": "original"}, "-0.004568862973"),
        (NO_HOLE_CARD | {"surrender": True, "surrender_against_ace": False}, "-0.003154611155"),
        (NO_HOLE_CARD | {"natural_takes": "original", "surrender": True}, "0.001721149787"),
        ({"charlie": 5}, "0.010491279302"),
        ({"charlie": 6}, "-0.003117169184"),
    ],
)
def test_edges_from_a_separate_recursion(changes, figure):
    rules = rules_of("casino-blackjack", **{"max_hands": 2, "surrender": False} | changes)
    assert edge(rules) == to_the_digits(figure)


@pytest.mark.parametrize("row", rows("dealer"))
def test_dealer(row):
    rules = blackjack(row, dealer_peeks=row["given_no_blackjack"] == "1", surrender=False)
    [up] = ranked(row["up"])
    dealer = Dealer(rules, pack_without([], rules), (class_of(up.rank, rules),))
    [[odds]] = dealer.odds(np.array([0]))
    whole, *totals, _, natural = odds / in_play(odds, rules)
    found = [*totals, 0 if rules.dealer_peeks else natural, whole - sum(totals) - natural]
    assert found == [
        to_the_digits(row[name]) for name in ("p17", "p18", "p19", "p20", "p21", "blackjack", "bust")
    ]


@pytest.mark.parametrize(
    ("rules", "figure"),
    [
        (rules_of("pontoon"), "-0.131760544614"),
        (rules_of("ace-jack"), "-0.021298774407"),
        (rules_of("casino-pontoon", max_hands=2), "-0.004802612505"),
        (rules_of("casino-pontoon"), "-0.00427"),
    ],
)
def test_edges_of_the_other_games(rules, figure):
    assert edge(rules) == to_the_digits(figure)
