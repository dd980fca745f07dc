from collections import Counter
from contextlib import closing
from random import Random
from statistics import median

import pytest
from hypothesis import example, given, settings

from pontoon_qt import Hand, Move
from pontoon_qt.history.queries import EVERYTHING, History
from pontoon_qt.model.moves import ends_by_itself
from pontoon_qt.odds import solver
from pontoon_qt.storage.database.connection import Database
from pontoon_qt.storage.database.scores import Score
from pontoon_qt.storage.steps import finish
from pontoon_qt.training.differences import Difference, comparable, differences
from pontoon_qt.training.grading import Grader
from pontoon_qt.training.memory import Learning
from pontoon_qt.training.practice import DifferenceDrill, Drill, MyMistakes
from pontoon_qt.training.review import review_games
from tests.helpers import any_rules, game_of, rules_of
from tests.playing import all_rounds, play_round, stacked_table

DRILLS = ("all", "hard", "soft", "pairs")


def with_mistakes(lobby, *hands):
    """Stands on each of these low hands, and grades the rounds."""
    for hand in hands:
        play_round(stacked_table(lobby, "ace-jack", f"{hand} 10C 9C"), "stand")
    finish(Grader(History(lobby.database)).catch_up())
    return MyMistakes(Learning(lobby.database))


def answer(practice, right):
    """Returns the total that was asked about."""
    question = practice.ask()
    values = question.judgement.advice.values
    practice.answer(question, question.judgement.advice.best if right else min(values, key=values.get))
    return question.position.hand.total


def test_a_mistake_retires_after_three_right_answers_running_across_restarts(start):
    with_mistakes(start(), "2H 3H", "3D 2S")
    for right in (True, True, False, True, True, True):
        with closing(start()) as lobby:
            assert answer(with_mistakes(lobby), right) == 5
    practice = with_mistakes(start())
    assert (practice.ask(), practice.score) == (None, Score(tries=6, correct=5, streak=3, best_streak=3))


@pytest.mark.parametrize(("right", "then"), [(True, [6, 7, 8, 9, 5]), (False, [6, 7, 5, 8, 9])])
def test_a_mistake_that_is_missed_again_comes_back_sooner(start, right, then):
    practice = with_mistakes(start(), "2H 3H", "2H 4H", "2H 5H", "2H 6H", "2H 7H")
    assert answer(practice, right) == 5
    assert [answer(practice, True) for _ in then] == then


def test_making_a_mistake_again_in_play_starts_its_count_again(start):
    lobby = start()
    answer(with_mistakes(lobby, "2H 3H"), True)
    assert with_mistakes(lobby, "2S 3S").ask().mistake.streak == 0


def test_insurance_is_one_mistake_whatever_the_hand(start):
    lobby = start()
    for top in ("KH AC QH 9C", "KH AC 9H 9C"):
        play_round(stacked_table(lobby, "casino-blackjack", top), "insure stand")
    practice = with_mistakes(lobby)
    assert (practice.learning.mistakes_left(), practice.ask().judgement.advice.best) == (1, Move.DECLINE)


def test_practice_leaves_cash_pack_and_history_unchanged(start):
    lobby = start()
    mistakes = with_mistakes(lobby, "2H 3H")
    stacked_table(lobby, "ace-jack", "KH QH 10C 9C").deal(10)

    def state():
        return lobby.latest.game.snapshot(), lobby.store.load(), all_rounds(History(lobby.database))

    before = state()
    for practice in (mistakes, Drill(mistakes.learning, game_of(lobby.latest.game.rules), "all", Random(1))):
        for right in (True, False, True):
            answer(practice, right)
    assert state() == before


def test_a_drill_keeps_its_own_score(start):
    def drill(kind):
        return Drill(Learning(start().database), game_of(rules_of()), kind, Random(1))

    for right in (True, True, False, True):
        answer(drill("hard"), right)
    assert (drill("hard").score, drill("soft").score) == (Score(4, 3, 1, 2), Score())
    assert drill("pairs").ask() is None


@settings(max_examples=10)
@given(rules=any_rules())
@example(rules=rules_of())
@example(rules=rules_of(five_card_trick=False, min_stand=0))
def test_a_drill_asks_only_what_could_be_dealt_and_has_a_choice(home, rules):
    with closing(Database(home)) as database:
        for kind in DRILLS:
            drill = Drill(Learning(database), game_of(rules), kind, Random(1))
            for question in filter(None, (drill.ask() for _ in range(12))):
                position, hand = question.position, question.position.hand
                assert set(question.judgement.advice.values) == set(position.legal_moves)
                assert len(position.legal_moves) > 1
                assert question.judgement.advice.best is solver.strategy_chart(rules).move_for(position)
                assert max(Counter([*hand.cards, position.up]).values()) <= rules.packs
                assert not any(ends_by_itself(Hand(hand.cards[:size]), rules) for size in range(2, 9))
                assert set(hand.cards) <= set(rules.all_cards)
                assert {
                    "hard": not hand.soft,
                    "soft": hand.soft,
                    "pairs": Move.SPLIT in position.legal_moves,
                }.get(kind, True)


def test_scores_keep_their_keys_whatever_is_shown(start, monkeypatch):
    learning = Learning(start().database)
    stored = [
        "My mistakes",
        *(f"{hands}, Pontoon" for hands in ("All hands", "Hard totals", "Soft totals", "Pairs")),
    ]
    for tries, key in enumerate([("mistakes",), *(("chart", kind, "own") for kind in DRILLS)], 1):
        learning.keep_score(key, Score(tries))

    def practices():
        return [
            MyMistakes(learning),
            *(Drill(learning, game_of(rules_of()), kind, Random(1)) for kind in DRILLS),
        ]

    assert [practice.title for practice in practices()] == stored
    for module in ("narration.chart", "training.practice"):
        monkeypatch.setattr(f"pontoon_qt.{module}.say", lambda template, **fields: "Translated")
    assert [(each.title, each.score.tries) for each in practices()] == [
        ("Translated", n) for n in range(1, 6)
    ]


def test_a_drill_favours_close_decisions(start):
    def gap(values):
        second, best = sorted(values.values())[-2:]
        return best - second

    rules = rules_of("casino-blackjack")
    drill = Drill(Learning(start().database), game_of(rules), "hard", Random(1))
    every = [
        gap(cell.values)
        for row in solver.strategy_chart(rules).sections[0].rows
        for cell in row.cells
        if cell
    ]
    assert median(gap(drill.ask().judgement.advice.values) for _ in range(150)) < 0.65 * median(every)


def test_damaged_grades_and_mistakes_do_not_block_the_rest(start):
    lobby = start()
    practice = with_mistakes(lobby, "2H 3H", "2H 4H")
    before = finish(review_games(History(lobby.database), EVERYTHING))[0].mistakes
    with lobby.database.transaction() as connection:
        connection.execute("UPDATE reviews SET json = 'noise'")
        connection.execute("UPDATE mistakes SET position = 'noise' || position WHERE id = 1")
    assert finish(review_games(History(lobby.database), EVERYTHING))[0].mistakes == before
    assert answer(practice, True) == 6


def test_a_missed_drill_hand_joins_my_mistakes(start):
    learning = Learning(start().database)
    drill = Drill(learning, game_of(rules_of("casino-blackjack")), "hard", Random(1))
    answer(drill, True)
    assert learning.mistakes_left() == 0
    missed = answer(drill, False)
    assert (learning.mistakes_left(), MyMistakes(learning).ask().position.hand.total) == (1, missed)


def test_drills_deal_varied_hands_and_never_two_aces_as_a_total(start):
    def asked(kind, **changes):
        drill = Drill(
            Learning(start().database), game_of(rules_of("casino-blackjack", **changes)), kind, Random(1)
        )
        return [drill.ask().judgement for _ in range(150)]

    hard, soft = [each.position.hand.cards for each in asked("hard")], asked("soft")
    assert {len(cards) for cards in hard} >= {2, 3, 4}
    assert sum(len(cards) == 2 and max(card.points for card in cards) < 10 for cards in hard) > 20
    assert all(each.position.hand.total > 12 for each in soft + asked("soft", max_hands=1))
    # Double, else stand.
    eighteens = [
        each for each in soft if each.position.hand.total == 18 and 3 <= each.position.up.points <= 6
    ]
    assert {each.chart_move for each in eighteens} == {Move.DOUBLE, Move.STAND}


def labelled(chart, found):
    return {
        f"{chart.sections[section].name} {chart.sections[section].rows[row].label} v {chart.columns[column]}": each
        for (section, row, column), each in found.items()
    }


def test_hitting_soft_17_changes_the_published_cells_and_only_those_are_drilled(start):
    stands, hits = rules_of("casino-blackjack"), rules_of("casino-blackjack", dealer_hits_soft_to=17)
    chart, other = solver.strategy_chart(hits), solver.strategy_chart(stands)
    found = differences(chart, other)
    assert {name: each.move for name, each in labelled(chart, found).items()} == {
        "hard 11 v A": "hit",
        "hard 15 v A": "hit",
        "hard 17 v A": "stand",
        "soft 18 v 2": "stand",
        "soft 19 v 6": "stand",
        "pairs 8-8 v A": "split",
    }
    assert all(0 < each.cost < 0.02 for each in found.values())
    assert differences(chart, chart) == {}
    drill = DifferenceDrill(Learning(start().database), game_of(hits), game_of(stands, "other"), Random(1))
    asked = [drill.ask().position for _ in range(60)]
    assert set(map(chart.locate, asked)) == set(found)
    assert all(len(position.hand.cards) == 2 for position in asked)


def test_charts_also_differ_in_a_move_that_is_not_allowed_and_with_more_cards():
    def against_the_usual(**changes):
        chart = solver.strategy_chart(rules_of("casino-blackjack", **changes))
        return labelled(chart, differences(chart, solver.strategy_chart(rules_of("casino-blackjack"))))

    assert against_the_usual(surrender=False)["hard 16 v 10"] == Difference(Move.SURRENDER, None)
    charlie = against_the_usual(charlie=5)["hard 15 v 5"]
    assert (charlie.move, charlie.cards, charlie.cost > 0) == (Move.STAND, 4, True)


@settings(max_examples=10)
@given(rules=any_rules(), other=any_rules())
def test_any_two_charts_of_a_kind_can_be_compared_and_drilled(home, rules, other):
    if not comparable(rules, other):
        other = rules_of("casino-pontoon" if not rules.dealer_shows else "casino-blackjack")
    chart = solver.strategy_chart(rules)
    found = differences(chart, solver.strategy_chart(other))
    assert differences(chart, chart) == {}
    assert all(each.cost is None or each.cost > -1e-9 for each in found.values())
    with closing(Database(home)) as database:
        question = DifferenceDrill(
            Learning(database), game_of(rules), game_of(other, "other"), Random(1)
        ).ask()
    assert question is None or chart.locate(question.position) in found
