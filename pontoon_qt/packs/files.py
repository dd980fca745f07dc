"""Pack files on the disk, and `cards.txt` in a player's folder."""

from contextlib import suppress
from itertools import count
from os.path import lexists
from pathlib import Path

from pontoon_qt.model.pack import Pack
from pontoon_qt.packs.refusals import IncompletePackError, PackError
from pontoon_qt.packs.text import format_pack, parse_pack
from pontoon_qt.storage.files import StorageError, make_folder, set_aside, write_atomically
from pontoon_qt.storage.paths import player_folders, program_folder
from pontoon_qt.storage.reading import read_limited

STORED_PACK = "cards.txt"
# A copy of what was last written to cards.txt, by which to tell if someone has changed it.
_LAST_WRITTEN = ".cards-last-written"


def read_pack_file(path: Path, packs: int, tens: bool = True) -> Pack:
    try:
        return parse_pack(read_limited(path), packs, tens)
    except StorageError as error:
        raise PackError(str(error)) from error
    except IncompletePackError as error:
        raise IncompletePackError(f"{path}: {error}", error.cards) from None
    except PackError as error:
        raise PackError(f"{path}: {error}", error.lines[1:] and (f"{path}:", *error.lines)) from None


def write_pack_file(path: Path, pack: Pack) -> None:
    write_atomically(path, format_pack(pack).encode("ascii"))


def store_pack(home: Path, pack: Pack) -> Path:
    """Write `cards.txt`, first keeping one that is not ours under another name. Returns its full path."""
    path, record = home.absolute() / STORED_PACK, home / _LAST_WRITTEN
    make_folder(home)
    kept = None if _may_be_replaced(path, record) else set_aside(path, "kept")
    try:
        write_pack_file(path, pack)
    except StorageError:
        if kept:
            with suppress(OSError):
                kept.rename(path)
        raise
    # Without the record, the worst that follows is one spare copy.
    with suppress(StorageError):
        write_pack_file(record, pack)
    return path


def is_stored_pack(home: Path, path: Path) -> bool:
    """Any player's, and so the cards still to come at somebody's table."""
    for folder in player_folders(home):
        with suppress(OSError):
            if path.samefile(folder / STORED_PACK):
                return True
    return False


def suggested_pack_file(home: Path) -> Path | None:
    """The first `cards.txt` found in the player's folder, the current folder or the program's."""
    for folder in (home, Path(), program_folder()):
        with suppress(OSError):
            if (folder / STORED_PACK).is_file():
                return (folder / STORED_PACK).absolute()
    return None


def holds(path: Path, pack: Pack) -> bool:
    with suppress(PackError):
        return read_pack_file(path, pack.packs, pack.tens).cards == pack.cards
    return False


def keep_pack(home: Path, name: str, pack: Pack) -> Path:
    """Save a made pack in the data folder's `packs`. It replaces no file, as a table may have come from one."""
    make_folder(folder := home / "packs")
    paths = (folder / (f"{name} {number}.txt" if number > 1 else f"{name}.txt") for number in count(1))
    path = next(path for path in paths if not lexists(path) or holds(path, pack))
    if not lexists(path):
        write_pack_file(path, pack)
    return path


def _may_be_replaced(path: Path, record: Path) -> bool:
    try:
        # Where there is no file there is nothing to keep; if it is a folder, the write will say so.
        return not path.is_file() or read_limited(path) == read_limited(record)
    except (OSError, StorageError):
        return False
