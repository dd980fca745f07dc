"""Disks and files that let a program down."""

import os
import sys
from contextlib import closing, contextmanager

import pytest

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
    return [row.net for row in all_rounds(lobby.history)]


def played(history):
    """What a restore or a rescue must not change."""
    return [row._replace(errors=None, review_json=None) for row in all_rounds(history)]


def played_and_closed(start, rounds):
    with closing(start()) as lobby:
        return play(lobby, rounds)


def contents(home):
    return {path.name: path.read_bytes() for path in home.iterdir() if not path.name.endswith("-shm")}


def as_if_killed(lobby):
    """Close it, but leave the files as a kill would: with a log, and without that log's index."""
    files = {
        path: path.read_bytes() for path in lobby.home.glob("history.sqlite3*") if "-shm" not in path.name
    }
    lobby.close()
    for path, data in files.items():
        path.write_bytes(data)
