"""Rounds and tables as they are stored. Each has a checksum, since SQLite does not notice damage inside a row."""

import sqlite3
import time
from collections.abc import Iterable
from decimal import Decimal
from typing import NamedTuple

from pontoon_qt.model.abilities import abilities
from pontoon_qt.model.games import round_to_json
from pontoon_qt.model.records import (
    Record,
    record_from_json,
    rules_from_json,
    rules_to_json,
    system_from_text,
    system_to_text,
)
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.seats import HOUSE
from pontoon_qt.model.settlement import outcome_of
from pontoon_qt.model.view import View
from pontoon_qt.storage.database.migrations import checksum, version_of

# Where a round comes in the history: its time, and then its number.
Place = tuple[float, int]
# What a family round has for its `kinds`.
FAMILY = "family"
# Grades begin with the number of the judge that made them. An earlier judge's are worked out again.
JUDGE = 3
PRESENT_GRADES = f"[{JUDGE},"
_PERFECT = "cards"


class StoredRound(NamedTuple):
    """A row of the history. What is costly to decode is decoded when asked for."""

    id: int
    table_id: int
    time: float
    rules_json: str
    title: str
    hundredths_before: int | None
    outcome: str
    net_hundredths: int
    # The kind of each of the player's hands, and the marks that say which moves were counted.
    kinds: str
    coached: str
    json: str
    errors: int | None = None
    review_json: str | None = None

    @property
    def rules(self) -> Rules:
        return rules_from_json(self.rules_json)

    @property
    def record(self) -> Record:
        return record_from_json(self.json)

    @property
    def checksum(self) -> int:
        played = (self.rules_json, self.title, self.hundredths_before, self.outcome, self.net_hundredths)
        return checksum(self.time, *played, self.kinds, self.coached, self.json)

    @property
    def place(self) -> Place:
        return self.time, self.id

    @property
    def family(self) -> bool:
        return self.kinds == FAMILY

    @property
    def stakes(self) -> bool:
        return self.hundredths_before is not None

    @property
    def cash_before(self) -> Decimal | None:
        return None if self.hundredths_before is None else Decimal(self.hundredths_before) / 100

    @property
    def net(self) -> Decimal:
        return Decimal(self.net_hundredths) / 100

    def is_excused(self, move_index: int) -> bool:
        """It was made for the player, or on the word of the first release's counting coach."""
        return str(move_index) in self.coached.split()

    def was_warned(self, move_index: int | None) -> bool:
        """Tutor stopped the first choice of this move, or with no index of the bet."""
        return warning_mark(move_index) in self.coached.split()

    def had_wrong_indices(self, move_index: int) -> bool:
        """The move went by an unbalanced count's indices as 2.0.0 gave them, solved at one depth."""
        system = (self.method_at(move_index) or {}).get("system")
        if not (system and system["indices"] and self.rules.shuffle_after_cards and _is_unbalanced(system)):
            return False
        return _weighed_mark(move_index) not in self.coached.split()

    def method_at(self, move_index: int | None) -> Record | None:
        """The record of the method that the player went by at this move, or with no index at the bet."""
        if not self.coached or (way := self._marked(_moment(move_index))) is None:
            return None
        method: Record = {"seen": list(map(int, str(self._marked("seen")).split(",")))}
        if move_index is None and (bet := self._marked("ramp")):
            method["ramp_bet"] = int(bet)
        return method if way == _PERFECT else method | {"system": system_from_text(way)}

    def _marked(self, name: str) -> str | None:
        marks = (mark.partition(":") for mark in self.coached.split())
        return next((value for key, _, value in marks if key == name and value), None)


def method_marks(move_index: int | None, method: Record | None) -> list[str]:
    """What a round must hold for this move, or the bet, to be graded with no other round to hand."""
    if method is None:
        return []
    system = method.get("system")
    way = system_to_text(system) if system else _PERFECT
    marks = ["seen:" + ",".join(map(str, method["seen"])), f"{_moment(move_index)}:{way}"]
    if move_index is not None and system and _is_unbalanced(system):
        marks.append(_weighed_mark(move_index))
    return [*marks, f"ramp:{method['ramp_bet']}"] if "ramp_bet" in method else marks


def _is_unbalanced(system: Record) -> bool:
    return bool(sum(system["tags"]) + 3 * system["tags"][-1])


def warning_mark(move_index: int | None) -> str:
    return f"warned:{_moment(move_index)}"


def _weighed_mark(move_index: int) -> str:
    return f"weighed:{move_index}"


def _moment(move_index: int | None) -> str:
    return "deal" if move_index is None else str(move_index)


def grades_checksum(grades: object) -> int:
    """The judge is part of it, so that no release reads another judge's grades."""
    return checksum(JUDGE, grades)


class StoredTable(NamedTuple):
    id: int
    owner: str
    name: str
    rules_json: str
    state_json: str

    @property
    def checksum(self) -> int:
        return checksum(*self)


def stored_round(settled: View, table_id: int, coached: Iterable[int | str] = ()) -> StoredRound:
    """A row that has no id yet. Its outcome, net and cash are the first person's."""
    rules, seat = settled.rules, settled.seats[settled.first_person]
    return StoredRound(
        id=0,
        table_id=table_id,
        time=time.time(),
        rules_json=rules_to_json(rules),
        title=rules.title,
        hundredths_before=int((seat.cash - seat.net) * 100) if settled.has_cash else None,
        outcome=outcome_of(seat.net),
        net_hundredths=int(seat.net * 100),
        kinds=" ".join(held.hand.kind(rules) for held in seat.hands) if settled.banker == HOUSE else FAMILY,
        coached=" ".join(map(str, coached)),
        json=round_to_json(settled),
        # With no exact odds there are no errors to find, so it is never graded.
        errors=None if abilities(rules).exact_odds else 0,
    )


def insert_round(connection: sqlite3.Connection, row: StoredRound) -> None:
    """The round keeps its number if it has one that is free, and otherwise gets the next."""
    values = row._asdict() | {"checksum": row.checksum}
    connection.execute("INSERT OR IGNORE INTO rules (title, json) VALUES (:title, :rules_json)", values)
    connection.execute(
        """INSERT INTO rounds VALUES (
            (SELECT :id WHERE :id > 0 AND NOT EXISTS (SELECT 1 FROM rounds WHERE id = :id)),
            :table_id, :time, (SELECT id FROM rules WHERE json = :rules_json), :title, :hundredths_before,
            :outcome, :net_hundredths, :kinds, :coached, :errors, :json, :checksum)""",
        values,
    )


def put_table(connection: sqlite3.Connection, table: StoredTable, latest: bool = True) -> None:
    """In place of any that its owner has at that game."""
    recency = "NULL" if latest else "(SELECT coalesce(min(recency), 0) - 1 FROM tables)"
    # A name may be a path that is not valid Unicode.
    table = table._replace(name=table.name.encode(errors="replace").decode())
    values = (*table, table.checksum) if version_of(connection) > 1 else table
    connection.execute(f"REPLACE INTO tables VALUES ({recency}{', ?' * len(values)})", values)
