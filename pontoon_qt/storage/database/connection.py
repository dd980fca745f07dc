"""The connection to the history database, and what happens when the file lets us down."""

import sqlite3
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar

from pontoon_qt.storage.announcement import Announcement
from pontoon_qt.storage.database import connecting, schema
from pontoon_qt.storage.database.connecting import (
    FAULTS,
    as_storage_error,
    highest_number,
    means_damage,
    opened_to_read,
)
from pontoon_qt.storage.database.rescue.journals import JOURNAL, beside
from pontoon_qt.storage.database.rescue.setting_aside import awaiting_rescue, set_history_aside
from pontoon_qt.storage.files import StorageError, cause, make_folder, remove_abandoned_temporaries
from pontoon_qt.storage.locks import Held, locked, retry_while_held
from pontoon_qt.storage.paths import HISTORY_FILE, HISTORY_LOCK, home_of
from pontoon_qt.storage.steps import Progress, unwatched

Result = TypeVar("Result")
# Seconds to wait for another program that holds the file.
PATIENCE = 5.0
# Long enough for another program's commit on a slow disk.
_LEAST_PATIENCE_TO_READ = 1.0


class Database:
    """One player's. Always opens. While `problem` is set it reads what it can, and each write tries the file afresh.

    Threads share the one connection, so every query must be short. Programs take turns by a lock of our own,
    since on POSIX a process loses SQLite's whenever any of its code, such as a file dialog, closes the file.
    """

    def __init__(self, folder: Path, patience: float = PATIENCE, progress: Progress = unwatched) -> None:
        self.path = folder / HISTORY_FILE
        # The data folder, which has what the players share.
        self.home = home_of(folder)
        self.problem: str | None = None
        # The problem is that another program has a file of an older format open.
        self.awaits_upgrade = False
        # Goes up each time that a new history takes the place of the one that was open.
        self.generation = 0
        # It is announced in the middle of a query, on any thread, so a listener may only take note.
        self.replaced = Announcement()
        self.rescuing = threading.Lock()
        self._patience = patience
        self._inode: int | None = None
        self._notices: list[str] = []
        # What is read in place of an older file that cannot be upgraded yet. Making it is slow.
        self._stand_in: sqlite3.Connection | None = None
        self._lock = threading.RLock()
        self._has_turn = self._held = self._closed = False
        self._connection = self._open(self._patience_to_read(), progress)
        for each in {folder, self.home, self.home / "packs", self.home / "rules"}:
            remove_abandoned_temporaries(each)

    def notify(self, notice: str) -> None:
        self._notices.append(notice)

    def take_notices(self) -> list[str]:
        """What the player has yet to be told."""
        notices, self._notices = self._notices, []
        return notices

    def read(self, sql: str, values: Sequence[object] = ()) -> list[Any]:
        def attempt() -> list[Any]:
            with self._guarded() as connection:
                return connection.execute(sql, values).fetchall()

        return self._waiting(attempt, self._patience_to_read())

    def reading(self) -> AbstractContextManager[sqlite3.Connection]:
        """For several reads that must agree. Raising Damaged in it has the file set aside."""
        return self._entered(self._snapshot, self._patience_to_read())

    def transaction(self, patience: float | None = None) -> AbstractContextManager[sqlite3.Connection]:
        """It is on the disk once the block has ended."""
        return self._entered(self._begun, self._patience if patience is None else patience)

    def shrink(self) -> None:
        """Give the disk back the room that deleted rows had."""
        with self._entered(self._begun, PATIENCE) as connection:
            connection.commit()
            connection.execute("VACUUM")

    def set_row_aside(self, table: str, number: int) -> None:
        """Move a damaged row to where it is kept but never read, so that it is reported once."""
        if self.problem:
            # The row was read with no lock, so it may only have been caught as it changed.
            return
        generation = self.generation
        try:
            with self.transaction() as connection:
                for row in connection.execute(f"SELECT * FROM {table} WHERE rowid = ?", [number]).fetchall():
                    connection.execute("INSERT INTO damaged (row) VALUES (?)", [f"{table} {row!r}"])
                connection.execute(f"DELETE FROM {table} WHERE rowid = ?", [number])
        except StorageError:
            if generation != self.generation:
                raise

    def close(self) -> None:
        with self._lock:
            self._closed = True
            self._connection.close()

    def _patience_to_read(self) -> float:
        """While another program holds the file, only the main thread's first read waits for it."""
        if threading.current_thread() is not threading.main_thread():
            return PATIENCE
        return 0 if self._held else max(self._patience, _LEAST_PATIENCE_TO_READ)

    def _waiting(self, attempt: Callable[[], Result], patience: float) -> Result:
        try:
            result = retry_while_held(attempt, patience)
        except Held:
            self._held = True
            raise
        self._held = self._held and bool(self.problem)
        return result

    @contextmanager
    def _entered(
        self, block: Callable[[], AbstractContextManager[sqlite3.Connection]], patience: float
    ) -> Iterator[sqlite3.Connection]:
        with ExitStack() as stack:
            yield self._waiting(lambda: stack.enter_context(block()), patience)

    @contextmanager
    def _snapshot(self) -> Iterator[sqlite3.Connection]:
        with self._guarded() as connection:
            # SQLite asks for its lock at the first read.
            schema.version_of(connection)
            yield connection

    @contextmanager
    def _begun(self) -> Iterator[sqlite3.Connection]:
        with self._lock, self._turn():
            if self.problem and not self._closed:
                self._reopen()
            with self._guarded() as connection:
                if self.problem:
                    raise (Held if self._held else StorageError)(self.problem)
                if not connecting.leave_log(connection):
                    raise Held(connecting.held(self.path))
                with connection:
                    connecting.begin(connection)
                    # A newer release may have taken the file over since it was opened.
                    connecting.refuse_newer(self.path, schema.version_of(connection))
                    yield connection

    @contextmanager
    def _guarded(self) -> Iterator[sqlite3.Connection]:
        """Turns SQLite's errors into StorageError, and starts a new file if this one is damaged."""
        with self._lock, ExitStack() as turn:
            if not self.problem:
                turn.enter_context(self._turn())
            generation = self.generation
            try:
                yield self._connection
            except FAULTS as error:
                if means_damage(error) and generation == self.generation:
                    # Only a file that is properly open, and still in its place, is known to be at fault.
                    at_fault = not self.problem and self._inode == self._inode_on_disk()
                    self._reopen(damaged=at_fault)
                    if at_fault and self.problem:
                        raise StorageError(self.problem) from error
                elif connecting.code(error) == sqlite3.SQLITE_READONLY:
                    self.problem = connecting.described(self.path, error)
                elif connecting.is_refused_by_disk(error) and beside(self.path, JOURNAL).exists():
                    # SQLite reads nothing until it can undo the commit that failed.
                    self._reopen()
                raise as_storage_error(self.path, error) from error

    @contextmanager
    def _turn(self, opening: bool = False) -> Iterator[None]:
        if self._has_turn or self._closed:
            yield
            return
        with locked(self.path.with_name(HISTORY_LOCK), connecting.held(self.path)):
            self._has_turn = True
            try:
                if not opening and self._inode != self._inode_on_disk():
                    self._reopen()
                yield
            finally:
                self._has_turn = False

    def _inode_on_disk(self) -> int | None:
        try:
            return self.path.stat().st_ino
        except OSError:
            return None

    def _reopen(self, damaged: bool = False) -> None:
        inode = self._inode
        # Asked before closing, after which a new file could be given the old one's inode.
        replaced = inode != self._inode_on_disk()
        if self._connection is not self._stand_in:
            self._connection.close()
        self._connection = self._open(0, unwatched, damaged)
        if replaced or (damaged and not self.problem) or inode != self._inode:
            self.generation += 1
            self.replaced.announce()

    def _open(self, patience: float, progress: Progress, damaged: bool = False) -> sqlite3.Connection:
        self._held = self.awaits_upgrade = False
        try:
            make_folder(self.path.parent)
            connection = self._waiting(lambda: self._sound(progress, damaged), patience)
            self.problem = self._stand_in = None
        except StorageError as error:
            connection, self.problem = self._stand_in or self._readable(), str(error)
        self._inode = self._inode_on_disk()
        return connection

    def _sound(self, progress: Progress, damaged: bool) -> sqlite3.Connection:
        """The file, or a new one in place of one that is damaged."""
        with self._turn(opening=True):
            try:
                if damaged:
                    set_history_aside(self.path)
                return self._writable(progress)
            except FAULTS as error:
                if means_damage(error) and not damaged:
                    return self._sound(progress, damaged=True)
                raise as_storage_error(self.path, error) from error
            except OSError as error:
                raise StorageError(f"{self.path}: {cause(error)}") from error

    def _writable(self, progress: Progress) -> sqlite3.Connection:
        connecting.check_before_opening(self.path)
        with ExitStack() as unless_sound:
            connection = unless_sound.enter_context(closing(connecting.connect(self.path)))
            version = connecting.checked_version(connection, self.path)
            if not connecting.leave_log(connection):
                # An older release could not save its rounds in a file that we had upgraded.
                self.awaits_upgrade = version < schema.VERSION
                raise (
                    connecting.not_upgraded(self.path)
                    if self.awaits_upgrade
                    else Held(connecting.held(self.path))
                )
            if version == 0:
                self._create(connection)
            elif version < schema.VERSION:
                # Late, as only the first launch after an upgrade needs it.
                from pontoon_qt.storage.upgrades.history import upgrade

                upgrade(connection, self.path, progress)
                return connecting.connect(self.path)
            unless_sound.pop_all()
        return connection

    def _create(self, connection: sqlite3.Connection) -> None:
        with connection:
            connecting.begin(connection)
            # A program that takes no turns may have got there first.
            if schema.version_of(connection) == 0:
                schema.create(connection)
                if numbers := [*map(highest_number, awaiting_rescue(self.path))]:
                    # Play that goes on during the rescue must not take the old rounds' numbers.
                    connection.execute("INSERT INTO sqlite_sequence VALUES ('rounds', ?)", [max(numbers)])

    def _readable(self) -> sqlite3.Connection:
        """The file as it stands if it can be read at all, and otherwise an empty history."""
        with suppress(*FAULTS, StorageError, OSError):
            connection, is_older = opened_to_read(self.path, self.home)
            self._stand_in = connection if is_older else None
            return connection
        schema.create(connection := connecting.connect(None))
        return connection
