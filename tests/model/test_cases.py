"""Worked rounds, and the faults that other twenty-one programs have shipped."""

import json
from decimal import Decimal

import pytest

from pontoon_qt import Happening, IllegalMove, Kind, Move, Outcome, Phase
from pontoon_qt.model.records import round_to_json
from tests.helpers import stacked
from tests.playing import CASES, play_round


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_a_worked_round(case):
    expected = case["round"]
    game = stacked(case["rules"], " ".join(expected["dealt"]), case["cash_before"], **case["set"])
    play_round(game, " ".join(expected["moves"]), expected["bet"] if game.rules.stakes else None)
    assert json.loads(round_to_json(game.view.result)) == {"shuffled": False} | expected


@pytest.mark.parametrize(
    ("name", "changes", "cash", "top", "moves", "legal"),
    [
        ("ace-jack", {}, 100, "4H 4D 9C 9S 4S", "hit", "hit stand"),
        ("ace-jack", {}, 19, "8H 8D 9C 9S", "", "hit stand"),
        ("ace-jack", {}, 20, "KH 10D 9C 9S", "", "hit stand double split"),
        ("ace-jack", {}, 29, "8H 8D 9C 9S 3H 2H", "split", "hit stand"),
        ("ace-jack", {}, 100, "8H 8D 9C 9S 8S 2H", "split", "hit stand double"),
        ("ace-jack", {"double_after_split": False}, 100, "8H 8D 9C 9S 3H 2H", "split", "hit stand"),
        ("ace-jack", {"double_on": "9-11"}, 100, "5H 4D 9C 9S", "", "hit stand double"),
        ("ace-jack", {"double_on": "10-11"}, 100, "5H 4D 9C 9S", "", "hit stand"),
        ("ace-jack", {"double_on": "9-11"}, 100, "AH 8D 9C 9S", "", "hit stand"),
        ("casino-blackjack", {}, 15, "6H AC 5H 9S", "", "insure decline"),
        ("casino-blackjack", {}, Decimal("14.99"), "6H AC 5H 9S", "", "hit stand surrender"),
        ("casino-blackjack", {}, 24, "6H AC 5H 9S", "insure", "hit stand surrender"),
        ("casino-blackjack", {}, 25, "6H AC 5H 9S", "insure", "hit stand double surrender"),
        ("casino-blackjack", {}, 100, "AH AC KH 9S", "", "insure decline"),
        ("casino-blackjack", {}, 100, "8H 9C 8D 9S 7H 2H", "split", "hit stand double"),
        ("casino-blackjack", {}, 100, "AH 9C AD 9S AS AC", "split", ""),
        ("casino-blackjack", {}, 100, "AH 9C 5D 9S 5S", "hit", ""),
        ("casino-pontoon", {}, 100, "AH 9C 5D 9S 5S", "hit", "hit stand double"),
        ("casino-pontoon", {}, 100, "2H 9C 3D 9S 4S", "double", "hit"),
        ("casino-pontoon", {}, 100, "2H 9C 3D 9S 4S 6S", "hit hit", "hit stand double"),
    ],
)
def test_exactly_these_moves_are_legal(name, changes, cash, top, moves, legal):
    game = stacked(name, top, cash, **changes)
    play_round(game, moves, 10)
    assert " ".join(game.legal_moves) == legal


@pytest.mark.parametrize("bet", [0, -1, 2.5, "5", True, 51, 101])
def test_a_bad_bet_is_refused_and_changes_nothing(bet):
    game = stacked("ace-jack", "", 50)
    before = game.snapshot()
    with pytest.raises(IllegalMove, match="bet"):
        game.deal(bet)
    assert game.snapshot() == before


def test_a_game_without_stakes_takes_no_bet():
    with pytest.raises(IllegalMove, match="no stakes"):
        stacked("pontoon", "").deal(1)


def test_five_quick_stands_are_one_result():
    game = stacked("ace-jack", "KH QH 10C 9C", 100)
    play_round(game, "stand", 10)
    for _ in range(4):
        with pytest.raises(IllegalMove, match="deal first"):
            game.play(Move.STAND)
    assert game.cash == 110


def test_dealing_cannot_cancel_a_loss():
    game = stacked("ace-jack", "KH QH 10C 9C 5S", 100, shuffle_after_rounds=0)
    game.deal(10)
    with pytest.raises(IllegalMove, match="Finish this round"):
        game.deal()
    game.play(Move.HIT)
    assert game.deal()[0].view.cash == 90


def test_the_cut_card_waits_for_the_end_of_the_round():
    game = stacked("casino-blackjack", "2H 10C 3H 9C 4H 5H", shuffle_after_cards=5)
    events = play_round(game, "hit hit stand")
    assert Happening.SHUFFLED not in [event.what for event in events]
    assert game.deal()[0].what is Happening.SHUFFLED


def test_a_low_stick_twists_only_where_nothing_else_is_legal():
    game = stacked("pontoon", "KH 10C 5H 9C QS")
    events = play_round(game, "stand")
    assert Happening.MUST_HIT in [event.what for event in events]
    assert game.view.result.moves == (Move.HIT,)
    with pytest.raises(IllegalMove, match="You need 15 to stick"):
        play_round(stacked("casino-pontoon", "KH 10C 4H 9C"), "stand")


def test_without_a_peek_insurance_is_settled_at_the_end():
    game = stacked("ace-jack", "KH 9H AC JC", 100, insurance=True)
    play_round(game, "insure", 5)
    assert game.phase is Phase.PLAYING
    game.play(Move.STAND)
    assert (game.view.result.insurance, game.view.result.outcome, game.cash) == (5, Outcome.PUSH, 100)


def test_money_is_exact():
    game = stacked("casino-blackjack", "AH 9C KH 9S", Decimal("100.10"), natural_pays="6:5")
    game.deal(7)
    assert (game.view.result.hands[0].kind, game.cash) == (Kind.NATURAL, Decimal("108.50"))


def test_too_little_cash_for_the_least_bet_is_broke():
    game = stacked("casino-blackjack", "KH 10C 7H 9C", 9)
    play_round(game, "stand")
    assert game.broke
    with pytest.raises(IllegalMove, match="less than the least bet, 5"):
        game.deal()
