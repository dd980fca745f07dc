import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from random import Random

import pytest

from pontoon_qt import Game, Kind, Move, Pack
from pontoon_qt.odds.exact import advice as adviser
from pontoon_qt.odds.exact.advice import advise
from pontoon_qt.odds.results import ImpossiblePosition, best_of
from tests.helpers import BUILT_IN, cards, rules_of
from tests.odds.exact.caches import forget, worked_out
from tests.odds.exact.positions import position, ranked, spread, two_card_positions

PONTOON, ACE_JACK, BLACKJACK, CASINO_PONTOON = map(rules_of, BUILT_IN)


@pytest.mark.parametrize("name", BUILT_IN)
def test_hidden_cards_and_the_order_of_the_pack_make_no_difference(name):
    rules, answers = rules_of(name), []
    for seed, (one, two) in enumerate([("9C", "2C"), ("5D", "KS"), ("AC", "7D")]):
        first = "6D" if rules.dealer_shows else one
        top = cards(f"8H {first} 8S {two}" if rules.deal == "alternate" else f"8H 8S {first} {two}")
        rest = list(Pack.new(rules.packs, top).cards[4:])
        Random(seed).shuffle(rest)
        game = Game(rules, Pack([*top, *rest]))
        game.deal()
        forget(adviser)
        answers.append(advise(game.view.position))
    assert answers[0] == answers[1] == answers[2]


def test_in_pontoon_the_chance_of_winning_follows_from_the_value():
    advice = advise(position(PONTOON, "T6"))
    assert advice.wins == pytest.approx({move: (1 + value) / 2 for move, value in advice.values.items()})


def test_a_push_is_not_half_a_win_and_a_split_has_no_chance_of_winning():
    advice = advise(position(replace(ACE_JACK, stakes=False), "99", "8"))
    assert advice.wins[Move.STAND] == pytest.approx(advice.dealer[17] + advice.dealer[Kind.BUST])
    assert set(advice.values) - set(advice.wins) == {Move.SPLIT}


@pytest.mark.parametrize(("held", "tens"), [("95", 96), ("AK", 95)])
def test_insurance_is_valued_before_the_peek(held, tens):
    advice = advise(position(BLACKJACK, held, "A", insurance=True))
    assert advice.dealer_natural == advice.dealer[Kind.NATURAL] == pytest.approx(tens / 309)
    assert advice.values == pytest.approx({Move.INSURE: 1.5 * tens / 309 - 0.5, Move.DECLINE: 0})
    assert advice.best is Move.DECLINE


def test_insurance_pays_once_the_count_is_rich_in_tens():
    assert advise(position(BLACKJACK, "95", "A", insurance=True), ranked("234" * 9)).best is Move.INSURE


def test_results_that_cannot_happen_are_left_out():
    advice = advise(position(BLACKJACK, "23", "A"))
    assert list(advice.dealer) == [17, 18, 19, 20, 21, Kind.BUST]
    assert (advice.dealer_natural, advice.bust, advice.wins) == (0, 0, None)


def test_the_count_is_dropped_under_eighty_unseen_points():
    start = position(PONTOON, "98")
    seen = spread("T" * 16 + "999888777" + "65")
    assert 340 - 17 - sum(card.points for card in seen) == 80
    assert not advise(start, seen).count_dropped
    assert advise(start, seen).values != advise(start).values
    assert advise(start, (*seen, *ranked("A"))) == replace(advise(start), count_dropped=True)


def test_a_pack_that_has_come_round_again_is_not_counted():
    assert advise(position(PONTOON, "98"), Pack.new().cards).count_dropped


def test_only_the_splits_that_the_cash_covers_are_counted_on():
    def split(rules, **cash):
        return advise(position(rules, "88", "6", **cash)).values[Move.SPLIT]

    assert split(BLACKJACK, spare_bets=1) == split(replace(BLACKJACK, max_hands=2, double_after_split=False))
    assert split(BLACKJACK, spare_bets=2) == split(replace(BLACKJACK, max_hands=3))
    assert split(BLACKJACK, spare_bets=3) == split(BLACKJACK)
    assert list(advise(position(BLACKJACK, "88", "6", spare_bets=0)).values) == ["hit", "stand", "surrender"]


@pytest.mark.parametrize(
    ("impossible", "seen", "reason"),
    [
        (position(PONTOON, "AAA"), "AA", "4 cards of rank A, not 5"),
        (position(PONTOON, "KQ2"), "", "bust"),
        (position(PONTOON, "K"), "", "two cards"),
        (position(PONTOON, "AK"), "", "a pontoon"),
        (position(PONTOON, "AA223"), "", "five card trick"),
        (position(ACE_JACK, "AK", "5"), "", "as 21"),
        (position(BLACKJACK, "K6"), "", "up card is needed"),
        (position(PONTOON, "K6", "5"), "", "no up card"),
        (
            position(replace(PONTOON, dealer_shows=1, dealer_peeks=True), "TT", "A"),
            "AAATT" + "23456789" * 4,
            "peek",
        ),
    ],
)
def test_impossible_positions_are_refused(impossible, seen, reason):
    with pytest.raises(ImpossiblePosition, match=reason):
        advise(impossible, ranked(seen))


def test_between_equal_moves_the_smaller_stake_is_best():
    assert best_of({Move.HIT: 0.1, Move.DOUBLE: 0.1 + 1e-15}) is Move.HIT


def test_games_that_differ_only_in_name_and_bets_share_answers_that_callers_cannot_spoil():
    advise(position(BLACKJACK, "T6", "9")).values.clear()
    misses = worked_out(adviser)
    assert advise(position(replace(BLACKJACK, title="Mine", max_bet=7), "6K", "9")).best is Move.SURRENDER
    assert worked_out(adviser) == misses


def test_threads_get_the_answers_that_one_would():
    positions = two_card_positions(CASINO_PONTOON)
    alone = [*map(advise, positions)]
    forget(adviser)
    with ThreadPoolExecutor(4) as pool:
        assert [*pool.map(advise, positions)] == alone


def test_the_result_types_and_the_commands_load_without_numpy():
    program = "import sys, pontoon_qt.narration.chart, pontoon_qt.cli.odds; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0
