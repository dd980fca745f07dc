"""Backing up, restoring, and carrying a damaged history over into a new one."""

from collections.abc import Callable, Generator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from pontoon_qt.model.sentences import say, say_count
from pontoon_qt.storage.database.backups import copy_database, is_sound, new_database, refuse_unless_outdated
from pontoon_qt.storage.database.connecting import FAULTS, Damaged
from pontoon_qt.storage.database.connection import Database
from pontoon_qt.storage.database.rescue.setting_aside import awaiting_rescue, mark_rescued
from pontoon_qt.storage.database.rows import StoredRound, StoredTable, put_table
from pontoon_qt.storage.files import StorageError
from pontoon_qt.storage.protected import is_history_of, why_pontoon_needs
from pontoon_qt.storage.steps import Progress, finish, unwatched

# Merging is imported where it is used, as a launch seldom needs it.
if TYPE_CHECKING:
    from pontoon_qt.storage.database.merging import Merged

Result = TypeVar("Result")


def back_up(
    database: Database, path: Path, rounds: Sequence[StoredRound] = (), tables: Sequence[StoredTable] = ()
) -> int:
    """With the `rounds` and `tables` that are waiting to be saved. Returns the number of rounds in all."""
    from pontoon_qt.storage.database.merging import add_missing_rounds
    from pontoon_qt.storage.database.own_files import put_files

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
                if not is_sound(backup):
                    raise Damaged("its copy is not sound")
                add_missing_rounds(backup, rounds)
                for table in tables:
                    put_table(backup, table)
                put_files(backup, database.path.parent)
                refuse_unless_outdated(path, backup, database.path.parent)
                return int(backup.execute("SELECT count(*) FROM rounds").fetchone()[0])
        except FAULTS as error:
            # What is wrong with the copy is wrong with the history.
            with database.reading():
                raise error from None

    # A rescue that is still to be done holds rounds that belong in the backup.
    rescue_now(database)
    return despite_damage(database, copy)


def restore(database: Database, path: Path) -> Generator[float, None, "Merged"]:
    from pontoon_qt.storage.database.merging import merge

    if is_history_of(database.path.parent, path):
        raise StorageError(say("{path}: This is the history that is in use", path=path))
    generation = database.generation
    try:
        return (yield from merge(database, path))
    except StorageError:
        if generation == database.generation:
            raise
    # Our own file turned out to be damaged.
    yield from rescue(database)
    return (yield from merge(database, path))


def rescue(database: Database) -> Generator[float, None, None]:
    """Whatever goes wrong is told as a notice. The file then waits for the next try."""
    while not database.rescuing.acquire(timeout=0.05):
        yield 0.0
    try:
        yield from _rescue(database)
    finally:
        database.rescuing.release()


def _rescue(database: Database) -> Generator[float, None, None]:
    for path in awaiting_rescue(database.path):
        from pontoon_qt.storage.database.merging import Merged, NotAHistory, merge

        try:
            merged = (yield from merge(database, path)) if path.exists() else None
        except NotAHistory:
            merged = Merged()
        except StorageError as error:
            database.notify(
                say(
                    "The history was damaged, and is kept as {path}. What is sound in it will be carried over"
                    " once this is mended: {cause}",
                    path=path,
                    cause=error,
                )
            )
            continue
        mark_rescued(path)
        if merged:
            database.notify(_rescue_report(merged, path))


def rescue_now(database: Database, progress: Progress = unwatched) -> None:
    finish(rescue(database), lambda done: progress(rescuing(), done))


def despite_damage(database: Database, reading: Callable[[], Result]) -> Result:
    return finish(steps_despite_damage(database, reading))


def steps_despite_damage(database: Database, reading: Callable[[], Result]) -> Generator[float, None, Result]:
    """For readers that can wait: if the file proves damaged, rescue it and read again."""
    generation = database.generation
    try:
        return reading()
    except StorageError:
        if generation == database.generation:
            raise
    yield from rescue(database)
    return reading()


def rescuing() -> str:
    return say("The history is damaged. Saving all that is sound…")


def restore_report(merged: "Merged") -> str:
    parts = [
        say(
            "Rounds added: {added:,}; already here: {known:,}. Tables added: {tables:,}."
            " Hands added to My mistakes: {mistakes:,}.",
            added=merged.rounds_added,
            known=merged.rounds_found - merged.rounds_added,
            tables=merged.tables_added,
            mistakes=merged.mistakes_added,
        )
    ]
    if merged.files_added or merged.settings_added:
        parts.append(
            say(
                "Own games, counts and packs added: {files:,}. Settings added: {settings:,}.",
                files=merged.files_added,
                settings=len(merged.settings_added),
            )
        )
    if merged.rounds_lost or merged.tables_lost or merged.log_damaged:
        parts.append(
            say(
                "That file is damaged. Rounds that could not be read: {rounds:,}; tables: {tables:,}.",
                rounds=merged.rounds_lost,
                tables=merged.tables_lost,
            )
        )
    return " ".join(parts)


def _rescue_report(merged: "Merged", path: Path) -> str:
    if merged.log_damaged:
        damaged = say("The history’s log was damaged.")
        kept = say("The file is kept, with its log beside it, as {path}", path=path)
    else:
        damaged = say("The history was damaged.")
        kept = say("The damaged file is kept as {path}", path=path)
    restoring = say("If you have a backup, Restore brings back what it holds.")
    if not (merged.rounds_found or merged.rounds_lost or merged.tables_found):
        return " ".join((damaged, say("Nothing could be saved from it."), restoring, kept))
    rounds = say_count(
        "{count:,} round was saved and {lost:,} lost.",
        "{count:,} rounds were saved and {lost:,} lost.",
        merged.rounds_found,
        lost=merged.rounds_lost,
    )
    tables = say_count(
        "{count:,} table was saved and {lost:,} lost.",
        "{count:,} tables were saved and {lost:,} lost.",
        merged.tables_found,
        lost=merged.tables_lost,
    )
    return " ".join(
        [damaged, rounds, tables, *[restoring] * bool(merged.rounds_lost or merged.tables_lost), kept]
    )
