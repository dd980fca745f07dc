"""Backing up, and merging one history into another."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from pontoon_qt.play.lobby import Lobby
from pontoon_qt.storage.connecting import connect_to_read
from pontoon_qt.storage.files import StorageError
from pontoon_qt.storage.history import EVERYTHING
from pontoon_qt.storage.merging import replace_tables
from pontoon_qt.storage.recovery import back_up, restore
from pontoon_qt.storage.steps import finish
from pontoon_qt.storage.tables import TableTaken
from tests.helpers import rules_of
from tests.playing import all_rounds
from tests.storage.faults import as_if_killed, contents, full_disk, nets, play, played, read_only


@pytest.fixture
def other(tmp_path):
    """Another computer's lobby."""
    with closing(Lobby(tmp_path / "other", "terminal")) as lobby:
        yield lobby


def test_two_histories_merge_in_order_of_time_and_keep_our_numbers(start, other):
    lobby = start()
    for _ in range(3):
        play(other, 2)
        play(lobby, 3)
    ours, theirs = played(lobby.history), played(other.history)
    as_if_killed(other)
    before = contents(other.home)
    merges = [finish(restore(lobby.database, other.database.path)) for _ in range(2)]
    assert [(each.rounds_found, each.rounds_added, each.rounds_lost) for each in merges] == [
        (6, 6, 0),
        (6, 0, 0),
    ]
    rows = played(lobby.history)
    assert [row.time for row in rows] == sorted(row.time for row in ours + theirs)
    assert (set(ours) < set(rows), len({row.id for row in rows})) == (True, 15)
    assert lobby.history.newest(EVERYTHING, 99) == all_rounds(lobby.history)[::-1]
    assert {path.name: path.read_bytes() for path in other.home.iterdir()} == before


def test_a_cleared_history_comes_back_as_it_was(start):
    lobby = start()
    play(lobby, 30)
    before = played(lobby.history)
    backup = finish(lobby.history.clear())
    play(lobby, 1)
    finish(restore(lobby.database, backup))
    assert played(lobby.history)[:-1] == before


def test_a_missing_table_is_added_and_a_present_one_is_replaced_only_when_asked(start, other):
    for name in ("pontoon", "ace-jack"):
        other.open(name, rules_of(name), seed=1)
    lobby = start()
    mine = lobby.open("ace-jack", rules_of("ace-jack"), cash=77)
    merged = finish(restore(lobby.database, other.database.path))
    assert (list(start().tables), start().latest.game.cash) == (["pontoon", "ace-jack"], 77)
    replace_tables(lobby.database, merged.rival_tables)
    with pytest.raises(TableTaken):
        mine.deal()
    assert start().latest.game.cash == 1000


def test_long_rows_are_restored(start, other):
    other.open("long", rules_of(title="Très long " * 2000, packs=8), seed=1)
    play(other, 3)
    lobby = start()
    finish(restore(lobby.database, other.database.path))
    assert (played(lobby.history), lobby.latest.game.view.rules) == (
        played(other.history),
        other.latest.game.rules,
    )


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("missing", "No such file"),
        ("notes.txt", "not a Pontoon history"),
        ("empty", "not a Pontoon history"),
        ("accounts.sqlite3", "not a Pontoon history"),
        ("newer.sqlite3", "newer release"),
        (".", "not a file"),
        ("history.sqlite3", "in use"),
    ],
)
def test_what_cannot_be_restored_is_refused_and_changes_nothing(start, home, name, cause):
    lobby = start()
    before = play(lobby, 2)
    (home / "notes.txt").write_text("Dear diary\n" * 5000)
    (home / "empty").touch()
    back_up(lobby.database, home / "newer.sqlite3")
    for file, sql in (("accounts", "CREATE TABLE rounds (drink)"), ("newer", "PRAGMA user_version = 99")):
        with closing(sqlite3.connect(home / f"{file}.sqlite3")) as connection:
            connection.execute(sql)
    with pytest.raises(StorageError, match=cause):
        finish(restore(lobby.database, home / name))
    assert nets(lobby) == before


def test_a_backup_never_replaces_a_fuller_one_nor_the_history_and_fails_whole(start, other, home, tmp_path):
    lobby, path = start(), tmp_path / "backup"
    play(other, 3)
    play(lobby, 2)
    assert [back_up(each.database, path) for each in (lobby, other, other)] == [2, 3, 3]
    kept = path.read_bytes()
    with pytest.raises(StorageError, match=r"holds more rounds \(3\)"):
        back_up(lobby.database, path)
    with pytest.raises(StorageError, match="in use"):
        back_up(lobby.database, lobby.database.path)
    with full_disk(home), pytest.raises(StorageError, match="full"):
        back_up(other.database, path)
    assert (path.read_bytes(), sorted(file.name for file in tmp_path.iterdir())) == (
        kept,
        ["backup", "other"],
    )


def test_a_backup_that_is_given_the_historys_name_survives_a_leftover_log(start, home, tmp_path):
    lobby = start()
    before = play(lobby, 20)
    backup = finish(lobby.history.clear())
    as_if_killed(lobby)
    shutil.move(backup, home / "history.sqlite3")
    assert nets(start()) == before


@pytest.mark.parametrize("fault", [full_disk, read_only])
def test_a_log_without_its_index_is_read_where_nothing_can_be_written(start, home, tmp_path, fault):
    lobby = start()
    before = play(lobby, 5)
    as_if_killed(lobby)
    files = contents(home)
    with fault(home), closing(start()) as lobby:
        assert (nets(lobby), bool(lobby.store.problem)) == (before, True)
    assert contents(home) == files


def test_reading_without_locks_sees_the_log_and_changes_nothing(start, home):
    lobby = start()
    play(lobby, 5)
    as_if_killed(lobby)
    files = contents(home)
    with closing(connect_to_read(home / "history.sqlite3")) as reader:
        assert reader.execute("SELECT count(*) FROM rounds").fetchone() == (5,)
    assert contents(home) == files


def test_reading_a_history_that_is_open_elsewhere_leaves_its_empty_log(start, other):
    play(other, 2)
    other.database.read("PRAGMA wal_checkpoint(TRUNCATE)")
    finish(restore(start().database, other.database.path))
    assert (other.home / "history.sqlite3-wal").exists()


def test_tables_that_are_read_again_keep_play_that_is_not_saved_yet(start, home):
    lobby = start()
    play(lobby, 1)
    with full_disk(home):
        play(lobby, 2)
    state = lobby.latest.game.snapshot()
    lobby.reload()
    assert lobby.latest.game.snapshot() == state
    play(lobby, 1)
    assert len(nets(start())) == start().latest.tally.played == 4
