"""Reading and clearing the finished rounds."""

from collections.abc import Generator, Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from pathlib import Path
from typing import NamedTuple

from pontoon_qt.formats.records import Record, record_from_json, rules_from_json
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.settlement import Outcome
from pontoon_qt.storage.database import Damaged, Database
from pontoon_qt.storage.schema import checksum

_CHUNK = 500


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
    # The kind of each of the player's hands, and the indexes of moves that followed a counting coach.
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
        """Of all that was played. SQLite itself does not notice damage inside a row."""
        played = (self.rules_json, self.title, self.hundredths_before, self.outcome, self.net_hundredths)
        return checksum(self.time, *played, self.kinds, self.coached, self.json)

    @property
    def stakes(self) -> bool:
        return self.hundredths_before is not None

    @property
    def cash_before(self) -> Decimal | None:
        return None if self.hundredths_before is None else Decimal(self.hundredths_before) / 100

    @property
    def net(self) -> Decimal:
        return Decimal(self.net_hundredths) / 100

    def followed_coach(self, move_index: int) -> bool:
        return str(move_index) in self.coached.split()


@dataclass(frozen=True)
class Selection:
    """Which rounds. A field left at its default selects all."""

    title: str | None = None
    table_id: int | None = None
    outcome: Outcome | None = None
    with_errors: bool = False
    ungraded: bool = False
    first_id: int | None = None
    last_id: int | None = None

    def admits(self, row: StoredRound) -> bool:
        """For rounds that have yet to reach the database."""
        wanted = ((self.title, row.title), (self.table_id, row.table_id), (self.outcome, row.outcome))
        return not self.with_errors and all(value in (None, actual) for value, actual in wanted)


EVERYTHING = Selection()


class History:
    def __init__(self, database: Database) -> None:
        self.database = database

    def newest(self, selection: Selection, count: int) -> list[StoredRound]:
        return self._select(selection, f"DESC LIMIT {min(count, 2**62)}")

    def last_id(self) -> int:
        return int(self.database.read("SELECT coalesce(max(id), 0) FROM rounds")[0][0])

    def last(self, count: int | None, selection: Selection = EVERYTHING) -> Selection:
        """`selection` cut down to its last `count` rounds, if there is a count."""
        if count is None:
            return selection
        clause, values = _clause(selection)
        rows = self.database.read(
            f"SELECT rounds.id {clause} DESC LIMIT 1 OFFSET ?", [*values, min(count, 2**62)]
        )
        return replace(selection, first_id=rows[0][0] + 1) if rows else selection

    def scan(self, selection: Selection = EVERYTHING) -> Iterator[tuple[list[StoredRound], float]]:
        """The rounds, oldest first, a few at a time, with the share done. Play goes on between the pieces."""
        ((lowest, highest),) = self.database.read(
            "SELECT (SELECT min(id) FROM rounds), (SELECT max(id) FROM rounds)"
        )
        first, last = max(lowest or 1, selection.first_id or 1), highest or 0
        if selection.last_id is not None:
            last = min(last, selection.last_id)
        for start in range(first, last + 1, _CHUNK):
            end = min(start + _CHUNK - 1, last)
            rows = self._select(replace(selection, first_id=start, last_id=end), "")
            yield rows, (end + 1 - first) / (last + 1 - first)

    def titles(self) -> list[str]:
        return [title for (title,) in self.database.read("SELECT DISTINCT title FROM rules ORDER BY title")]

    def outcomes(self, table_id: int) -> dict[str, int]:
        sql = "SELECT outcome, count(*) FROM rounds WHERE table_id = ? GROUP BY outcome"
        return dict(self.database.read(sql, [table_id]))

    def clear(self) -> Generator[float, None, Path]:
        """Delete the rounds once they are in a backup, which is returned. Tables stay as they are."""
        # Rounds that another program adds after this moment may miss the backup, so they stay.
        with self.database.transaction():
            last = self.last_id()
        backup = self.database.back_up()
        first = self.database.read("SELECT coalesce(min(id), 1) FROM rounds")[0][0]
        for start in range(first, last + 1, _CHUNK):
            end = min(start + _CHUNK - 1, last)
            with self.database.transaction() as connection:
                connection.execute("DELETE FROM reviews WHERE round_id <= ?", [end])
                connection.execute("DELETE FROM rounds WHERE id <= ?", [end])
            yield (end + 1 - first) / (last + 1 - first)
        with self.database.transaction() as connection:
            connection.execute("DELETE FROM rules WHERE id NOT IN (SELECT rules_id FROM rounds)")
        return backup

    def _select(self, selection: Selection, ending: str) -> list[StoredRound]:
        clause, values = _clause(selection)
        columns = """rounds.id, table_id, time, (SELECT json FROM rules WHERE rules.id = rules_id), title,
            cash_before, outcome, net, kinds, coached, record, errors, reviews.json,
            rounds.checksum, reviews.checksum"""
        with self.database.guarded():
            return [
                _checked(*row) for row in self.database.read(f"SELECT {columns} {clause} {ending}", values)
            ]


def _checked(*columns: object) -> StoredRound:
    row, (of_round, of_review) = StoredRound._make(columns[:-2]), columns[-2:]
    if row.checksum != of_round:
        raise Damaged(f"round {row.id} is damaged")
    # Damaged grades can be worked out again.
    return (
        row
        if row.review_json is None or checksum(row.review_json) == of_review
        else row._replace(review_json=None)
    )


def _clause(selection: Selection) -> tuple[str, list[object]]:
    tests = {
        "title = ?": selection.title,
        "table_id = ?": selection.table_id,
        "outcome = ?": selection.outcome,
        "rounds.id >= ?": selection.first_id,
        "rounds.id <= ?": selection.last_id,
    }
    given: dict[str, object] = {test: value for test, value in tests.items() if value is not None}
    conditions = [*given, "errors > 0" if selection.with_errors else "1"]
    if selection.ungraded:
        conditions.append("errors IS NULL")
    source = f"FROM rounds {_index(selection)} LEFT JOIN reviews ON round_id = rounds.id"
    return f"{source} WHERE {' AND '.join(conditions)} ORDER BY rounds.id", list(given.values())


def _index(selection: Selection) -> str:
    """Named, because SQLite cannot know that a table has fewer rounds than its game."""
    wanted = ("title" if selection.table_id is None else "table_id", "outcome")
    keys = "_".join(key for key in wanted if getattr(selection, key) is not None)
    if selection.with_errors:
        return f"INDEXED BY errors_by_{keys or 'id'}"
    return f"INDEXED BY rounds_by_{keys}" if keys else ""
