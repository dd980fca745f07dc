"""The connection to the history database, and what happens when the file lets us down."""

import re
import sqlite3
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from pontoon_qt.storage import schema
from pontoon_qt.storage.files import StorageError, cause, make_folder, set_aside, unused_name

_BUSY_SECONDS = 5
_CAUSES = {
    sqlite3.SQLITE_BUSY: "another program is holding it",
    sqlite3.SQLITE_CANTOPEN: "the folder is read-only, or the disk is full",
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_IOERR: "the disk is full, or failing",
    sqlite3.SQLITE_READONLY: "the file or its folder is read-only",
}


class Damaged(Exception):
    """The file is not a sound history."""


class Database:
    """Always opens. While `problem` is set it reads what it can, and each write tries the file afresh.

    Threads share the one connection, so every query must be short. Open one for each program: on POSIX,
    reading the header would drop the locks that another in the same process holds.
    """

    def __init__(self, home: Path) -> None:
        self.path = home / "history.sqlite3"
        self.problem: str | None = None
        # Goes up each time that a new history takes the place of the one that was open.
        self.generation = 0
        self._inode: int | None = None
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
    def transaction(self, durable: bool = True) -> Iterator[sqlite3.Connection]:
        """What is not `durable` does not wait for the disk, so a power cut may undo it, though only as a whole."""
        with self.guarded():
            if self.problem or self._inode != self._inode_on_disk():
                self._reopen()
            if self.problem:
                raise StorageError(self.problem)
            self._connection.execute(f"PRAGMA synchronous = {'FULL' if durable else 'NORMAL'}")
            with self._connection as connection:
                connection.execute("BEGIN IMMEDIATE")
                # A newer release may have taken the file over since it was opened.
                self._check_version(connection.execute("PRAGMA user_version").fetchone()[0])
                yield connection

    @contextmanager
    def guarded(self) -> Iterator[None]:
        """Turns SQLite's errors into StorageError, and starts a new file if this one is damaged."""
        with self._lock:
            try:
                yield
            except (sqlite3.Error, Damaged) as error:
                if _means_damage(error):
                    # Only a file that is properly open, and still in its place, is known to be at fault.
                    self._reopen(damaged=not self.problem and self._inode == self._inode_on_disk())
                elif _code(error) == sqlite3.SQLITE_READONLY:
                    self.problem = self._described(error)
                raise StorageError(self._described(error)) from error

    def back_up(self) -> Path:
        """Copying the live file would miss its write-ahead log. A connection of its own lets play go on."""
        copy = unused_name(self.path, "backup")
        try:
            with closing(sqlite3.connect(self.path)) as source, closing(sqlite3.connect(copy)) as target:
                source.backup(target)
        except sqlite3.Error as error:
            with suppress(OSError):
                copy.unlink()
            raise StorageError(f"{copy}: {_CAUSES.get(_code(error), error)}") from error
        return copy

    def close(self) -> None:
        with self._lock:
            self._connection.close()

    def _described(self, error: Exception) -> str:
        why = "the file is damaged" if _means_damage(error) else _CAUSES.get(_code(error), error)
        return f"{self.path}: {why}"

    def _inode_on_disk(self) -> int | None:
        try:
            return self.path.stat().st_ino
        except OSError:
            return None

    def _reopen(self, damaged: bool = False) -> None:
        self.generation += damaged or self._inode != self._inode_on_disk()
        self._connection.close()
        self._connection = self._open(damaged)

    def _open(self, damaged: bool = False) -> sqlite3.Connection:
        try:
            make_folder(self.path.parent)
            if damaged:
                self._set_aside()
            self._check_header()
            connection = self._connect()
            self._inode = self._inode_on_disk()
            return connection
        except (sqlite3.Error, Damaged) as error:
            if _means_damage(error) and not damaged:
                return self._open(damaged=True)
            self.problem = self._described(error)
        except StorageError as error:
            self.problem = str(error)
        except OSError as error:
            self.problem = f"{self.path}: {cause(error)}"
        return self._prepared(":memory:")

    def _connect(self) -> sqlite3.Connection:
        # SQLite takes a Windows network share as a path, and refuses it as a host.
        address = re.sub("^file://(?!/)", "file:////", self.path.absolute().as_uri())
        try:
            if Path(f"{self.path}-wal").exists():
                # The version may be in the log alone, and closing a connection that may write empties the log.
                with (
                    suppress(sqlite3.OperationalError),
                    closing(sqlite3.connect(f"{address}?mode=ro", uri=True)) as reader,
                ):
                    self._check_version(_contents(reader)[0])
            connection, self.problem = self._prepared(address), None
        except sqlite3.OperationalError as error:
            if _means_damage(error) or not self.path.is_file() or not self.path.stat().st_size:
                raise
            # With no room or right to make its index file, SQLite can still read the history.
            try:
                connection, self.problem = self._prepared(f"{address}?immutable=1"), self._described(error)
            except (sqlite3.Error, Damaged):
                raise error from None
        return connection

    def _prepared(self, address: str) -> sqlite3.Connection:
        connection = sqlite3.connect(
            address, timeout=_BUSY_SECONDS, isolation_level=None, check_same_thread=False, uri=True
        )
        try:
            version, statements = _contents(connection)
            self._check_version(version)
            if not version and not statements:
                _create(connection)
            elif not statements.issuperset(schema.STATEMENTS):
                raise Damaged("its tables are not those of a history")
        except BaseException as error:
            connection.close()
            # SQLite's complaint about a damaged list of tables may quote bytes that are not text.
            if isinstance(error, UnicodeDecodeError):
                raise Damaged("its tables cannot be read") from error
            raise
        return connection

    def _check_header(self) -> None:
        # Read by hand, since even opening a database lets SQLite write to it.
        with suppress(FileNotFoundError), self.path.open("rb") as stream:
            header = stream.read(100)
            # Bytes 21 to 23 are the same in every SQLite file.
            if header and not re.fullmatch(rb"(?s)SQLite format 3\0.{5}\x40\x20\x20.{76}", header):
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
    """The format's version, and the statements that made the tables and indexes."""
    # One statement, so that another program cannot create the tables between two.
    sql = "SELECT user_version, sql FROM pragma_user_version LEFT JOIN sqlite_master"
    rows = connection.execute(sql).fetchall()
    return rows[0][0], {" ".join(made.split()) for _, made in rows if made}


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
            connection.execute(f"PRAGMA user_version = {schema.VERSION}")


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _means_damage(error: Exception) -> bool:
    # Python reports text that is not UTF-8 without an error code.
    plainly = isinstance(error, Damaged) or str(error).startswith("Could not decode")
    return plainly or _code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
