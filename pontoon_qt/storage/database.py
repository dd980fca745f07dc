"""The connection to the history database, and what happens when the file lets us down."""

import sqlite3
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from pontoon_qt.storage import schema
from pontoon_qt.storage.files import StorageError, cause, make_folder, set_aside, unused_name

_MAGIC = b"SQLite format 3\0"
_BUSY_SECONDS = 5


class Damaged(Exception):
    """The file is not a sound history."""


class Database:
    """Always opens. Where the file cannot be used it works in memory, and `problem` says why.

    Threads share the one connection, so every query must be short.
    """

    def __init__(self, home: Path) -> None:
        self.path = home / "history.sqlite3"
        self.problem: str | None = None
        self._notices: list[str] = []
        self._lock = threading.RLock()
        self._connection = self._open()

    def take_notices(self) -> list[str]:
        """What the player has yet to be told."""
        notices, self._notices = self._notices, []
        return notices

    def read(self, sql: str, values: Sequence[object] = ()) -> list[Any]:
        with self.guarded():
            return self._connection.execute(sql, values).fetchall()

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        with self.guarded(), self._connection:
            self._connection.execute("BEGIN IMMEDIATE")
            yield self._connection

    @contextmanager
    def guarded(self) -> Iterator[None]:
        """Turns SQLite's errors into StorageError, and starts a new file if this one is damaged."""
        with self._lock:
            try:
                yield
            except (sqlite3.Error, Damaged) as error:
                if _means_damage(error):
                    self._connection.close()
                    self._connection = self._open(damaged=True)
                raise StorageError(f"{self.path}: {error}") from error

    def back_up(self) -> Path:
        """Copying the live file would miss its write-ahead log."""
        copy = unused_name(self.path, "backup")
        try:
            with self.guarded(), closing(sqlite3.connect(copy)) as target:
                self._connection.backup(target)
        except StorageError:
            with suppress(OSError):
                copy.unlink()
            raise
        return copy

    def close(self) -> None:
        with self._lock:
            self._connection.close()

    def _open(self, damaged: bool = False) -> sqlite3.Connection:
        try:
            make_folder(self.path.parent)
            if damaged:
                self._set_aside()
            self._check_header()
            return self._connect()
        except (sqlite3.Error, Damaged) as error:
            if _means_damage(error) and not damaged:
                return self._open(damaged=True)
            self.problem = f"{self.path}: {error}"
        except StorageError as error:
            self.problem = str(error)
        except OSError as error:
            self.problem = f"{self.path}: {cause(error)}"
        return self._prepared(":memory:")

    def _connect(self) -> sqlite3.Connection:
        address = self.path.absolute().as_uri()
        try:
            return self._prepared(address)
        except sqlite3.OperationalError:
            if not self.path.is_file() or not self.path.stat().st_size:
                raise
        # With no room or right to make its index file, SQLite can still read the history.
        connection = self._prepared(address + "?immutable=1")
        self.problem = f"{self.path}: the folder is read-only, or the disk is full"
        return connection

    def _prepared(self, address: str) -> sqlite3.Connection:
        connection = sqlite3.connect(
            address, timeout=_BUSY_SECONDS, isolation_level=None, check_same_thread=False, uri=True
        )
        try:
            version, names = _contents(connection)
            self._check_version(version)
            connection.execute("PRAGMA synchronous = FULL")
            if not version and not names:
                _create(connection)
            elif not names.issuperset(schema.TABLES):
                raise Damaged("tables are missing")
        except BaseException:
            connection.close()
            raise
        return connection

    def _check_header(self) -> None:
        # Read by hand, since even opening a database lets SQLite write to it.
        with suppress(FileNotFoundError), self.path.open("rb") as stream:
            header = stream.read(100)
            if header and (len(header) < 100 or not header.startswith(_MAGIC)):
                raise Damaged("not a database")
            self._check_version(int.from_bytes(header[60:64]))

    def _check_version(self, version: int) -> None:
        if version > schema.VERSION:
            raise StorageError(f"{self.path} is from a newer release of Pontoon, and is left untouched")

    def _set_aside(self) -> None:
        kept = set_aside(self.path, "damaged")
        for suffix in ("-wal", "-shm"):
            with suppress(FileNotFoundError):
                Path(f"{self.path}{suffix}").rename(f"{kept}{suffix}")
        self._notices.append(
            f"The history was damaged. It is kept as {kept}, and a new one has been started."
        )


def _contents(connection: sqlite3.Connection) -> tuple[int, set[str]]:
    # One statement, so that another program cannot create the tables between two.
    sql = "SELECT user_version, (SELECT group_concat(name) FROM sqlite_master) FROM pragma_user_version"
    version, names = connection.execute(sql).fetchone()
    return version, set(names.split(",")) if names else set()


def _create(connection: sqlite3.Connection) -> None:
    deadline = time.monotonic() + _BUSY_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            break
        except sqlite3.OperationalError as error:
            # This pragma does not wait for a program that started at the same moment.
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.01)
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        if not _contents(connection)[0]:
            for statement in schema.STATEMENTS:
                connection.execute(statement)


def _means_damage(error: Exception) -> bool:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return isinstance(error, Damaged) or code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
