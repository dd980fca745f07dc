"""Storing tables. A table and the round it has just finished are committed together, so none is paid twice."""

import sqlite3
from collections.abc import Mapping
from contextlib import suppress

from pontoon_qt.model.errors import PontoonError
from pontoon_qt.model.sentences import say
from pontoon_qt.storage.database.connection import Database
from pontoon_qt.storage.database.recovery import despite_damage
from pontoon_qt.storage.database.rows import StoredRound, StoredTable, insert_round, put_table
from pontoon_qt.storage.files import StorageError


class TableTaken(PontoonError):
    """Another program has moved at this table since we last did."""


class TableStore:
    """One program's tables, one for each game. What cannot be written waits, and goes with the next move."""

    def __init__(self, database: Database, owner: str) -> None:
        self.waiting_rounds: list[StoredRound] = []
        self.database = database
        self.owner = owner
        self._by_name: dict[str, StoredTable] = {}
        self._waiting_tables: dict[int, StoredTable] = {}
        self._steps: dict[int, int] = {}
        self._recency: dict[int, int] = {}
        self._generation = database.generation
        self._failure: str | None = None
        # The round of the present move, under the id of the table that it is saved with.
        self._unshown: dict[int, StoredRound | None] = {}

    @property
    def problem(self) -> str | None:
        """Why play is not being saved, or None."""
        return self.database.problem or self._failure

    @property
    def waiting_tables(self) -> list[StoredTable]:
        return list(self._waiting_tables.values())

    @property
    def held(self) -> Mapping[str, StoredTable]:
        """By name, latest last, as they were last loaded or saved."""
        return self._by_name

    def changed_elsewhere(self) -> set[str]:
        """The games at which another program has put a table, or moved at ours, since we last looked."""
        sql = (
            "SELECT game, id, coalesce(step, 0) FROM tables LEFT JOIN steps ON table_id = id WHERE owner = ?"
        )
        ours = {(table.id, self._steps.get(table.id, 0)) for table in self._by_name.values()}
        waiting = {table.name for table in self._waiting_tables.values()}
        with suppress(StorageError):
            stored = self.database.read(sql, [self.owner])
            # A new file is yet to be given our tables.
            if self._generation == self.database.generation:
                return {name for name, *place in stored if tuple(place) not in ours} - waiting
        return set()

    def load(self) -> list[StoredTable]:
        """Latest last."""
        try:
            return despite_damage(self.database, self._loaded)
        except StorageError as error:
            self._failure = str(error)
            return list(self._by_name.values())

    def set_aside(self, table: StoredTable, recency: int | None = None) -> None:
        self.database.set_row_aside("tables", self._recency[table.id] if recency is None else recency)
        self._by_name.pop(table.name, None)
        self.database.notify(
            say("The stored table for {game} is damaged and cannot be continued.", game=table.name)
        )

    def save(self, table: StoredTable, finished: StoredRound | None = None) -> None:
        self._by_name.pop(table.name, None)
        self._waiting_tables.pop(table.id, None)
        self._by_name[table.name] = self._waiting_tables[table.id] = table
        if finished:
            self.waiting_rounds.append(finished)
        self._unshown = {table.id: finished}
        self.flush()
        self._unshown = {}
        if table.name not in self._by_name:
            raise TableTaken(say("This table has been played on elsewhere, so that move does not count."))

    def flush(self, patience: float | None = None) -> None:
        if patience is None and self.problem:
            # The wait for another program is made once, not at every move.
            patience = 0
        # The second try is for the new file that takes a damaged one's place.
        for _ in range(2):
            generation = self.database.generation
            try:
                if self._waiting_tables or self._generation != generation or self.database.awaits_upgrade:
                    self._commit(patience)
                return
            except StorageError as error:
                self._failure = str(error)
                if self.database.generation == generation:
                    return

    def _commit(self, patience: float | None) -> None:
        with self.database.transaction(patience=patience) as connection:
            generation, due = self.database.generation, self._waiting_tables
            if generation != self._generation:
                # A new file lacks the parked tables too.
                due = {table.id: table for table in self._by_name.values() if table.id not in due} | due
            taken = {table.id for table in due.values() if not self._write(connection, table)}
            for row in self.waiting_rounds:
                # Only the present move can still be refused.
                if not any(row is self._unshown.get(number) for number in taken):
                    insert_round(connection, row)
        self._waiting_tables, self.waiting_rounds, self._failure, self._generation = {}, [], None, generation
        self._steps |= {number: self._steps.get(number, 0) + 1 for number in due.keys() - taken}
        self._by_name = {name: table for name, table in self._by_name.items() if table.id not in taken}

    def _write(self, connection: sqlite3.Connection, table: StoredTable) -> bool:
        """False if another program has written this table since we last did."""
        claim = """INSERT INTO steps VALUES (:id, :step + 1)
            ON CONFLICT (table_id) DO UPDATE SET step = :step + 1 WHERE step = :step"""
        claimed = connection.execute(claim, {"id": table.id, "step": self._steps.get(table.id, 0)}).rowcount
        if claimed:
            put_table(connection, table)
        return bool(claimed)

    def _loaded(self) -> list[StoredTable]:
        sql = """SELECT CAST(coalesce(step, 0) AS INTEGER), recency, id, owner, game, rules, state, checksum
            FROM tables LEFT JOIN steps ON table_id = id ORDER BY recency"""
        stored = self.database.read(sql)
        self._by_name, self._generation = {}, self.database.generation
        for step, recency, *columns, checksum in stored:
            table = StoredTable._make(columns)
            if checksum != table.checksum:
                self.set_aside(table, recency)
            elif table.owner == self.owner and table.id not in self._waiting_tables:
                self._by_name[table.name] = table
                self._steps[table.id], self._recency[table.id] = step, recency
        self._by_name |= {table.name: table for table in self._waiting_tables.values()}
        return list(self._by_name.values())
