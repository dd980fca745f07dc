"""Play by a count: its judging, its review and its drill."""

from collections import Counter
from decimal import Decimal
from random import Random

import pytest

from pontoon_qt import Move
from pontoon_qt.counting.at_table import counting_at, ramp_bet, shown_since_shuffle
from pontoon_qt.counting.catalogue import built_in_counts
from pontoon_qt.counting.counts import System
from pontoon_qt.counting.index_drill import IndexDrill
from pontoon_qt.counting.index_rows import from_stored
from pontoon_qt.counting.method import Counting
from pontoon_qt.counting.playbook import playbook
from pontoon_qt.counting.settings import TableChoices
from pontoon_qt.history.queries import EVERYTHING, History
from pontoon_qt.model.moves import Position
from pontoon_qt.odds import solver
from pontoon_qt.storage.steps import finish
from pontoon_qt.training.grading import Grader
from pontoon_qt.training.judge import judge
from pontoon_qt.training.memory import Learning
from pontoon_qt.training.practice import MyMistakes
from pontoon_qt.training.review import review_games
from tests.helpers import cards, game_of, hand, rules_of
from tests.playing import play_round, stacked_table

COUNTS = built_in_counts()
HI_LO = System(COUNTS["hi-lo"], 18)
# With no splits, indices and edges are quick.
QUICK = {"max_hands": 1, "surrender": False}
RULES = rules_of("casino-blackjack", **QUICK)
GAME = "game"
LOW = cards("2H 3H 4H 5H 6H")


def counter(system=HI_LO):
    return TableChoices(system.count, system.indices, at_table=True)


def reviews(lobby):
    return [review for found, _ in Grader(History(lobby.database)).reviews(EVERYTHING) for review in found]


def test_a_missed_index_play_is_an_error_though_the_chart_makes_it():
    position, seen = Position(RULES, hand("KH 2D"), *cards("3C")), LOW * 4
    counted = judge(position, Counting(seen, HI_LO))
    assert (counted.chart_move, counted.taught, counted.right) == (
        Move.HIT,
        Move.STAND,
        {Move.STAND: "count"},
    )
    assert counted.cost(Move.HIT) == solver.advise(position, seen).cost(Move.HIT) > 0.001
    assert counted.reasons == "Hi-Lo true count: +3. Hard 12 against 3: stand at +2 or more; below that, hit."
    assert judge(position, Counting(seen)).right[Move.HIT] == "chart"


def test_with_no_index_the_charts_move_is_the_counts_and_the_exact_one_is_right_too():
    position = Position(RULES, hand("KH 2D"), *cards("3C"))
    judgement = judge(position, Counting(LOW * 4, System(HI_LO.count, 1)))
    assert (judgement.taught, judgement.right) == (Move.HIT, {Move.STAND: "count", Move.HIT: "count"})
    assert "stand is finer" in judgement.reasons


def test_moves_go_by_the_count_with_the_cards_on_the_table():
    moves = [
        judge(Position(RULES, hand(held), *cards("KC")), Counting((), HI_LO)).taught
        for held in ("KH 6D", "4H 5D 7D")
    ]
    assert moves == [Move.HIT, Move.STAND]


def test_a_face_down_card_is_not_counted_until_it_is_turned(start):
    table = stacked_table(start(), "casino-blackjack", "KH 9C QH 5C 4D  3H 4C 6H 7C")
    for moves, earlier in (("stand", 0), ("", 5)):
        for event in play_round(table, moves, 10):
            shown = shown_since_shuffle(event.view, table.game)
            face_up = [
                *(card for each in event.view.hands for card in each.cards),
                *filter(None, event.view.dealer),
            ]
            assert list(shown) == [*cards("KH 9C QH 5C 4D")[:earlier], *face_up]
    assert cards("7C")[0] not in shown


def test_the_bet_before_a_shuffle_is_for_the_fresh_pack(start):
    top = "2H 3C 4H 5C 6D 2D 3D"
    bets = []
    for cut in (7, 8):
        table = stacked_table(start(), "casino-blackjack", top, packs=1, shuffle_after_cards=cut)
        play_round(table, "stand", 10)
        bets.append((len(counting_at(table.game, counter()).seen), ramp_bet(table.game, counter(), GAME)))
    assert bets == [(0, 10), (7, 120)]


@pytest.mark.parametrize(("cash", "limits", "bet"), [(57, {}, 47), (None, {"max_bet": 100}, 100)])
def test_the_ramp_keeps_within_the_cash_and_the_limits(start, cash, limits, bet):
    top = "2H 3C 4H 5C 6D 2D 3D"
    table = stacked_table(start(), "casino-blackjack", top, cash, packs=1, shuffle_after_cards=30, **limits)
    play_round(table, "stand", 10)
    assert ramp_bet(table.game, counter(), GAME) == bet


def test_there_is_no_ramp_to_go_by_once_the_pack_has_come_round(start):
    table = stacked_table(start(), "ace-jack", "2H", shuffle_after_rounds=0)
    while table.game.view.cards_since_shuffle < 52:
        assert ramp_bet(table.game, counter(System(COUNTS["ko"], 0)), GAME)
        table.deal()
        table.play_out()
    assert ramp_bet(table.game, counter(System(COUNTS["ko"], 0)), GAME) is None


@pytest.mark.parametrize("name", ["hi-lo", "ko"])
def test_a_perfect_counter_makes_no_errors_though_the_program_restarts(start, name):
    settings, lobby = counter(System(COUNTS[name], 18)), start()
    lobby.open("game", rules_of("double-deck", **QUICK), seed=3, cash=Decimal(10**6))
    expected, departures = [], 0
    for number in range(40):
        table, bet = lobby.latest, ramp_bet(lobby.latest.game, settings, GAME)
        counting = counting_at(table.game, settings, GAME)
        expected.append(
            (
                solver.edge(table.rules, counting.seen),
                counting.system.count.after(counting.seen, table.rules),
                bet,
            )
        )
        table.deal(bet, counting.record)
        lobby = start() if number % 10 == 5 else lobby
        while position := lobby.latest.game.view.position:
            judgement = judge(position, counting_at(lobby.latest.game, settings))
            departures += judgement.taught is not judgement.chart_move
            lobby.latest.play(judgement.taught, judgement.method.record)
    graded = reviews(start())
    assert departures > 0
    assert {(each.cost, each.basis) for review in graded for each in review.decisions} == {(0, "count")}
    assert [tuple(review.method.review_fields(review)["counting"].values()) for review in graded] == [
        pytest.approx(each) for each in expected
    ]
    assert len({bet for *_, bet in expected}) > 1


def test_review_tells_errors_of_bet_from_errors_of_play(start):
    lobby, settings = start(), counter()
    top = "2H 3C 4H 5C 6D 2D 3D  KH 9C QH 9D"
    table = stacked_table(lobby, "casino-blackjack", top, packs=1, shuffle_after_cards=30, **QUICK)
    for bet in (25, 20):
        table.deal(bet, counting_at(table.game, settings, GAME).record)
        table.play(Move.STAND, counting_at(table.game, settings).record)
    (game,) = finish(review_games(History(lobby.database), EVERYTHING))
    counted, edges = game.by_method, [solver.edge(table.rules, seen) for seen in ((), cards(top)[:7])]
    assert (counted.bets, counted.over, counted.under, counted.play_errors) == (2, 1, 1, 1)
    assert counted.bet_cost == pytest.approx(-15 * edges[0] + 100 * edges[1])
    assert counted.play_cost == game.mistakes > 0
    assert game.expected == pytest.approx(25 * edges[0] + 20 * edges[1])
    assert "with no mistakes" in game.edge_sentence
    assert {name: trace.points for name, trace in counted.traces.items()} == {
        "edge": [(1, pytest.approx(100 * edges[0])), (2, pytest.approx(100 * edges[1]))],
        "count": [(1, 0), (2, 8)],
        "bet": [(1, 25), (2, 20)],
        "ramp": [(1, 10), (2, 120)],
    }


def test_review_names_the_counts_play_as_the_tutor_does(start):
    lobby, counting = start(), Counting(LOW * 4, System(HI_LO.count, 1))
    table = stacked_table(lobby, "casino-blackjack", "KH 3C 2D 9C KS", **QUICK)
    table.deal(10, counting.record)
    position = table.game.view.position
    table.play(Move.DOUBLE, counting.record)
    (decision,) = reviews(lobby)[0].decisions
    assert (decision.taught, decision.best) == (judge(position, counting).taught, "stand") == ("hit", "stand")
    (leak,) = finish(review_games(History(lobby.database), EVERYTHING))[0].costliest(5)
    assert leak.line.startswith(
        "Hard 12 against 3: double where hit was best by the count (stand for the very cards), 1 time"
    )


@pytest.mark.parametrize(("move", "judged", "grade"), [("stand", False, "best"), ("hit", True, "blunder")])
def test_a_move_put_right_after_a_warning_is_left_out_of_accuracy_across_a_restart(
    start, move, judged, grade
):
    table = stacked_table(start(), "casino-blackjack", "KH 9C 5D 9D 5S KS", **QUICK)
    table.deal(10)
    table.play(Move.HIT)
    table.note_warning()
    lobby = start()
    lobby.latest.play(Move(move))
    assert [(each.judged, each.grade) for each in reviews(lobby)[0].decisions] == [
        (True, "best"),
        (judged, grade),
    ]
    assert (
        f"in 1 of {1 + judged} decision"
        in finish(review_games(History(lobby.database), EVERYTHING))[0].accuracy_sentence
    )


def test_a_player_whose_every_choice_was_put_right_is_not_told_that_they_had_none(start):
    lobby = start()
    table = stacked_table(lobby, "casino-blackjack", "KH 9C QH 9D", **QUICK)
    table.deal(10)
    table.note_warning()
    table.play(Move.STAND)
    (game,) = finish(review_games(History(lobby.database), EVERYTHING))
    assert game.accuracy_sentence == "None of your moves so far counts towards accuracy."


def test_a_bet_put_right_after_a_warning_is_left_out_across_a_restart(start):
    stacked_table(start(), "casino-blackjack", "KH 9C QH 9D " * 3, **QUICK)
    for warned, bet in ((True, 10), (False, 10), (True, 20)):
        if warned:
            start().latest.note_warning()
        table = start().latest
        table.deal(bet, Counting((), HI_LO, 10).record)
        table.play(Move.STAND, Counting((), HI_LO).record)
    (game,) = finish(review_games(History(start().database), EVERYTHING))
    assert (game.by_method.bets, game.by_method.over, game.grades["best"]) == (2, 1, 3)


@pytest.mark.parametrize("judged", [False, True])
def test_a_move_made_on_wrong_advice_is_not_judged(start, judged):
    counting = Counting(cards("7H") * 23, System(COUNTS["ko"], 18))
    table = stacked_table(start(), "casino-blackjack", "KH AC QH 9C KS", **QUICK)
    table.deal(10, counting.record)
    table.marks = table.marks.noting(0, misled=not judged)
    table.play(Move.INSURE, counting.record)
    lobby = start()
    lobby.latest.play(Move.HIT, counting.record)
    graded = [(each.judged, each.cost > 0, each.best) for each in reviews(lobby)[0].decisions]
    assert graded == [(judged, judged, "decline"), (True, True, "stand")]


def test_the_drill_meets_a_running_count_at_the_depths_where_it_comes(start):
    drill = IndexDrill(Learning(start().database), game_of(RULES), System(COUNTS["ko"], 1), Random(0))
    depths = sorted(len(drill.ask().judgement.seen) for _ in range(40))
    # Half of the counts near +2 come in the last quarter of the 234 cards.
    assert 160 < depths[20] < depths[-1] < 234


@pytest.mark.parametrize(
    ("rules", "name"),
    [
        (rules_of("casino-blackjack"), "hi-lo"),
        (rules_of("double-deck", **QUICK), "ko"),
        (rules_of("casino-pontoon", shuffle_after_rounds=0, shuffle_after_cards=300), "halves"),
    ],
)
def test_the_drill_asks_each_index_from_both_sides(start, rules, name):
    system = System(COUNTS[name], 4)
    drill = IndexDrill(Learning(start().database), game_of(rules), system, Random(0))
    asked = set()
    for _ in range(60):
        judgement = drill.ask().judgement
        assert list(judgement.right) == [judgement.taught]
        asked |= {(index, judgement.value >= index.at) for index in judgement.indices}
    assert asked == {(index, side) for index in playbook(rules, system).indices for side in (False, True)}


def test_the_drill_asks_ones_own_plays_and_the_weakest_most_after_a_restart(start):
    # Nobody should stand on 12 against 8, so the very cards would always make a second move right.
    table = tuple(
        map(
            from_stored,
            (
                "hard,12,8,,0,stand,hit",
                "hard,12,2,,3,stand,hit",
                "hard,9,2,,1,double,hit",
                "hard,16,10,,0,stand,hit",
            ),
        )
    )
    system, asked = System(HI_LO.count, 0, table=table), Counter()
    drill = IndexDrill(Learning(start().database), game_of(RULES), system, Random(0))
    for _ in range(16):
        judgement = (question := drill.ask()).judgement
        (index,) = judgement.indices
        assert list(judgement.right) == [index.move_at(judgement.value)]
        drill.answer(question, Move.DECLINE if index == table[1] else judgement.taught)
    learning = Learning(start().database)
    for seed in range(20):
        asked.update(IndexDrill(learning, game_of(RULES), system, Random(seed)).ask().judgement.indices)
    assert asked[table[1]] > 12


def test_a_missed_index_comes_back_in_my_mistakes_with_its_count(start):
    learning = Learning(start().database)
    drill = IndexDrill(learning, game_of(RULES), HI_LO, Random(1))
    question = drill.ask()
    drill.answer(
        question,
        next(move for move in question.position.legal_moves if move not in question.judgement.right),
        2,
    )
    drill.answer(right := drill.ask(), right.judgement.taught, 3)
    again = MyMistakes(Learning(start().database)).ask()
    assert (again.position, again.judgement.reasons) == (
        question.position,
        question.judgement.reasons,
    )
    score = IndexDrill(learning, game_of(RULES), HI_LO, Random(1)).score
    assert (score.tries, score.correct, score.mean_seconds, score.best_seconds) == (2, 1, 2.5, 3)
