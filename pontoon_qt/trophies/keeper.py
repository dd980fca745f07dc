"""Keeping the cabinet up with the history, without going through all of it each time."""

import json
import time
from collections.abc import Generator
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING

from pontoon_qt import __version__
from pontoon_qt.history.queries import History, Selection
from pontoon_qt.model.errors import PontoonError
from pontoon_qt.model.records import UNREADABLE
from pontoon_qt.storage.database.rows import Place, StoredRound
from pontoon_qt.storage.database.schema import checksum
from pontoon_qt.storage.files import StorageError, atomic_path
from pontoon_qt.storage.paths import TROPHIES_CACHE
from pontoon_qt.trophies.cabinet import GOALS, Cabinet

if TYPE_CHECKING:
    from pontoon_qt.training.grading import Grader

# The work stops within a step when cards begin to move.
_STEP_SECONDS = 0.01
# A few rounds are quicker read again than written down. A long pass is written down as it goes.
_ROUNDS_WORTH_KEEPING, _MOST_ROUNDS_UNKEPT = 200, 20_000


@dataclass
class _Count:
    """A cabinet, and which rounds are in it: so many, up to the one with this place and checksum."""

    cabinet: Cabinet = field(default_factory=Cabinet)
    rounds: int = 0
    place: Place | None = None
    checksum: int = 0


class Keeper:
    """`catch_up` may be stopped at any step and begun again. Any thread may read `trophies`."""

    def __init__(self, history: History) -> None:
        self.trophies = Cabinet().trophies
        self._history = history
        self._path = history.database.path.with_name(TROPHIES_CACHE)
        self._count = _Count()
        self._unkept = 0

    def catch_up(self) -> Generator[float, None, None]:
        """The share done is above 0 once `trophies` are true of the history's first rounds."""
        if not self._count.rounds:
            self._count = self._cached()
        if not (yield from self._still_holds()):
            self._count, self._unkept = _Count(), 0
        count, rest = self._count, Selection(after=self._count.place)
        total, pause = count.rounds + (yield from self._history.count(rest)), time.monotonic()
        for rows, _ in self._history.scan(rest):
            for row in rows:
                count.cabinet.add(row, self._verdicts)
                count.rounds, count.place, count.checksum = count.rounds + 1, row.place, row.checksum
                self._unkept += 1
                if time.monotonic() > pause + _STEP_SECONDS:
                    self.trophies = count.cabinet.trophies
                    yield count.rounds / max(total, count.rounds)
                    pause = time.monotonic()
            self._keep(_MOST_ROUNDS_UNKEPT)
        self.trophies = count.cabinet.trophies
        self._keep(_ROUNDS_WORTH_KEEPING)

    def _still_holds(self) -> Generator[float, None, bool]:
        """A restore, a rescue or clearing, by any program, may have changed the rounds that were counted."""
        if not (count := self._count).place:
            return True
        counted = Selection(before=(count.place[0], count.place[1] + 1))
        if (yield from self._history.count(counted)) != count.rounds:
            return False
        return [row.checksum for row in self._history.newest(counted, 1)] == [count.checksum]

    def _verdicts(self, row: StoredRound) -> list[bool]:
        """A move that Tutor had to stop was not right first time."""
        from pontoon_qt.training.judge import Grade

        try:
            decisions, marks = self._grader.decisions(row), row.marks
        except PontoonError:
            # The round cannot be judged, and Review is the one to say so.
            return []
        return [
            not warned and each.grade == Grade.BEST
            for index, each in enumerate(decisions)
            if (warned := marks.at(index).warned) or each.judged
        ]

    @cached_property
    def _grader(self) -> "Grader":
        # Late, so that it is loaded by the job and not by the window.
        from pontoon_qt.training.grading import Grader

        return Grader(self._history)

    def _keep(self, least: int) -> None:
        if self._unkept >= least:
            self._unkept, stored = 0, asdict(self._count)
            with suppress(StorageError), atomic_path(self._path) as temporary:
                temporary.write_text(json.dumps([stored, _seal(stored)]), "ascii")

    def _cached(self) -> _Count:
        with suppress(OSError, RecursionError, *UNREADABLE):
            stored, seal = json.loads(self._path.read_bytes())
            if seal == _seal(stored):
                parts = {"cabinet": Cabinet(**stored["cabinet"]), "place": tuple(stored["place"])}
                return _Count(**stored | parts)
        return _Count()


def _seal(stored: object) -> int:
    """Another release may judge the same rounds otherwise."""
    return checksum(__version__, GOALS, json.dumps(stored))
