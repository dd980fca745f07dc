"""Rounds and tables as they are stored. Each has a checksum, since SQLite does not notice damage inside a row."""

import json
import sqlite3
import time
from collections.abc import Iterable
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from pontoon_qt.model.abilities import abilities
from pontoon_qt.model.games import round_to_json
from pontoon_qt.model.records import Record, players_from, record_from_json, rules_from_json, rules_to_json
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.seats import HOUSE, Role
from pontoon_qt.model.settlement import outcome_of
from pontoon_qt.model.view import View
from pontoon_qt.storage.database.marks import NO_SEAT, Marks
from pontoon_qt.storage.database.schema import checksum

# Where a round comes in the history: its time, and then its number.
Place = tuple[float, int]
NO_MARKS = Marks()
ADD_MISTAKE = (
    "INSERT OR IGNORE INTO mistakes (rules, situation, position, streak, due) VALUES (?, ?, ?, ?, ?)"
)
# Most rounds share a few such texts.
_decoded = lru_cache(maxsize=64)(json.loads)


class StoredRound(NamedTuple):
    """A row of the history. What is costly to decode is decoded when asked for."""

    id: int
    table_id: int
    time: float
    # The game's name in the catalogue.
    game: str
    rules_json: str
    hundredths_before: int | None
    outcome: str
    net_hundredths: int
    family: bool
    kinds_json: str
    marks_json: str
    json: str
    errors: int | None = None
    review_json: str | None = None

    @classmethod
    def from_columns(cls, columns: Iterable[object]) -> "StoredRound":
        """SQLite has no booleans, and writes a whole time as an integer."""
        row = cls._make(columns)
        return row._replace(
            family=bool(row.family), time=row.time + 0.0 if type(row.time) is int else row.time
        )

    @property
    def rules(self) -> Rules:
        return rules_from_json(self.rules_json)

    @property
    def title(self) -> str:
        """The game's, as it was then."""
        return self.rules.title

    @property
    def record(self) -> Record:
        return record_from_json(self.json)

    @property
    def kinds(self) -> tuple[str, ...]:
        """Of each of the player's hands."""
        return tuple(_decoded(self.kinds_json))

    @property
    def marks(self) -> Marks:
        return Marks.from_records(_decoded(self.marks_json))

    @property
    def pack_file(self) -> str:
        """Its name, if the round is known to have been dealt in its order."""
        return self.marks.at(None).pack_file if '"pack_file"' in self.marks_json else ""

    @property
    def has_boxes(self) -> bool:
        """Whether it had several boxes against the house, or a side bet."""
        return not self.family and '"boxes"' in self.json

    @property
    def played_out(self) -> bool:
        return '"played_out"' in self.marks_json and self.marks.at(None).played_out

    @property
    def own_seat(self) -> int | None:
        """That of the player whose history this is, or None if they did not play."""
        if not self.family:
            return 0
        if (noted := self.marks.at(None).own_seat) is not None:
            return None if noted == NO_SEAT else noted
        players = players_from(self.record["match"]["players"])
        return next((seat for seat, player in enumerate(players) if player.role is Role.PERSON), None)

    @property
    def checksum(self) -> int:
        """Of all but its number, its table and its grades."""
        return checksum(*self[2:-2])

    @property
    def place(self) -> Place:
        return self.time, self.id

    @property
    def stakes(self) -> bool:
        return self.hundredths_before is not None

    @property
    def cash_before(self) -> Decimal | None:
        return None if self.hundredths_before is None else Decimal(self.hundredths_before) / 100

    @property
    def net(self) -> Decimal:
        return Decimal(self.net_hundredths) / 100


class StoredTable(NamedTuple):
    id: int
    owner: str
    # The game's name in the catalogue.
    name: str
    rules_json: str
    state_json: str

    @property
    def checksum(self) -> int:
        return checksum(*self)


def stored_round(
    settled: View, table_id: int, game: str, marks: Marks = NO_MARKS, own_seat: int = NO_SEAT
) -> StoredRound:
    """A row that has no id yet. It goes by your boxes together; in a match by `own_seat`, or else the first person."""
    rules, family = settled.rules, settled.banker != HOUSE
    seat = settled.seats[settled.first_person if own_seat == NO_SEAT else own_seat]
    net = settled.result.net if settled.result else seat.net
    if family and settled.people and own_seat != settled.first_person:
        marks = marks.noting(None, own_seat=own_seat)
    return StoredRound(
        id=0,
        table_id=table_id,
        time=time.time(),
        game=storable(game),
        rules_json=rules_to_json(rules),
        hundredths_before=int((seat.cash - net) * 100) if settled.has_cash else None,
        outcome=outcome_of(net),
        net_hundredths=int(net * 100),
        family=family,
        kinds_json=json.dumps([] if family else [hand.kind(rules) for hand in settled.hands]),
        marks_json=json.dumps(marks.records),
        json=round_to_json(settled),
        # With no exact odds there are no errors to find, so it is never graded.
        errors=None if abilities(rules).exact_odds else 0,
    )


def insert_round(connection: sqlite3.Connection, row: StoredRound) -> None:
    """The round keeps its number if it has one that is free, and otherwise gets the next."""
    values = row._asdict() | {"title": row.title, "checksum": row.checksum}
    connection.execute("INSERT OR IGNORE INTO rules (title, json) VALUES (:title, :rules_json)", values)
    connection.execute(
        """INSERT INTO rounds VALUES (
            'round', (SELECT :id WHERE :id > 0 AND NOT EXISTS (SELECT 1 FROM rounds WHERE id = :id)),
            :table_id, :time, :game, (SELECT id FROM rules WHERE json = :rules_json), :hundredths_before,
            :outcome, :net_hundredths, :family, :kinds_json, :marks_json, :json, :errors, :checksum)""",
        values,
    )


def add_missing_rounds(connection: sqlite3.Connection, rows: Iterable[StoredRound]) -> int:
    known = (
        "SELECT 1 FROM rounds INDEXED BY rounds_by_table_id WHERE table_id = ? AND time = ? AND record = ?"
    )
    added = 0
    for row in rows:
        if not connection.execute(known, (row.table_id, row.time, row.json)).fetchone():
            insert_round(connection, row)
            added += 1
    return added


def put_table(connection: sqlite3.Connection, table: StoredTable, latest: bool = True) -> None:
    """In place of any that its owner has at that game."""
    recency = "NULL" if latest else "(SELECT coalesce(min(recency), 0) - 1 FROM tables)"
    table = table._replace(name=storable(table.name))
    sql = f"REPLACE INTO tables VALUES ('table', {recency}, ?, ?, ?, ?, ?, ?)"
    connection.execute(sql, (*table, table.checksum))


def storable(name: str) -> str:
    """The name of a game or a file may be a path that is not valid Unicode."""
    return name.encode(errors="replace").decode()
