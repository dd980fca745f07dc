"""Sittings: the rounds played at one table with no gap of an hour, and their score."""

from bisect import bisect
from collections.abc import Sequence
from math import nextafter
from operator import attrgetter
from typing import NamedTuple

from pontoon_qt.model.settlement import Outcome
from pontoon_qt.model.tally import Tally
from pontoon_qt.storage.database.connection import Database
from pontoon_qt.storage.database.rows import StoredRound

GAP_SECONDS = 3600
# No index holds the net, so adding up more rounds than this would read too much of the file.
_MOST_ADDED_UP = 1000
_MOST_NEW_ROUNDS = 100

_AT_TABLE = "FROM rounds INDEXED BY rounds_by_table_id WHERE table_id = ?1"
_SPAN = "time BETWEEN ?2 AND ?3"
# Each hop goes to the furthest round within the hour, so the cost goes by hours and not by rounds.
_HOPS = """WITH RECURSIVE hops(at) AS (
    SELECT ?2 UNION SELECT (SELECT {furthest}(time) {at_table} AND time > {low} AND time < {high}) FROM hops
) SELECT {furthest}(at) FROM hops"""
_START = _HOPS.format(furthest="min", at_table=_AT_TABLE, low=f"at - {GAP_SECONDS}", high="at")
_END = _HOPS.format(furthest="max", at_table=_AT_TABLE, low="at", high=f"at + {GAP_SECONDS}")
_COUNTS = "SELECT " + ", ".join(
    f"""(SELECT count(*) FROM rounds INDEXED BY rounds_by_table_id_outcome
        WHERE table_id = ?1 AND outcome = '{outcome}' AND {_SPAN})"""
    for outcome in Outcome
)
_NET_ADDED_UP = f"SELECT total(net) {_AT_TABLE} AND {_SPAN}"
_NET_BY_CASH = f"""SELECT total(
    (SELECT cash_before + net {_AT_TABLE} AND {_SPAN} ORDER BY time DESC, id DESC LIMIT 1)
    - (SELECT cash_before {_AT_TABLE} AND {_SPAN} ORDER BY time, id LIMIT 1))"""
# The last round's number; then two that change only when rounds are cleared, restored or set aside.
_EXTENT = """SELECT (SELECT coalesce(max(id), 0) FROM rounds), (SELECT min(id) FROM rounds),
    (SELECT max(id) FROM damaged)"""
_EARLIEST_NEW = "SELECT min(CAST(time AS REAL)) FROM rounds NOT INDEXED WHERE id > ?"


class Sitting(NamedTuple):
    table_id: int
    start: float
    end: float
    tally: Tally
    # Only of use where there are stakes.
    net_hundredths: int

    def joined(self, later: "Sitting") -> "Sitting":
        tally = Tally(*(one + other for one, other in zip(self.tally[:3], later.tally[:3], strict=True)))
        net = self.net_hundredths + later.net_hundredths
        return Sitting(self.table_id, self.start, max(self.end, later.end), tally, net)


class Sittings:
    """A sitting is counted once, and after that only its new rounds are."""

    def __init__(self, database: Database) -> None:
        self._database = database
        # By table, oldest first.
        self._known: dict[int, list[Sitting]] = {}
        self._up_to_date: set[Sitting] = set()
        self._unsaved: list[StoredRound] = []
        self._last_id = 0
        self._extent: object = None
        database.replaced.connect(self._distrust)

    def forget(self) -> None:
        self._known.clear()

    def catch_up(self, unsaved: Sequence[StoredRound]) -> None:
        """Take in what has changed. `unsaved` are the rounds that wait for the disk, oldest first."""
        self._unsaved = list(unsaved)
        self._up_to_date.clear()
        ((last_id, *extent),) = self._database.read(_EXTENT)
        if extent != self._extent or not self._only_added_to(last_id):
            self.forget()
        self._last_id, self._extent = last_id, extent

    def of(self, row: StoredRound) -> Sitting:
        unsaved, when = [other for other in self._unsaved if other.table_id == row.table_id], row.time
        for other in reversed(unsaved):
            if 0 < when - other.time < GAP_SECONDS:
                when = other.time
        sitting = self._stored(row.table_id, when)
        for other in unsaved:
            if sitting.start <= other.time < sitting.end + GAP_SECONDS:
                tally = Tally().after(other.outcome)
                sitting = sitting.joined(Sitting(0, other.time, other.time, tally, other.net_hundredths))
        return sitting

    def _distrust(self) -> None:
        self._extent = None

    def _only_added_to(self, last_id: int) -> bool:
        """Whether any new rounds come after all those that have been counted."""
        if not 0 <= last_id - self._last_id <= _MOST_NEW_ROUNDS:
            return False
        ((earliest,),) = self._database.read(_EARLIEST_NEW, [self._last_id])
        return earliest is None or all(one.end < earliest for known in self._known.values() for one in known)

    def _stored(self, table_id: int, when: float) -> Sitting:
        known = self._known.setdefault(table_id, [])
        number = bisect(known, when, key=attrgetter("start"))
        if number:
            if known[number - 1] not in self._up_to_date:
                known[number - 1] = self._extended(known[number - 1])
                self._up_to_date.add(known[number - 1])
            if when < known[number - 1].end + GAP_SECONDS:
                return known[number - 1]
        sitting = self._counted(table_id, *(self._one(sql, table_id, when) for sql in (_START, _END)))
        known.insert(number, sitting)
        self._up_to_date.add(sitting)
        return sitting

    def _extended(self, sitting: Sitting) -> Sitting:
        end = self._one(_END, sitting.table_id, sitting.end)
        if end == sitting.end:
            return sitting
        return sitting.joined(self._counted(sitting.table_id, nextafter(sitting.end, end), end))

    def _counted(self, table_id: int, start: float, end: float) -> Sitting:
        tally = Tally(*self._database.read(_COUNTS, (table_id, start, end))[0])
        net = self._one(
            _NET_ADDED_UP if tally.played <= _MOST_ADDED_UP else _NET_BY_CASH, table_id, start, end
        )
        return Sitting(table_id, start, end, tally, round(net))

    def _one(self, sql: str, *values: float) -> float:
        return float(self._database.read(sql, values)[0][0])
