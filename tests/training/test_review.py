import pytest

from pontoon_qt import Move
from pontoon_qt.history.queries import EVERYTHING, History, Selection
from pontoon_qt.odds import solver
from pontoon_qt.play.replay import positions
from pontoon_qt.storage.steps import finish
from pontoon_qt.training.grading import Grader
from pontoon_qt.training.judge import grade_of
from pontoon_qt.training.memory import Learning
from pontoon_qt.training.review import review_games
from tests.benchmarks.histories import play_history
from tests.playing import play_round, stacked_table

# Eric Farmer's calculator: 8-8 against a ten, six packs.
EIGHTS = "8H KC 8D 9C 10S 10D"
SPLIT, STAND, HIT, DOUBLE = -0.474893751, -0.536853299, -0.535361038, -1.070722077
PONTOON_EDGE = -0.131760544614


def reviews(lobby):
    return [review for piece, _ in Grader(History(lobby.database)).reviews(EVERYTHING) for review in piece]


@pytest.mark.parametrize(
    ("moves", "cash", "best", "cost", "grade"),
    [
        ("split stand stand", 1000, "split", 0, "best"),
        ("surrender", 1000, "split", SPLIT + 0.5, "mistake"),
        ("stand", 1000, "split", SPLIT - STAND, "mistake"),
        ("double", 1000, "split", SPLIT - DOUBLE, "blunder"),
        ("surrender", 19, "surrender", 0, "best"),
    ],
)
def test_a_cost_is_the_value_given_up_times_the_bet(start, moves, cash, best, cost, grade):
    lobby = start()
    play_round(stacked_table(lobby, "casino-blackjack", EIGHTS, cash), moves, 10)
    decision = reviews(lobby)[0].decisions[0]
    assert decision[:4] == (moves.split()[0], best, pytest.approx(10 * cost, abs=1e-7), grade)


def test_a_slip(start):
    lobby = start()
    play_round(stacked_table(lobby, "casino-blackjack", EIGHTS, 19, surrender=False), "stand", 10)
    assert reviews(lobby)[0].decisions[0][1:4] == ("hit", pytest.approx(10 * (HIT - STAND), abs=1e-7), "slip")


def test_the_limits_of_the_grades():
    costs = (0, 0.00099, 0.001, 0.0199, 0.02, 0.0999, 0.1)
    assert " ".join(map(grade_of, costs)) == "best best slip slip mistake mistake blunder"


def test_insurance_is_a_decision(start):
    lobby = start()
    play_round(stacked_table(lobby, "casino-blackjack", "KH AC QH 9C"), "insure stand", 10)
    # 94 of the 309 unseen cards make a blackjack.
    cost = 10 * (215 / 2 - 94) / 309
    assert reviews(lobby)[0].decisions[0][:4] == ("insure", "decline", pytest.approx(cost), "mistake")


def test_there_is_no_blame_for_a_double_that_the_cash_did_not_allow(start):
    lobby = start()
    for cash in (20, 19):
        play_round(stacked_table(lobby, "ace-jack", "6H 5H 6C 10C KS KD", cash), "hit", 10)
    rich, poor = (review.decisions[0] for review in reviews(lobby))
    assert (rich.best, rich.grade, poor.best, poor.cost) == ("double", "blunder", "hit", 0)


def test_a_forced_move_costs_nothing_and_is_left_out_of_accuracy(start):
    lobby = start()
    play_round(stacked_table(lobby, "pontoon", "KH 10C 5H 9C 5S"), "stand stand")
    (review,) = reviews(lobby)
    assert [(each.move, each.cost, each.judged) for each in review.decisions] == [
        ("hit", 0, False),
        ("stand", 0, True),
    ]
    assert (review.expected, review.luck) == pytest.approx((PONTOON_EDGE, 1 - PONTOON_EDGE))
    (game,) = finish(review_games(History(lobby.database), EVERYTHING))
    assert "the best move in 1 of 1 decision;" in game.accuracy_sentence


def test_following_the_first_releases_counting_coach_is_not_judged_even_across_a_restart(start):
    table = stacked_table(start(), "ace-jack", "KH 8H 6C 10C AS KS")
    table.deal()
    table.marks = table.marks.noting(0, excused=True)
    table.play(Move.HIT)
    lobby = start()
    lobby.latest.play(Move.HIT)
    coached, own = reviews(lobby)[0].decisions
    assert (coached.cost, coached.judged, own.grade, own.judged) == (0, False, "blunder", True)
    assert (lobby.latest.marks, Learning(lobby.database).mistakes_left()) == ((), 1)


def test_a_review_adds_up_for_each_game(start):
    lobby = start()
    for moves in ("double", "stand", "stand", "split stand stand"):
        play_round(stacked_table(lobby, "casino-blackjack", EIGHTS), moves, 100)
    play_round(stacked_table(lobby, "pontoon", "AH 10C KH 9C"))
    pontoon, blackjack = finish(review_games(History(lobby.database), EVERYTHING))
    assert pontoon.sentence == "You won 1 point: 1.13 from good luck, less 0.13 to the house edge."
    assert pontoon.accuracy_sentence == "You have had no real choice to make yet."
    assert blackjack.sentence == "You lost 600: 1 to the house edge, 72 to mistakes and 527 to bad luck."
    assert blackjack.net == -600
    assert [(leak.situation, leak.played, leak.best, leak.times) for leak in blackjack.costliest(5)] == [
        ("Pair of 8s against 10", Move.DOUBLE, Move.SPLIT, 1),
        ("Pair of 8s against 10", Move.STAND, Move.SPLIT, 2),
    ]
    assert blackjack.accuracy.points[-1] == (6, 0.5)
    assert [row.id for row in History(lobby.database).newest(Selection(with_errors=True), 9)] == [3, 2, 1]


def test_grades_are_those_of_each_position_alone_and_are_remembered(start, home, monkeypatch):
    play_history(home, 400)
    lobby = start()
    assert finish(Grader(History(lobby.database)).catch_up()) == 400
    advise, mistakes = solver.advise, Learning(lobby.database).mistakes_left()
    monkeypatch.delattr(solver, "advise")
    for review in reviews(start()):
        for position, decision in zip(positions(review.row), review.decisions, strict=True):
            cost = advise(position).cost(Move(decision.move))
            if cost < 0.001 or (
                cost < 0.1 and decision.move == solver.strategy_chart(position.rules).move_for(position)
            ):
                cost = 0
            assert decision.cost == pytest.approx(cost * review.row.record["bet"], abs=1e-8)
    assert Learning(lobby.database).mistakes_left() == mistakes > 0


def test_two_graders_of_one_round_queue_its_mistake_once(start, monkeypatch):
    lobby = start()
    play_round(stacked_table(lobby, "casino-blackjack", EIGHTS), "stand")
    learning, late = Learning(lobby.database), []
    # The first grader is held up just before it stores what it found.
    with monkeypatch.context() as patch:
        patch.setattr(Learning, "remember", lambda _, graded: late.extend(graded))
        reviews(lobby)
    assert len(late) == 1
    reviews(lobby)
    learning.answer_mistake(learning.next_mistake(), right=True)
    learning.remember(late)
    assert (learning.mistakes_left(), learning.next_mistake().streak) == (1, 1)
