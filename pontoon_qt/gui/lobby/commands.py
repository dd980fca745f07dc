"""Choosing a table: a new one, a parked one, or one from a pack file."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal

from pontoon_qt.gui.lobby import pack_files, words
from pontoon_qt.gui.lobby.boxes import ChosenBoxes
from pontoon_qt.gui.lobby.new_table import NewTableDialog
from pontoon_qt.gui.room import Parts, Room
from pontoon_qt.gui.table.modes.vacant import Vacant
from pontoon_qt.gui.toolkit.first_paint import when_seen
from pontoon_qt.gui.toolkit.forms import open_dialog, when_free
from pontoon_qt.gui.toolkit.messages import confirm, warn
from pontoon_qt.model.abilities import abilities
from pontoon_qt.model.cards import Card
from pontoon_qt.model.errors import PontoonError
from pontoon_qt.model.questions import Question
from pontoon_qt.model.sentences import say
from pontoon_qt.narration.narrator import narrator
from pontoon_qt.narration.terms import short_title
from pontoon_qt.packs.files import read_pack_file
from pontoon_qt.play.table import Table
from pontoon_qt.storage.database.tables import TableTaken
from pontoon_qt.storage.games.catalogue import NamedGame


class LobbyRoom(Room):
    # New table is about to open, and others may add to it.
    offering = Signal(object)
    # The parent, the game's name, and what to call with the name of a game that is saved.
    house_rules_wanted = Signal(object, object, object)
    # Mends a pack file that lacks cards, and gives the file to play from.
    complete_pack: Callable[[NamedGame, Path, Sequence[Card]], Path | None] | None = None
    _players_changed = Signal()

    def __init__(self, parts: Parts) -> None:
        super().__init__(parts)
        # By way of a signal, which lets go of a dialog that has closed.
        self.lobby.players_changed.connect(self._players_changed.emit)

    def welcome(
        self, game: NamedGame | None = None, path: Path | None = None, seed: int | None = None
    ) -> None:
        """Start the table asked for, or else offer one."""
        self.table_view.set_mode(Vacant(self.table_view, (game or self.lobby.game).rules))
        # Until the desktop has shown the window, a dialog cannot be centred on it, nor a deal be seen.
        when_seen(self.table_view.felt, partial(self._welcome, game, path, seed))

    def take_over(self, game: NamedGame | None, path: Path | None, seed: int | None) -> None:
        """Do what a later launch was asked to."""
        self.window.setWindowState(self.window.windowState() & ~Qt.WindowState.WindowMinimized)
        self.window.raise_()
        self.window.activateWindow()
        if game:
            when_free(self, partial(self.start_afresh, game, path, seed))

    def new_table(self, chosen: str | None = None, afresh: bool = False) -> None:
        self.lobby.catch_up()
        self.lobby.restored.clear()
        dialog = NewTableDialog(self.lobby, self.jobs, self.window)
        self.lobby.look_at_players()
        dialog.list_games(chosen or self.lobby.game.name, afresh)

        def list_again(saved: str | None) -> None:
            dialog.list_games(saved or dialog.game.name, afresh=bool(saved))

        def start() -> None:
            self.lobby.catch_up()
            if table := dialog.continued:
                try:
                    self.lobby.sit_at(table)
                    self._deal_if_no_bet_is_needed()
                except TableTaken:
                    self.new_table(table.name)
            elif not self.start_afresh(dialog.shaped_game, dialog.pack_file):
                self.new_table(dialog.game.name)

        dialog.house_rules_wanted.connect(
            lambda: self.house_rules_wanted.emit(dialog, dialog.game.name, list_again)
        )
        dialog.accepted.connect(start)
        self._players_changed.connect(dialog.show_match)
        self.offering.emit(dialog)
        open_dialog(dialog)

    def house_rules(self) -> None:
        def offer(saved: str | None) -> None:
            if saved:
                self.new_table(saved, afresh=True)

        self.house_rules_wanted.emit(self.window, self.lobby.game.name, offer)

    def start_afresh(
        self,
        game: NamedGame,
        path: Path | None = None,
        seed: int | None = None,
        like: Table | None = None,
    ) -> bool:
        """False if the player thought better of it. It is seated `like` another, or as last chosen."""
        self.table_view.playback.finish()
        self.coach.drop_waiting()
        complete = partial(self.complete_pack, game) if self.complete_pack else None
        try:
            found = pack_files.obtain_pack(self.window, path, game.rules, complete) if path else None
        except pack_files.Cancelled:
            return False
        if not self._give_up_table_at(game.name):
            return False
        pack, source = found or (None, None)
        players, ids = self.lobby.company(like) if abilities(game.rules).several_seats else ((), ())
        open_play = like.open_play if like else self.settings.open_play
        self.lobby.open(
            game.name,
            game.rules,
            pack,
            source=source,
            seed=seed,
            players=players,
            player_ids=ids,
            open_play=open_play,
            boxes=like.boxes if like else self.settings.section(ChosenBoxes).at(game),
        )
        self._deal_if_no_bet_is_needed()
        return True

    def open_pack(self) -> None:
        if path := pack_files.browse_for_pack(self.window):
            self.start_afresh(self.lobby.game, path)

    def save_pack(self) -> None:
        table = self.lobby.table
        if table and (path := pack_files.save_pack_as(self.window, table.pack, table.source)):
            self.table_view.saved.emit(words.pack_saved(path), path)

    def restart_pack(self) -> None:
        """Read the file again, so that an edit shows at once. The seed is kept, and with it later shuffles."""
        if not ((table := self.lobby.table) and table.source):
            return
        try:
            cards = read_pack_file(table.source, table.rules.packs, table.rules.tens).cards
        except PontoonError as error:
            detail = say("{cause}\n\nYour table is as it was.", cause=error)
            warn(self.window, say("This pack cannot be restarted."), detail)
            return
        if self.start_afresh(self.lobby.game, table.source, table.seed, like=table):
            changed = self.lobby.first_orders.get(table.id, cards) != cards
            self.table_view.remarked.emit(words.restarted(table.source, changed))

    def lose_table(self, message: str) -> None:
        self.lobby.lose_table()
        self.table_view.notify(message)
        if not self.lobby.table and not self.lobby.resume():
            self.welcome()

    def _welcome(self, game: NamedGame | None, path: Path | None, seed: int | None) -> None:
        if not (self.lobby.table or (game and self.start_afresh(game, path, seed)) or self.lobby.resume()):
            self.new_table(game.name if game else None)

    def _give_up_table_at(self, name: str) -> bool:
        """Asks if there is much to lose, and again if a restore changes the table meanwhile."""
        self.lobby.catch_up()
        if (old := self.lobby.tables.get(name)) is None:
            return True
        restored = name in self.lobby.restored and not old.finished
        if old.has_much_to_lose or restored:
            question = say("Start {game} afresh?", game=short_title(old.rules.title))
            losses, action = narrator(old.rules).losses(old.view), say("&Start afresh")
            if restored:
                losses = " ".join((say("The table there was restored from a backup."), losses))
            if not confirm(self.window, question, losses.strip(), action):
                return False
        self.lobby.restored.discard(name)
        with suppress(TableTaken):
            old.play_out()
        self.lobby.catch_up()
        return name not in self.lobby.restored or self._give_up_table_at(name)

    def _deal_if_no_bet_is_needed(self) -> None:
        table = self.lobby.table
        if table and not table.finished and table.choice.question in (Question.ANOTHER_GAME, Question.GO_ON):
            self.table_view.deal()
