"""Disks and files that let a program down."""

import os
import sqlite3
import sys
from contextlib import closing, contextmanager
from unittest.mock import patch

import pytest

from pontoon_qt.history.queries import History
from pontoon_qt.play.lobby import Lobby
from pontoon_qt.storage.database.connection import Database
from tests.helpers import rules_of
from tests.playing import all_rounds, random_rounds

NOBODY = 65534
ON_WINDOWS = sys.platform == "win32"
moves_open_files = pytest.mark.skipif(ON_WINDOWS, reason="Windows neither moves nor deletes an open file")
windows_only = pytest.mark.skipif(not ON_WINDOWS, reason="elsewhere an open file can be moved")


@contextmanager
def full_disk(home, room=0):
    resource = pytest.importorskip("resource", reason="Windows has no limit on a file's size to stand in")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@contextmanager
def read_only(home):
    """Permissions do not bind root, so root becomes another user for the while."""
    if ON_WINDOWS:
        pytest.skip("on Windows a folder's mode binds nobody")
    folder, user = home if home.exists() else home.parent, os.geteuid()
    folder.chmod(0o555)
    try:
        os.seteuid(user or NOBODY)
        yield
    finally:
        os.seteuid(user)
        folder.chmod(0o755)


def play(lobby, rounds):
    table = lobby.latest or lobby.open("pontoon", rules_of(), seed=1)
    return [played.net for played in random_rounds(table.game, 1, rounds, table)]


def nets(lobby):
    return [row.net for row in all_rounds(History(lobby.database))]


def played(history):
    """What a restore or a rescue must not change."""
    return [row._replace(errors=None, review_json=None) for row in all_rounds(history)]


def played_and_closed(start, rounds):
    with closing(start()) as lobby:
        return play(lobby, rounds)


def contents(home):
    return {
        path.name: path.read_bytes() for path in home.iterdir() if not path.name.endswith(("-shm", ".lock"))
    }


@contextmanager
def as_if_killed(home):
    """Afterwards the history's files are as they were at the `kill()` in the block, but for a log's index."""
    files = {}
    yield lambda: files.update(contents(home))
    for name, data in files.items():
        (home / name).write_bytes(data)


@contextmanager
def older_release(home):
    """Has the history open with a write-ahead log, as releases 1 and 2 did, and some SQLite tools do."""
    Database(home).close()
    with closing(sqlite3.connect(home / "history.sqlite3", isolation_level=None)) as connection:
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA secure_delete = OFF")
        connection.execute("SELECT count(*) FROM rounds").fetchall()
        yield connection


def leave_a_log(home, rounds):
    """Plays so many more, which are then only in the log. Returns every round of the history."""
    kept_in_log = patch("pontoon_qt.storage.database.connecting.leave_log", return_value=True)
    with (
        as_if_killed(home) as kill,
        older_release(home),
        kept_in_log,
        closing(Lobby(home, "terminal")) as lobby,
    ):
        play(lobby, rounds)
        kill()
        return played(History(lobby.database))


def leave_a_journal(home):
    """As a kill in the middle of a commit does, with half of it in the file."""
    with as_if_killed(home) as kill, closing(sqlite3.connect(home / "history.sqlite3")) as connection:
        before = contents(home)
        connection.execute("PRAGMA cache_size = 1")
        connection.execute("DELETE FROM rounds WHERE id > 0")
        kill()
        assert contents(home)["history.sqlite3"] != before["history.sqlite3"]
