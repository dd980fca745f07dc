"""Opening, parking and resuming tables."""

from collections.abc import Sequence
from contextlib import ExitStack, suppress
from decimal import Decimal
from functools import cached_property
from pathlib import Path
from typing import TypeVar

from pontoon_qt.history.queries import History, Selection
from pontoon_qt.model.family.match import Match, Standing
from pontoon_qt.model.family.views import Player
from pontoon_qt.model.game import Game
from pontoon_qt.model.pack import Pack
from pontoon_qt.model.records import UNREADABLE, rules_from_json
from pontoon_qt.model.rules import Rules, is_family
from pontoon_qt.model.settlement import Outcome
from pontoon_qt.model.tally import Tally
from pontoon_qt.packs.files import store_pack
from pontoon_qt.play.family_table import FamilyTable
from pontoon_qt.play.table import BaseTable, Table
from pontoon_qt.storage.database.connection import PATIENCE, Database
from pontoon_qt.storage.database.presence import sitting_at
from pontoon_qt.storage.database.recovery import rescue_now
from pontoon_qt.storage.database.rows import StoredRound
from pontoon_qt.storage.database.tables import TableStore
from pontoon_qt.storage.files import StorageError
from pontoon_qt.storage.steps import Progress, unwatched

# Seconds to wait, on closing, for another program that holds the history.
_LAST_PATIENCE = 2
_LONGEST_STREAK = 60
AnyTable = TypeVar("AnyTable", bound=BaseTable)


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
        self._seat = ExitStack()

    @cached_property
    def tables(self) -> dict[str, BaseTable]:
        """By game, latest last."""
        return self._stored_tables({})

    @property
    def latest(self) -> BaseTable | None:
        return next(reversed(self.tables.values()), None)

    def catch_up(self) -> set[str]:
        """Take up the tables that a restore or another program has changed, and say at which games."""
        known = self.tables
        if changed := self.store.changed_elsewhere():
            self.tables = self._stored_tables({name: known[name] for name in known.keys() - changed})
        return changed

    def _stored_tables(self, unchanged: dict[str, BaseTable]) -> dict[str, BaseTable]:
        tables: dict[str, BaseTable] = {}
        for row in self.store.load():
            try:
                kind = FamilyTable if is_family(rules_from_json(row.rules_json)) else Table
                tables[row.name] = unchanged.get(row.name) or kind.resumed(self.store, row, self._recount)
            except UNREADABLE:
                with suppress(StorageError):
                    self.store.set_aside(row)
        return tables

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
        return self.sit_at(
            Table(self.store, name, game, first_cash=game.cash, source=source and source.absolute())
        )

    def open_match(
        self,
        name: str,
        rules: Rules,
        players: Sequence[Player],
        pack: Pack | None = None,
        *,
        source: Path | None = None,
        seed: int | None = None,
        cash: Decimal | None = None,
        open_play: bool = False,
    ) -> FamilyTable:
        """`cash` is each seat's."""
        each = Decimal(rules.starting_cash) if cash is None else cash
        match = Match(
            rules, players, pack, seed=seed, standing=Standing((each,) * len(players), len(players) - 1)
        )
        source = source and source.absolute()
        return self.sit_at(FamilyTable(self.store, name, match, open_play, first_cash=each, source=source))

    def sit_at(self, table: AnyTable) -> AnyTable:
        self.tables.pop(table.name, None)
        self.tables[table.name] = table
        table.save()
        return table

    def be_seen_at(self, table: BaseTable) -> None:
        """By other programs that have the same tables, until this one moves on or ends."""
        self._seat.close()
        self._seat.enter_context(sitting_at(self.home, table.id))

    def store_pack(self, table: BaseTable) -> Path | None:
        """Write `cards.txt`, in games where the order of one pack carries over between rounds."""
        rules = table.rules
        # A round deals four cards at the least.
        shuffles_every_round = rules.shuffle_after_rounds == 1 or 0 < rules.shuffle_after_cards <= 4
        # Before a match is over, the file would show everybody's cards, or those of the next deal.
        carries_over = rules.packs == 1 and (table.finished if is_family(rules) else not shuffles_every_round)
        return store_pack(self.home, table.pack) if carries_over else None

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
        self._seat.close()
