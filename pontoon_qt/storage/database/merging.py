"""Restoring: adding what another history file holds to this one. Doing it again adds nothing twice."""

import sqlite3
from collections.abc import Generator, Iterable
from dataclasses import dataclass, field
from pathlib import Path

from pontoon_qt.model.sentences import say, say_count
from pontoon_qt.storage.database.connecting import count_files, count_rounds
from pontoon_qt.storage.database.connection import PATIENCE, Database
from pontoon_qt.storage.database.own_files import add_missing_files
from pontoon_qt.storage.database.parts import pages_of
from pontoon_qt.storage.database.recovery import rescue
from pontoon_qt.storage.database.rescue.salvage import Salvage
from pontoon_qt.storage.database.rows import (
    ADD_MISTAKE,
    StoredRound,
    StoredTable,
    add_missing_rounds,
    put_table,
)
from pontoon_qt.storage.database.scores import put_score
from pontoon_qt.storage.files import StorageError
from pontoon_qt.storage.paths import SETTINGS_FILE
from pontoon_qt.storage.protected import is_history_of
from pontoon_qt.storage.settings import Settings, load_settings, save_settings

_ROUNDS_PER_COMMIT = 500


class NotAHistory(StorageError):
    """Nothing in the file is part of one."""


@dataclass
class Merged:
    rounds_found: int = 0
    rounds_added: int = 0
    rounds_lost: int = 0
    tables_found: int = 0
    tables_added: int = 0
    tables_lost: int = 0
    mistakes_added: int = 0
    files_added: int = 0
    files_lost: int = 0
    settings_added: int = 0
    # The backup's, for a window that has its own in memory.
    settings: Settings = field(default_factory=Settings)
    log_damaged: bool = False
    is_unreadable: bool = False
    # The file's tables at games where we have another.
    rival_tables: list[StoredTable] = field(default_factory=list)


def restore(database: Database, path: Path) -> Generator[float, None, Merged]:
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


def refuse_other_file(path: Path, home: Path) -> None:
    """As `merge` would, for whoever has a question to ask first."""
    with pages_of(path) as pages:
        salvage = Salvage(pages, home)
        if not any(rows for rows, _ in salvage.rounds()):
            _refuse_if_empty(path, pages.page(1), salvage)


def _refuse_if_empty(path: Path, header: bytes, salvage: Salvage) -> None:
    """Of a file with no rounds."""
    if not (salvage.tables or b"REFERENCES rules" in header):
        raise NotAHistory(say("{path}: This is not a Pontoon history, or none of it can be read", path=path))


def merge(database: Database, path: Path) -> Generator[float, None, Merged]:
    """The file is only read."""
    merged, lowest, folder = Merged(), None, database.path.parent
    with pages_of(path) as pages:
        header = pages.page(1)
        salvage, batch, merged.log_damaged = Salvage(pages, database.home), [], pages.overlay.damaged
        for rows, done in salvage.rounds():
            batch += rows
            lowest = lowest or (rows[0].id if rows else None)
            if len(batch) >= _ROUNDS_PER_COMMIT:
                _add_rounds(database, batch, merged)
                batch = []
                yield done
    if not lowest:
        _refuse_if_empty(path, header, salvage)
    _add_rounds(database, batch, merged)
    with database.transaction(patience=PATIENCE) as connection:
        _add_the_rest(connection, salvage, merged)
    merged.files_added = add_missing_files(database.home, salvage.files)
    merged.files_lost = max(0, count_files(path) - len(salvage.files))
    if backed_up := salvage.files.get(SETTINGS_FILE.encode()):
        merged.settings, (ours, notice) = Settings.from_json(backed_up), load_settings(folder)
        merged.settings_added = ours.take_up(merged.settings)
        if notice:
            database.notify(notice)
        if merged.settings_added:
            save_settings(folder, ours)
    if (held := count_rounds(path)) is None:
        held = salvage.highest_number + 1 - (lowest or 1) if salvage.was_played_in else 0
    merged.rounds_lost = max(0, held - merged.rounds_found)
    return merged


def replace_tables(database: Database, tables: Iterable[StoredTable]) -> None:
    with database.transaction(patience=PATIENCE) as connection:
        for table in tables:
            # A program that is still at the table that goes must not write it back.
            connection.execute(
                """INSERT INTO steps SELECT id, 1 FROM tables WHERE owner = ? AND game = ?
                ON CONFLICT (table_id) DO UPDATE SET step = step + 1""",
                table[1:3],
            )
            put_table(connection, table)


def _add_rounds(database: Database, rows: list[StoredRound], merged: Merged) -> None:
    with database.transaction(patience=PATIENCE) as connection:
        merged.rounds_added += add_missing_rounds(connection, rows)
    merged.rounds_found += len(rows)


def _add_the_rest(connection: sqlite3.Connection, salvage: Salvage, merged: Merged) -> None:
    ours = {row[1:3]: row for row in connection.execute("SELECT id, owner, game, rules, state FROM tables")}
    theirs = {table[1:3]: table for table in reversed(salvage.tables)}
    for seat, table in reversed(theirs.items()):
        if seat not in ours:
            put_table(connection, table, latest=False)
            merged.tables_added += 1
        elif ours[seat] != table:
            merged.rival_tables.append(table)
    merged.tables_found = len(theirs)
    merged.tables_lost = max(0, len(salvage.tables_seen) - len(theirs))
    merged.mistakes_added = connection.executemany(ADD_MISTAKE, salvage.mistakes).rowcount
    for drill, score in salvage.scores:
        put_score(connection, drill, score)


def restore_report(merged: Merged) -> str:
    if merged.is_unreadable:
        return say("That file is damaged, and none of this player’s history can be read.")
    added, known = merged.rounds_added, merged.rounds_found - merged.rounds_added
    parts = [say("Rounds added: {added:,}; already here: {known:,}.", added=added, known=known)]
    if merged.tables_added:
        parts.append(say("Tables added: {tables:,}.", tables=merged.tables_added))
    if merged.mistakes_added:
        parts.append(say("Hands added to My mistakes: {mistakes:,}.", mistakes=merged.mistakes_added))
    if merged.files_added:
        parts.append(say("Own games, counts, packs and runs added: {files:,}.", files=merged.files_added))
    if merged.settings_added:
        parts.append(say("Settings added: {settings:,}.", settings=merged.settings_added))
    if merged.files_lost:
        parts.append(
            say("Files in it that are damaged, and were left out: {files:,}.", files=merged.files_lost)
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


def rescue_report(merged: Merged, path: Path) -> str:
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
