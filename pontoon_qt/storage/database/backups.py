"""Backing up: the players' histories and own files, as one checked file."""

import os
import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import partial
from pathlib import Path

from pontoon_qt.model.sentences import say, say_count
from pontoon_qt.storage.database.connecting import FAULTS, Damaged, connect, described, opened_to_read
from pontoon_qt.storage.database.connection import Database
from pontoon_qt.storage.database.own_files import put_files
from pontoon_qt.storage.database.parts import name_inside, players_in, put_inside
from pontoon_qt.storage.database.recovery import despite_damage, rescue_now
from pontoon_qt.storage.database.rescue.journals import JOURNAL, LOG, beside
from pontoon_qt.storage.database.rows import StoredRound, StoredTable, add_missing_rounds, put_table
from pontoon_qt.storage.files import StorageError, atomic_path, temporary_beside, unused_name
from pontoon_qt.storage.paths import HISTORY_FILE
from pontoon_qt.storage.players import Players, Profile, matched
from pontoon_qt.storage.protected import why_pontoon_needs

# All that a backup's copy of a round must share with ours. An upgrade may give the two different games.
_ROUNDS = """SELECT table_id, time, cash_before, outcome, net, hand_kinds, marks, record,
    (SELECT json FROM rules WHERE rules.id = rules_id) FROM rounds"""
_FILES = "SELECT CAST(path AS TEXT) AS name FROM files WHERE name NOT LIKE 'players/%'"


def back_up(
    database: Database, path: Path, rounds: Sequence[StoredRound] = (), tables: Sequence[StoredTable] = ()
) -> int:
    """Everyone, with the `rounds` and `tables` that wait to be saved in `database`. Returns the number of rounds."""
    return _back_up(database, Players(database.home).identified(), path, rounds, tables)


def back_up_alone(database: Database, label: str) -> tuple[Path, int]:
    """One player, to a new file in the data folder. Also gives the number of rounds."""
    folder, path = database.path.parent, unused_name(database.home / HISTORY_FILE, label)
    alone = [player for player in Players(database.home).identified() if player.folder == folder]
    return path, _back_up(database, alone or [Profile(folder)], path, (), ())


@contextmanager
def history_of(player: Profile, in_use: Database) -> Iterator[Database]:
    """Their own, which may be the one that is `in_use`. What there is to tell of another is told by that one."""
    if player.folder == in_use.path.parent:
        yield in_use
        return
    with closing(Database(player.folder)) as database:
        try:
            rescue_now(database)
            yield database
        finally:
            for notice in database.take_notices():
                in_use.notify(say("{player}: {text}", player=player.called, text=notice))


def _back_up(
    in_use: Database,
    players: Sequence[Profile],
    path: Path,
    rounds: Sequence[StoredRound],
    tables: Sequence[StoredTable],
) -> int:
    if reason := why_pontoon_needs(path):
        raise StorageError(reason)
    if path.exists() and not path.is_file():
        raise StorageError(say("{path}: This is not a file", path=path))
    anything = "SELECT 1 FROM rounds UNION ALL SELECT 1 FROM tables LIMIT 1"
    with ExitStack() as files:
        backup = files.enter_context(new_database(path))
        copies = {players[0]: backup}
        for player in players:
            if is_inner := player not in copies:
                files.callback((inner := temporary_beside(path)).unlink, missing_ok=True)
                copies[player] = files.enter_context(closing(connect(inner)))
                copies[player].execute("PRAGMA synchronous = OFF")
            with history_of(player, in_use) as history:
                waiting = (rounds, tables) if history is in_use else ((), ())
                is_expected = len(players) == 1 or os.path.lexists(history.path)
                if history.problem and is_expected and not (waiting[0] or history.read(anything)):
                    raise StorageError(history.problem)
                # A rescue that is still to be done holds rounds that belong in the backup.
                rescue_now(history)
                despite_damage(history, partial(_copy, history, copies[player], path, *waiting))
            put_files(copies[player], player, None if is_inner else in_use.home)
            if is_inner:
                put_inside(backup, player, inner)
            else:
                name_inside(backup, players[1:])
        _refuse_unless_outdated(path, copies, in_use.home)
        return sum(copy.execute("SELECT count(*) FROM rounds").fetchone()[0] for copy in copies.values())


def _copy(
    database: Database,
    copy: sqlite3.Connection,
    path: Path,
    rounds: Sequence[StoredRound],
    tables: Sequence[StoredTable],
) -> None:
    try:
        with database.reading() as history:
            copy_database(history, copy, path)
        with _blaming(path):
            if not _is_sound(copy):
                raise Damaged("its copy is not sound")
            add_missing_rounds(copy, rounds)
            for table in tables:
                put_table(copy, table)
            # The history may once have been a backup itself.
            copy.executescript("DELETE FROM files; DELETE FROM parts")
    except FAULTS as error:
        # What is wrong with the copy is wrong with the history.
        with database.reading():
            raise error from None


@contextmanager
def new_database(path: Path) -> Iterator[sqlite3.Connection]:
    """An empty one, which takes the place of `path` when the block ends."""
    with atomic_path(path) as temporary, _blaming(path), closing(connect(temporary)) as connection:
        # It is synced once, when it is whole.
        connection.execute("PRAGMA synchronous = OFF")
        yield connection


def copy_database(source: sqlite3.Connection, copy: sqlite3.Connection, path: Path) -> None:
    with _blaming(path):
        source.backup(copy)
        copy.execute("PRAGMA journal_mode = DELETE")


@contextmanager
def _blaming(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.OperationalError as error:
        raise StorageError(described(path, error)) from error


def _refuse_unless_outdated(path: Path, copies: Mapping[Profile, sqlite3.Connection], home: Path) -> None:
    """Only an empty file may be replaced, or a backup whose players, rounds and files are all in the `copies`."""
    if not path.exists() or not path.stat().st_size:
        return
    missing, files, stranger = None, set(), None
    in_use = any(beside(path.resolve(), suffix).exists() for suffix in (JOURNAL, LOG))
    with suppress(*FAULTS, StorageError), players_in(path, path.parent) as theirs:
        lacking, same = 0, f"{_ROUNDS} INDEXED BY rounds_by_table_id WHERE table_id = ? AND time = ?"
        for their, our in zip(theirs, matched(theirs, list(copies)), strict=True):
            with closing(opened_to_read(their.folder, home)[0]) as old:
                if in_use or not _is_sound(old):
                    raise Damaged("it cannot be checked")
                if their.ids and not our:
                    stranger = their
                    continue
                new = copies[our] if their.ids and our else next(iter(copies.values()))
                files |= {*old.execute(_FILES)} - {*new.execute(_FILES)}
                lacking += sum(
                    row not in new.execute(same, row[:2]).fetchall() for row in old.execute(_ROUNDS)
                )
        missing = lacking
    if stranger:
        raise StorageError(
            say(
                "{path} holds {name}, who is not a player here, so it is not replaced."
                " Restore it first, or choose another name",
                path=path,
                name=stranger.called,
            )
        )
    if missing is None:
        raise StorageError(
            say(
                "{path} exists and is not a backup that this release can check, so it is not replaced."
                " Choose another name",
                path=path,
            )
        )
    if missing:
        raise StorageError(
            say_count(
                "{path} holds {count:,} round that this history lacks, so it is not replaced."
                " Restore it first, or choose another name",
                "{path} holds {count:,} rounds that this history lacks, so it is not replaced."
                " Restore it first, or choose another name",
                missing,
                path=path,
            )
        )
    if files:
        raise StorageError(
            say(
                "{path} holds {file}, which the data folder lacks, so it is not replaced."
                " Restore it first, or choose another name",
                path=path,
                file=min(files)[0],
            )
        )


def _is_sound(connection: sqlite3.Connection) -> bool:
    return connection.execute("PRAGMA quick_check(1)").fetchall() == [("ok",)]
