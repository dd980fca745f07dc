"""A table of several boxes: its computers, and what it stores."""

import sys
from contextlib import closing

import pytest

from pontoon_qt import Move
from pontoon_qt.history.queries import History
from pontoon_qt.model.house.boxes import Boxes
from pontoon_qt.model.house.side_bets import SideBet
from pontoon_qt.model.moves import Position
from pontoon_qt.play.boxes import easy, sharp
from pontoon_qt.play.lobby import Lobby
from pontoon_qt.play.replay import positions, replay
from tests.boxes import bets_of, full_table, play_boxes
from tests.helpers import cards, hand, rules_of
from tests.playing import all_rounds


def facing(held, up, from_split=False, **changes):
    return Position(rules_of("casino-blackjack", **changes), hand(held, from_split=from_split), *cards(up))


@pytest.mark.parametrize(
    ("position", "by_easy", "by_sharp"),
    [
        (facing("8H 8C", "6S"), "hit", "split"),
        (facing("AH 6C", "6S"), "stand", "double"),
        (facing("10H 6C", "KS"), "hit", "surrender"),
        (facing("10H 3C", "5S"), "hit", "stand"),
        (facing("10H 7C", "5S", min_stand=18), "hit", "surrender"),
        (facing("AH AC", "5S", from_split=True, resplit_aces=True), "stand", "split"),
    ],
)
def test_each_computer_has_its_way(position, by_easy, by_sharp):
    assert (easy(position), sharp(position)) == (by_easy, by_sharp)


def test_computers_decline_insurance_and_only_your_moves_are_marked(start):
    lobby = start()
    table = full_table(lobby, "sharp,person,easy,person", "KH 9C KD 8C AS QH 7C QD 8D 7S")
    play_boxes(table, bets_of(10, 20), "insure decline")
    table.note_warning()
    table.play(Move.STAND)
    assert table.play_out()
    (row,) = all_rounds(History(lobby.database))
    assert [box["moves"] for box in row.record["boxes"]][::2] == [["decline", "stand"]] * 2
    assert row.record["moves"] == ["insure", "decline", "stand", "stand"]
    assert (row.marks.at(2).warned, row.marks.at(3).excused, row.played_out) == (True, True, True)
    assert [position.hand.cards[0] for position in positions(row)] == [*cards("9C 8C 9C 8C")]
    assert (row.cash_before, row.net, row.kinds, table.cash) == (1000, -35, ("total", "total"), 965)


def test_a_table_that_is_reopened_after_every_step_plays_the_same_rounds(home, tmp_path):
    def step(table):
        if not table.in_round:
            table.deal(bets_of(10, 5, three=1) if table.tally.played % 2 else 5)
        elif not table.let_computers_play():
            table.play(table.view.legal_moves[-1])

    boxes = Boxes(Boxes.parse("easy,person,sharp,person,easy").roles, (SideBet.LUCKY_LADIES,))
    with (
        closing(Lobby(tmp_path / "other", "terminal")) as unbroken,
        closing(Lobby(home, "terminal")) as first,
    ):
        steady, _ = (
            each.open("game", rules_of("casino-blackjack"), seed=3, boxes=boxes) for each in (unbroken, first)
        )
        while steady.tally.played < 3:
            with closing(Lobby(home, "terminal")) as lobby:
                assert lobby.latest.boxes == boxes
                step(lobby.latest)
            step(steady)
        ours, theirs = (
            [row.json for row in all_rounds(History(each.database))] for each in (first, unbroken)
        )
    assert ours == theirs


def test_resuming_and_replaying_need_no_solver(start, monkeypatch):
    lobby = start()
    table = full_table(lobby, "sharp,person", "5H 9C 6S 6D 10C 10S 9H KH 8H 9C 6S 8D 10C 10S 2C 3C")
    play_boxes(table, 10, "stand")
    play_boxes(table, 10)
    monkeypatch.setitem(sys.modules, "pontoon_qt.odds.solver", None)
    assert start().latest.view == table.view
    (row,) = all_rounds(History(lobby.database))
    assert replay(row)[-1].view.result.boxes[0].moves == (Move.DOUBLE,)


def test_a_round_that_is_sat_out_is_counted_but_not_recorded(start):
    lobby = start()
    table = full_table(lobby, "easy,person", "KH 9C QD 9S")
    table.deal(0, {"seen": []})
    assert not table.has_much_to_lose
    table.let_computers_play()
    table = start().latest
    assert table.has_played
    assert (table.game.cards_seen, table.view.sitting_out) == (cards("KH 9C QD 9S"), True)
    assert (all_rounds(History(lobby.database)), table.tally.played, table.marks) == ([], 0, ())
