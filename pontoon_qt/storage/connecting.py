"""Opening a history file, and what SQLite's errors mean."""

import re
import sqlite3
import sys
import time
from contextlib import closing, suppress
from functools import partial
from pathlib import Path

from pontoon_qt.model.sentences import say
from pontoon_qt.storage import schema
from pontoon_qt.storage.files import StorageError, set_aside
from pontoon_qt.storage.pages import log_of, opened_pages

# What every history starts with, but for its counters, its version and the SQLite that wrote it.
_HEADER = re.compile(
    rb"(?s)SQLite format 3\0..(\x01\x01|\x02\x02)\0\x40\x20\x20.{20}\0{3}[\0-\x04].{8}\0{3}[\0\x01](.{4}).{36}"
)
# Nothing that we write can cause any of these in a sound file.
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_MISMATCH, sqlite3.SQLITE_TOOBIG)
_BROKEN_KEYS = ("SQLITE_CONSTRAINT_NOTNULL", "SQLITE_CONSTRAINT_PRIMARYKEY", "SQLITE_CONSTRAINT_UNIQUE")
_UNBELIEVABLE_VERSION = 10_000


class Damaged(Exception):
    """The file is not a sound history."""


def code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def means_damage(error: Exception) -> bool:
    # SQLite's complaint about a damaged list of tables may quote bytes that are not text.
    plainly = isinstance(error, Damaged | UnicodeDecodeError)
    return plainly or code(error) in _DAMAGE or getattr(error, "sqlite_errorname", "") in _BROKEN_KEYS


def described(path: Path, error: Exception) -> str:
    causes = {
        sqlite3.SQLITE_BUSY: say("another program is holding it"),
        sqlite3.SQLITE_CANTOPEN: say("the folder is read-only, or the disk is full"),
        sqlite3.SQLITE_FULL: say("the disk is full"),
        sqlite3.SQLITE_IOERR: say("the disk is full, or failing"),
        sqlite3.SQLITE_READONLY: say("the file or its folder is read-only"),
    }
    return f"{path}: {say('the file is damaged') if means_damage(error) else causes.get(code(error), error)}"


def refuse_newer(path: Path, version: int) -> None:
    if schema.VERSION < version < _UNBELIEVABLE_VERSION:
        raise StorageError(say("{path} is from a newer release of Pontoon, and is left untouched", path=path))


def check_before_opening(path: Path) -> None:
    """By hand, since even opening a database lets SQLite write to it."""
    has_log = log_of(path).exists()
    with suppress(FileNotFoundError), path.open("rb") as stream:
        if not (start := stream.read(100)):
            return
        if not (header := _HEADER.fullmatch(start)):
            raise Damaged("not a database")
        refuse_newer(path, int.from_bytes(header[2]))
        if has_log and header[1] == b"\1\1":
            # A backup has been given the history's name. SQLite would replay the old history's log onto it.
            set_aside(log_of(path), "stray")
        elif has_log:
            # The version may be in the log alone, and closing a connection that may write empties the log.
            with suppress(sqlite3.OperationalError), closing(connect(path, "mode=ro")) as reader:
                refuse_newer(path, schema.contents(reader)[0])


def connect(path: Path | None, options: str = "", patience: float = 0) -> sqlite3.Connection:
    """With no path, an empty database in memory."""
    # SQLite takes a Windows network share as a path, and refuses it as a host.
    address = re.sub("^file://(?!/)", "file:////", path.absolute().as_uri()) if path else "file::memory:"
    connection = sqlite3.connect(
        f"{address}?{options}", timeout=patience, isolation_level=None, check_same_thread=False, uri=True
    )
    # Damaged text then fails its own row's checksum, and not the whole query.
    connection.text_factory = partial(str, encoding="utf-8", errors="replace")
    return connection


def connect_to_read(path: Path) -> sqlite3.Connection:
    """Needs no lock, and no room or right to write, and still sees what is in the log."""
    with opened_pages(path) as pages:
        if not pages.has_log:
            # The other way would delete a log with nothing in it, which another program may be about to use.
            return connect(path, "immutable=1")
    connection = connect(path, f"mode=ro&vfs={'win32' if sys.platform == 'win32' else 'unix'}-none")
    # SQLite then keeps its index of the log in memory.
    connection.execute("PRAGMA locking_mode = EXCLUSIVE")
    if sys.version_info >= (3, 12):
        # Closing would try to write the log back, which Windows refuses only after 1.4 seconds of retries.
        connection.setconfig(sqlite3.SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE)
    return connection


def checked_version(connection: sqlite3.Connection, path: Path) -> int:
    """0 for a file with nothing in it yet."""
    version, made = schema.contents(connection)
    refuse_newer(path, version)
    if not bool(made) <= version <= schema.VERSION or not made >= schema.expected_contents(version):
        raise Damaged("its tables are not those of a history")
    return version


def use_log(connection: sqlite3.Connection, patience: float) -> None:
    execute_when_free(connection, "PRAGMA journal_mode = WAL", patience)
    # Without this a commit on macOS stays in the drive's cache.
    connection.execute("PRAGMA fullfsync = ON")


def is_alone(path: Path) -> bool:
    """Whether no other program has the file open. Ask before opening it here."""
    with closing(connect(path)) as connection:
        connection.execute("PRAGMA locking_mode = EXCLUSIVE")
        try:
            connection.execute("BEGIN IMMEDIATE")
        except sqlite3.OperationalError as error:
            if code(error) != sqlite3.SQLITE_BUSY:
                raise
            return False
    return True


def execute_when_free(connection: sqlite3.Connection, sql: str, patience: float) -> None:
    """SQLite's own waiting backs off, so a busy program can starve it, and some statements do not wait at all."""
    deadline = time.monotonic() + patience
    ((usual,),) = connection.execute("PRAGMA busy_timeout")
    connection.execute("PRAGMA busy_timeout = 0")
    try:
        while True:
            try:
                connection.execute(sql).fetchall()
                return
            except sqlite3.OperationalError as error:
                if code(error) != sqlite3.SQLITE_BUSY or time.monotonic() >= deadline:
                    raise
                time.sleep(0.001)
    finally:
        connection.execute(f"PRAGMA busy_timeout = {usual}")
