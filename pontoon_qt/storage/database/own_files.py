"""The player's files that a backup holds beside the history: own games, counts, made packs and settings."""

import os
import sqlite3
import zlib
from collections.abc import Mapping
from pathlib import Path

from pontoon_qt.storage.files import StorageError, cause, make_folder, write_atomically
from pontoon_qt.storage.paths import SETTINGS_FILE
from pontoon_qt.storage.reading import MAX_BYTES

_FOLDERS = ("rules", "counts", "packs")


def put_files(backup: sqlite3.Connection, home: Path) -> None:
    backup.execute("DELETE FROM files")
    for path in [
        home / SETTINGS_FILE,
        *(path for folder in _FOLDERS for path in home.glob(f"{folder}/[!.]*")),
    ]:
        try:
            # Pontoon reads no larger file.
            if path.is_file() and path.stat().st_size <= MAX_BYTES:
                name, data = os.fsencode(path.relative_to(home).as_posix()), path.read_bytes()
                backup.execute(
                    "INSERT INTO files VALUES ('file', ?, ?, ?)", (name, data, file_checksum(name, data))
                )
        except OSError as error:
            raise StorageError(f"{path}: {cause(error)}") from error


def file_checksum(name: bytes, data: bytes) -> int:
    return zlib.crc32(name + data)


def add_missing_files(home: Path, files: Mapping[bytes, bytes]) -> int:
    """All but the settings. Whatever path a backup gives, nothing is written outside our folders."""
    added = 0
    for stored, data in files.items():
        folder, _, name = stored.decode(errors="replace").partition("/")
        path = home / folder / name
        if (
            folder in _FOLDERS
            and path.name == name != ".."
            and "\0" not in name
            and not os.path.lexists(path)
        ):
            make_folder(path.parent)
            write_atomically(path, data)
            added += 1
    return added
