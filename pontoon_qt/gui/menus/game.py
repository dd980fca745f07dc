"""Seating the player: new tables, parked tables, leaving and the pack that is left behind."""

from collections import Counter
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QApplication, QMessageBox, QWidget

from pontoon_qt.gui.dialogs import pack_files
from pontoon_qt.gui.dialogs.new_table import NewTableDialog
from pontoon_qt.gui.dialogs.summary import SummaryDialog
from pontoon_qt.gui.modes.live import Exits, Live
from pontoon_qt.gui.modes.vacant import Vacant
from pontoon_qt.gui.table.coach import Coach
from pontoon_qt.gui.table.view import TableView
from pontoon_qt.gui.toolkit.forms import open_dialog
from pontoon_qt.gui.toolkit.jobs import Jobs
from pontoon_qt.gui.toolkit.messages import choose, confirm
from pontoon_qt.model.errors import PontoonError
from pontoon_qt.play.lobby import Lobby
from pontoon_qt.play.table import Table
from pontoon_qt.storage.games import DEFAULT_GAME, Games, NamedGame
from pontoon_qt.storage.history import Selection
from pontoon_qt.storage.pack_files import suggested_pack_file
from pontoon_qt.wording.rounds import CANNOT_STORE_PACK
from pontoon_qt.wording.terms import counted, money

_RETRY_MILLISECONDS = 100


class GameMenu(QObject):
    seated = Signal()
    review_wanted = Signal()

    def __init__(
        self, window: QWidget, table_view: TableView, lobby: Lobby, coach: Coach, jobs: Jobs
    ) -> None:
        super().__init__(window)
        self.table: Table | None = None
        self._window = window
        self._table_view = table_view
        self._lobby = lobby
        self._coach = coach
        self._jobs = jobs
        self._games = Games(lobby.home)
        self._told_of_pack = False

    @property
    def game(self) -> NamedGame:
        """The game being played, or else the last one."""
        table = self.table or self._lobby.latest
        return NamedGame(table.name, table.game.rules, False) if table else self._games.load(DEFAULT_GAME)

    def welcome(
        self, game: NamedGame | None = None, path: Path | None = None, seed: int | None = None
    ) -> None:
        """Start the table asked for; or else go straight back to a round in play; or else offer a table."""
        self._table_view.set_mode(Vacant(self._table_view, (game or self.game).rules))
        if game and self.start_afresh(game, path, seed):
            return
        latest = self._lobby.latest
        if latest and latest.in_round:
            self._sit(latest)
        else:
            self.new_table(game.name if game else None)

    def take_over(self, game: NamedGame | None, path: Path | None, seed: int | None) -> None:
        """Do what a later launch was asked to."""
        self._window.setWindowState(self._window.windowState() & ~Qt.WindowState.WindowMinimized)
        self._window.raise_()
        self._window.activateWindow()
        if game:
            self._start_when_free(game, path, seed)

    def new_table(self, chosen: str | None = None, afresh: bool = False) -> None:
        dialog = NewTableDialog(self._lobby, self._games, self._window)
        dialog.list_games(chosen or self.game.name, afresh)

        def edit_games() -> None:
            name = dialog.game.name
            saved = self._edit_games(dialog, name)
            dialog.list_games(saved or name, afresh=bool(saved))

        def start() -> None:
            if table := dialog.continued:
                self._sit(self._lobby.sit_at(table))
            elif not self.start_afresh(dialog.game, dialog.pack_file):
                self.new_table(dialog.game.name)

        dialog.house_rules_wanted.connect(edit_games)
        dialog.accepted.connect(start)
        open_dialog(dialog)

    def house_rules(self) -> None:
        if saved := self._edit_games(self._window, self.game.name):
            self.new_table(saved, afresh=True)

    def start_afresh(self, game: NamedGame, path: Path | None = None, seed: int | None = None) -> bool:
        """False if the player thought better of it."""
        self._table_view.playback.finish()
        try:
            found = pack_files.obtain_pack(self._window, path, game.rules.packs) if path else None
        except pack_files.Cancelled:
            return False
        if old := self._lobby.tables.get(game.name):
            if old.has_much_to_lose and not self._may_replace(old):
                return False
            old.play_out()
        pack, source = found or (None, None)
        self._sit(self._lobby.open(game.name, game.rules, pack, source=source, seed=seed))
        return True

    def open_pack(self) -> None:
        if path := pack_files.browse_for_pack(self._window, suggested_pack_file(self._lobby.home)):
            self.start_afresh(self.game, path)

    def save_pack(self) -> None:
        if self.table and (
            path := pack_files.save_pack_as(self._window, self.table.game.pack, self.table.source)
        ):
            self._table_view.remarked.emit(f"The pack is saved as {path}")

    def leave(self) -> None:
        if not (table := self.table):
            return
        self._table_view.go_home()
        try:
            stored = self._lobby.store_pack(table)
            note = f"The pack is stored in {stored}" if stored else "The pack stays with this table."
        except PontoonError as error:
            note = f"{CANNOT_STORE_PACK}\n{error}"
        outcomes = Counter(row.outcome for row in self._lobby.unsaved(Selection(table_id=table.id)))
        with suppress(PontoonError):
            outcomes.update(self._lobby.history.outcomes(table.id))
        summary = SummaryDialog(table, outcomes, note, self._window)
        for button in (summary.quit_button, summary.new_table_button, summary.review_button):
            button.clicked.connect(summary.accept)
        summary.quit_button.clicked.connect(self._quit_from_summary)
        summary.new_table_button.clicked.connect(lambda: self.new_table())
        summary.review_button.clicked.connect(self.review_wanted)
        open_dialog(summary)

    def may_close(self) -> bool:
        """Put everything away. If something cannot be kept, the player chooses whether to quit."""
        self._lobby.store.flush()
        troubles = []
        if self.table and (failure := self._store_pack(self.table)) and not self._told_of_pack:
            troubles.append(failure)
        if waiting := len(self._lobby.store.waiting_rounds):
            troubles.append(f"{counted(waiting, 'round')} could not be saved: {self._lobby.store.problem}")
        anyway, icon = "&Quit anyway", QMessageBox.Icon.Warning
        return not troubles or bool(
            choose(self._window, "\n\n".join(troubles), "", (anyway,), icon=icon, default=anyway)
        )

    def _start_when_free(self, game: NamedGame, path: Path | None, seed: int | None) -> None:
        """A choice of table gives way to the request. Any other question is answered first."""
        dialog = QApplication.activeModalWidget()
        if isinstance(dialog, NewTableDialog | SummaryDialog):
            dialog.reject()
        elif dialog:
            QTimer.singleShot(_RETRY_MILLISECONDS, self, lambda: self._start_when_free(game, path, seed))
            return
        self.start_afresh(game, path, seed)

    def _quit_from_summary(self) -> None:
        # The summary has just said what became of the pack.
        self._told_of_pack = True
        self._window.close()
        self._told_of_pack = False

    def _lose_table(self, message: str) -> None:
        self._table_view.notify(message)
        self._lobby.reload()
        self.table = None
        self.welcome()

    def _sit(self, table: Table) -> None:
        if self.table and self.table.name != table.name and (failure := self._store_pack(self.table)):
            self._table_view.notify(failure)
        self.table = table
        self.seated.emit()
        self._table_view.set_mode(
            Live(self._table_view, self._coach, table, Exits(self.leave, self._start_again, self._lose_table))
        )
        if not table.game.rules.stakes:
            self._table_view.deal()

    def _start_again(self) -> None:
        self.start_afresh(self.game)

    def _store_pack(self, table: Table) -> str | None:
        try:
            self._lobby.store_pack(table)
        except PontoonError as error:
            return f"{CANNOT_STORE_PACK}: {error}"
        return None

    def _may_replace(self, table: Table) -> bool:
        rules, cash = table.game.rules, table.game.cash
        losses = [] if cash is None else [f"Your cash there, {money(cash)}, will be replaced."]
        if table.in_round:
            losses.append("The round in play will be played out for you, and recorded.")
        return confirm(self._window, f"Start {rules.title} afresh?", " ".join(losses), "&Start afresh")

    def _edit_games(self, parent: QWidget, name: str) -> str | None:
        from pontoon_qt.gui.dialogs.house_rules import HouseRulesDialog

        dialog = HouseRulesDialog(self._games, self._jobs, name, parent)
        dialog.exec()
        dialog.deleteLater()
        return dialog.saved
