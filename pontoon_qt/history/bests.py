"""A player's personal bests at one game, worked out from the stored rounds."""

from collections.abc import Generator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pontoon_qt.history.queries import History, Selection
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.settlement import Outcome
from pontoon_qt.storage.database.rows import StoredRound


class Best(NamedTuple):
    """`table_id` is the table that first reached it. A later table that equals it gets no credit."""

    value: int = 0
    table_id: int | None = None


_UNSET = Best()


@dataclass
class Bests:
    """Money is in hundredths. As in Statistics, a streak outlasts a push and a change of table."""

    streak: Best = _UNSET
    cash: Best = _UNSET
    win: Best = _UNSET
    _run: int = 0

    def add(self, row: StoredRound, starting_cash: int) -> None:
        if row.pack_file:
            return
        # Walking away from a bad hand does not save a streak.
        if row.outcome == Outcome.LOSE:
            self._run = 0
        if row.outcome != Outcome.WIN or row.played_out:
            return
        self._run += 1
        # One win is not yet a streak.
        if self._run > max(self.streak.value, 1):
            self.streak = Best(self._run, row.table_id)
        if row.hundredths_before is None:
            return
        if row.net_hundredths > self.win.value:
            self.win = Best(row.net_hundredths, row.table_id)
        # The cash that a table starts with is no achievement.
        if (cash := row.hundredths_before + row.net_hundredths) > max(self.cash.value, starting_cash * 100):
            self.cash = Best(cash, row.table_id)


def gather_bests(
    history: History, game: str, rules: Rules, unsaved: Sequence[StoredRound] = ()
) -> Generator[float, None, Bests]:
    """`unsaved` are the game's latest rounds, which may reach the history meanwhile."""
    bests, waiting = Bests(), {row.time: row for row in unsaved if not row.family}
    for rows, done in history.scan(Selection(game=game, family=False)):
        for row in rows:
            waiting.pop(row.time, None)
            if row.stakes == rules.stakes:
                bests.add(row, rules.starting_cash)
        yield done
    for row in waiting.values():
        if row.stakes == rules.stakes:
            bests.add(row, rules.starting_cash)
    return bests
