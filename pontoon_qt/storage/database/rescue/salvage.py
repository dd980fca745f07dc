"""All that is sound in a history file of any released format. Rows are told apart by their shape."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise
from typing import Any

from pontoon_qt.model.records import UNREADABLE, position_from_json, rules_from_json
from pontoon_qt.storage.database.rescue.pages import INDEX_BRANCH, INDEX_LEAF, TABLE_LEAF, Pages
from pontoon_qt.storage.database.rows import FAMILY, StoredRound, StoredTable
from pontoon_qt.storage.database.scores import Score, score_in

_RULES_MARK = b'"packs": '
_ROUND_MARK = b'"dealt": '


class Salvage:
    """`rounds` fills in the rest as it goes."""

    def __init__(self, pages: Pages) -> None:
        self.mistakes: list[tuple[Any, ...]] = []
        self.scores: list[tuple[str, Score]] = []
        self.tables_seen: set[tuple[str, str]] = set()
        self.highest_number = 0
        self._pages = pages
        self._tables: dict[int, StoredTable] = {}
        self._rules: list[tuple[int, str]] = []

    @property
    def tables(self) -> list[StoredTable]:
        """Latest first."""
        return [self._tables[recency] for recency in sorted(self._tables, reverse=True)]

    @property
    def was_played_in(self) -> bool:
        """Clearing the history takes the rules away with the rounds."""
        return bool(self._rules)

    def rounds(self) -> Iterator[tuple[list[StoredRound], float]]:
        """A page at a time, in order of their numbers, with the share done."""
        pages, of_rounds = self._pages, []
        for number, page in pages.in_use():
            if page[0] == TABLE_LEAF and _ROUND_MARK in page:
                first, values = next((row for row in pages.rows(page) if row[1]), (0, []))
                if len(values) == 13:
                    of_rounds.append((first, number))
                    continue
            if page[0] == TABLE_LEAF and self._read_others(page):
                of_rounds.append((0, number))
            elif page[0] in (INDEX_LEAF, INDEX_BRANCH):
                self._read_index(page)
            yield [], 0.05 * number / pages.count
        doubtful = [
            page for page in pages.overlay.doubtful if page[0] == TABLE_LEAF and self._read_others(page)
        ]
        only_there = {row.time: row for page in doubtful for row in self._rounds_on(page)}
        for done, (_, number) in enumerate(sorted(of_rounds)):
            rows = self._rounds_on(pages.page(number))
            for row in rows:
                only_there.pop(row.time, None)
            yield rows, 0.05 + 0.95 * done / len(of_rounds)
        yield list(only_there.values()), 1.0

    def _rounds_on(self, page: bytes) -> list[StoredRound]:
        rows = _renumbered(list(self._pages.rows(page)))
        return [*filter(None, (self._round(*row) for row in rows if len(row[1]) == 13))]

    def _read_others(self, page: bytes) -> bool:
        """Whether the page has rounds after all."""
        rows = list(self._pages.rows(page))
        for number, values in rows:
            match values:
                case [None, str(), str(rules)]:
                    self._rules.append((number, rules))
                case ["rounds", int(highest)]:
                    self.highest_number = highest
                case [None, int(), str(), str(), str(), str(), *stored] if len(stored) < 2:
                    table = StoredTable._make(values[1:6])
                    # Version 1 has no checksum.
                    if stored in ([], [table.checksum]):
                        self._tables[number] = table
                case [None, str(rules), str(), str(position), int(), int()]:
                    with suppress(*UNREADABLE):
                        position_from_json(position, rules_from_json(rules))
                        self.mistakes.append(tuple(values[1:]))
                case [str(drill), int(), int(), int(), int(), *times] if len(times) in (0, 3):
                    self.scores.append((drill, score_in(values)))
        return any(len(values) == 13 for _, values in rows)

    def _read_index(self, page: bytes) -> None:
        """Indexes have a second copy of the rules, and the names of tables that are lost."""
        if _RULES_MARK in page or b"window" in page or b"terminal" in page:
            for _, values in self._pages.rows(page):
                match values:
                    case [str(rules), int(number)] if rules.startswith("{"):
                        self._rules.append((number, rules))
                    case ["window" | "terminal" as owner, str(name), int()] if len(values) == 3:
                        self.tables_seen.add((owner, name))

    def _round(self, number: int, values: list[Any]) -> StoredRound | None:
        _, table_id, time, rules_id, *played, errors, record, checksum = values
        if type(table_id) is int and type(time) in (int, float):
            errors = 0 if played[4] == FAMILY else errors if type(errors) is int else None
            row = StoredRound._make((number, table_id, float(time), "", *played, record, errors, None))
            # A table has its rules too, which may be the only copy left.
            known = [*self._rules, *((0, table.rules_json) for table in self._tables.values())]
            for _, rules in sorted(known, key=lambda each: each[0] != rules_id):
                if (found := row._replace(rules_json=rules)).checksum == checksum:
                    return found
        return None


def _renumbered(rows: list[tuple[int, list[Any]]]) -> list[tuple[int, list[Any]]]:
    """No checksum covers a round's number, but a page's run in order. One that is out of step is put right."""
    offsets = Counter(number - place for place, (number, _) in enumerate(rows)).most_common()
    steps = {later[0] - earlier[0] for earlier, later in pairwise(rows)}
    # A step of two is where a damaged round was once left out.
    if steps <= {1, 2} or len(rows) < 3 or offsets[0][1] != len(rows) - 1:
        return rows
    return [(offsets[0][0] + place, values) for place, (_, values) in enumerate(rows)]
