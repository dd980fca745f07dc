"""Opening, parking and resuming tables."""

from contextlib import suppress
from decimal import Decimal
from functools import cached_property
from pathlib import Path

from pontoon_qt.formats.records import UNREADABLE
from pontoon_qt.model.game import Game
from pontoon_qt.model.pack import Pack
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.settlement import Outcome
from pontoon_qt.model.tally import Tally
from pontoon_qt.play.table import Table
from pontoon_qt.storage.database import PATIENCE, Database
from pontoon_qt.storage.files import StorageError
from pontoon_qt.storage.history import History, Selection
from pontoon_qt.storage.pack_files import store_pack
from pontoon_qt.storage.recovery import rescue_now
from pontoon_qt.storage.rows import StoredRound
from pontoon_qt.storage.steps import Progress, unwatched
from pontoon_qt.storage.tables import TableStore

# Seconds to wait, on closing, for another program that holds the history.
_LAST_PATIENCE = 2
_LONGEST_STREAK = 60


class Lobby:
    """The tables of the "window" or of the "terminal". They share only the history."""

    def __init__(
        self, home: Path, owner: str, patience: float = PATIENCE, progress: Progress = unwatched
    ) -> None:
        self.home = home
        self.database = Database(home, patience, progress)
        rescue_now(self.database, progress)
        self.history = History(self.database)
        self.store = TableStore(self.database, owner)

    @cached_property
    def tables(self) -> dict[str, Table]:
        """By game, latest last."""
        tables = {}
        for row in self.store.load():
            try:
                tables[row.name] = Table.resumed(self.store, row, self._recount)
            except UNREADABLE:
                with suppress(StorageError):
                    self.store.set_aside(row)
        return tables

    @property
    def latest(self) -> Table | None:
        return next(reversed(self.tables.values()), None)

    def reload(self) -> None:
        """Forget the tables as we had them, and take them as they are stored."""
        vars(self).pop("tables", None)

    def unsaved(self, selection: Selection) -> list[StoredRound]:
        """The rounds that wait for room on the disk, oldest first."""
        return [row for row in self.store.waiting_rounds if selection.admits(row)]

    def take_notices(self) -> list[str]:
        return self.database.take_notices()

    def open(
        self,
        name: str,
        rules: Rules,
        pack: Pack | None = None,
        *,
        source: Path | None = None,
        seed: int | None = None,
        cash: Decimal | None = None,
    ) -> Table:
        """A new table, in place of any other at this game."""
        game = Game(rules, pack, seed=seed, cash=cash)
        return self.sit_at(Table(self.store, name, game, game.cash, source and source.absolute()))

    def sit_at(self, table: Table) -> Table:
        self.tables.pop(table.name, None)
        self.tables[table.name] = table
        table.save()
        return table

    def store_pack(self, table: Table) -> Path | None:
        """Write `cards.txt`, in games where the order of one pack carries over between rounds."""
        rules = table.game.rules
        # A round deals four cards at the least.
        shuffles_every_round = rules.shuffle_after_rounds == 1 or 0 < rules.shuffle_after_cards <= 4
        return None if rules.packs > 1 or shuffles_every_round else store_pack(self.home, table.game.pack)

    def save_all(self) -> int:
        """A last try at storing what is waiting. Returns how many rounds still are."""
        self.store.flush(_LAST_PATIENCE)
        return len(self.store.waiting_rounds)

    def _recount(self, table_id: int) -> Tally:
        with suppress(StorageError):
            latest, counts = Tally(), self.history.outcomes(table_id)
            for row in reversed(self.history.newest(Selection(table_id=table_id), _LONGEST_STREAK)):
                latest = latest.after(row.outcome)
            return Tally._make([*(counts.get(outcome, 0) for outcome in Outcome), latest.streak])
        return Tally()

    def close(self) -> None:
        self.store.flush()
        self.database.close()
