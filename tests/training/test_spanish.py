"""Suits, long hands and rescues, in the chart, the grades, the queue of mistakes and the drills."""

from dataclasses import replace
from itertools import product
from random import Random

import pytest

from pontoon_qt import Card, Hand, Move
from pontoon_qt.history.queries import EVERYTHING, History
from pontoon_qt.model.cards import SUITS
from pontoon_qt.model.moves import Position
from pontoon_qt.odds import solver
from pontoon_qt.odds.results import Suiting
from pontoon_qt.storage.steps import finish
from pontoon_qt.training.advice_words import Situation
from pontoon_qt.training.differences import differences
from pontoon_qt.training.judge import judge
from pontoon_qt.training.memory import Learning
from pontoon_qt.training.practice import Drill
from pontoon_qt.training.review import review_games
from tests.helpers import game_of, hand, rules_of
from tests.playing import play_round, stacked_table
from tests.training.test_judge import decisions
from tests.training.test_practice import labelled

SPANISH = rules_of("spanish-21")


def facing(held, up, rules=SPANISH, **flags):
    return Position(rules, hand(held, **flags), Card.parse(up))


@pytest.mark.parametrize(
    ("position", "move", "name"),
    [
        (facing("7S 8S", "4D"), Move.HIT, "7-8 in spades against 4"),
        (facing("7H 8H", "4D"), Move.STAND, "7-8 in one suit against 4"),
        (facing("8S 7H", "3D"), Move.HIT, "7-8 against 3"),
        (facing("KS 5S", "3D"), Move.STAND, "Hard 15 against 3"),
        (facing("7S 7S", "7D"), Move.SPLIT, "Pair of 7s in spades against 7"),
        (facing("2S 3S 4H 6C", "3D"), Move.STAND, "Hard 15 with 4 cards against 3"),
        (facing("2S 3S 4H 4C 2C", "3D"), Move.HIT, "Hard 15 with 5 cards against 3"),
        (facing("2S 2S 2H 2C 2C 3D 3C AH", "9D"), Move.HIT, "Hard 17 with 8 cards against 9"),
        (facing("5H 6H 3C", "KD", doubled=True), Move.SURRENDER, "Doubled 14 against 10"),
        (facing("5H 6H 3C", "7D", doubled=True), Move.STAND, "Doubled 14 against 7"),
    ],
)
def test_the_chart_and_the_coach_go_by_suits_cards_and_doubles(position, move, name):
    judgement = judge(position)
    assert (judgement.chart_move, judgement.advice.best, str(Situation.of(position))) == (move, move, name)


@pytest.mark.parametrize(("ranks", "move"), [("78", Move.HIT), ("77", Move.SPLIT)])
def test_a_cell_for_suits_averages_the_coachs_values_over_the_up_cards_suit(ranks, move):
    chart, totals = solver.strategy_chart(SPANISH), {suits: [0, 0] for suits in Suiting}
    for suits in product(SUITS, repeat=3):
        dealt = [*map(Card, ranks + "7", suits)]
        ways = 1
        for place, card in enumerate(dealt):
            ways *= SPANISH.packs - dealt[:place].count(card)
        total = totals[Suiting.of(*suits[:2])]
        total[0] += ways * solver.advise(Position(SPANISH, Hand(dealt[:2]), dealt[2])).values[move]
        total[1] += ways
    for suits, (net, ways) in totals.items():
        cell = chart.cell_for(Position(SPANISH, Hand(map(Card, ranks, suits.example)), Card("7", "D")))
        assert cell.values[move] == pytest.approx(net / ways, abs=1e-12, rel=0)


def test_hands_that_differ_only_in_suits_are_graded_apart(start):
    lobby = start()
    for top in ("7S 4D 8H KC", "7S 4D 8S KC", "7H 4D 8H KC"):
        play_round(stacked_table(lobby, "spanish-21", top), "stand", 10)
    assert [each.best for each in decisions(lobby)] == ["stand", "hit", "stand"]


def test_mistakes_are_queued_apart_only_where_suits_earn_more(start):
    learning = Learning(start().database)
    for rules, more in ((rules_of("casino-blackjack"), 1), (SPANISH, 3)):
        before = learning.mistakes_left()
        for held in ("7S 8H", "7D 8C", "7H 8H", "7C 8C", "7S 8S"):
            learning.queue(judge(facing(held, "4D", rules)).miss)
        assert learning.mistakes_left() - before == more


def test_a_rescue_has_its_own_name_in_the_coachs_words_and_in_review(start):
    lobby = start()
    play_round(stacked_table(lobby, "spanish-21", "5H KC 6D 9S 3C"), "double stand", 10)
    [review] = finish(review_games(History(lobby.database), EVERYTHING))
    [leak] = review.costliest(5)
    assert leak.line.startswith("Doubled 14 against 10: stand where rescue was best")
    judgement = judge(facing("5H 6H 3C", "KD", doubled=True))
    assert "rescue loses 100, stand loses 108" in judgement.reasons
    assert "less than rescue" in judgement.why_not(Move.STAND)
    assert "surrender" in judge(facing("KH 7H", "AD")).reasons


def test_a_drill_of_rescues_deals_hands_that_the_chart_doubled(start):
    rules = rules_of("australian-pontoon")
    drill, chart = (
        Drill(Learning(start().database), game_of(rules), "rescue", Random(1)),
        solver.strategy_chart(rules),
    )
    asked = [drill.ask() for _ in range(12)]
    assert {each.judgement.taught for each in asked} == {Move.STAND, Move.SURRENDER}
    for position in (each.position for each in asked):
        assert position.legal_moves == (Move.STAND, Move.SURRENDER)
        assert all(card.rank != "10" for card in (*position.hand.cards, position.up))
        assert chart.move_for(replace(position, hand=Hand(position.hand.cards[:-1]))) is Move.DOUBLE


def test_charts_can_differ_in_suits_alone_and_rescues_are_compared_only_with_rescues():
    chart = solver.strategy_chart(SPANISH)
    found = labelled(chart, differences(chart, solver.strategy_chart(rules_of("australian-pontoon"))))
    assert (found["hard 15 v 3"].move, found["hard 15 v 3"].suits) == (Move.STAND, Suiting.MIXED)
    drawing_on = solver.strategy_chart(rules_of("casino-blackjack", draw_after_double=True))
    assert not any(name.startswith("rescue") for name in labelled(chart, differences(chart, drawing_on)))
