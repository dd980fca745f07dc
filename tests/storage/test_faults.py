"""A clear message and nothing lost, whatever the disk does."""

import os
import shutil
import sqlite3
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from pontoon_qt.storage import database
from pontoon_qt.storage.files import StorageError, write_atomically
from pontoon_qt.storage.history import EVERYTHING
from pontoon_qt.storage.settings import Settings, save_settings
from pontoon_qt.storage.steps import finish
from tests.benchmarks.histories import play_history
from tests.helpers import rules_of
from tests.playing import all_rounds, random_rounds

resource = pytest.importorskip("resource")
NOBODY = 65534


@pytest.fixture
def home(home):
    """Outside pytest's own folder, which other users may not enter."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o755)
        yield Path(folder, home.name)


@contextmanager
def full_disk(home):
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@contextmanager
def read_only(home):
    """Permissions do not bind root, so root becomes another user for the while."""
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


def played_and_closed(start, rounds):
    with closing(start()) as lobby:
        return play(lobby, rounds)


def contents(home):
    return {path.name: path.read_bytes() for path in home.iterdir() if not path.name.endswith("-shm")}


def test_rounds_wait_while_the_disk_is_full_and_go_with_the_next_move(start, home):
    lobby = start()
    played = play(lobby, 2)
    with full_disk(home):
        played += play(lobby, 3)
    assert "the disk is full" in lobby.store.problem
    assert (nets(lobby), len(lobby.store.waiting_rounds)) == (played[:2], 3)
    played += play(lobby, 1)
    assert (lobby.store.problem, nets(start())) == (None, played)


@pytest.mark.parametrize("before", [0, 2])
@pytest.mark.parametrize(
    ("fault", "cause"), [(full_disk, "full"), (read_only, "read-only|Permission denied")]
)
def test_a_start_that_cannot_write_still_reads_and_plays_and_saves_once_it_can(
    start, home, fault, cause, before
):
    earlier = played_and_closed(start, before) if before else []
    with fault(home):
        lobby = start()
        played = play(lobby, 3)
        readable, problem = nets(lobby), lobby.store.problem
    assert readable == earlier
    assert str(home) in problem
    assert any(word in problem for word in cause.split("|"))
    pack = lobby.latest.game.pack.cards
    lobby.close()
    again = start()
    assert (nets(again), again.latest.game.pack.cards) == (earlier + played, pack)
    assert again.take_notices() == lobby.take_notices() == []


def test_a_data_folder_that_is_a_file_does_not_stop_play(start, home):
    home.write_text("mine")
    lobby = start()
    assert len(play(lobby, 2)) == 2
    assert (lobby.store.problem, home.read_text()) == (f"{home}: This is a file, not a folder", "mine")


def test_a_history_that_another_program_holds_is_written_once_it_lets_go(start, home, monkeypatch):
    monkeypatch.setattr(database, "_BUSY_SECONDS", 0.01)
    lobby = start()
    with closing(sqlite3.connect(lobby.database.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        played = play(lobby, 1)
    assert "another program" in lobby.store.problem
    lobby.close()
    assert nets(start()) == played


def test_a_data_folder_that_is_deleted_during_play_is_made_again_with_every_table(start, home):
    lobby = start()
    lobby.open("ace-jack", rules_of("ace-jack"))
    lobby.open("pontoon", rules_of())
    shutil.rmtree(home)
    played = play(lobby, 2)
    assert (nets(start()), list(start().tables)) == (played, ["ace-jack", "pontoon"])


@pytest.mark.parametrize("fault", [full_disk, read_only])
def test_a_file_that_cannot_be_written_is_left_whole(home, fault):
    save_settings(home, Settings())
    before = contents(home)
    with fault(home), pytest.raises(StorageError, match=r"settings\.json: "):
        write_atomically(home / "settings.json", b"new")
    assert contents(home) == before


def test_nothing_is_cleared_without_a_backup(start, home):
    lobby = start()
    played = play(lobby, 3)
    with full_disk(home), pytest.raises(StorageError, match="full"):
        finish(lobby.history.clear())
    assert (nets(lobby), list(home.glob("*backup*"))) == (played, [])


DAMAGE = {
    "text": lambda data: b"These are not the rounds you played.\n" * 9,
    "a stub": lambda data: data[:40],
    "cut short": lambda data: data[: len(data) // 2],
    "all zeros": lambda data: bytes(len(data)),
    "noise after the first words": lambda data: data[:16] + b"\xa5" * len(data[16:]),
    "noise after the header": lambda data: data[:100] + b"\xa5" * len(data[100:]),
    "noise in the other pages": lambda data: data[:4096] + b"\xa5" * len(data[4096:]),
    "a column renamed": lambda data: data.replace(b"cash_before", b"cash_befxre"),
    "a statement that is not text": lambda data: data.replace(
        b"CREATE TABLE scores", b"CREATE T\xffBLE scores"
    ),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_history_is_set_aside_and_a_new_one_records(start, home, damage):
    played_and_closed(start, 3)
    path = home / "history.sqlite3"
    damaged = DAMAGE[damage](path.read_bytes())
    for times in (1, 2):
        path.write_bytes(damaged)
        with closing(start()) as lobby:
            assert (play(lobby, 2), lobby.store.problem) == (nets(lobby), None)
        kept = list(home.glob("history-damaged-*.sqlite3"))
        assert [file.read_bytes() for file in kept] == [damaged] * times
        (notice,) = lobby.take_notices()
        assert any(str(file) in notice for file in kept)


@pytest.mark.parametrize("noise", [b"7", b"\xff", b"\xa5" * 8192], ids=["a digit", "not text", "pages"])
def test_damage_found_in_old_rounds_loses_no_table_in_any_program(start, home, noise):
    play_history(home, 200)
    with (home / "history.sqlite3").open("r+b") as stream:
        stream.seek(stream.read().rindex(b'"bet": 1,', 0, 200_000) + len('"bet": '))
        stream.write(noise)
    window, terminal = start("window"), start()
    window.open("ace-jack", rules_of("ace-jack"))
    play(terminal, 1)
    with pytest.raises(StorageError, match="the file is damaged"):
        window.history.newest(EVERYTHING, 500)
    window.close()
    played = play(terminal, 2)
    assert len(list(home.glob("history-damaged-*.sqlite3"))) == len(window.take_notices()) == 1
    assert (list(start("window").tables), nets(start())) == (["ace-jack"], played)


@pytest.mark.parametrize("only_in_the_log", [False, True])
def test_a_history_from_a_newer_release_is_left_untouched(start, home, only_in_the_log):
    played_and_closed(start, 2)
    with closing(sqlite3.connect(home / "history.sqlite3")) as newer:
        newer.execute("PRAGMA user_version = 2")
        as_if_killed = contents(home)
    for name, data in as_if_killed.items() if only_in_the_log else ():
        (home / name).write_bytes(data)
    before = contents(home)
    with closing(start()) as lobby:
        assert len(play(lobby, 2)) == 2
        assert "newer release" in lobby.store.problem
        with pytest.raises(StorageError, match="newer release"):
            finish(lobby.history.clear())
    assert contents(home) == before


def test_a_newer_release_that_takes_over_during_play_is_not_written_to(start):
    lobby = start()
    played = play(lobby, 1)
    with closing(sqlite3.connect(lobby.database.path)) as newer:
        newer.execute("PRAGMA user_version = 2")
    play(lobby, 1)
    assert ("newer release" in lobby.store.problem, nets(lobby)) == (True, played)
