"""What a kill leaves beside the history: a rollback journal, or an earlier release's write-ahead log."""

import shutil
import sqlite3
from contextlib import closing
from random import Random

import pytest

from pontoon_qt.history.queries import History
from pontoon_qt.play.lobby import Lobby
from pontoon_qt.storage.database.backups import back_up
from pontoon_qt.storage.database.merging import restore, restore_report
from pontoon_qt.storage.steps import finish
from tests.helpers import rules_of
from tests.storage.faults import (
    contents,
    full_disk,
    leave_a_journal,
    leave_a_log,
    nets,
    older_release,
    play,
    played,
    played_and_closed,
    read_only,
)

LOG = "history.sqlite3-wal"
FRAME = 24 + 4096


@pytest.fixture(scope="module")
def killed(tmp_path_factory):
    """The files of a history with 20 rounds, and 8 more in its log; and those rounds."""
    home = tmp_path_factory.mktemp("killed")
    with closing(Lobby(home, "terminal")) as lobby:
        play(lobby, 20)
    rounds = leave_a_log(home, 8)
    return contents(home), rounds


def lay(home, files, flip=None):
    shutil.rmtree(home, ignore_errors=True)
    home.mkdir()
    if flip is not None:
        log = bytearray(files[LOG])
        log[flip // 8] ^= 1 << flip % 8
        files = files | {LOG: bytes(log)}
    for name, data in files.items():
        (home / name).write_bytes(data)
    return files


def test_a_sound_log_is_taken_in_and_no_more_is_kept(start, home, killed):
    files, rounds = killed
    lay(home, files)
    lobby = start()
    assert (played(History(lobby.database)), lobby.take_notices()) == (rounds, [])
    play(lobby, 1)
    assert [path.name for path in home.glob("history*")] == ["history.sqlite3"]


def test_a_commit_that_was_cut_off_in_a_log_is_not_damage(start, home, killed):
    files, rounds = killed
    lay(home, files | {LOG: files[LOG][: -FRAME - 100]})
    lobby = start()
    assert (played(History(lobby.database)), lobby.take_notices()) == (rounds[:-1], [])


def test_a_flipped_bit_in_a_log_costs_one_round_at_most_and_is_told(home, killed):
    files, rounds = killed
    size, source = len(files[LOG]), Random(1)
    middle, last = 32 + size // FRAME // 2 * FRAME, size - FRAME
    # Every field of the log's header and of two frames' headers, a round, and anywhere at all.
    places = [*range(3, 32, 4), *(frame + at for frame in (middle, last) for at in range(3, 24, 4))]
    places += [files[LOG].rindex(b'"dealt"'), *(source.randrange(size) for _ in range(6))]
    pages_after_commit = files[LOG][last + 7]
    flips = [at * 8 + source.randrange(8) for at in places] + [
        (last + 7) * 8 + pages_after_commit.bit_length() - 1
    ]
    for flip in flips:
        damaged = lay(home, files, flip)
        with closing(Lobby(home, "terminal")) as lobby:
            left, (notice,) = played(History(lobby.database)), lobby.take_notices()
            assert (set(left) <= set(rounds), len(left) >= 27, bool(lobby.latest)) == (True, True, True), flip
        assert f"log was damaged. {len(left)} rounds were saved and {28 - len(left)} lost." in notice, flip
        assert [path.read_bytes() for path in home.glob("*damaged*-wal")] == [damaged[LOG]], flip


def test_a_log_with_a_stretch_wiped_out_gives_up_the_rounds_that_follow(start, home, killed):
    files, rounds = killed
    lay(home, files | {LOG: bytes(8192) + files[LOG][8192:]})
    assert played(History(start().database)) == rounds


@pytest.mark.parametrize("flip", [None, 8 * 9, 8 * (32 + 3 * FRAME + 99)], ids=["sound", "header", "frame"])
def test_restoring_reads_a_log_and_leaves_it_as_it_was(start, tmp_path, killed, flip):
    files, rounds = killed
    files, lobby = lay(tmp_path / "other", files, flip), start()
    report = restore_report(finish(restore(lobby.database, tmp_path / "other" / "history.sqlite3")))
    assert (played(History(lobby.database)), "damaged" in report) == (rounds, flip is not None)
    assert {path.name: path.read_bytes() for path in (tmp_path / "other").iterdir()} == files


def left_behind(kind, start, home):
    earlier = played_and_closed(start, 40)
    if kind == "log":
        return [row.net for row in leave_a_log(home, 3)]
    leave_a_journal(home)
    return earlier


@pytest.mark.parametrize("kind", ["log", "journal"])
@pytest.mark.parametrize("fault", [full_disk, read_only])
def test_they_are_read_where_nothing_can_be_written(start, home, fault, kind):
    before, files = left_behind(kind, start, home), contents(home)
    with fault(home), closing(start()) as lobby:
        assert (nets(lobby), bool(lobby.store.problem)) == (before, True)
    assert contents(home) == files


@pytest.mark.parametrize("kind", ["log", "journal"])
def test_they_are_taken_in_by_a_restore_and_by_a_rescue(start, home, tmp_path, kind):
    before = left_behind(kind, start, home)
    with closing(Lobby(tmp_path / "other", "terminal")) as other:
        finish(restore(other.database, home / "history.sqlite3"))
        assert nets(other) == before
    path = home / "history.sqlite3"
    path.write_bytes(bytes(100) + path.read_bytes()[100:])
    assert nets(start()) == before


@pytest.mark.parametrize("kind", ["log", "journal"])
def test_a_backup_that_is_given_the_historys_name_is_not_spoilt_by_them(start, home, tmp_path, kind):
    with closing(start()) as lobby:
        before = play(lobby, 5)
        back_up(lobby.database, tmp_path / "backup")
    left_behind(kind, start, home)
    shutil.move(tmp_path / "backup", home / "history.sqlite3")
    lobby = start()
    assert (nets(lobby), lobby.take_notices(), len(list(home.glob("*stray*")))) == (before, [], 1)


def test_a_log_is_all_that_is_left_of_a_file_that_was_emptied(start, home, killed):
    files, rounds = killed
    lay(home, files | {"history.sqlite3": b""})
    assert played(History(start().database))[-8:] == rounds[-8:]


def test_rounds_wait_for_a_program_that_keeps_a_log_and_the_log_goes_when_it_does(start, home):
    lobby = Lobby(home, "terminal", patience=0)
    before = play(lobby, 1)
    with older_release(home) as older:
        before += play(lobby, 2)
        assert older.execute("SELECT count(*) FROM rounds").fetchall() == [(1,)]
    before += play(lobby, 1)
    lobby.close()
    assert ([path.name for path in home.glob("history*")], nets(start())) == (["history.sqlite3"], before)


@pytest.mark.parametrize(("page_size", "reserved"), [(512, 0), (65536, 0), (4096, 12), (1024, 32)])
def test_pages_of_any_size_and_with_reserved_bytes_open_restore_and_are_rescued(
    start, home, tmp_path, page_size, reserved
):
    home.mkdir()
    with closing(sqlite3.connect(path := home / "history.sqlite3")) as connection:
        connection.executescript(f"PRAGMA page_size = {page_size}; VACUUM")
    # An empty database takes up whatever its header reserves, once its one page starts its rows there.
    empty = bytearray(path.read_bytes())
    empty[20], empty[105:107] = reserved, ((page_size - reserved) % 65536).to_bytes(2)
    path.write_bytes(empty)
    with closing(start()) as lobby:
        lobby.open("long", rules_of(title="Très long " * 9000, packs=8), seed=1)
        before, table = play(lobby, 3), lobby.latest.game.snapshot()
        assert lobby.take_notices() == []
    data = path.read_bytes()
    assert (data[16:21], len(data) % page_size) == (empty[16:21], 0)
    with closing(Lobby(tmp_path / "other", "terminal")) as other:
        assert "damaged" not in restore_report(finish(restore(other.database, path)))
        assert (nets(other), other.latest.game.snapshot()) == (before, table)
    path.write_bytes(bytes(16) + data[16:])
    lobby = start()
    assert (nets(lobby), lobby.latest.game.snapshot()) == (before, table)
