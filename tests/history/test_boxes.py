"""Rounds of several boxes in the history: export, statistics, bests and trophies."""

from pontoon_qt.history.bests import gather_bests
from pontoon_qt.history.csv_rows import BOX_HEADER, HEADER
from pontoon_qt.history.queries import EVERYTHING, History
from pontoon_qt.history.statistics import gather_statistics
from pontoon_qt.storage.steps import finish
from pontoon_qt.trophies.cabinet import Cabinet
from tests.boxes import bets_of, full_table, play_boxes
from tests.history.test_csv_rows import exported, rows_of
from tests.playing import all_rounds, play_round, stacked_table

# The computer has a blackjack, and you split eights at your second box.
TOP = "AH 8D 7S KH 8H 10S 10C 9C"


def play_one(lobby):
    table = full_table(lobby, "easy,person,person", TOP)
    play_boxes(table, bets_of(0, 20, pairs=5, three=2), "split stand stand")
    return table


def test_the_csv_gains_its_columns_for_boxes_only_with_such_a_round(start):
    lobby = start()
    play_round(stacked_table(lobby, "ace-jack", "KH QH 9C 9D"), "stand", 10)
    assert tuple(rows_of(exported(lobby))[0]) == HEADER
    play_one(lobby)
    lone, full = ([row[name] for name in ("bet", "net", *BOX_HEADER)] for row in rows_of(exported(lobby)))
    assert lone == ["10", "10", "person", "10", "KH QH", "", "0", "0"]
    assert full[:5] == ["20", "78", "easy person person", "5 | 0 | 20", "AH KH | none | 8D 10C, 8H 9C"]
    assert full[5:] == ["perfect-pairs=5 21+3=2", "7", "58"]


def test_reasons_go_box_by_box_and_moves_in_the_order_of_play(start):
    lobby = start()
    table = full_table(
        lobby, "person,person", "5H KC KS 6D QC 9H AH", "european-blackjack", natural_takes="original"
    )
    play_boxes(table, 10, "double stand")
    table = full_table(lobby, "person,person", "5H KC AS 6D QC 6S 2H", "spanish-21")
    play_boxes(table, 10, "decline insure double rescue stand")
    european, spanish = rows_of(exported(lobby))
    assert european["reason"] == "first bet only | dealer blackjack"
    assert spanish["game_moves"] == "decline insure double rescue stand"


def test_statistics_bests_and_trophies_go_by_your_own_hands_and_the_rounds_net(start):
    lobby = start()
    table, history, cabinet = play_one(lobby), History(lobby.database), Cabinet()
    (report,) = finish(gather_statistics(history, EVERYTHING))
    assert (report.net, report.tally.won, report.kinds) == (78, 1, {"total": 2})
    bests = finish(gather_bests(history, table.name, table.rules))
    assert (bests.win.value, bests.cash.value) == (7800, 107800)
    cabinet.add(*all_rounds(history), lambda _: [])
    assert set(cabinet.earned) == {"first-win", "whisker"}
