"""The owner of play: who is playing, with what settings, and at which table."""

import time
from collections.abc import Generator, Sequence
from contextlib import ExitStack, suppress
from decimal import Decimal
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from pontoon_qt.model.abilities import abilities
from pontoon_qt.model.cards import Card
from pontoon_qt.model.errors import PontoonError
from pontoon_qt.model.games import new_game
from pontoon_qt.model.house.boxes import ONE_BOX, Boxes
from pontoon_qt.model.pack import Pack
from pontoon_qt.model.records import UNREADABLE
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.seats import Player
from pontoon_qt.model.sentences import say
from pontoon_qt.narration.tables import pack_not_stored
from pontoon_qt.play.table import Table
from pontoon_qt.storage.announcement import Announcement
from pontoon_qt.storage.database.challenges import SHELF
from pontoon_qt.storage.database.connection import PATIENCE, Database
from pontoon_qt.storage.database.presence import sitting_at
from pontoon_qt.storage.database.recovery import rescue, rescuing
from pontoon_qt.storage.database.rows import StoredTable
from pontoon_qt.storage.database.tables import TableStore, TableTaken
from pontoon_qt.storage.files import StorageError
from pontoon_qt.storage.players import Players, Profile
from pontoon_qt.storage.settings import (
    Settings,
    load_settings,
    remembered_seats,
    repair_settings,
    save_settings,
)
from pontoon_qt.storage.steps import Progress, finish, unwatched

if TYPE_CHECKING:
    from pontoon_qt.play.company import Company
    from pontoon_qt.storage.games.catalogue import Games, NamedGame

# Seconds to wait, on closing, for another program that holds the history.
_LAST_PATIENCE = 2


class Lobby:
    """The "window" and the "terminal" each have one, with tables of its own. They share only the history.

    It is used, and announces, on the main thread. Only `database` may be used by a job.
    """

    def __init__(
        self,
        home: Path,
        owner: str,
        patience: float = PATIENCE,
        progress: Progress = unwatched,
        player: Profile | None = None,
    ) -> None:
        self.home = home
        self.players = Players(home)
        # All that is in the database and the settings is this player's alone.
        self.player = player or self.players.named(None)
        self.database = Database(self.player.folder, patience, progress)
        self.store = TableStore(self.database, owner)
        self.table: Table | None = None
        # Rounds from before this time are no news.
        self.opened_at = time.time()
        # The games whose tables a restore has changed since the player last saw them listed.
        self.restored: set[str] = set()
        # By table, the order that its pack file gave, for those seen before their first round ended.
        self.first_orders: dict[int, tuple[Card, ...]] = {}
        # Whether a damaged history may have been set aside, with rounds still to be carried over.
        self.rescue_due = True

        self.seated = Announcement()
        self.settings_changed = Announcement()
        self.games_edited = Announcement()
        self.players_changed = Announcement()
        # By a restore or a rescue, and so anywhere in the history.
        self.rounds_added = Announcement()

        self._seat = ExitStack()
        self.database.replaced.connect(self._note_new_history)
        self.rescue_now(progress)
        if self.player.is_damaged:
            self.database.notify(
                say(
                    "This player’s name could not be read, so they are called {name}.",
                    name=self.player.called,
                )
            )

    @property
    def faces(self) -> dict[str, str]:
        """Each player's, by name."""
        return {player.name: player.face for player in self.players.all()}

    def look_at_players(self) -> None:
        """One may have been added, removed or renamed, here or by another program."""
        self.player = self.players.at(self.player.folder) or self.player
        self.players_changed.announce()

    @cached_property
    def settings(self) -> Settings:
        settings, notice = load_settings(self.player.folder)
        if notice:
            self.database.notify(notice)
        # A feature's section is checked only when it is first used.
        folder, notify = self.player.folder, self.database.notify
        settings.damage_found.connect(lambda: notify(repair_settings(folder, settings)))
        return settings

    def save_settings(self) -> None:
        # A folder that takes no writes is already being reported, as "Not saved".
        with suppress(StorageError):
            save_settings(self.player.folder, self.settings)

    @property
    def games(self) -> "Games":
        from pontoon_qt.storage.games.catalogue import Games

        return Games(self.home)

    @property
    def game(self) -> "NamedGame":
        """The game being played, or else the last one."""
        from pontoon_qt.storage.games.catalogue import DEFAULT_GAME, NamedGame

        table = self.table or self.latest
        return NamedGame(table.name, table.rules, False) if table else self.games.load(DEFAULT_GAME)

    def all_games(self) -> "list[NamedGame]":
        """The built-in games and the player's own, as they are on disk now."""
        return self.games.all()[0]

    @cached_property
    def tables(self) -> dict[str, Table]:
        """By game, latest last."""
        return self._stored_tables({})

    @property
    def latest(self) -> Table | None:
        return next(reversed(self.tables.values()), None)

    @property
    def challenges(self) -> StoredTable | None:
        """The row of the unfinished ones, which is loaded with the tables."""
        _ = self.tables
        return self.store.held.get(SHELF)

    @property
    def was_last_at_a_challenge(self) -> bool:
        return self.challenges is not None and list(self.store.held)[-1] == SHELF

    def catch_up(self) -> set[str]:
        """Take up the tables that a restore or another program has changed, and say at which games."""
        known = self.tables
        if changed := self.store.changed_elsewhere():
            self.tables = self._stored_tables({name: known[name] for name in known.keys() - changed})
        self.restored |= changed
        if self.table and (stored := self.tables.get(self.table.name, self.table)) is not self.table:
            self.database.notify(say("The table is now the one that was restored."))
            self.move_to(stored)
        return changed

    def _stored_tables(self, unchanged: dict[str, Table]) -> dict[str, Table]:
        tables: dict[str, Table] = {}
        for row in self.store.load():
            if row.name == SHELF:
                continue
            try:
                tables[row.name] = unchanged.get(row.name) or Table.resumed(self.store, row)
            except UNREADABLE:
                with suppress(StorageError):
                    self.store.set_aside(row)
        return tables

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
        players: Sequence[Player] = (),
        player_ids: Sequence[str] = (),
        open_play: bool = False,
        boxes: Boxes = ONE_BOX,
    ) -> Table:
        """A new table, in place of any other at this game. `players` are for a match, and `boxes` for the house."""
        game = new_game(rules, players, pack, seed, cash, boxes)
        table = Table(self.store, name, game, source=source and source.absolute(), open_play=open_play)
        table.first_cash = table.cash
        if abilities(rules).several_seats:
            from pontoon_qt.play.company import ids_by_name

            table.player_ids = tuple(player_ids) or ids_by_name(players, self.player, self.players.all())
            table.owed = self.tables[name].owed if name in self.tables else []
        return self.sit_at(table)

    def resume(self, between_rounds: bool = False) -> bool:
        """Go back to the latest table, if a round is in play there, or else only if `between_rounds`."""
        if self.latest and (self.latest.in_round or (between_rounds and not self.latest.finished)):
            self.move_to(self.latest)
        return self.table is not None

    def company(self, like: Table | None = None) -> "Company":
        """Who would sit at a new family table: as at another, or else as last chosen."""
        from pontoon_qt.play.company import as_named_now

        players = [seat.player for seat in like.view.seats] if like else remembered_seats(self.settings)
        ids = like.player_ids if like else self.settings.seat_ids if players == self.settings.seats else ()
        return as_named_now(players, ids, self.player, self.players.all())

    def lose_table(self) -> None:
        """Another program has moved at it. Sit at the table as that left it, or else at none."""
        lost = self.table
        self.catch_up()
        if lost and self.table is lost:
            self.tables.pop(lost.name, None)
            self.table = None

    def sit_at(self, table: Table) -> Table:
        self.tables.pop(table.name, None)
        self.tables[table.name] = table
        table.save()
        self.move_to(table)
        return table

    def move_to(self, table: Table) -> None:
        """Unlike `sit_at`, it writes nothing to the history."""
        if self.table and self.table.name != table.name and (failure := self.put_pack_away()):
            self.database.notify(failure)
        if table.source and not table.has_played:
            self.first_orders[table.id] = table.pack.cards
        self.table = table
        self.seated.announce()

    def be_seen(self) -> None:
        """At the table in play, by other programs that have the same tables, until this one moves on or ends."""
        self._seat.close()
        if self.table:
            self._seat.enter_context(sitting_at(self.player.folder, self.table.id))

    def store_pack(self, table: Table) -> Path | None:
        """Write `cards.txt`, in games where the order of one pack carries over between rounds."""
        from pontoon_qt.packs.files import store_pack

        rules = table.rules
        # A round deals four cards at the least.
        shuffles_every_round = rules.shuffle_after_rounds == 1 or 0 < rules.shuffle_after_cards <= 4
        # Before a match is over, the file would show everybody's cards, or those of the next deal.
        carries_over = rules.packs == 1 and (
            table.finished if abilities(rules).matches else not shuffles_every_round
        )
        return store_pack(self.player.folder, table.pack) if carries_over else None

    def put_pack_away(self) -> str | None:
        """Store the pack of the table in play. Returns what to tell the player if that fails."""
        try:
            if self.table:
                self.store_pack(self.table)
        except PontoonError as error:
            return pack_not_stored(error)
        return None

    def save_all(self) -> int:
        """A last try at storing what is waiting. Returns how many rounds still are."""
        self.store.flush(_LAST_PATIENCE)
        return len(self.store.waiting_rounds)

    def rescue(self) -> Generator[float, None, None]:
        """Steps that may be taken by a job. Play can go on meanwhile."""
        self.rescue_due = False
        # The open tables are written to the new file from memory.
        self.store.flush()
        return rescue(self.database)

    def rescue_now(self, progress: Progress) -> None:
        if self.rescue_due:
            finish(self.rescue(), lambda done: progress(rescuing(), done))

    def _note_new_history(self) -> None:
        self.rescue_due = True

    def close(self) -> None:
        for table in vars(self).get("tables", {}).values():
            with suppress(TableTaken):
                table.deliver_rounds()
        self.store.flush()
        self.database.close()
        self._seat.close()
