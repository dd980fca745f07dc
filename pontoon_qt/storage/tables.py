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
    values = row._asdict()
    connection.execute("INSERT OR IGNORE INTO rules (title, json) VALUES (:title, :rules_json)", values)
    connection.execute(
        """INSERT INTO rounds (table_id, time, rules_id, title, cash_before, outcome, net, kinds, coached, record)
        VALUES (:table_id, :time, (SELECT id FROM rules WHERE json = :rules_json), :title, :hundredths_before,
            :outcome, :net_hundredths, :kinds, :coached, :json)""",
        values,
    )


class TableStore:
    """One program's tables, one for each game. What cannot be written waits, and goes with the next move."""

    def __init__(self, database: Database, owner: str) -> None:
        self.waiting_rounds: list[StoredRound] = []
        self._database = database
        self._owner = owner
        self._waiting_tables: dict[str, StoredTable] = {}
        self._steps: dict[int, int] = {}
        self._failure: str | None = None

    @property
    def problem(self) -> str | None:
        """Why play is not being saved, or None."""
        return self._database.problem or self._failure

    def load(self) -> list[StoredTable]:
        """Latest last."""
        sql = "SELECT id, name, rules, state, step FROM tables WHERE owner = ? ORDER BY recency"
        try:
            rows = self._database.read(sql, [self._owner])
        except StorageError as error:
            self._failure = str(error)
            return []
        self._steps = {row[0]: row[-1] for row in rows}
        return [StoredTable._make(row[:-1]) for row in rows]

    def save(self, table: StoredTable, finished: StoredRound | None = None) -> None:
        self._waiting_tables.pop(table.name, None)
        self._waiting_tables[table.name] = table
        if finished:
            self.waiting_rounds.append(finished)
        try:
            self.flush()
        except TableTaken:
            del self._waiting_tables[table.name]
            self.waiting_rounds = [row for row in self.waiting_rounds if row.table_id != table.id]
            raise

    def flush(self) -> None:
        if not self._waiting_tables:
            return
        try:
            with self._database.transaction() as connection:
                for table in self._waiting_tables.values():
                    self._write(connection, table)
                for row in self.waiting_rounds:
                    insert_round(connection, row)
        except StorageError as error:
            self._failure = str(error)
            return
        for table in self._waiting_tables.values():
            self._steps[table.id] = self._steps.get(table.id, 0) + 1
        self._waiting_tables, self.waiting_rounds, self._failure = {}, [], None

    def _write(self, connection: sqlite3.Connection, table: StoredTable) -> None:
        values = table._asdict() | {"owner": self._owner, "step": self._steps.get(table.id, 0)}
        written = connection.execute(
            """INSERT INTO tables VALUES (:id, :owner, :name, :rules_json, :state_json, :step + 1,
                (SELECT coalesce(max(recency), 0) + 1 FROM tables))
            ON CONFLICT (id) DO UPDATE SET state = excluded.state, step = excluded.step, recency = excluded.recency
            WHERE step = :step""",
            values,
        )
        if not written.rowcount:
            raise TableTaken("This table has been played on elsewhere, so that move does not count.")
        connection.execute("DELETE FROM tables WHERE owner = :owner AND name = :name AND id != :id", values)
