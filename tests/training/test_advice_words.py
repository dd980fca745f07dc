from decimal import Decimal

import pytest

from pontoon_qt import Move
from pontoon_qt.gui.coach.words import lead
from pontoon_qt.model.hand import Kind
from pontoon_qt.narration.terms import money, signed
from pontoon_qt.odds import solver
from pontoon_qt.odds.results import Advice
from pontoon_qt.training.advice_words import Situation, cost_text, in_hundred
from pontoon_qt.training.review_words import verdict
from tests.helpers import rules_of, stacked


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
    assert str(Situation.of(dealt(name, top))) == text


def test_the_odds_are_told_in_games_won_where_that_is_the_whole_story():
    position = dealt("pontoon", "10H 2C 6H 3C")
    advice = solver.advise(position)
    assert in_hundred(advice, position.rules) == "Stick wins 30 rounds in 100, twist wins 23."
    assert cost_text(advice, Move.HIT, position.rules) == "Twist wins 22.9% of rounds, and stick 29.8%."


def test_with_stakes_the_odds_are_told_in_money():
    position = dealt("casino-blackjack", "8H KC 8D 3C")
    assert in_hundred(solver.advise(position), position.rules).startswith(
        "For every 100 you bet, on average: split loses 47.5, surrender loses 50.0, hit loses 53.5, stand loses 53.7"
    )


def advice_of(wins=False, bust=0.3, dealer_bust=0.3, natural=0.0, **figures):
    given = {Move(move): figure for move, figure in figures.items()}
    values = {move: 2 * chance - 1 for move, chance in given.items()} if wins else given
    return Advice(values, given if wins else None, bust, {Kind.BUST: dealer_bust}, natural, False)


@pytest.mark.parametrize(
    ("advice", "ending"),
    [
        (advice_of(True, hit=0.443, stand=0.438), "Twist wins 44.3 rounds in 100, stick wins 43.8."),
        (advice_of(True, hit=0.4403, stand=0.4401), "Twist wins 44.03 rounds in 100, stick wins 44.01."),
        (advice_of(True, hit=0.44, stand=0.44), "twist wins 44. Stick and twist are as good as each other."),
        (
            advice_of(split=0.2, hit=-0.535, stand=-0.537),
            "split wins 20.0, twist loses 53.5, stick loses 53.7.",
        ),
        (advice_of(hit=0.002, stand=-0.001), "twist wins 0.2, stick loses 0.1."),
        (advice_of(insure=0, decline=0, natural=1 / 3), "exactly 1 time in 3, so insurance breaks even."),
        (
            advice_of(insure=-0.001, decline=0, natural=0.3328),
            "33.28 times in 100. Insurance needs better than 1 in 3, so decline.",
        ),
    ],
)
def test_figures_that_round_alike_are_parted_or_called_level(advice, ending):
    assert in_hundred(advice, rules_of()).endswith(ending)


@pytest.mark.parametrize(
    ("advice", "text"),
    [
        (advice_of(True, hit=0.4403, stand=0.4401), "Stick wins 44.01% of rounds, and twist 44.03%."),
        (advice_of(hit=0.103, stand=0.1), "Stick is worth 0.3 less than twist, in points over 100 rounds."),
        (advice_of(hit=0.10001, stand=0.1), "Twist and stick are as good as each other."),
    ],
)
def test_a_small_cost_is_never_told_as_nothing(advice, text):
    assert cost_text(advice, Move.STAND, rules_of()) == text


@pytest.mark.parametrize(
    ("advice", "sentence"),
    [
        (advice_of(hit=0.1), "Hit: it is your only move."),
        (advice_of(hit=0.1, stand=0.1), "Stand or hit: one is as good as the other."),
        (advice_of(hit=0.105, stand=0.1), "Hit, but only just: stand is almost as good."),
        (advice_of(hit=0, stand=0.1, dealer_bust=0.51), "Stand: the dealer is likely to go bust."),
        (advice_of(hit=0, stand=0.1, dealer_bust=0.42), "Stand: it beats hit by 10 for every 100 you bet."),
        (advice_of(hit=0, stand=0.1, bust=0.6), "Stand: another card would probably bust you."),
        (advice_of(hit=0.1, stand=0, bust=0), "Hit: the next card cannot bust you."),
        (advice_of(hit=0.1, double=0, bust=0), "Hit: it beats double by 10 for every 100 you bet."),
        (advice_of(True, hit=0.41, stand=0.36), "Hit: it wins 5 more rounds in 100 than stand."),
        (advice_of(insure=0.1, decline=0), "Insure: this time insurance is a good bet."),
    ],
)
def test_the_coach_gives_only_reasons_that_the_figures_bear_out(advice, sentence):
    assert lead(advice, rules_of("casino-blackjack")) == sentence


def test_amounts():
    assert [money(Decimal(text)) for text in ("1240", "7.5", "100.00")] == ["1,240", "7.50", "100"]
    assert [signed(amount) for amount in (5, -2.5, 0, -0.001)] == ["+5", "-2.50", "0", "0"]
