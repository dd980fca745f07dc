"""The player's files that a backup holds beside the history: games, counts, packs, runs, name and settings."""

import os
import sqlite3
import zlib
from collections.abc import Mapping
from pathlib import Path

from pontoon_qt.storage.files import blaming, make_folder, write_atomically
from pontoon_qt.storage.paths import PLAYER_FILE, SETTINGS_FILE
from pontoon_qt.storage.players import Profile
from pontoon_qt.storage.reading import MAX_BYTES

_FOLDERS = ("rules", "counts", "packs", "runs")


def put_files(backup: sqlite3.Connection, player: Profile, shared_in: Path | None) -> None:
    put_file(backup, PLAYER_FILE, player.to_json())
    shared = [path for folder in _FOLDERS for path in shared_in.glob(f"{folder}/[!.]*")] if shared_in else []
    paths = {f"{path.parent.name}/{path.name}": path for path in shared}
    for name, path in ({SETTINGS_FILE: player.folder / SETTINGS_FILE} | paths).items():
        with blaming(path):
            # Pontoon reads no larger file, but for the settings, which a feature's tables can swell.
            if path.is_file() and (name == SETTINGS_FILE or path.stat().st_size <= MAX_BYTES):
                put_file(backup, name, path.read_bytes())


def put_file(backup: sqlite3.Connection, name: str, data: bytes) -> None:
    stored = os.fsencode(name)
    backup.execute("INSERT INTO files VALUES ('file', ?, ?, ?)", (stored, data, file_checksum(stored, data)))


def file_checksum(name: bytes, data: bytes) -> int:
    return zlib.crc32(name + data)


def add_missing_files(home: Path, files: Mapping[bytes, bytes]) -> int:
    """Those that the players share. Whatever path a backup gives, nothing is written outside our folders."""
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
