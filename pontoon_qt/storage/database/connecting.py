"""Opening a history file, and what SQLite's errors mean."""

import re
import sqlite3
from contextlib import ExitStack, closing, suppress
from functools import partial
from pathlib import Path

from pontoon_qt.model.sentences import say
from pontoon_qt.storage.database import schema
from pontoon_qt.storage.database.rescue.pages import opened_pages
from pontoon_qt.storage.files import StorageError, set_aside
from pontoon_qt.storage.locks import Held

# What every history starts with, but for its sizes, counters, version and the SQLite that wrote it.
_HEADER = re.compile(
    rb"(?s)SQLite format 3\0..(\x01\x01|\x02\x02).\x40\x20\x20.{20}\0{3}[\0-\x04].{8}\0{3}[\0\x01](.{4}).{36}"
)
# Nothing that we write can cause any of these in a sound file.
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_MISMATCH, sqlite3.SQLITE_TOOBIG)
_BROKEN_KEYS = ("SQLITE_CONSTRAINT_NOTNULL", "SQLITE_CONSTRAINT_PRIMARYKEY", "SQLITE_CONSTRAINT_UNIQUE")
_UNBELIEVABLE_VERSION = 10_000


class Damaged(Exception):
    """The file is not a sound history."""


FAULTS = (sqlite3.Error, Damaged, UnicodeDecodeError)


def code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def means_damage(error: Exception) -> bool:
    # SQLite's complaint about a damaged list of tables may quote bytes that are not text.
    plainly = isinstance(error, Damaged | UnicodeDecodeError)
    return plainly or code(error) in _DAMAGE or getattr(error, "sqlite_errorname", "") in _BROKEN_KEYS


def is_refused_by_disk(error: Exception) -> bool:
    return code(error) in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR)


def as_storage_error(path: Path, error: Exception) -> StorageError:
    return Held(held(path)) if code(error) == sqlite3.SQLITE_BUSY else StorageError(described(path, error))


def held(path: Path) -> str:
    return say("{path}: another program is holding it", path=path)


def not_upgraded(path: Path) -> StorageError:
    return StorageError(
        say(
            "{path} is open in another program, perhaps an older Pontoon. Close it to upgrade the history",
            path=path,
        )
    )


def described(path: Path, error: Exception) -> str:
    causes = {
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
    with suppress(FileNotFoundError), opened_pages(path) as pages:
        if not pages.count:
            return
        # The version may be in the log alone.
        for start in (pages.header_in_file, pages.page(1)[:100]):
            if not (header := _HEADER.fullmatch(start)):
                raise Damaged("not a database")
            refuse_newer(path, int.from_bytes(header[2]))
        if pages.overlay.damaged:
            raise Damaged("its log fails its checksums")
        if pages.overlay.stray:
            set_aside(pages.overlay.stray, "stray")


def connect(path: Path | None, options: str = "") -> sqlite3.Connection:
    """With no path, an empty database in memory."""
    # SQLite takes a Windows network share as a path, and refuses it as a host.
    address = re.sub("^file://(?!/)", "file:////", path.absolute().as_uri()) if path else "file::memory:"
    connection = sqlite3.connect(
        f"{address}?{options}", timeout=0, isolation_level=None, check_same_thread=False, uri=True
    )
    # Damaged text then fails its own row's checksum, and not the whole query.
    connection.text_factory = partial(str, encoding="utf-8", errors="replace")
    return connection


def connect_to_read(path: Path) -> sqlite3.Connection:
    """Needs no lock, and no room or right to write. SQLite never sees a journal or log, so cannot delete one."""
    with opened_pages(path) as pages:
        if not pages.overlay.pages:
            return connect(path, "immutable=1")
        connection = connect(None)
        connection.deserialize(pages.image())
        return connection


def checked_version(connection: sqlite3.Connection, path: Path) -> int:
    """0 for a file with nothing in it yet."""
    # One statement, so that another program cannot make the tables between two.
    rows = connection.execute(
        "SELECT user_version, sql FROM pragma_user_version LEFT JOIN sqlite_master"
    ).fetchall()
    version, made = int(rows[0][0]), {sql for _, sql in rows if sql}
    refuse_newer(path, version)
    is_incomplete = version == schema.VERSION and not made.issuperset(schema.STATEMENTS)
    if is_incomplete or not bool(made) <= version <= schema.VERSION:
        raise Damaged("its tables are not those of a history")
    # This finds a wrong count of reserved bytes in the header, by which SQLite would misplace new rows.
    if connection.execute("PRAGMA quick_check(sqlite_master)").fetchall() != [("ok",)]:
        raise Damaged("its list of tables is not sound")
    return version


def begin(connection: sqlite3.Connection) -> None:
    """Exclusive from the start, so that no reader can then hold up the commit."""
    _write_with_care(connection)
    connection.execute("BEGIN EXCLUSIVE")


def _write_with_care(connection: sqlite3.Connection) -> None:
    # A commit is the deletion of the journal, which only EXTRA syncs.
    connection.execute("PRAGMA synchronous = EXTRA")
    # Without this a commit on macOS stays in the drive's cache.
    connection.execute("PRAGMA fullfsync = ON")
    # Or else a rescue could find rows that were deleted. Builds of SQLite differ in their default.
    connection.execute("PRAGMA secure_delete = ON")


def leave_log(connection: sqlite3.Connection) -> bool:
    """Change from any write-ahead log to a rollback journal. False while another program has the file open."""
    if connection.execute("PRAGMA journal_mode").fetchone() == ("wal",):
        try:
            _write_with_care(connection)
            connection.execute("PRAGMA journal_mode = DELETE")
        except sqlite3.OperationalError as error:
            if code(error) != sqlite3.SQLITE_BUSY:
                raise
            return False
    return True


def opened_to_read(path: Path, home: Path) -> tuple[sqlite3.Connection, bool]:
    """A history of any format in today's, and whether it is of an older one. The file is left untouched."""
    with ExitStack() as unless_kept:
        connection = unless_kept.enter_context(closing(connect_to_read(path)))
        if not (version := checked_version(connection, path)):
            raise Damaged("it is empty")
        if version < schema.VERSION:
            # Late, as few launches need it.
            from pontoon_qt.storage.upgrades.history import upgraded_copy

            return upgraded_copy(connection, home), True
        unless_kept.pop_all()
    return connection, False


def count_rounds(path: Path) -> int | None:
    """Each of these ways knows of every round, so one that is damaged does not matter."""
    ways = ("INDEXED BY rounds_by_outcome", "INDEXED BY rounds_by_table_id", "NOT INDEXED")
    return _first_answer(path, *(f"SELECT count(id) FROM rounds {way}" for way in ways))


def count_files(path: Path) -> int:
    return _first_answer(path, "SELECT count(*) FROM files") or 0


def highest_number(path: Path) -> int:
    return _first_answer(path, "SELECT max(seq) FROM sqlite_sequence", "SELECT max(id) FROM rounds") or 0


def _first_answer(path: Path, *queries: str) -> int | None:
    """None if the file is too damaged to give one. It is left untouched."""
    with suppress(*FAULTS, OSError), closing(connect_to_read(path)) as connection:
        for query in queries:
            with suppress(*FAULTS, ValueError, TypeError):
                return int(connection.execute(query).fetchone()[0])
    return None
