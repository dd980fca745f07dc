"""Copying a history as one whole file, and sizing up such a file."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from pontoon_qt.model.sentences import say
from pontoon_qt.storage.connecting import Damaged, connect, connect_to_read, described, means_damage
from pontoon_qt.storage.files import StorageError, atomic_path


def copy_history(live: Path, copy: Path, locked_out: bool = False, checked: bool = False) -> int:
    """Returns the number of rounds. A connection of its own lets play go on, and sees the log."""
    try:
        with (
            closing(connect_to_read(live) if locked_out else connect(live, "mode=rw", 5)) as source,
            atomic_path(copy) as temporary,
            closing(connect(temporary)) as target,
        ):
            source.backup(target)
            # It then needs no log, so it opens anywhere, and a log that is found beside it is known to be stray.
            target.execute("PRAGMA journal_mode = DELETE")
            if checked and target.execute("PRAGMA quick_check(1)").fetchall() != [("ok",)]:
                raise Damaged("its copy is not sound")
            rounds = count_rounds(temporary)
            if (most := count_rounds(copy)) > rounds:
                raise StorageError(
                    say(
                        "{path} holds more rounds ({most:,}) than the history does ({rounds:,}), so it is not"
                        " replaced. Restore it first, or choose another name",
                        path=copy,
                        most=most,
                        rounds=rounds,
                    )
                )
    except (sqlite3.Error, Damaged) as error:
        raise StorageError(described(live if means_damage(error) else copy, error)) from error
    return rounds


def count_rounds(path: Path) -> int:
    """Each of these ways knows of every round, so one that is damaged does not matter."""
    ways = ("INDEXED BY rounds_by_outcome", "INDEXED BY rounds_by_table_id", "NOT INDEXED")
    return _first_answer(path, *(f"SELECT count(id) FROM rounds {way}" for way in ways))


def highest_number(path: Path) -> int:
    return _first_answer(path, "SELECT max(seq) FROM sqlite_sequence", "SELECT max(id) FROM rounds")


def _first_answer(path: Path, *queries: str) -> int:
    """0 if the file is too damaged to give one. It is left untouched."""
    for query in queries if path.is_file() else ():
        with (
            suppress(sqlite3.Error, OSError, ValueError, TypeError),
            closing(connect_to_read(path)) as connection,
        ):
            return int(connection.execute(query).fetchone()[0])
    return 0
