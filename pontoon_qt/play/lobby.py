"""Opening, parking and resuming tables."""

from decimal import Decimal
from functools import cached_property
from pathlib import Path

from pontoon_qt.model.game import Game
from pontoon_qt.model.pack import Pack
from pontoon_qt.model.rules import Rules
from pontoon_qt.play.table import Table
from pontoon_qt.storage.database import Database
from pontoon_qt.storage.history import History, Selection, StoredRound
from pontoon_qt.storage.pack_files import store_pack
from pontoon_qt.storage.tables import TableStore


class Lobby:
    """The tables of the "window" or of the "terminal". They share only the history."""

    def __init__(self, home: Path, owner: str) -> None:
        self.home = home
        self.database = Database(home)
        self.history = History(self.database)
        self.store = TableStore(self.database, owner)
        self._notices: list[str] = []

    @cached_property
    def tables(self) -> dict[str, Table]:
        """By game, latest last."""
        tables = {}
        for row in self.store.load():
            try:
                tables[row.name] = Table.resumed(self.store, row)
            except (ValueError, LookupError, TypeError, AttributeError, ArithmeticError):
                self._notices.append(f"The stored table for {row.name} is damaged and cannot be continued.")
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
        notices, self._notices = self._notices, []
        return self.database.take_notices() + notices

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

    def close(self) -> None:
        self.store.flush()
        self.database.close()
