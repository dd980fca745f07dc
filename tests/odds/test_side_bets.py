"""The exact edges of side bets."""

from collections import Counter
from fractions import Fraction
from itertools import permutations

import pytest

from pontoon_qt import Hand, Kind, Pack
from pontoon_qt.model.house.side_bets import SideBet, SideStake
from pontoon_qt.odds.results import ImpossiblePosition
from pontoon_qt.odds.side_bets import side_bet_edge
from tests.helpers import cards, rules_of


def with_packs(packs, **changes):
    return rules_of("casino-blackjack", packs=packs, shuffle_after_cards=0, **changes)


@pytest.mark.parametrize(
    ("bet", "two", "six"),
    [
        ("perfect-pairs", -0.223300970874, -0.061093247588),
        ("21+3", -0.111672450907, -0.046209697366),
        ("lucky-ladies", -0.300453924055, -0.247089055726),
    ],
)
def test_the_edge_of_a_full_pack(bet, two, six):
    assert [side_bet_edge(SideBet(bet), with_packs(packs)) for packs in (2, 6)] == pytest.approx(
        [two, six], abs=1e-12
    )


@pytest.mark.parametrize("bet", SideBet)
@pytest.mark.parametrize("natural_with", [("10", "J", "Q", "K"), ("Q",)])
def test_the_edge_of_the_cards_left_is_the_mean_of_every_deal(bet, natural_with):
    rules, left = with_packs(3, natural_with=natural_with), cards("QH QH QH QS KH AH 9H 2D")
    nets = [
        SideStake(bet, 1).settled(first, second, up, Hand((up, hole)).kind(rules) is Kind.NATURAL).net
        for first, second, up, hole in permutations(left, 4)
    ]
    seen = [*(Counter(Pack.new(3).cards) - Counter(left)).elements()]
    assert side_bet_edge(bet, rules, seen) == pytest.approx(Fraction(sum(nets)) / len(nets), abs=1e-12)


@pytest.mark.parametrize(
    ("packs", "seen", "cause"),
    [(1, (), "two packs"), (2, cards("QH QH QH"), "QH"), (2, Pack.new(2).cards[3:], "only 3")],
)
def test_cards_that_cannot_be_dealt_from_are_refused(packs, seen, cause):
    with pytest.raises(ImpossiblePosition, match=cause):
        side_bet_edge(SideBet.LUCKY_LADIES, with_packs(packs), seen)
