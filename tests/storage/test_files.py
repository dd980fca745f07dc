"""What may be saved over, and what a write leaves behind."""

import os
import shutil
import sys
import time
from contextlib import closing

import pytest

from pontoon_qt import Pack
from pontoon_qt.history.export import export_to_file
from pontoon_qt.history.queries import EVERYTHING, History
from pontoon_qt.packs.files import write_pack_file
from pontoon_qt.play.lobby import Lobby
from pontoon_qt.storage.database.backups import back_up
from pontoon_qt.storage.files import StorageError, atomic_file, set_aside, write_atomically
from pontoon_qt.storage.games.catalogue import Games
from pontoon_qt.storage.settings import Settings, save_settings
from pontoon_qt.storage.steps import finish
from tests.helpers import rules_of
from tests.programs import started
from tests.storage.faults import ON_WINDOWS, contents, play

WRITERS = {
    "a pack": lambda lobby, path: write_pack_file(path, Pack.new()),
    "an export": lambda lobby, path: finish(export_to_file(History(lobby.database), EVERYTHING, path)),
    "rules": lambda lobby, path: Games(lobby.home).export(rules_of(), path),
}


@pytest.mark.parametrize("writer", WRITERS)
def test_nothing_is_saved_over_a_history_a_backup_or_the_settings(start, home, tmp_path, writer):
    lobby, links = start(), tmp_path / "links"
    play(lobby, 2)
    with closing(Lobby(tmp_path / "other", "window")) as other:
        for folder in (home, other.home):
            save_settings(folder, Settings())
    back_up(lobby.database, tmp_path / "other" / "backup.txt")
    for name in ("history-damaged-20260101-120000.sqlite3", "settings-damaged-20260101-120000.json"):
        (home / name).write_text("noise")
    kept = [folder / name for folder in (home, other.home) for name in contents(folder)]
    paths = [*kept, home / "history.sqlite3-journal", home / "packs" / ".." / "settings.json"]
    links.mkdir()
    for number, path in enumerate([] if ON_WINDOWS else paths[:-1]):
        paths.append(links / f"soft-{number}.txt")
        paths[-1].symlink_to(path)
    for name in ("history.sqlite3", "settings.json"):
        paths.append(links / f"{name}.csv")
        paths[-1].hardlink_to(home / name)
    before = contents(home), contents(other.home)
    for path in paths:
        with pytest.raises(StorageError, match="so it is not replaced"):
            WRITERS[writer](lobby, path)
    assert (contents(home), contents(other.home)) == before


def test_other_files_with_such_names_are_saved_over(start, tmp_path):
    start()
    for name in ("settings.json", "history.csv"):
        (tmp_path / name).write_text("old")
        write_atomically(tmp_path / name, b"new")
    assert contents(tmp_path) == {"settings.json": b"new", "history.csv": b"new"}


def test_settings_that_are_a_link_are_kept_under_either_name(start, home, tmp_path):
    start()
    save_settings(home, Settings())
    shutil.move(home / "settings.json", tmp_path / "mine.json")
    # On Windows a symbolic link needs a privilege.
    (os.link if ON_WINDOWS else os.symlink)(tmp_path / "mine.json", home / "settings.json")
    with pytest.raises(StorageError, match="holds the settings"):
        write_atomically(tmp_path / "mine.json", b"")


@pytest.mark.skipif(ON_WINDOWS, reason="Windows cannot sync a folder")
def test_a_folder_is_synced_after_a_file_in_it_is_renamed(tmp_path, monkeypatch):
    synced = []

    def note(descriptor):
        if os.path.samestat(os.fstat(descriptor), tmp_path.stat()):
            synced.append([path.name.split("-")[0] for path in tmp_path.iterdir()])

    monkeypatch.setattr(os, "fsync", note)
    write_atomically(tmp_path / "cards.txt", b"new")
    set_aside(tmp_path / "cards.txt", "kept")
    assert synced == [["cards.txt"], ["cards"]]


def test_every_commit_is_synced_with_its_folder(start):
    with start().database.transaction() as connection:
        assert [
            connection.execute(f"PRAGMA {name}").fetchone() for name in ("synchronous", "journal_mode")
        ] == [
            (3,),
            ("delete",),
        ]


@pytest.mark.parametrize("where", ["the data folder", "elsewhere"])
def test_what_a_kill_leaves_of_a_write_is_removed_but_not_a_write_under_way(start, home, tmp_path, where):
    folder = tmp_path if where == "elsewhere" else home
    folder.mkdir(exist_ok=True)
    code = (
        "import os, pathlib, sys; from pontoon_qt.storage.files import atomic_file\n"
        "with atomic_file(pathlib.Path(sys.argv[1])): os._exit(9)"
    )
    with atomic_file(folder / "slow.txt") as stream:
        with started(folder / "killed.txt", program=(sys.executable, "-c", code)) as process:
            assert process.wait() == 9
        (of_release_2 := folder / ".pontoon-0123456789ab.tmp").touch()
        for path in folder.glob("*.tmp") if ON_WINDOWS else [of_release_2]:
            os.utime(path, (time.time() - 100,) * 2)
        assert len(list(folder.glob("*.tmp"))) == 3
        write_atomically(folder / "next.txt", b"") if where == "elsewhere" else start()
        assert len(list(folder.glob("*.tmp"))) == 1
        stream.write(b"whole")
    assert ((folder / "slow.txt").read_bytes(), list(folder.glob("*.tmp"))) == (b"whole", [])


def test_a_backup_is_not_taken_for_the_marker_of_a_rescue(start, home):
    lobby = start()
    play(lobby, 2)
    back_up(lobby.database, home / "my.rescue")
    start()
    assert (home / "my.rescue").exists()
