"""Carrying a damaged history over into a new one."""

from collections.abc import Callable, Generator
from typing import TypeVar

from pontoon_qt.model.sentences import say
from pontoon_qt.storage.database.connection import Database
from pontoon_qt.storage.database.rescue.setting_aside import awaiting_rescue, mark_rescued
from pontoon_qt.storage.files import StorageError
from pontoon_qt.storage.steps import Progress, finish, unwatched

Result = TypeVar("Result")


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
        # Late, as few launches need it.
        from pontoon_qt.storage.database.merging import Merged, NotAHistory, merge, rescue_report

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
            database.notify(rescue_report(merged, path))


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
