import os
import sys
import threading
from pathlib import Path

import pytest

from pontoon_qt import Pack
from pontoon_qt.packs import files as pack_files
from pontoon_qt.packs.files import read_pack_file, store_pack, suggested_pack_file, write_pack_file
from pontoon_qt.packs.refusals import IncompletePackError, PackError
from pontoon_qt.packs.text import format_pack
from pontoon_qt.storage.files import StorageError
from tests.helpers import cards

PACK, OTHER = Pack.new(), Pack.new(1, cards("KS"))
unix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs named pipes and /dev")


def refusal(path):
    with pytest.raises(PackError) as caught:
        read_pack_file(path, 1)
    assert str(caught.value).startswith(f"{path}: ")
    return str(caught.value).removeprefix(str(path))


def kept(home):
    return sorted(file.read_text() for file in home.glob("cards-kept-*.txt"))


def test_a_file_that_lacks_cards_gives_those_it_has(tmp_path):
    (tmp_path / "short.txt").write_text("KS 2H")
    with pytest.raises(IncompletePackError, match=r"short\.txt: .*Missing") as caught:
        read_pack_file(tmp_path / "short.txt", 1)
    assert caught.value.cards == cards("KS 2H")


def test_write_then_read(tmp_path):
    write_pack_file(tmp_path / "pack.txt", Pack.new(6))
    assert read_pack_file(tmp_path / "pack.txt", 6).cards == Pack.new(6).cards
    assert "6 packs" in refusal(tmp_path / "pack.txt")


def test_what_cannot_be_read_or_written(tmp_path):
    assert "No such file" in refusal(tmp_path / "gone.txt")
    assert "folder" in refusal(tmp_path)
    with pytest.raises(StorageError, match="gone"):
        write_pack_file(tmp_path / "gone" / "pack.txt", PACK)


@unix_only
def test_an_endless_file_is_refused():
    assert "1 MB" in refusal(Path("/dev/zero"))


@unix_only
def test_a_named_pipe_is_read_only_if_something_writes_to_it(tmp_path):
    pipe = tmp_path / "pipe"
    os.mkfifo(pipe)
    assert "empty" in refusal(pipe)
    writer = threading.Thread(target=pipe.write_text, args=(format_pack(PACK),), daemon=True)
    writer.start()
    assert read_pack_file(pipe, 1).cards == PACK.cards


def test_the_programs_own_file_is_simply_replaced(home):
    store_pack(home, PACK)
    assert store_pack(home, OTHER) == home / "cards.txt"
    assert ((home / "cards.txt").read_text(), kept(home)) == (format_pack(OTHER), [])


def test_a_file_that_someone_else_wrote_or_changed_is_kept(home):
    home.mkdir()
    for text in ("mine", format_pack(OTHER)):
        (home / "cards.txt").write_text(text)
        store_pack(home, PACK)
    assert kept(home) == [format_pack(OTHER), "mine"]


def test_a_failed_store_leaves_the_old_file_in_place(home, monkeypatch):
    def full_disk(descriptor):
        raise OSError(28, "No space left on device")

    home.mkdir()
    (home / "cards.txt").write_text("mine")
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(StorageError, match="No space"):
        store_pack(home, PACK)
    assert [(file.name, file.read_text()) for file in home.iterdir()] == [("cards.txt", "mine")]


def test_the_stored_pack_is_suggested_before_the_working_folder_and_the_programs(home, tmp_path, monkeypatch):
    working, program = tmp_path / "working", tmp_path / "program"
    for folder in (home, working, program):
        folder.mkdir()
    monkeypatch.chdir(working)
    monkeypatch.setattr(pack_files, "program_folder", lambda: program)
    assert suggested_pack_file(home) is None
    for folder in (program, working, home):
        (folder / "cards.txt").touch()
        assert suggested_pack_file(home) == folder / "cards.txt"
