"""A clear message and nothing lost, whatever the disk does."""

import shutil
import sqlite3
import threading
from contextlib import closing

import pytest

from pontoon_qt.history.queries import History
from pontoon_qt.play.lobby import Lobby
from pontoon_qt.storage.database.schema import VERSION
from pontoon_qt.storage.files import StorageError, write_atomically
from pontoon_qt.storage.settings import Settings, save_settings
from pontoon_qt.storage.steps import finish
from tests.helpers import rules_of
from tests.storage.faults import (
    as_if_killed,
    contents,
    full_disk,
    moves_open_files,
    nets,
    older_release,
    play,
    played_and_closed,
    read_only,
    windows_only,
)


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


@pytest.mark.parametrize("room", range(30_000, 150_001, 24_000))
def test_a_commit_that_fails_half_way_leaves_the_history_readable_and_loses_nothing(start, home, room):
    lobby = start()
    earlier = play(lobby, 60)
    with full_disk(home, room):
        later = play(lobby, 30)
        assert nets(lobby) + [row.net for row in lobby.store.waiting_rounds] == earlier + later
    assert (lobby.save_all(), nets(start()), lobby.take_notices()) == (0, earlier + later, [])


def test_a_data_folder_that_is_a_file_does_not_stop_play(start, home):
    home.write_text("mine")
    lobby = start()
    assert len(play(lobby, 2)) == 2
    assert (lobby.store.problem, home.read_text()) == (f"{home}: This is a file, not a folder", "mine")


@pytest.mark.parametrize("hold", ["BEGIN IMMEDIATE", "BEGIN EXCLUSIVE", "BEGIN; SELECT * FROM rounds"])
def test_a_history_that_another_program_holds_is_written_once_it_lets_go(start, home, hold):
    lobby = Lobby(home, "terminal", patience=0.01)
    lobby.open("pontoon", rules_of())
    with closing(sqlite3.connect(lobby.database.path)) as other:
        other.executescript(hold)
        played = play(lobby, 1)
    assert "another program" in lobby.store.problem
    lobby.close()
    assert nets(start()) == played


@moves_open_files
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
        save_settings(home, Settings(muted=True))
    assert contents(home) == before


def test_a_file_that_another_program_reads_for_a_moment_is_replaced(tmp_path):
    (path := tmp_path / "cards.txt").write_bytes(b"old")
    reader = threading.Timer(0.1, path.open("rb").close)
    reader.start()
    write_atomically(path, b"new")
    reader.join()
    assert contents(tmp_path) == {"cards.txt": b"new"}


@windows_only
def test_a_file_that_another_program_keeps_open_is_left_whole(tmp_path):
    (path := tmp_path / "cards.txt").write_bytes(b"old")
    with path.open("rb"), pytest.raises(StorageError, match=r"cards\.txt: Another program has it open"):
        write_atomically(path, b"new")
    assert contents(tmp_path) == {"cards.txt": b"old"}


def test_nothing_is_cleared_without_a_backup(start, home):
    lobby = start()
    played = play(lobby, 3)
    with full_disk(home), pytest.raises(StorageError, match="full"):
        finish(History(lobby.database).clear())
    assert (nets(lobby), list(home.glob("*backup*"))) == (played, [])


@pytest.mark.parametrize("only_in_the_log", [False, True])
def test_a_history_from_a_newer_release_is_left_untouched(start, home, only_in_the_log):
    played_and_closed(start, 2)
    with as_if_killed(home) as kill, older_release(home) as newer:
        newer.execute(f"PRAGMA user_version = {VERSION + 1}")
        if only_in_the_log:
            kill()
    before = contents(home)
    with closing(start()) as lobby:
        assert len(play(lobby, 2)) == 2
        assert "newer release" in lobby.store.problem
        with pytest.raises(StorageError, match="newer release"):
            finish(History(lobby.database).clear())
    assert contents(home) == before


def test_a_newer_release_that_takes_over_during_play_is_not_written_to(start):
    lobby = start()
    played = play(lobby, 1)
    with closing(sqlite3.connect(lobby.database.path)) as newer:
        newer.execute(f"PRAGMA user_version = {VERSION + 1}")
    play(lobby, 1)
    assert ("newer release" in lobby.store.problem, nets(lobby)) == (True, played)


def test_rounds_that_were_shown_are_stored_even_if_the_table_is_taken_meanwhile(start, home):
    lobby = start()
    play(lobby, 1)
    with full_disk(home):
        play(lobby, 3)
    play(start(), 1)
    assert (lobby.save_all(), len(nets(start()))) == (0, 5)
