"""Copying a history as one whole file, and sizing up such a file."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from pontoon_qt.model.sentences import say, say_count
from pontoon_qt.storage.database.connecting import (
    FAULTS,
    Damaged,
    checked_version,
    connect,
    connect_to_read,
    described,
)
from pontoon_qt.storage.database.rescue.journals import JOURNAL, LOG, beside
from pontoon_qt.storage.database.schema import VERSION
from pontoon_qt.storage.files import StorageError, atomic_path

# All that a backup's copy of a round must share with ours. An upgrade may give the two different games.
_ROUNDS = """SELECT table_id, time, cash_before, outcome, net, hand_kinds, marks, record,
    (SELECT json FROM rules WHERE rules.id = rules_id) FROM rounds"""


@contextmanager
def new_database(path: Path) -> Iterator[sqlite3.Connection]:
    """An empty one, which takes the place of `path` when the block ends."""
    with atomic_path(path) as temporary, _blaming(path), closing(connect(temporary)) as connection:
        # It is synced once, when it is whole.
        connection.execute("PRAGMA synchronous = OFF")
        yield connection


def copy_database(source: sqlite3.Connection, copy: sqlite3.Connection, path: Path) -> None:
    with _blaming(path):
        source.backup(copy)
        copy.execute("PRAGMA journal_mode = DELETE")


@contextmanager
def _blaming(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.OperationalError as error:
        raise StorageError(described(path, error)) from error


def opened_to_read(path: Path, home: Path) -> tuple[sqlite3.Connection, bool]:
    """A history of any format in today's, and whether it is of an older one. The file is left untouched."""
    with ExitStack() as unless_kept:
        connection = unless_kept.enter_context(closing(connect_to_read(path)))
        if not (version := checked_version(connection, path)):
            raise Damaged("it is empty")
        if version < VERSION:
            # Late, as few launches need it.
            from pontoon_qt.storage.upgrades.history import upgraded_copy

            return upgraded_copy(connection, home), True
        unless_kept.pop_all()
    return connection, False


def refuse_unless_outdated(path: Path, history: sqlite3.Connection, home: Path) -> None:
    """Only an empty file may be replaced, or a backup whose rounds are all in `history`."""
    if not path.exists() or not path.stat().st_size:
        return
    missing = None
    with suppress(*FAULTS, StorageError), closing(opened_to_read(path, home)[0]) as old:
        in_use = any(beside(path.resolve(), suffix).exists() for suffix in (JOURNAL, LOG))
        if not in_use and is_sound(old):
            same = f"{_ROUNDS} INDEXED BY rounds_by_table_id WHERE table_id = ? AND time = ?"
            missing = sum(
                row not in history.execute(same, row[:2]).fetchall() for row in old.execute(_ROUNDS)
            )
    if missing is None:
        raise StorageError(
            say(
                "{path} exists and is not a backup that this release can check, so it is not replaced."
                " Choose another name",
                path=path,
            )
        )
    if missing:
        raise StorageError(
            say_count(
                "{path} holds {count:,} round that this history lacks, so it is not replaced."
                " Restore it first, or choose another name",
                "{path} holds {count:,} rounds that this history lacks, so it is not replaced."
                " Restore it first, or choose another name",
                missing,
                path=path,
            )
        )


def is_sound(connection: sqlite3.Connection) -> bool:
    return connection.execute("PRAGMA quick_check(1)").fetchall() == [("ok",)]


def count_rounds(path: Path) -> int | None:
    """Each of these ways knows of every round, so one that is damaged does not matter."""
    ways = ("INDEXED BY rounds_by_outcome", "INDEXED BY rounds_by_table_id", "NOT INDEXED")
    return _first_answer(path, *(f"SELECT count(id) FROM rounds {way}" for way in ways))


def highest_number(path: Path) -> int:
    return _first_answer(path, "SELECT max(seq) FROM sqlite_sequence", "SELECT max(id) FROM rounds") or 0


def _first_answer(path: Path, *queries: str) -> int | None:
    """None if the file is too damaged to give one. It is left untouched."""
    with suppress(*FAULTS, OSError), closing(connect_to_read(path)) as connection:
        for query in queries:
            with suppress(*FAULTS, ValueError, TypeError):
                return int(connection.execute(query).fetchone()[0])
    return None
