"""The Game menu: new tables, parked tables, leaving and the pack that is left behind."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Qt, QThread, QTimer, Signal
from PySide6.QtWidgets import QApplication, QMessageBox, QWidget

from pontoon_qt.gui.coach.coach import Coach
from pontoon_qt.gui.house_rules.dialog import HouseRulesDialog
from pontoon_qt.gui.lobby import pack_files
from pontoon_qt.gui.lobby.new_table import NewTableDialog
from pontoon_qt.gui.lobby.standings import StandingsDialog
from pontoon_qt.gui.lobby.summary import SummaryDialog
from pontoon_qt.gui.lobby.words import pack_left, start_afresh, was_restored
from pontoon_qt.gui.packs.editor import complete_pack
from pontoon_qt.gui.table.modes.family import FamilyLive
from pontoon_qt.gui.table.modes.live import Exits, Live
from pontoon_qt.gui.table.modes.vacant import Vacant
from pontoon_qt.gui.table.view import TableView
from pontoon_qt.gui.toolkit.first_paint import when_seen
from pontoon_qt.gui.toolkit.forms import open_dialog
from pontoon_qt.gui.toolkit.jobs import Jobs
from pontoon_qt.gui.toolkit.messages import choose, confirm
from pontoon_qt.model.errors import PontoonError
from pontoon_qt.model.family.views import Player
from pontoon_qt.model.rules import is_family
from pontoon_qt.model.sentences import say
from pontoon_qt.narration import tables
from pontoon_qt.narration.family import rounds as family
from pontoon_qt.narration.terms import short_title
from pontoon_qt.play.computers.turns import play_out
from pontoon_qt.play.family_table import FamilyTable
from pontoon_qt.play.lobby import Lobby
from pontoon_qt.play.table import BaseTable, Table
from pontoon_qt.storage.database.tables import TableTaken
from pontoon_qt.storage.games.catalogue import DEFAULT_GAME, Games, NamedGame
from pontoon_qt.storage.settings import remembered_seats

_RETRY_MILLISECONDS = 100


class GameMenu(QObject):
    seated = Signal(object)
    review_wanted = Signal()
    games_edited = Signal()

    def __init__(self, table_view: TableView, lobby: Lobby, coach: Coach, jobs: Jobs) -> None:
        super().__init__(table_view)
        self.table: BaseTable | None = None
        self._window = table_view.window()
        self._table_view = table_view
        self._lobby = lobby
        self._coach = coach
        self._jobs = jobs
        self._games = Games(lobby.home)
        self._told_of_pack = False
        # The games whose tables a restore has changed since New table last showed them.
        self._restored: set[str] = set()

    @property
    def game(self) -> NamedGame:
        """The game being played, or else the last one."""
        table = self.table or self._lobby.latest
        return NamedGame(table.name, table.rules, False) if table else self._games.load(DEFAULT_GAME)

    def all_games(self) -> list[NamedGame]:
        """The built-in games and the player's own, as they are on disk now."""
        games, _ = self._games.all()
        return games

    def arrive(
        self, game: NamedGame | None = None, path: Path | None = None, seed: int | None = None
    ) -> None:
        """Start the table asked for; or else go straight back to a round in play; or else offer a table."""
        if game or not self._resume():
            self._table_view.set_mode(Vacant(self._table_view, (game or self.game).rules))
            # Until the desktop has shown the window, a dialog cannot be centred on it, nor a deal be seen.
            when_seen(self._table_view.felt, partial(self._welcome, game, path, seed))

    def take_over(self, game: NamedGame | None, path: Path | None, seed: int | None) -> None:
        """Do what a later launch was asked to."""
        self._window.setWindowState(self._window.windowState() & ~Qt.WindowState.WindowMinimized)
        self._window.raise_()
        self._window.activateWindow()
        if game:
            self._start_when_free(game, path, seed)

    def new_table(self, chosen: str | None = None, afresh: bool = False) -> None:
        self.take_stored_tables()
        self._restored.clear()
        dialog = NewTableDialog(self._lobby, self._games, self._coach.settings, self._window)
        dialog.list_games(chosen or self.game.name, afresh)

        def list_again(saved: str | None) -> None:
            dialog.list_games(saved or dialog.game.name, afresh=bool(saved))

        def start() -> None:
            self.take_stored_tables()
            if table := dialog.continued:
                try:
                    self._sit(self._lobby.sit_at(table))
                except TableTaken:
                    self.new_table(table.name)
            elif not self.start_afresh(dialog.game, dialog.pack_file):
                self.new_table(dialog.game.name)

        dialog.house_rules_wanted.connect(lambda: self._edit_games(dialog, dialog.game.name, list_again))
        dialog.accepted.connect(start)
        open_dialog(dialog)

    def house_rules(self) -> None:
        def offer(saved: str | None) -> None:
            if saved:
                self.new_table(saved, afresh=True)

        self._edit_games(self._window, self.game.name, offer)

    def start_afresh(
        self,
        game: NamedGame,
        path: Path | None = None,
        seed: int | None = None,
        like: BaseTable | None = None,
    ) -> bool:
        """False if the player thought better of it. A match is seated `like` another, or as last chosen."""
        self._table_view.playback.finish()
        self._coach.drop_waiting()
        complete = partial(complete_pack, game.rules, self._coach.settings, self._lobby.home, self._window)
        try:
            found = pack_files.obtain_pack(self._window, path, game.rules.packs, complete) if path else None
        except pack_files.Cancelled:
            return False
        if not self._give_up_table_at(game.name):
            return False
        pack, source = found or (None, None)
        if is_family(game.rules):
            settings = self._coach.settings
            seats: Sequence[Player] = remembered_seats(settings)
            open_play = settings.open_play
            if isinstance(like, FamilyTable):
                seats, open_play = like.match.players, like.open_play
            self._sit(
                self._lobby.open_match(
                    game.name, game.rules, seats, pack, source=source, seed=seed, open_play=open_play
                )
            )
        else:
            self._sit(self._lobby.open(game.name, game.rules, pack, source=source, seed=seed))
        return True

    def open_pack(self) -> None:
        if path := pack_files.browse_for_pack(self._window):
            self.start_afresh(self.game, path)

    def save_pack(self) -> None:
        if self.table and (path := pack_files.save_pack_as(self._window, self.table.pack, self.table.source)):
            self._table_view.remarked.emit(tables.pack_saved(path))

    def leave(self) -> None:
        self.take_stored_tables()
        if not (table := self.table):
            return
        self._table_view.go_home()
        settings = self._coach.settings
        try:
            note = pack_left(self._lobby.store_pack(table))
        except PontoonError as error:
            note = tables.pack_not_stored(error, "\n")
        summary: StandingsDialog | SummaryDialog
        if isinstance(table, FamilyTable):
            summary = StandingsDialog(table, self._lobby, self._jobs, settings, self._window, pack_note=note)
            summary.rematch_button.clicked.connect(lambda: self.start_afresh(self.game, like=table))
        else:
            summary = SummaryDialog(table, note, settings, self._window)
            summary.find_bests(self._lobby, self._jobs)
            summary.review_button.clicked.connect(self.review_wanted)
            if not table.rules.stakes:
                summary.keep_playing_button.clicked.connect(self._table_view.deal)
        summary.quit_button.clicked.connect(self._quit_from_summary)
        summary.new_table_button.clicked.connect(lambda: self.new_table())
        open_dialog(summary)

    def take_stored_tables(self) -> None:
        """A restore, here or in a terminal, may have added to them or replaced some."""
        self._restored |= self._lobby.catch_up()
        if self.table and (stored := self._lobby.tables.get(self.table.name, self.table)) is not self.table:
            self._sit(stored, deal=False)
            self._table_view.notify(say("The table is now the one that was restored."))

    def may_close(self) -> bool:
        """Put everything away. If something cannot be kept, the player chooses whether to quit."""
        waiting = self._lobby.save_all()
        troubles = []
        if self.table and (failure := self._store_pack(self.table)) and not self._told_of_pack:
            troubles.append(failure)
        if waiting:
            troubles.append(tables.rounds_not_saved(waiting, self._lobby.store.problem))
        anyway, icon = say("&Quit anyway"), QMessageBox.Icon.Warning
        return not troubles or bool(
            choose(
                self._window,
                "\n\n".join(troubles),
                "",
                (anyway,),
                icon=icon,
                default=None if waiting else anyway,
            )
        )

    def _resume(self) -> bool:
        latest = self._lobby.latest
        if latest and latest.in_round:
            self._sit(latest)
        return self.table is not None

    def _welcome(self, game: NamedGame | None, path: Path | None, seed: int | None) -> None:
        if not (self.table or (game and self.start_afresh(game, path, seed)) or self._resume()):
            self.new_table(game.name if game else None)

    def _start_when_free(self, game: NamedGame, path: Path | None, seed: int | None) -> None:
        """A choice of table gives way to the request. Any other question is answered first."""
        dialog = QApplication.activeModalWidget()
        gives_way = isinstance(dialog, NewTableDialog | SummaryDialog | StandingsDialog | None)
        # A question is off the screen a moment before its loop ends and the answer is acted on.
        if not gives_way or QThread.currentThread().loopLevel() > 1:
            QTimer.singleShot(_RETRY_MILLISECONDS, self, lambda: self._start_when_free(game, path, seed))
            return
        if dialog:
            dialog.close()
        self.start_afresh(game, path, seed)

    def _quit_from_summary(self) -> None:
        # The summary has just said what became of the pack.
        self._told_of_pack = True
        self._window.close()
        self._told_of_pack = False

    def _lose_table(self, message: str) -> None:
        lost = self.table
        self.take_stored_tables()
        self._table_view.notify(message)
        if lost and self.table is lost:
            self._lobby.tables.pop(lost.name, None)
            self.table = None
            self.arrive()

    def _give_up_table_at(self, name: str) -> bool:
        """Asks if there is much to lose, and again if a restore changes the table meanwhile."""
        self.take_stored_tables()
        if (old := self._lobby.tables.get(name)) is None:
            return True
        restored = name in self._restored and not old.finished
        if old.has_much_to_lose or restored:
            question, losses, action = _losses(old)
            if not confirm(self._window, question, f"{was_restored() * restored} {losses}".strip(), action):
                return False
        self._restored.discard(name)
        with suppress(TableTaken):
            play_out(old)
        self.take_stored_tables()
        return name not in self._restored or self._give_up_table_at(name)

    def _sit(self, table: BaseTable, deal: bool = True) -> None:
        if self.table and self.table.name != table.name and (failure := self._store_pack(self.table)):
            self._table_view.notify(failure)
        self.table = table
        self.seated.emit(table)
        exits = Exits(self.leave, self._start_again, self._lose_table)
        if isinstance(table, FamilyTable):
            self._table_view.set_mode(FamilyLive(self._table_view, self._coach, table, exits))
        elif isinstance(table, Table):
            self._table_view.set_mode(Live(self._table_view, self._coach, table, exits))
        if deal:
            self._deal_if_no_bet_is_needed()

    def _deal_if_no_bet_is_needed(self) -> None:
        table = self.table
        if (
            table
            and not (table.in_round or table.finished)
            and (is_family(table.rules) or not table.rules.stakes)
        ):
            self._table_view.deal()

    def _start_again(self) -> None:
        self.start_afresh(self.game)

    def _store_pack(self, table: BaseTable) -> str | None:
        try:
            self._lobby.store_pack(table)
        except PontoonError as error:
            return tables.pack_not_stored(error)
        return None

    def _edit_games(self, parent: QWidget, name: str, then: Callable[[str | None], None]) -> None:
        in_play = self.table.rules if self.table and self.table.name == name else None
        dialog = HouseRulesDialog(self._games, self._jobs, name, parent, in_play)
        dialog.finished.connect(self.games_edited)
        dialog.finished.connect(lambda: then(dialog.saved))
        open_dialog(dialog)


def _losses(table: BaseTable) -> tuple[str, str, str]:
    if isinstance(table, Table):
        return start_afresh(table.game.view)
    return family.start_afresh(short_title(table.rules.title))
