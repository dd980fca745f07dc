"""Backing up: the history and the player's own files, as one checked file."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from pontoon_qt.model.sentences import say, say_count
from pontoon_qt.storage.database.connecting import FAULTS, Damaged, connect, described, opened_to_read
from pontoon_qt.storage.database.connection import Database
from pontoon_qt.storage.database.own_files import put_files
from pontoon_qt.storage.database.recovery import despite_damage, rescue_now
from pontoon_qt.storage.database.rescue.journals import JOURNAL, LOG, beside
from pontoon_qt.storage.database.rows import StoredRound, StoredTable, add_missing_rounds, put_table
from pontoon_qt.storage.files import StorageError, atomic_path
from pontoon_qt.storage.protected import why_pontoon_needs

# All that a backup's copy of a round must share with ours. An upgrade may give the two different games.
_ROUNDS = """SELECT table_id, time, cash_before, outcome, net, hand_kinds, marks, record,
    (SELECT json FROM rules WHERE rules.id = rules_id) FROM rounds"""
_FILES = "SELECT CAST(path AS TEXT) FROM files"


def back_up(
    database: Database, path: Path, rounds: Sequence[StoredRound] = (), tables: Sequence[StoredTable] = ()
) -> int:
    """With the `rounds` and `tables` that are waiting to be saved. Returns the number of rounds in all."""
    if reason := why_pontoon_needs(path):
        raise StorageError(reason)
    if path.exists() and not path.is_file():
        raise StorageError(say("{path}: This is not a file", path=path))
    anything = "SELECT 1 FROM rounds UNION ALL SELECT 1 FROM tables LIMIT 1"
    if database.problem and not (rounds or database.read(anything)):
        raise StorageError(database.problem)

    def copy() -> int:
        try:
            with new_database(path) as backup:
                with database.reading() as history:
                    copy_database(history, backup, path)
                if not _is_sound(backup):
                    raise Damaged("its copy is not sound")
                add_missing_rounds(backup, rounds)
                for table in tables:
                    put_table(backup, table)
                put_files(backup, database.path.parent)
                _refuse_unless_outdated(path, backup, database.path.parent)
                return int(backup.execute("SELECT count(*) FROM rounds").fetchone()[0])
        except FAULTS as error:
            # What is wrong with the copy is wrong with the history.
            with database.reading():
                raise error from None

    # A rescue that is still to be done holds rounds that belong in the backup.
    rescue_now(database)
    return despite_damage(database, copy)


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


def _refuse_unless_outdated(path: Path, history: sqlite3.Connection, home: Path) -> None:
    """Only an empty file may be replaced, or a backup whose rounds and files are all in `history`."""
    if not path.exists() or not path.stat().st_size:
        return
    missing, files = None, set()
    with suppress(*FAULTS, StorageError), closing(opened_to_read(path, home)[0]) as old:
        in_use = any(beside(path.resolve(), suffix).exists() for suffix in (JOURNAL, LOG))
        if not in_use and _is_sound(old):
            files = {*old.execute(_FILES)} - {*history.execute(_FILES)}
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
    if files:
        raise StorageError(
            say(
                "{path} holds {file}, which the data folder lacks, so it is not replaced."
                " Restore it first, or choose another name",
                path=path,
                file=min(files)[0],
            )
        )


def _is_sound(connection: sqlite3.Connection) -> bool:
    return connection.execute("PRAGMA quick_check(1)").fetchall() == [("ok",)]
