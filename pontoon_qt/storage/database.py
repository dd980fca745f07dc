"""The connection to the history database, and what happens when the file lets us down."""

import shutil
import sqlite3
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from pontoon_qt.model.sentences import say
from pontoon_qt.storage import connecting, schema
from pontoon_qt.storage.backups import copy_history, highest_number
from pontoon_qt.storage.connecting import Damaged, described, means_damage
from pontoon_qt.storage.files import StorageError, cause, make_folder, remove_temporaries, unused_name
from pontoon_qt.storage.steps import Progress, unwatched

# Seconds to wait for another program that holds the file.
PATIENCE = 5.0
_FAULTS = (sqlite3.Error, Damaged, UnicodeDecodeError)
_TO_RESCUE = ".rescue"
_SHARING_VIOLATION = 32


class Held(StorageError):
    """Another program is writing."""


class Database:
    """Always opens. While `problem` is set it reads what it can, and each write tries the file afresh.

    Threads share the one connection, so every query must be short. Open one for each program: on POSIX,
    reading the header would drop the locks that another in the same process holds.
    """

    def __init__(self, home: Path, patience: float = PATIENCE, progress: Progress = unwatched) -> None:
        self.path = home / "history.sqlite3"
        self.problem: str | None = None
        # Below the schema's only while the file cannot be migrated.
        self.version = schema.VERSION
        # Goes up each time that a new history takes the place of the one that was open.
        self.generation = 0
        self._patience = patience
        self._inode: int | None = None
        self._notices: list[str] = []
        self._lock = threading.RLock()
        self.rescuing = threading.Lock()
        self._connection = self._open(patience, progress)

    def notify(self, notice: str) -> None:
        self._notices.append(notice)

    def take_notices(self) -> list[str]:
        """What the player has yet to be told."""
        notices, self._notices = self._notices, []
        return notices

    def read(self, sql: str, values: Sequence[object] = ()) -> list[Any]:
        with self.guarded():
            return self._connection.execute(sql, values).fetchall()

    @contextmanager
    def transaction(
        self, durable: bool = True, patience: float | None = None
    ) -> Iterator[sqlite3.Connection]:
        """What is not `durable` does not wait for the disk, so a power cut may undo it, though only as a whole."""
        deadline = time.monotonic() + (self._patience if patience is None else patience)
        with ExitStack() as stack:
            while True:
                try:
                    connection = stack.enter_context(self._begun(durable))
                    break
                except Held:
                    if time.monotonic() >= deadline:
                        raise
                    # Other threads go on reading meanwhile.
                    time.sleep(0.001)
            yield connection

    @contextmanager
    def guarded(self) -> Iterator[None]:
        """Turns SQLite's errors into StorageError, and starts a new file if this one is damaged."""
        with self._lock:
            try:
                yield
            except _FAULTS as error:
                if means_damage(error):
                    # Only a file that is properly open, and still in its place, is known to be at fault.
                    at_fault = not self.problem and self._inode == self._inode_on_disk()
                    self._reopen(damaged=at_fault)
                    if at_fault and self.problem:
                        raise StorageError(self.problem) from error
                elif connecting.code(error) == sqlite3.SQLITE_READONLY:
                    self.problem = described(self.path, error)
                kind = Held if connecting.code(error) == sqlite3.SQLITE_BUSY else StorageError
                raise kind(described(self.path, error)) from error

    def set_row_aside(self, table: str, number: int) -> None:
        """Move a damaged row to where it is kept but never read, so that it is reported once."""
        generation = self.generation
        try:
            with self.transaction() as connection:
                for row in connection.execute(f"SELECT * FROM {table} WHERE rowid = ?", [number]).fetchall():
                    connection.execute("INSERT INTO damaged (row) VALUES (?)", [f"{table} {row!r}"])
                connection.execute(f"DELETE FROM {table} WHERE rowid = ?", [number])
        except StorageError:
            if generation != self.generation:
                raise

    def awaiting_rescue(self) -> list[Path]:
        """Damaged files whose sound rows have yet to be carried over. A marker outlives a kill."""
        return [marker.with_suffix("") for marker in sorted(self.path.parent.glob(f"*{_TO_RESCUE}"))]

    def rescued(self, path: Path) -> None:
        with suppress(OSError):
            Path(f"{path}{_TO_RESCUE}").unlink()

    def close(self) -> None:
        with self._lock:
            self._connection.close()

    @contextmanager
    def _begun(self, durable: bool) -> Iterator[sqlite3.Connection]:
        with self.guarded():
            if self.problem or self._inode != self._inode_on_disk():
                self._reopen()
            if self.problem:
                raise (Held if self._held else StorageError)(self.problem)
            with self._connection as connection:
                connection.execute(f"PRAGMA synchronous = {'FULL' if durable else 'NORMAL'}")
                connecting.execute_when_free(connection, "BEGIN IMMEDIATE", 0)
                # A newer release may have taken the file over since it was opened.
                version = schema.version_of(connection)
                connecting.refuse_newer(self.path, version)
                self.version = version
                yield connection

    def _inode_on_disk(self) -> int | None:
        try:
            return self.path.stat().st_ino
        except OSError:
            return None

    def _reopen(self, damaged: bool = False) -> None:
        inode = self._inode
        # Asked before closing, after which a new file could be given the old one's inode.
        replaced = inode != self._inode_on_disk()
        self._connection.close()
        self._connection = self._open(0, unwatched, damaged)
        self.generation += replaced or (damaged and not self.problem) or inode != self._inode

    def _open(self, patience: float, progress: Progress, damaged: bool = False) -> sqlite3.Connection:
        self._held = False
        try:
            make_folder(self.path.parent)
            if damaged:
                self._set_aside()
            connecting.check_before_opening(self.path)
            connection = self._writable(patience, progress)
            self.problem, self._inode = None, self._inode_on_disk()
            return connection
        except _FAULTS as error:
            if means_damage(error) and not damaged:
                return self._open(patience, progress, damaged=True)
            self.problem = described(self.path, error)
            self._held = connecting.code(error) == sqlite3.SQLITE_BUSY
        except StorageError as error:
            if isinstance(error.__cause__, Exception) and means_damage(error.__cause__) and not damaged:
                return self._open(patience, progress, damaged=True)
            self.problem = str(error)
        except OSError as error:
            self.problem = f"{self.path}: {cause(error)}"
        self._inode = self._inode_on_disk()
        return self._readable()

    def _writable(self, patience: float, progress: Progress) -> sqlite3.Connection:
        with ExitStack() as unless_sound:
            connection = unless_sound.enter_context(closing(connecting.connect(self.path, patience=patience)))
            version = connecting.checked_version(connection, self.path)
            due = version < schema.VERSION
            if due and version:
                # An older release that has the file open could not save after a migration, so we write as it does.
                connection.close()
                due = connecting.is_alone(self.path)
                connection = unless_sound.enter_context(
                    closing(connecting.connect(self.path, patience=patience))
                )
            connecting.use_log(connection, patience)
            if due:
                with connection:
                    connecting.execute_when_free(connection, "BEGIN IMMEDIATE", patience)
                    self._migrate(connection, progress)
            self.version = schema.version_of(connection)
            connection.execute(f"PRAGMA busy_timeout = {self._patience * 1000:.0f}")
            unless_sound.pop_all()
        return connection

    def _migrate(self, connection: sqlite3.Connection, progress: Progress) -> None:
        # Another program may have done it while we waited.
        version, backup = connecting.checked_version(connection, self.path), None
        task = say("Bringing the history up to date…")
        if 0 < version < schema.VERSION:
            # Every move tries again, so a disk with no room must say so at once.
            if shutil.disk_usage(self.path.parent).free < 1.5 * self.path.stat().st_size:
                raise StorageError(say("{path}: the disk is too full to bring it up to date", path=self.path))
            progress(task, 0)
            remove_temporaries(self.path.parent)
            backup = unused_name(self.path, f"format-{version}")
            copy_history(self.path, backup)
        try:
            for done in schema.migration(connection, version):
                if backup:
                    progress(task, done)
            if version == 0 and (numbers := [*map(highest_number, self.awaiting_rescue())]):
                # Play that goes on during the rescue must not take the old rounds' numbers.
                connection.execute("INSERT INTO sqlite_sequence VALUES ('rounds', ?)", [max(numbers)])
            connection.commit()
        except sqlite3.Error:
            if backup:
                backup.unlink()
            raise

    def _readable(self) -> sqlite3.Connection:
        """The file as it stands if it can be read at all, and otherwise an empty history."""
        with suppress(*_FAULTS, StorageError, OSError), ExitStack() as unless_sound:
            connection = connecting.connect_to_read(self.path)
            unless_sound.callback(connection.close)
            if version := connecting.checked_version(connection, self.path):
                self.version = version
                unless_sound.pop_all()
                return connection
        self.version, connection = schema.VERSION, connecting.connect(None)
        list(schema.migration(connection, 0))
        return connection

    def _set_aside(self) -> None:
        kept = unused_name(self.path, "damaged")
        marker = Path(f"{kept}{_TO_RESCUE}")
        try:
            # All or nothing: Windows moves no file that another program has open, and the log holds rounds.
            with ExitStack() as undo:
                marker.touch()
                undo.callback(marker.unlink, missing_ok=True)
                # The log goes first, so that it can never be replayed onto a new history.
                for suffix in ("-wal", "-shm", ""):
                    part = Path(f"{self.path}{suffix}")
                    with suppress(FileNotFoundError):
                        undo.callback(part.rename(f"{kept}{suffix}").rename, part)
                undo.pop_all()
        except OSError as error:
            in_use = getattr(error, "winerror", None) == _SHARING_VIOLATION
            why = say("another program has it open") if in_use else cause(error)
            raise StorageError(
                say("{path} is damaged, and cannot be set aside yet: {cause}", path=self.path, cause=why)
            ) from error
