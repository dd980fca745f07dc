"""Advice, grades and Review at a table of several boxes."""

import json
from dataclasses import replace

import pytest

from pontoon_qt import Move
from pontoon_qt.history.queries import EVERYTHING, History
from pontoon_qt.odds import solver
from pontoon_qt.play.replay import positions
from pontoon_qt.storage.steps import finish
from pontoon_qt.training.judge import judge
from pontoon_qt.training.memory import Learning
from pontoon_qt.training.review import review_games
from pontoon_qt.training.review_words import rounded_parts
from pontoon_qt.training.side_bets import SideTally, side_sentences
from tests.boxes import bets_of, full_table, play_boxes
from tests.helpers import cards
from tests.training.test_review import reviews

# You stand on 19 at the first box, and on a pair of eights at the second.
TOP = "10H 9C 8D 7S 6H 10C 8H 10S 4C"


def test_each_move_is_graded_by_every_card_that_shows_and_by_its_own_boxs_bet(start):
    lobby = start()
    play_boxes(full_table(lobby, "easy,person,person", TOP), bets_of(10, 20), "stand stand")
    (review,) = reviews(lobby)
    alone = replace(positions(review.row)[1], elsewhere=())
    cost = solver.advise(alone, cards("10H 6H 4C 9C 10C")).cost(Move.STAND)
    assert cost != pytest.approx(solver.advise(alone).cost(Move.STAND))
    assert [each.cost for each in review.decisions] == [0, pytest.approx(20 * cost)]
    assert (review.bets, review.expected) == ((10, 20), pytest.approx(30 * solver.edge(alone.rules)))

    practised = judge(Learning(lobby.database).next_mistake().position)
    assert practised.cost(Move.STAND) == pytest.approx(cost)
    assert practised.background == ("Cards at the other boxes", "10♥ 6♥ 4♣ 9♣ 10♣")
    assert practised.footnote == "These odds allow for the 5 cards at the other boxes."


def test_side_bets_are_reviewed_apart_and_the_parts_add_up(start):
    lobby = start()
    play_boxes(full_table(lobby, "easy,person,person", TOP), bets_of(10, 20, pairs=5), "stand stand")
    (review,) = reviews(lobby)
    assert review.side_bets == {"perfect-pairs": (10, pytest.approx(-0.61093247588), 55)}
    assert review.expected == pytest.approx(30 * review.edge - 0.61093247588)
    assert reviews(lobby)[0][1:] == review[1:]

    (game,) = finish(review_games(History(lobby.database), EVERYTHING))
    assert game.expected == pytest.approx(30 * review.edge)
    parts = rounded_parts(game.net, game.expected, game.mistakes, game.side_expected)
    assert (sum(parts), float(parts[-1])) == (45, pytest.approx(review.luck, abs=1.5))
    assert "1 to the edge on side bets" in game.sentence
    assert game.side_sentences == [
        f"Side bets cost far more than the main game: a house edge of 6.11%, against {-review.edge:.2%}.",
        "Perfect Pairs: you staked 10 for a net of +55. On average that is -0.61, a house edge of 6.11%.",
    ]


@pytest.mark.parametrize(("expected", "main_edge"), [(-5, 0.04), (1, -0.03)])
def test_side_bets_are_not_said_to_cost_far_more_where_they_did_not(expected, main_edge):
    assert "far more" not in side_sentences({"21+3": SideTally(100, expected, 0)}, main_edge)[0]


def test_one_position_is_graded_anew_when_other_cards_show(start):
    lobby = start()
    for other in ("KH 9C 7S KD 3C 10S", "9H 9C 7S 9D 3C 10S"):
        play_boxes(full_table(lobby, "easy,person", other), 10, "stand")
    assert len({json.dumps(review.decisions) for review in reviews(lobby)}) == 2
