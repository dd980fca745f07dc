"""Selecting, counting, exporting and clearing the stored rounds."""

import csv
import io
from contextlib import closing
from dataclasses import replace
from decimal import Decimal
from itertools import product

import pytest

from pontoon_qt import Move, Outcome
from pontoon_qt.history.export import export
from pontoon_qt.history.queries import EVERYTHING, History, Selection
from pontoon_qt.history.series import Series
from pontoon_qt.history.statistics import gather_statistics
from pontoon_qt.model.tally import Tally
from pontoon_qt.play.lobby import Lobby
from pontoon_qt.storage.steps import finish
from pontoon_qt.training.memory import Learning, StoredReview
from tests.benchmarks.histories import fill_history
from tests.playing import all_rounds, play_round, stacked_table

FILTERS = [
    Selection(*values)
    for values in product((None, "pontoon"), [None], (None, 5), (None, Outcome.WIN), (False, True))
]
WIN, LOSS, PUSH = "KH QH 10C 9C", "KH 8H 10C 9C", "KH 9H 10C 9C"


def exported(history, form):
    return b"".join(piece for piece, _ in export(history, EVERYTHING, form))


def test_every_filter_pages_through_its_rounds_newest_first(start, home):
    fill_history(home, 600)
    history = History(start().database)
    with history.database.transaction() as connection:
        connection.execute("UPDATE rounds SET errors = id % 3")
        connection.execute("INSERT INTO reviews SELECT id, '[]', 0 FROM rounds")
    rows = all_rounds(history)
    for selection in FILTERS:
        plain = replace(selection, with_errors=False)
        wanted = [row for row in rows if plain.admits(row) and (row.errors or not selection.with_errors)]
        paged = history.newest(selection, 7)
        while page := history.newest(replace(selection, before=paged[-1].place), 70):
            paged += page
        assert paged == wanted[::-1]
        scanned = history.scan(replace(history.last(3, selection), before=wanted[-1].place))
        assert [row for piece, _ in scanned for row in piece] == wanted[-3:-1]


@pytest.mark.parametrize("selection", FILTERS)
def test_every_filter_reads_a_page_straight_from_an_index(start, selection, monkeypatch):
    database, asked = start().database, []
    read = database.read
    monkeypatch.setattr(database, "read", lambda *query: asked.append(query) or read(*query))
    History(database).newest(replace(selection, before=(1e9, 1000)), 20)
    sql, values = asked[0]
    rounds, reviews, *_ = (row[-1] for row in read(f"EXPLAIN QUERY PLAN {sql}", values))
    assert rounds.startswith("SEARCH") and reviews.startswith("SEARCH")
    assert "time<?" in rounds
    assert ("errors_by" in rounds) == selection.with_errors
    assert ("outcome=?" in rounds) == bool(selection.outcome)
    assert ("table_id=?" in rounds) == bool(selection.table_id)
    assert ("title=?" in rounds) == bool(selection.title and not selection.table_id)


def test_statistics_are_per_game_and_points_never_add_to_cash(start):
    lobby = start()
    for top in (WIN, PUSH, WIN, LOSS, LOSS, LOSS):
        play_round(stacked_table(lobby, "ace-jack", top), "stand", 10)
    play_round(stacked_table(lobby, "ace-jack", "KH QH 10C 9C 5S AS KS"), "split hit", 10)
    play_round(stacked_table(lobby, "ace-jack", "AH JH 10C 9C", natural_pays="3:2"), "", 5)
    play_round(stacked_table(lobby, "ace-jack", WIN, stakes=False), "stand")
    points, cash = finish(gather_statistics(History(lobby.database), EVERYTHING))
    assert (points.net, points.tally) == (1, Tally(won=1, streak=1))
    assert cash.tally == Tally(won=3, lost=3, pushed=2, streak=1)
    assert cash.kinds == {"total": 7, "bust": 1, "natural": 1}
    assert (cash.longest_wins, cash.longest_losses, cash.net) == (2, 3, Decimal("-2.5"))
    assert [net for _, net in cash.running_net.points] == [0, 10, 10, 20, 10, 0, -10, -10, -2.5]


def test_a_long_series_is_thinned_evenly_and_keeps_its_end():
    series = Series(0)
    for number in range(1, 10_002):
        series.add(-number)
    assert series.points == [(number, -number) for number in (*range(0, 10_001, 16), 10_001)]


@pytest.mark.parametrize(
    ("title", "cell"),
    [
        *((title, f"'{title}") for title in ("=1+1", "+A1", "-A1", "@SUM(A1)", " =A1", "6:5")),
        *((title, title) for title in ('Gran\'s "big", bold\ngame', "Vingt-et-un à deux")),
    ],
)
def test_csv_keeps_any_title_as_text(start, title, cell):
    lobby = start()
    play_round(stacked_table(lobby, "ace-jack", WIN, title=title), "stand", 10)
    data = exported(History(lobby.database), "csv")
    assert data.startswith(b"\xef\xbb\xbf") != title.isascii()
    (row,) = csv.DictReader(io.StringIO(data.decode("utf-8-sig"), newline=""))
    assert [row[key] for key in ("game", "hands", "dealer_total", "net", "cash")] == [
        cell,
        "KH QH",
        "19",
        "10",
        "1010",
    ]


def test_clearing_keeps_a_backup_the_tables_and_rounds_played_meanwhile(start, home, tmp_path):
    fill_history(home, 700)
    lobby = start()
    table = stacked_table(lobby, "ace-jack", WIN)
    table.deal(10)
    Learning(lobby.database).remember([StoredReview(1, "[0, []]", [])])
    before = all_rounds(History(lobby.database))
    steps = History(lobby.database).clear()
    next(steps)
    table.play(Move.STAND)
    backup = finish(steps)
    assert [row.id for row in all_rounds(History(lobby.database))] == [701]
    assert (History(lobby.database).titles(), start().latest.game.cash) == (["Ace-Jack Blackjack"], 1010)
    kept = backup.read_bytes()
    assert finish(History(lobby.database).clear()) != backup

    (tmp_path / "history.sqlite3").write_bytes(kept)
    with closing(Lobby(tmp_path, "terminal")) as elsewhere:
        assert all_rounds(History(elsewhere.database)) == before
