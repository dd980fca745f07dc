"""A player who judges the packs left by eye, and follows a table of their own."""

import json
import os
from dataclasses import replace
from decimal import Decimal
from fractions import Fraction
from math import floor

import pytest

from pontoon_qt import Move
from pontoon_qt.counting.at_table import counting_at, ramp_bet
from pontoon_qt.counting.counts import Count, System, packs_left
from pontoon_qt.counting.index_files import illustrious_18
from pontoon_qt.counting.index_rows import as_stored
from pontoon_qt.counting.method import Counting
from pontoon_qt.counting.own_table import OwnTable
from pontoon_qt.counting.ramps import Bets, Ramp
from pontoon_qt.counting.settings import TableChoices
from pontoon_qt.history.queries import EVERYTHING, History
from pontoon_qt.model.moves import Position
from pontoon_qt.odds import solver
from pontoon_qt.storage.database import schema
from pontoon_qt.storage.settings import Settings
from pontoon_qt.storage.steps import finish
from pontoon_qt.training.judge import judge
from pontoon_qt.training.review import review_games
from tests.counting.counters import HI_LO
from tests.helpers import cards, hand, rules_of
from tests.playing import stacked_table

# With no splits, edges are quick.
QUICK = {"max_hands": 1, "surrender": False}
RULES = rules_of("casino-blackjack", **QUICK)
RAMP = Ramp(((0, 1), (1, 2), (2, 4), (3, 8), (4, 12)))
# Not ours, and not quite his.
TABLE = tuple(replace(each, at=each.at - 1) for each in illustrious_18(RULES))
# A running count of +11, and 5.6 packs left: +1 exactly, and +2 by five and a half.
SEEN = cards("2H 3H 4H 5H 6H " * 2 + "2C " + "7H 8H 9H " * 3)


def player(table=TABLE, rules=RULES):
    choices = TableChoices(HI_LO, at_table=True)
    choices.keep_table(OwnTable(HI_LO, True, tuple((as_stored(each), True) for each in table)))
    choices._keep(replace(choices._chosen("game", HI_LO, rules), ramp=RAMP))
    assert choices.bets_for("game", HI_LO, rules) == Bets(RAMP, 10)
    return choices


def reviewed(lobby):
    (game,) = finish(review_games(History(lobby.database), EVERYTHING))
    return game.by_method


@pytest.mark.parametrize(
    ("game", "unseen", "packs"),
    [
        *(("casino-blackjack", *each) for each in ((312, 6), (299, 6), (298, 5.5), (12, 0.5), (0, 0.5))),
        *(("double-deck", *each) for each in ((98, 2), (97, 1.75), (6, 0.25))),
        *(("spanish-21", *each) for each in ((288, 6), (275, 5.5))),
    ],
)
def test_the_packs_left_are_judged_to_the_half_or_quarter_and_never_as_none(game, unseen, packs):
    assert packs_left(unseen, rules_of(game)) == packs


def test_half_way_between_two_estimates_either_is_right():
    assert HI_LO.possible(cards("2H " * 11 + "7H 8H"), RULES) == (1, 2)


def test_a_play_is_right_by_the_estimate_or_the_exact_count_and_by_no_other():
    position = Position(RULES, hand("KH 2D"), *cards("8C"))

    def judged(at):
        index = replace(TABLE[1], hand="12", up="8", at=at)
        return judge(position, Counting(SEEN[:-3], System(HI_LO, 0, table=(index,))))

    assert [set(judged(at).right) for at in (2, 3)] == [{Move.STAND, Move.HIT}, {Move.HIT}]
    assert judged(2).reasons == (
        "Hi-Lo true count: +2. Hard 12 against 8: stand at +2 or more; below that, hit."
        " By the exact cards left the count may be taken as +1, so hit is right too."
    )


def test_a_bet_is_right_by_either_count_and_tutor_names_the_estimates():
    counting = Counting.from_record(Counting(SEEN, System(HI_LO, 18), 20, (40, 20)).record)
    assert [counting.due(bet, RULES) for bet in (10, 20, 30, 40, 80)] == [20, 20, 20, 40, 20]
    assert [counting.objection(bet, RULES) for bet in (20, 40)] == [None, None]
    assert counting.objection(30, RULES)[0] == "Your ramp bets 40"


def test_a_round_that_kept_only_the_exact_counts_bet_is_graded_again_as_far_as_it_can_be():
    kept = {"title": "Hi-Lo", "tags": list(HI_LO.tags), "indices": 18}
    counting = Counting.from_record(Counting(SEEN).record | {"system": kept, "ramp_bet": 20})
    assert [counting.due(bet, RULES) for bet in (10, 20, 30, 40)] == [20, 20, None, 40]
    assert replace(counting, seen=()).due(40, RULES) == 20


def by_eye(shown):
    running = sum((2 <= card.points <= 6) - (card.points in (1, 10)) for card in shown)
    return floor(running / Fraction(max(round((312 - len(shown)) / 26), 1), 2))


def by_table(position, count):
    """With none of the program's own reading of a table."""
    if position.insurance_offered:
        return TABLE[0].move_at(count)
    spot = "soft" if position.hand.soft else "hard", str(position.hand.total), position.up.points
    for index in TABLE[1:]:
        is_here = (index.section, index.hand, 1 if index.up == "A" else int(index.up)) == spot
        if is_here and index.move in position.legal_moves:
            return index.move_at(count)
    return solver.strategy_chart(position.rules).move_for(position)


def test_one_who_estimates_to_the_half_pack_and_follows_their_own_table_is_never_marked_wrong(
    start, monkeypatch
):
    # Each round's edge is slow to solve, and marks nothing right or wrong.
    monkeypatch.setattr(solver, "edge", lambda *_: 0.0)
    rounds = 10_000 if os.environ.get("PONTOON_THOROUGH") else 300
    lobby, choices, not_exact = start(), player(), 0
    table = lobby.open("game", RULES, seed=5, cash=Decimal(10**7))
    game = table.game
    for _ in range(rounds):
        counting = counting_at(game, choices, "game")
        bet = 10 * RAMP.units(by_eye(counting.seen))
        not_exact += bet != counting.ramp_bet
        assert counting.objection(bet, RULES) is None
        assert bet == ramp_bet(game, choices, "game") or len(counting.seen) % 26 == 13
        table.deal(bet, counting.record)
        while position := game.view.position:
            move = by_table(position, by_eye([*game.cards_seen, *position.hand.cards, position.up]))
            table.play(move, counting_at(game, choices, "game").record)
    counted = reviewed(lobby)
    assert (counted.bets, counted.over, counted.under, counted.play_errors) == (rounds, 0, 0, 0)
    assert not_exact > rounds / 100


def test_a_round_keeps_the_rows_that_it_was_played_by_and_no_others(start):
    lobby, twelve = start(), replace(TABLE[1], hand="12", up="8", at=-5)
    table = stacked_table(lobby, "casino-blackjack", "KH 8C 2D KC  KS 8D 2S KD", **QUICK)
    for choices in (player((*TABLE, twelve)), player()):
        table.deal(10, counting_at(table.game, choices, "game").record)
        table.play(Move.STAND, counting_at(table.game, choices, "game").record)
    assert reviewed(start()).play_errors == 1
    first = History(lobby.database).newest(EVERYTHING, 2)[-1]
    kept = [mark["method"]["system"]["table"] for mark in json.loads(first.marks_json)]
    assert kept == [[], ["hard,12,8,,-5,stand,hit"]]


def test_grades_by_the_judge_that_knew_only_the_exact_count_are_worked_out_again(start, monkeypatch):
    twelve = replace(TABLE[1], hand="12", up="8", at=2)
    counting = Counting(SEEN[:-3], System(HI_LO, 0, table=(twelve,)))
    table = stacked_table(lobby := start(), "casino-blackjack", "KH 8C 2D KC", **QUICK)
    table.deal(10, counting.record)
    table.play(Move.STAND, counting.record)
    with monkeypatch.context() as earlier:
        earlier.setattr(schema, "_JUDGE", 1)
        earlier.setattr(Count, "possible", lambda count, *given: (count.after(*given),))
        assert reviewed(lobby).play_errors == 1
    assert reviewed(lobby).play_errors == 0


def test_a_table_is_kept_for_its_count_and_kind_of_pack():
    settings = Settings(sections={"counting": player()})
    choices = Settings.from_json(settings.to_json()).section(TableChoices)
    renamed, zen = replace(HI_LO, title="Mine"), replace(HI_LO, tags=(-1, 1, 1, 2, 2, 2, 1, 0, 0, -2))
    tables = [
        choices.in_game(System(count, 18), rules_of(game)).table
        for count, game in ((renamed, "double-deck"), (zen, "double-deck"), (HI_LO, "spanish-21"))
    ]
    assert tables == [TABLE, None, None]
    damaged = Settings.from_json(settings.to_json().replace(b"hard,16,10", b"hard,61,10"))
    assert (damaged.section(TableChoices).tables, damaged.is_damaged) == ((), True)


def test_the_suits_that_can_earn_a_bonus_are_kept_only_where_they_can():
    counting = Counting(cards("7S 7S 8S KS"), rules=rules_of("spanish-21"))
    assert sorted(map(str, Counting.from_record(counting.record).seen)) == ["7S", "7S", "8S", "KH"]
    assert "suits" not in replace(counting, rules=RULES).record
