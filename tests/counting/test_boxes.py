"""Counting at a table of several boxes."""

from dataclasses import replace

import pytest

from pontoon_qt import Move
from pontoon_qt.counting.at_table import counting_at, ramp_bet, shown_since_shuffle, shuffles_next
from pontoon_qt.counting.ramps import Bets, Ramp
from pontoon_qt.counting.settings import TableChoices
from pontoon_qt.model.house.side_bets import SideBet
from pontoon_qt.odds import solver
from pontoon_qt.odds.side_bets import side_bet_edge
from pontoon_qt.play.replay import positions
from pontoon_qt.training.judge import judge
from tests.boxes import bets_of, full_table, play_boxes
from tests.counting.test_counting import QUICK, counter, reviews
from tests.helpers import cards

SAT_OUT = "2H 6S 3H 5S 4H 5H 6H 6C"
NEXT = "2D KH 3C 5D 2C KS 4D 6D 9S"


def test_the_count_takes_in_every_box_and_the_rounds_sat_out_and_so_does_review(start):
    lobby = start()
    table = full_table(lobby, "easy,person", f"{SAT_OUT} {NEXT}", packs=1, shuffle_after_cards=39, **QUICK)
    play_boxes(table, 0)
    play_boxes(table, 10, method=counting_at(table.game, counter()).record)
    shown = shown_since_shuffle(table.view, table.game)
    assert sorted(map(str, shown)) == sorted(f"{SAT_OUT} 2D KH 3C 5D 2C 4D 6D".split())
    method = counting_at(table.game, counter())
    judgement = judge(table.view.position, method)
    assert judgement.value == method.system.count.as_estimated(shown, table.rules) > 15

    table.play(Move.HIT, method.record)
    table.play_out()
    (review,) = reviews(lobby)
    assert review.edge == solver.edge(table.rules, cards(SAT_OUT))
    assert review.decisions[0].cost == pytest.approx(10 * judgement.cost(Move.HIT))
    assert review.decisions[0].cost > 0


def test_no_shuffle_is_next_while_the_others_play_a_round_that_you_sit_out(start):
    table = full_table(start(), "easy,person", SAT_OUT, shuffle_after_cards=3)
    assert not shuffles_next(table.deal(0)[-1].view)
    assert shuffles_next(table.let_computers_play()[-1].view)


def test_a_counters_insurance_is_reckoned_at_each_boxs_own_bet(start):
    lobby = start()
    table = full_table(lobby, "person,person", "KH KC AS QH QC KS", **QUICK)
    method = counting_at(table.game, TableChoices(at_table=True))
    play_boxes(table, bets_of(10, 40), "decline insure", method.record)
    (review,) = reviews(lobby)
    insuring = solver.advise(positions(review.row)[1]).values[Move.INSURE]
    assert review.expected - review.mistakes == pytest.approx(50 * review.edge + 40 * insuring)


def test_with_perfect_memory_a_side_bet_is_valued_for_the_very_cards_left(start):
    lobby, seen = start(), "QH 9S QH 9C"
    table = full_table(lobby, "person", f"{seen} KH 9D KC 9H", **QUICK)
    memory = TableChoices(at_table=True)
    assert "cards" not in counting_at(table.game, memory).record
    play_boxes(table, bets_of(10, ladies=1), "stand")
    method = counting_at(table.game, memory)
    assert (method.cards_known, counting_at(table.game, counter()).cards_known) == (cards(seen), ())
    play_boxes(table, None, "stand", method.record)
    edges = [side_bet_edge(SideBet.LUCKY_LADIES, table.rules, gone) for gone in ((), cards(seen))]
    assert [review.side_bets["lucky-ladies"].expected for review in reviews(lobby)] == edges
    assert edges[1] < edges[0]
    assert replace(method, knows_suits=False).cards_known == ()


def betting(table, steps, unit=10):
    choices = counter()
    choices.choose_bets(table.name, choices.count, table.rules, Bets(Ramp(steps), unit))
    return choices


@pytest.mark.parametrize(("seats", "bet"), [("easy,person", 0), ("person,person", 5), ("person", 5)])
def test_a_ramps_0_is_the_least_bet_where_one_cannot_sit_out(start, seats, bet):
    table = full_table(start(), seats, **QUICK)
    assert ramp_bet(table.game, betting(table, ((0, 0), (2, 4))), table.name) == bet


@pytest.mark.parametrize(("cash", "right"), [(1000, {120}), (200, {66, 100, 120}), (3, {0})])
def test_short_cash_is_shared_among_as_many_boxes_as_are_played(start, cash, right):
    table = full_table(start(), "easy,person,person,person", cash=cash, **QUICK)
    method = counting_at(table.game, betting(table, ((0, 12),)), table.name)
    assert {bet for bet in range(201) if not method.objection(bet, table.rules)} == right


@pytest.mark.parametrize(
    ("steps", "bets", "counted", "gap"),
    [
        (((0, 2),), (20, 0), (1, 0, 0), 0),
        (((0, 2),), (20, 5), (2, 0, 1), 15),
        (((0, 0), (3, 2)), (5, 10), (2, 2, 0), -15),
    ],
)
def test_review_judges_each_box_that_was_played_and_no_round_sat_out(start, steps, bets, counted, gap):
    lobby = start()
    table = full_table(lobby, "easy,person,person", "10S KH KC 8D 9S KD QC 10D", **QUICK)
    choices = betting(table, steps)
    play_boxes(table, bets_of(*bets), method=counting_at(table.game, choices, table.name).record)
    table.play_out()
    play_boxes(table, 0, method=counting_at(table.game, choices, table.name).record)
    (review,) = reviews(lobby)
    summary = review.method.new_summary()
    summary.add(review)
    assert (summary.bets, summary.over, summary.under) == counted
    assert summary.bet_cost == pytest.approx(gap * review.edge)
