"""One backup for everyone: it is the first player's, with each other player's own backup inside it, in parts."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from typing import Any, BinaryIO

from pontoon_qt.model.sentences import say
from pontoon_qt.storage.database.connecting import refuse_newer
from pontoon_qt.storage.database.own_files import file_checksum, put_file
from pontoon_qt.storage.database.rescue.journals import SQLITE_START
from pontoon_qt.storage.database.rescue.pages import TABLE_LEAF, Pages, opened_pages
from pontoon_qt.storage.database.schema import checksum
from pontoon_qt.storage.files import StorageError, blaming, temporary_beside
from pontoon_qt.storage.paths import PLAYER_FILE, PLAYERS_FOLDER
from pontoon_qt.storage.players import Profile

# A part fits in a page, so a page that is damaged costs no more than two of the inner file's.
_PART_BYTES = 4000
_NAMED = f"{PLAYERS_FOLDER}/"


def name_inside(backup: sqlite3.Connection, players: Sequence[Profile]) -> None:
    """Before any part, so that a file that is cut short still says who is missing."""
    for player in players:
        put_file(backup, _NAMED + player.ids[0], player.to_json())


def put_inside(backup: sqlite3.Connection, player: Profile, path: Path) -> None:
    """The bytes need no checksum, since the rows in them have their own."""
    with path.open("rb") as file, backup:
        backup.execute("BEGIN")
        for number, data in enumerate(iter(partial(file.read, _PART_BYTES), b"")):
            place = (player.ids[0], number * _PART_BYTES)
            backup.execute("INSERT INTO parts VALUES ('part', ?, ?, ?, ?)", (*place, checksum(*place), data))


@contextmanager
def players_in(path: Path, scratch: Path) -> Iterator[list[Profile]]:
    """Each with a backup of their own as their `folder`, which for all but the first is a temporary file in
    `scratch`. The first has no ids if the file does not say whose it is.
    """
    with ExitStack() as temporaries:
        named: dict[str, bytes] = {}
        inner: dict[str, BinaryIO] = {}

        def file_of(own: str) -> BinaryIO:
            if own not in inner:
                temporaries.callback(
                    (temporary := temporary_beside(scratch / path.name)).unlink, missing_ok=True
                )
                inner[own] = temporaries.enter_context(temporary.open("wb", buffering=0))
            return inner[own]

        with pages_of(path) as pages:
            size = path.stat().st_size
            for values in _rows(pages):
                match values:
                    case ["part", str(own), int(start), check, bytes(data)] if check == checksum(own, start):
                        with blaming(scratch):
                            file_of(own).seek(max(0, min(start, size)))
                            file_of(own).write(data)
                    case ["file", bytes(name), bytes(data), check] if check == file_checksum(name, data):
                        named[name.decode(errors="replace")] = data
        players = [Profile.from_json(path, named.get(PLAYER_FILE, b""))]
        for own in sorted(
            {*inner, *(name.removeprefix(_NAMED) for name in named if name.startswith(_NAMED))}
        ):
            with blaming(scratch):
                player = Profile.from_json(Path(file_of(own).name), named.get(_NAMED + own, b""))
            # One whose name is lost must not be taken for the first player.
            players.append(
                player if player.ids else Profile(player.folder, say("Restored player"), ids=(own,))
            )
        yield players


@contextmanager
def pages_of(path: Path) -> Iterator[Pages]:
    """Of a file to be restored, unless it is from a newer release."""
    with blaming(path):
        if path.exists() and not path.is_file():
            raise StorageError(say("{path}: This is not a file", path=path))
        with opened_pages(path) as pages:
            header = pages.page(1)
            if header.startswith(SQLITE_START) and header[21:24] == b"\x40\x20\x20":
                refuse_newer(path, int.from_bytes(header[60:64]))
            yield pages


def _rows(pages: Pages) -> Iterator[list[Any]]:
    for _, page in pages.in_use():
        if page[0] == TABLE_LEAF and (b"part" in page or b"player" in page):
            yield from (values for _, values in pages.rows(page))
