"""Packs that were made in the editor and played without being saved."""

from contextlib import suppress
from itertools import count
from os.path import lexists
from pathlib import Path

from pontoon_qt.model.pack import Pack
from pontoon_qt.packs.files import read_pack_file, write_pack_file
from pontoon_qt.packs.text import PackError
from pontoon_qt.storage.files import make_folder


def holds(path: Path, pack: Pack) -> bool:
    with suppress(PackError):
        return read_pack_file(path, pack.packs).cards == pack.cards
    return False


def keep_pack(home: Path, name: str, pack: Pack) -> Path:
    """A file for it in the data folder's `packs`. None is replaced, since a table may have come from it."""
    make_folder(folder := home / "packs")
    paths = (folder / (f"{name} {number}.txt" if number > 1 else f"{name}.txt") for number in count(1))
    path = next(path for path in paths if not lexists(path) or holds(path, pack))
    if not lexists(path):
        write_pack_file(path, pack)
    return path
