"""All that is sound in a history file of any released format, as today's rows."""

import json
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from typing import Any

from pontoon_qt.model.records import UNREADABLE, position_from_json, rules_from_json
from pontoon_qt.storage.database.own_files import file_checksum
from pontoon_qt.storage.database.rescue.pages import INDEX_BRANCH, INDEX_LEAF, TABLE_LEAF, Pages
from pontoon_qt.storage.database.rows import StoredRound, StoredTable
from pontoon_qt.storage.database.scores import Score, score_in
from pontoon_qt.storage.upgrades.rows import OldRows

_OWNERS = ("window", "terminal")
_IN_RULES = b'"title": '


class Salvage:
    """`rounds` fills in the rest as it goes. A row says what it is; one of an older format is known by its values."""

    def __init__(self, pages: Pages, home: Path) -> None:
        self.mistakes: list[tuple[Any, ...]] = []
        self.scores: list[tuple[tuple[object, ...], Score]] = []
        self.files: dict[bytes, bytes] = {}
        self.tables_seen: set[tuple[str, str]] = set()
        self.highest_number = 0
        self._pages, self._old = pages, OldRows(home)
        self._tables: dict[int, StoredTable] = {}
        self._rules: list[tuple[int, str]] = []
        # A table has its rules too, which may be the only copy left.
        self._tables_rules: list[tuple[int, str]] = []
        self._old_scores: list[list[Any]] = []

    @property
    def tables(self) -> list[StoredTable]:
        """Latest first."""
        tables = self._old.tables() | self._tables
        return [tables[recency] for recency in sorted(tables, reverse=True)]

    @property
    def was_played_in(self) -> bool:
        """Clearing the history takes the rules away with the rounds."""
        return bool(self._rules)

    def rounds(self) -> Iterator[tuple[list[StoredRound], float]]:
        """A page at a time, in order of their numbers, with the share done."""
        pages, of_rounds = self._pages, []
        for number, page in pages.in_use():
            if page[0] == TABLE_LEAF and (first := self._read_up_to_a_round(page)) is not None:
                of_rounds.append((first, number))
            elif page[0] in (INDEX_LEAF, INDEX_BRANCH):
                self._read_index(page)
            yield [], 0.05 * number / pages.count
        leaves = (page for page in pages.overlay.doubtful if page[0] == TABLE_LEAF)
        doubtful = [page for page in leaves if self._read_up_to_a_round(page) is not None]
        for values in self._old_scores:
            with suppress(*UNREADABLE):
                self.scores.append(self._old.score(values))
        only_there = {row.time: row for page in doubtful for row in self._rounds_on(page)}
        for done, (_, number) in enumerate(sorted(of_rounds)):
            rows = self._rounds_on(pages.page(number))
            for row in rows:
                only_there.pop(row.time, None)
            yield rows, 0.05 + 0.95 * done / len(of_rounds)
        yield list(only_there.values()), 1.0

    def _rounds_on(self, page: bytes) -> list[StoredRound]:
        rows = _renumbered(list(self._pages.rows(page)))
        return [*filter(None, (self._round(*row) for row in rows if _is_round(row[1])))]

    def _read_up_to_a_round(self, page: bytes) -> int | None:
        """A page holds one kind of row. If that is rounds, which wait for the rest, gives the first's number."""
        for number, values in self._pages.rows(page):
            if _is_round(values):
                return number
            with suppress(*UNREADABLE):
                self._read(number, values)
        return None

    def _read(self, number: int, values: list[Any]) -> None:
        match values:
            case ["rounds", int(highest)]:
                self.highest_number = highest
            case ["rules", None, _, str(rules)]:
                self._rules.append((number, rules))
            case ["table", None, *columns, checksum]:
                if (table := StoredTable._make(columns)).checksum == checksum:
                    self._tables[number] = table
                    self._tables_rules.append((0, table.rules_json))
            case ["mistake", None, str(rules), str(), str(position), int(), int()]:
                position_from_json(position, rules_from_json(rules))
                self.mistakes.append(tuple(values[2:]))
            case ["score", str(drill), *score]:
                self.scores.append((tuple(json.loads(drill)), score_in(score)))
            case ["file", bytes(name), bytes(data), checksum] if checksum == file_checksum(name, data):
                self.files[name] = data
            # The rest are of formats 1 and 2.
            case [None, str(), str(rules)] if rules.startswith("{"):
                self._rules.append((number, rules))
            case [None, int(), owner, str(), str(rules), *_] if owner in _OWNERS:
                self._old.add_table(number, values[1:])
                self._tables_rules.append((0, rules))
            case [None, str(rules), str(), str(position), int(), int()]:
                position_from_json(position, rules_from_json(rules))
                self.mistakes.append(self._old.mistake(values[1:]))
            case [str(), int(tries), int(correct), *_] if correct <= tries:
                self._old_scores.append(values)

    def _read_index(self, page: bytes) -> None:
        """Indexes have a second copy of the rules, and the names of tables that are lost."""
        if _IN_RULES in page or any(owner.encode() in page for owner in _OWNERS):
            for _, values in self._pages.rows(page):
                match values:
                    case [str(rules), int(number)] if rules.startswith("{"):
                        self._rules.append((number, rules))
                    case [owner, str(name), int()] if owner in _OWNERS:
                        self.tables_seen.add((owner, name))

    def _round(self, number: int, values: list[Any]) -> StoredRound | None:
        """With whichever rules bear out its checksum."""
        is_old = values[0] is None
        rules_id = values[3 if is_old else 5]
        for _, rules in sorted([*self._rules, *self._tables_rules], key=lambda each: each[0] != rules_id):
            with suppress(*UNREADABLE):
                row = (
                    self._old.round(number, values[1:], rules) if is_old else _checked(number, values, rules)
                )
                errors = 0 if row.family else row.errors if type(row.errors) is int else None
                return row._replace(errors=errors) if type(row.table_id) is int else None
        return None


def _is_round(values: list[Any]) -> bool:
    match values:
        case ["round", None, _, _, _, _, *_] | [None, int(), _, int(), str(), _, "win" | "lose" | "push", *_]:
            return True
    return False


def _checked(number: int, values: list[Any], rules: str) -> StoredRound:
    _, _, table_id, time, game, _, *played, checksum = values
    row = StoredRound.from_columns((number, table_id, time, game, rules, *played, None))
    if row.checksum != checksum:
        raise ValueError("the round fails its checksum")
    return row


def _renumbered(rows: list[tuple[int, list[Any]]]) -> list[tuple[int, list[Any]]]:
    """No checksum covers a round's number, but a page's run in order. One that is out of step is put right."""
    offsets = Counter(number - place for place, (number, _) in enumerate(rows)).most_common()
    steps = {later[0] - earlier[0] for earlier, later in pairwise(rows)}
    # A step of two is where a damaged round was once left out.
    if steps <= {1, 2} or len(rows) < 3 or offsets[0][1] != len(rows) - 1:
        return rows
    return [(offsets[0][0] + place, values) for place, (_, values) in enumerate(rows)]
