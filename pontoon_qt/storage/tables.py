"""Storing tables. A table and the round it has just finished are committed together, so none is paid twice."""

import sqlite3
import time
from collections.abc import Iterable
from typing import NamedTuple

from pontoon_qt.formats.records import round_to_json, rules_to_json
from pontoon_qt.model.errors import PontoonError
from pontoon_qt.model.settlement import Round
from pontoon_qt.storage.database import Database
from pontoon_qt.storage.files import StorageError
from pontoon_qt.storage.history import StoredRound


class TableTaken(PontoonError):
    """Another program has moved at this table since we last did."""


class StoredTable(NamedTuple):
    id: int
    name: str
    rules_json: str
    state_json: str


def stored_round(played: Round, table_id: int, coached: Iterable[int] = ()) -> StoredRound:
    """A row for a round that has no id yet."""
    return StoredRound(
        id=0,
        table_id=table_id,
        time=time.time(),
        rules_json=rules_to_json(played.rules),
        title=played.rules.title,
        hundredths_before=None if played.cash_before is None else int(played.cash_before * 100),
        outcome=played.outcome,
        net_hundredths=int(played.net * 100),
        kinds=" ".join(result.kind for result in played.hands),
        coached=" ".join(map(str, coached)),
        json=round_to_json(played),
    )


def insert_round(connection: sqlite3.Connection, row: StoredRound) -> None:
    values = row._asdict() | {"checksum": row.checksum}
    connection.execute("INSERT OR IGNORE INTO rules (title, json) VALUES (:title, :rules_json)", values)
    connection.execute(
        """INSERT INTO rounds
            (table_id, time, rules_id, title, cash_before, outcome, net, kinds, coached, record, checksum)
        VALUES (:table_id, :time, (SELECT id FROM rules WHERE json = :rules_json), :title, :hundredths_before,
            :outcome, :net_hundredths, :kinds, :coached, :json, :checksum)""",
        values,
    )


class TableStore:
    """One program's tables, one for each game. What cannot be written waits, and goes with the next move."""

    def __init__(self, database: Database, owner: str) -> None:
        self.waiting_rounds: list[StoredRound] = []
        self._database = database
        self._owner = owner
        self._by_name: dict[str, StoredTable] = {}
        self._waiting_tables: dict[int, StoredTable] = {}
        self._steps: dict[int, int] = {}
        self._generation = database.generation
        self._failure: str | None = None

    @property
    def problem(self) -> str | None:
        """Why play is not being saved, or None."""
        return self._database.problem or self._failure

    def load(self) -> list[StoredTable]:
        """Latest last."""
        sql = """SELECT id, name, rules, state, step FROM tables JOIN steps ON table_id = id
            WHERE owner = ? ORDER BY recency"""
        try:
            rows = self._database.read(sql, [self._owner])
        except StorageError as error:
            self._failure = str(error)
            return []
        self._steps = {row[0]: row[-1] for row in rows}
        self._by_name = {row[1]: StoredTable._make(row[:-1]) for row in rows}
        return list(self._by_name.values())

    def save(self, table: StoredTable, finished: StoredRound | None = None) -> None:
        self._by_name.pop(table.name, None)
        self._waiting_tables.pop(table.id, None)
        self._by_name[table.name] = self._waiting_tables[table.id] = table
        if finished:
            self.waiting_rounds.append(finished)
        self.flush()
        if table.name not in self._by_name:
            raise TableTaken("This table has been played on elsewhere, so that move does not count.")

    def flush(self) -> None:
        # The second try is for the new file that takes a damaged one's place.
        for _ in range(2):
            generation = self._database.generation
            try:
                if self._waiting_tables or self._generation != generation:
                    self._commit()
                return
            except StorageError as error:
                self._failure = str(error)
                if self._database.generation == generation:
                    return

    def _commit(self) -> None:
        with self._database.transaction() as connection:
            generation, due = self._database.generation, self._waiting_tables
            if generation != self._generation:
                # A new file lacks the parked tables too.
                due = {table.id: table for table in self._by_name.values() if table.id not in due} | due
            taken = {table.id for table in due.values() if not self._write(connection, table)}
            for row in self.waiting_rounds:
                if row.table_id not in taken:
                    insert_round(connection, row)
        self._waiting_tables, self.waiting_rounds, self._failure, self._generation = {}, [], None, generation
        self._steps |= {number: self._steps.get(number, 0) + 1 for number in due.keys() - taken}
        self._by_name = {name: table for name, table in self._by_name.items() if table.id not in taken}

    def _write(self, connection: sqlite3.Connection, table: StoredTable) -> bool:
        """False if another program has written this table since we last did."""
        values = table._asdict() | {"owner": self._owner, "step": self._steps.get(table.id, 0)}
        # A name may be a path that is not valid Unicode.
        values["name"] = table.name.encode(errors="replace").decode()
        claim = (
            "INSERT INTO steps VALUES (:id, :step + 1) ON CONFLICT (table_id) DO UPDATE SET step = :step + 1"
        )
        if not connection.execute(f"{claim} WHERE step = :step", values).rowcount:
            return False
        sql = "REPLACE INTO tables VALUES (NULL, :id, :owner, :name, :rules_json, :state_json)"
        connection.execute(sql, values)
        return True
