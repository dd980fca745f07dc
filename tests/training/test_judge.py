"""One judge: the chart is never wrong, counting is remembered, and lost grades are redone."""

import os
from dataclasses import replace

import pytest

from pontoon_qt import Game, Move
from pontoon_qt.history.queries import EVERYTHING, History, Selection
from pontoon_qt.model.moves import Position
from pontoon_qt.odds import solver
from pontoon_qt.storage.database.merging import restore
from pontoon_qt.storage.steps import finish
from pontoon_qt.training.grading import Grader
from pontoon_qt.training.judge import judge
from pontoon_qt.training.memory import Learning
from pontoon_qt.training.practice import MyMistakes
from pontoon_qt.training.review import review_games
from tests.helpers import BUILT_IN, cards, hand, rules_of
from tests.odds.exact.spanish import SPANISH_GAMES
from tests.playing import all_rounds, play_round, stacked_table
from tests.training.storing import store

ROUNDS = int(os.environ.get("PONTOON_CHART_ROUNDS", "300"))
BLACKJACK = rules_of("casino-blackjack")
TWO_PACKS = {"packs": 2, "shuffle_after_cards": 78}
WITH_ERRORS = Selection(with_errors=True)


def decisions(lobby):
    pieces = Grader(History(lobby.database)).reviews(EVERYTHING)
    return [decision for piece, _ in pieces for review in piece for decision in review.decisions]


def facing(held, up, rules=BLACKJACK):
    return Position(rules, hand(held), cards(up)[0])


@pytest.mark.parametrize(
    "rules",
    [
        *map(rules_of, BUILT_IN + SPANISH_GAMES),
        rules_of("casino-blackjack", dealer_hits_soft_to=17, resplit_aces=True),
        rules_of("casino-blackjack", hole_card=False, dealer_peeks=False, charlie=5),
    ],
    ids=[*BUILT_IN, *SPANISH_GAMES, "resplit", "charlie"],
)
def test_playing_the_chart_gets_no_error(start, rules):
    lobby, chart = start(), solver.strategy_chart(rules)
    game, rounds = Game(rules, seed=1, cash=10**6 if rules.stakes else None), []
    for _ in range(ROUNDS):
        game.deal()
        while position := game.view.position:
            game.play(chart.move_for(position))
        rounds.append(game.view)
    store(lobby, rounds)
    graded = decisions(lobby)
    assert {(each.grade, each.cost) for each in graded} == {("best", 0)}
    assert {each.basis for each in graded} <= {"exact", "chart"}
    assert (History(lobby.database).newest(WITH_ERRORS, 9), Learning(lobby.database).mistakes_left()) == (
        [],
        0,
    )


def test_the_finer_play_and_the_charts_are_both_right():
    judgement = judge(facing("4H 5D 7D", "KC"))
    assert judgement.right == {Move.STAND: "exact", Move.HIT: "chart"}
    assert (judgement.advice.cost(Move.HIT) > 0.001, judgement.cost(Move.HIT)) == (True, 0)
    assert judge(facing("KH 6D", "7C")).finer_play == ""


def with_errors_but_no_grades(lobby, *rounds):
    """Each round has one error, in its last move, and its position is queued."""
    for top, moves in rounds:
        table = stacked_table(lobby, "casino-blackjack", top, **TWO_PACKS)
        *first, last = moves.split()
        play_round(table, " ".join(first))
        Learning(lobby.database).queue(judge(table.game.view.position).miss)
        table.play(Move(last))
    with lobby.database.transaction() as connection:
        connection.execute("UPDATE rounds SET errors = 1")


BY_THE_CHART = ("4H KC 5D 9C 7D KS", "hit hit")
# The chart stands on 10-2 against 4, where hitting is finer. Doubling is wrong by any standard.
WRONG_WHERE_THE_CHART_IS_COARSE = ("KH 4C 2D 9C KS", "double")
WRONG = ("2H KC 3D 9C", "stand")


def queued(lobby):
    return [
        total
        for (total,) in lobby.database.read(
            "SELECT json_extract(situation, '$[0]') FROM mistakes ORDER BY id"
        )
    ]


@pytest.mark.parametrize("restored", [False, True])
def test_old_errors_are_hidden_until_they_are_graded_again(start, restored):
    lobby = start()
    with_errors_but_no_grades(lobby, BY_THE_CHART, WRONG_WHERE_THE_CHART_IS_COARSE, WRONG)
    assert "chart" in judge(facing("KH 2D", "4C", replace(BLACKJACK, **TWO_PACKS))).right.values()
    if restored:
        finish(restore(lobby.database, finish(History(lobby.database).clear())))
    assert [(row.errors, row.review_json) for row in all_rounds(History(lobby.database))] == [
        (None, None)
    ] * 3
    assert History(lobby.database).newest(WITH_ERRORS, 9) == []
    assert not any(rows for rows, _ in History(lobby.database).scan(WITH_ERRORS))
    finish(Grader(History(lobby.database)).catch_up())
    assert [row.errors for row in all_rounds(History(lobby.database))] == [0, 1, 1]
    assert [row.id for row in History(lobby.database).newest(WITH_ERRORS, 9)] == [3, 2]
    assert queued(lobby) == ["[4,5,7]", "[2,10]", "[2,3]"]
    assert not any(rows for rows, _ in History(lobby.database).ungraded(0))


def test_grading_again_does_not_bring_back_a_retired_mistake(start):
    lobby = start()
    with_errors_but_no_grades(lobby, WRONG)
    practice = MyMistakes(Learning(lobby.database))
    for _ in range(3):
        practice.answer(practice.ask(), Move.HIT)
    finish(Grader(History(lobby.database)).catch_up())
    assert (all_rounds(History(lobby.database))[0].errors, queued(lobby)) == (1, [])


def test_the_players_own_edge_is_the_games_and_their_errors_over_what_they_bet(start):
    lobby = start()
    # Eric Farmer's calculator: standing on 8-8 against a ten gives up 0.06196 bets.
    for moves, bet in (("stand", 100), ("split stand stand", 300)):
        play_round(stacked_table(lobby, "casino-blackjack", "8H KC 8D 9C 10S 10D"), moves, bet)
    perfect = -solver.edge(BLACKJACK)
    assert finish(review_games(History(lobby.database), EVERYTHING))[0].edge_sentence == (
        f"The house edge is {perfect + 0.06196 / 4:.2%} as you play, and {perfect:.2%} with perfect play."
    )
