"""The one migration of a history, from format 1 or 2 to today's."""

import shutil
import sqlite3
from contextlib import ExitStack, closing, suppress
from pathlib import Path

from pontoon_qt.model.records import UNREADABLE
from pontoon_qt.model.sentences import say
from pontoon_qt.storage.database import connecting, schema
from pontoon_qt.storage.database.backups import copy_database, new_database
from pontoon_qt.storage.database.rows import ADD_MISTAKE, insert_round, put_table
from pontoon_qt.storage.database.scores import put_score
from pontoon_qt.storage.files import StorageError, temporary_beside, unused_name
from pontoon_qt.storage.paths import home_of
from pontoon_qt.storage.steps import Progress, unwatched
from pontoon_qt.storage.upgrades.rows import OldRows

_TABLES = {
    (name,) for name in ("rules", "tables", "steps", "rounds", "mistakes", "scores", "sqlite_sequence")
}
_ROUNDS_PER_STEP = 500
# The backup, the new history, and the journal while that is copied into place.
_COPIES_AT_ONCE = 3


def upgrade(old: sqlite3.Connection, path: Path, progress: Progress) -> None:
    """In one transaction, after a backup. `old` keeps the file locked until it is closed."""
    # Every move tries again, so a disk with no room must say so at once.
    if shutil.disk_usage(path.parent).free < _COPIES_AT_ONCE * path.stat().st_size:
        raise StorageError(say("{path}: the disk is too full to bring it up to date", path=path))
    # No older release may add a round between our reading the file and replacing it.
    old.execute("PRAGMA locking_mode = EXCLUSIVE")
    with old:
        connecting.begin(old)
    with ExitStack() as always, ExitStack() as unless_done:
        always.callback((scratch := temporary_beside(path)).unlink, missing_ok=True)
        new = always.enter_context(closing(connecting.connect(scratch)))
        new.execute("PRAGMA synchronous = OFF")
        with new_database(backup := unused_name(path, f"format-{schema.version_of(old)}")) as copy:
            copy_database(old, copy, backup)
        unless_done.callback(backup.unlink)
        if not _convert(old, new, home_of(path.parent), progress):
            raise connecting.Damaged("some of its rows are not sound")
        new.backup(old)
        unless_done.pop_all()


def upgraded_copy(old: sqlite3.Connection, home: Path) -> sqlite3.Connection:
    """In memory, for reading a file that is to stay as it is."""
    _convert(old, new := connecting.connect(None), home, unwatched)
    return new


def _convert(old: sqlite3.Connection, new: sqlite3.Connection, home: Path, progress: Progress) -> bool:
    """Whether every round and table was sound. Grades are left out, as the judge has changed."""
    rows, task = OldRows(home), say("Bringing the history up to date…")
    if not _TABLES.issubset(old.execute("SELECT name FROM sqlite_master")):
        raise connecting.Damaged("its tables are not those of a history")
    tables = old.execute("SELECT * FROM tables").fetchall()
    rules = {row[0]: row[-1] for row in old.execute("SELECT * FROM rules")}
    ((rounds,),) = old.execute("SELECT count(*) FROM rounds NOT INDEXED")
    unconverted = len(tables) + rounds
    with new:
        new.execute("BEGIN")
        schema.create(new)
        for recency, *values in tables:
            with suppress(*UNREADABLE):
                rows.add_table(recency, values)
                unconverted -= 1
        highest = old.execute("SELECT name, seq FROM sqlite_sequence")
        new.executemany("INSERT INTO sqlite_sequence VALUES (?, ?)", highest)
        for done, (number, *values) in enumerate(old.execute("SELECT * FROM rounds NOT INDEXED")):
            if done % _ROUNDS_PER_STEP == 0:
                progress(task, done / max(rounds, done + 1))
            with suppress(*UNREADABLE):
                insert_round(new, rows.round(number, values, rules[values[2]]))
                unconverted -= 1
        for _, table in sorted(rows.tables().items()):
            put_table(new, table)
        new.executemany("INSERT INTO steps VALUES (?, ?)", old.execute("SELECT * FROM steps"))
        for _, *values in old.execute("SELECT * FROM mistakes"):
            with suppress(*UNREADABLE):
                new.execute(ADD_MISTAKE, rows.mistake(values))
        for score in old.execute("SELECT * FROM scores"):
            with suppress(*UNREADABLE):
                put_score(new, *rows.score(score))
    progress(task, 1)
    return not unconverted
