"""Backing up, and merging one history into another."""

import json
import sqlite3
from contextlib import closing

import pytest

from pontoon_qt.history.queries import EVERYTHING, History
from pontoon_qt.play.lobby import Lobby
from pontoon_qt.storage.database.backups import back_up
from pontoon_qt.storage.database.merging import replace_tables, restore, restore_report
from pontoon_qt.storage.database.own_files import file_checksum
from pontoon_qt.storage.database.tables import TableTaken
from pontoon_qt.storage.files import StorageError
from pontoon_qt.storage.steps import finish
from tests.helpers import rules_of
from tests.playing import all_rounds
from tests.storage.faults import contents, full_disk, nets, play, played, played_and_closed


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
    ours, theirs = played(History(lobby.database)), played(History(other.database))
    before = contents(other.home)
    merges = [finish(restore(lobby.database, other.database.path)) for _ in range(2)]
    assert [(each.rounds_found, each.rounds_added, each.rounds_lost) for each in merges] == [
        (6, 6, 0),
        (6, 0, 0),
    ]
    rows = played(History(lobby.database))
    assert [row.time for row in rows] == sorted(row.time for row in ours + theirs)
    assert (set(ours) < set(rows), len({row.id for row in rows})) == (True, 15)
    assert History(lobby.database).newest(EVERYTHING, 99) == all_rounds(History(lobby.database))[::-1]
    assert contents(other.home) == before


def test_a_cleared_history_comes_back_as_it_was(start):
    lobby = start()
    play(lobby, 30)
    before = played(History(lobby.database))
    backup = finish(History(lobby.database).clear())
    play(lobby, 1)
    finish(restore(lobby.database, backup))
    assert played(History(lobby.database))[:-1] == before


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
    assert (played(History(lobby.database)), lobby.latest.game.view.rules) == (
        played(History(other.database)),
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


def test_a_backup_replaces_an_empty_file_and_an_earlier_backup_and_fails_whole(start, home, tmp_path):
    lobby, path = start(), tmp_path / "backup"
    path.touch()
    assert [(play(lobby, 2), back_up(lobby.database, path))[1] for _ in range(2)] == [2, 4]
    before = contents(tmp_path)
    with full_disk(home), pytest.raises(StorageError, match="full"):
        back_up(lobby.database, path)
    assert contents(tmp_path) == before


def test_a_backup_replaces_a_smaller_one_only_once_its_rounds_have_been_restored(start, other, tmp_path):
    lobby, path = start(), tmp_path / "backup"
    play(other, 2)
    play(lobby, 5)
    back_up(other.database, path)
    kept = path.read_bytes()
    with pytest.raises(StorageError, match="holds 2 rounds that this history lacks"):
        back_up(lobby.database, path)
    assert path.read_bytes() == kept
    finish(restore(lobby.database, path))
    assert back_up(lobby.database, path) == 7


def test_a_backup_keeps_the_sound_copy_of_a_round_that_is_damaged_here(start, tmp_path):
    lobby = start()
    play(lobby, 2)
    back_up(lobby.database, tmp_path / "backup")
    lobby.database.read("UPDATE rounds SET record = 'noise' WHERE id = 1")
    with pytest.raises(StorageError, match="holds 1 round that"):
        back_up(lobby.database, tmp_path / "backup")


@pytest.mark.parametrize("name", ["notes.txt", "accounts.db", "lookalike.db", "newer.db", "cut-short.db"])
def test_a_backup_replaces_nothing_that_is_not_a_sound_backup(start, tmp_path, name):
    lobby = start()
    play(lobby, 2)
    (tmp_path / "notes.txt").write_text("Dear diary")
    back_up(lobby.database, tmp_path / "newer.db")
    (tmp_path / "cut-short.db").write_bytes((tmp_path / "newer.db").read_bytes()[:9000])
    for file, sql in (
        ("accounts", "CREATE TABLE owed (who)"),
        ("lookalike", "CREATE TABLE rounds (id); PRAGMA user_version = 2"),
        ("newer", "PRAGMA user_version = 99"),
    ):
        with closing(sqlite3.connect(tmp_path / f"{file}.db")) as connection:
            connection.executescript(sql)
    before = contents(tmp_path)
    with pytest.raises(StorageError, match="is not a backup"):
        back_up(lobby.database, tmp_path / name)
    assert contents(tmp_path) == before


def test_a_backup_replaces_no_history_that_is_in_use_even_with_no_rounds(start, other):
    lobby = start()
    for history in (lobby, other):
        with pytest.raises(StorageError, match="in use"):
            back_up(lobby.database, history.database.path)


def test_a_backup_made_after_clearing_is_restored_with_no_word_of_damage(start, tmp_path):
    lobby = start()
    play(lobby, 30)
    finish(History(lobby.database).clear())
    back_up(lobby.database, tmp_path / "backup")
    assert "damaged" not in restore_report(finish(restore(lobby.database, tmp_path / "backup")))


@pytest.mark.parametrize("stored", [0, 2])
def test_a_backup_holds_the_play_that_is_waiting_to_be_saved(start, other, home, tmp_path, stored):
    earlier = played_and_closed(start, stored) if stored else []
    with full_disk(home):
        lobby = start()
        later = play(lobby, 3)
    store = lobby.store
    assert (
        back_up(lobby.database, tmp_path / "backup", store.waiting_rounds, store.waiting_tables) == stored + 3
    )
    finish(restore(other.database, tmp_path / "backup"))
    assert (nets(other), other.latest.game.snapshot()) == (earlier + later, lobby.latest.game.snapshot())
    lobby.save_all()
    assert finish(restore(lobby.database, tmp_path / "backup")).rounds_added == 0


def test_a_restored_table_that_was_never_moved_at_is_not_written_back_once_replaced(start, other, tmp_path):
    lobby = start()
    for name, cash in (("first", 50), ("second", 60)):
        other.open("ace-jack", rules_of("ace-jack"), cash=cash)
        back_up(other.database, tmp_path / name)
    finish(restore(lobby.database, tmp_path / "first"))
    first = lobby.latest
    replace_tables(lobby.database, finish(restore(lobby.database, tmp_path / "second")).rival_tables)
    with pytest.raises(TableTaken):
        first.deal()
    assert (lobby.catch_up(), lobby.latest.cash) == ({"ace-jack"}, 60)


def test_catching_up_keeps_the_tables_that_did_not_change_and_play_that_is_not_saved_yet(start, home):
    lobby = start()
    play(lobby, 1)
    with full_disk(home):
        play(lobby, 2)
    table = lobby.latest
    start().open("ace-jack", rules_of("ace-jack"))
    assert (lobby.catch_up(), lobby.catch_up(), lobby.latest) == ({"ace-jack"}, set(), table)
    play(lobby, 1)
    assert len(nets(start())) == start().latest.tally.played == 4


def lay_files(home, files):
    for name, text in files.items():
        (home / name).parent.mkdir(exist_ok=True)
        (home / name).write_text(text)


def test_a_backup_holds_own_files_and_settings_and_restoring_overwrites_none(start, home, other, tmp_path):
    theirs = {
        "rules/ours.toml": "packs = 2",
        "rules/both.toml": "packs = 3",
        "packs/Made pack.txt": "AS " * 9000,
    }
    settings = {"format": 3, "felt": "red", "speed": "quick", "sections": {"a": {"on": 1}, "b": {"on": 1}}}
    lay_files(other.home, theirs | {"settings.json": json.dumps(settings), "pontoon.log": "private"})
    back_up(other.database, tmp_path / "backup")
    lobby = start()
    mine = {"format": 3, "felt": "green", "sections": {"b": {"on": 2}}}
    lay_files(home, {"rules/both.toml": "packs = 4", "settings.json": json.dumps(mine)})
    reports = [restore_report(finish(restore(lobby.database, tmp_path / "backup"))) for _ in range(2)]
    assert ["runs added: 2. Settings added: 2." in report for report in reports] == [True, False]
    assert {name: (home / name).read_text() for name in theirs} == theirs | {"rules/both.toml": "packs = 4"}
    assert (lobby.settings.felt, lobby.settings.speed) == ("green", "quick")
    assert lobby.settings.sections == {"a": {"on": 1}, "b": {"on": 2}}
    assert b"private" not in (tmp_path / "backup").read_bytes()


@pytest.mark.parametrize(
    "name", ["../out.txt", "rules/../../out.txt", "rules//out.txt", "cards.txt", "rules/..", "rules/a\0b"]
)
def test_a_backup_puts_no_file_outside_our_folders(start, home, other, tmp_path, name):
    play(other, 1)
    row = name.encode(), b"text", file_checksum(name.encode(), b"text")
    other.database.read("INSERT INTO files VALUES ('file', ?, ?, ?)", row)
    merged = finish(restore(start().database, other.database.path))
    assert (merged.rounds_added, merged.files_added, [*home.parent.rglob("*.txt")]) == (1, 0, [])


def test_a_backup_does_not_replace_the_only_copy_of_an_own_game(start, home, tmp_path):
    lobby, path = start(), tmp_path / "backup"
    game = lobby.games.save(rules_of(title="Mine"))
    back_up(lobby.database, path)
    lobby.games.delete(game.name)
    with pytest.raises(StorageError, match=r"holds rules/mine\.toml, which"):
        back_up(lobby.database, path)
    finish(restore(lobby.database, path))
    assert (lobby.games.load("Mine"), back_up(lobby.database, path)) == (game, 0)


def test_a_damaged_file_in_a_backup_is_left_out_and_told_of(start, other, tmp_path):
    lay_files(other.home, {"rules/bad.toml": "packs = 2", "rules/good.toml": "packs = 3"})
    back_up(other.database, path := tmp_path / "backup")
    path.write_bytes(path.read_bytes().replace(b"packs = 2", b"packs = 6"))
    lobby = start()
    assert "damaged, and were left out: 1." in restore_report(finish(restore(lobby.database, path)))
    assert [file.name for file in lobby.games.own_files()] == ["good.toml"]
