from decimal import Decimal

import pytest

from pontoon_qt import Move
from pontoon_qt.training import odds
from pontoon_qt.wording.advice import cost_text, in_hundred, situation
from pontoon_qt.wording.review import verdict
from pontoon_qt.wording.terms import money, signed
from tests.helpers import stacked


def dealt(name, top):
    return stacked(name, top).deal()[-1].view.position


@pytest.mark.parametrize(
    ("net", "expected", "mistakes", "stakes", "sentence"),
    [
        (-120, -15, 45, True, "You lost 120: 15 to the house edge, 45 to mistakes and 60 to bad luck."),
        (30, -15.4, 0, True, "You won 30: 45 from good luck, less 15 to the house edge."),
        (-1, -0.13176, 0, False, "You lost 1 point: 0.13 to the house edge and 0.87 to bad luck."),
        (0, 0, 0, True, "You broke even."),
    ],
)
def test_the_verdict_adds_up(net, expected, mistakes, stakes, sentence):
    assert verdict(Decimal(net), expected, mistakes, stakes) == sentence


@pytest.mark.parametrize(
    ("name", "top", "text"),
    [
        ("pontoon", "AH 2C 6H 3C", "Soft 17 with 2 cards"),
        ("casino-blackjack", "KH QC 6H 3C", "Hard 16 against 10"),
        ("casino-blackjack", "KH AC 6H 3C", "Insurance"),
        ("ace-jack", "AH AD AC 3C", "Pair of aces against an ace"),
    ],
)
def test_a_situation(name, top, text):
    assert situation(dealt(name, top)) == text


def test_the_odds_are_told_in_games_won_where_that_is_the_whole_story():
    position = dealt("pontoon", "10H 2C 6H 3C")
    advice = odds.advise(position)
    assert in_hundred(advice, position.rules) == "Stick wins 30 games in 100, twist wins 23."
    assert cost_text(advice, Move.HIT, position.rules) == "Twist wins 22.9% of games, and stick 29.8%."


def test_with_stakes_the_odds_are_told_in_money():
    position = dealt("casino-blackjack", "8H KC 8D 3C")
    assert in_hundred(odds.advise(position), position.rules).startswith(
        "For every 100 you bet, on average: split loses 47, surrender loses 50"
    )


def test_amounts():
    assert [money(Decimal(text)) for text in ("1240", "7.5", "100.00")] == ["1,240", "7.50", "100"]
    assert [signed(amount) for amount in (5, -2.5, 0, -0.001)] == ["+5", "-2.50", "0", "0"]
