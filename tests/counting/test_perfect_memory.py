"""A player who remembers every card is judged by the cards that were left."""

from collections import Counter
from dataclasses import replace
from decimal import Decimal
from random import Random

import pytest

from pontoon_qt import Move
from pontoon_qt.counting.method import Counting
from pontoon_qt.history.queries import History
from pontoon_qt.storage.database.merging import restore
from pontoon_qt.storage.steps import finish
from pontoon_qt.training.judge import judge
from pontoon_qt.training.methods import method_from
from tests.helpers import cards
from tests.playing import all_rounds, play_round, stacked_table
from tests.training.test_judge import BLACKJACK, decisions, facing


def test_the_chart_is_no_excuse_for_a_blunder():
    low = cards("AH 2H 3H 4H 5H") * 20
    judgement = judge(facing("KH 6D", "7C"), Counting(low))
    assert (judgement.chart_move, judgement.grade(Move.HIT)) == (Move.HIT, "blunder")
    assert judgement.right == {Move.STAND: "count"}
    assert judgement.finer_play == (
        "The chart says hit, but with K♥ 6♦ in your hand and the 100 cards seen, that is a blunder."
    )


@pytest.mark.parametrize("counting", [False, True])
def test_review_marks_just_what_the_tutor_would_have_stopped(start, counting):
    lobby, source, live = start(), Random(1), []
    table = lobby.open(
        "game", replace(BLACKJACK, packs=1, shuffle_after_cards=40), seed=2, cash=Decimal(10**6)
    )
    for _ in range(150):
        table.deal(10)
        while position := table.game.view.position:
            counted = Counting(table.game.cards_seen) if counting and source.random() < 0.7 else None
            judgement = judge(position, counted)
            move = source.choice([judgement.chart_move, *position.legal_moves])
            live.append(
                (judgement.grade(move), pytest.approx(10 * judgement.cost(move)), judgement.right.get(move))
            )
            table.play(move, counted and counted.record)
    assert [(each.grade, each.cost, each.basis) for each in decisions(lobby)] == live
    assert len({basis for _, _, basis in live}) == 3 + counting


def test_a_counted_round_is_graded_alone_after_a_restart_a_clearing_and_a_restore(start):
    table = stacked_table(start(), "casino-blackjack", "KH KC QH QC 5H 6C 4H 10C 9S KS")
    play_round(table, "stand")
    table.deal(10)
    table.play(Move.HIT, Counting(table.game.cards_seen).record)
    lobby = start()
    backup = finish(History(lobby.database).clear())
    position, seen = lobby.latest.game.view.position, cards("KH QH KC QC")
    lobby.latest.play(Move.HIT, Counting(lobby.latest.game.cards_seen).record)
    (row,) = all_rounds(History(lobby.database))
    assert [
        Counter(card.rank for card in method_from(row.marks.at(move).method).seen) for move in (0, 1)
    ] == [{"K": 2, "Q": 2}] * 2
    cost = judge(position, Counting(seen)).cost(Move.HIT)
    assert 0 < cost != pytest.approx(judge(position).cost(Move.HIT))
    before = decisions(lobby)
    assert before[-1].cost == pytest.approx(10 * cost)
    for path in (finish(History(lobby.database).clear()), backup):
        finish(restore(lobby.database, path))
    assert decisions(lobby)[1:] == before
    assert "seen" not in row.json
