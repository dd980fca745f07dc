"""The commands that make a pack, restart one, and explain them."""

from PySide6.QtCore import QObject

from pontoon_qt.gui.help.dialog import HelpPage
from pontoon_qt.gui.lobby.commands import GameMenu
from pontoon_qt.gui.packs import words as packs
from pontoon_qt.gui.packs.editor import PackEditor
from pontoon_qt.gui.packs.help_words import classic_programs_page, pack_files_page
from pontoon_qt.gui.table.view import TableView
from pontoon_qt.gui.toolkit.forms import open_dialog
from pontoon_qt.gui.toolkit.messages import warn
from pontoon_qt.model.cards import Card
from pontoon_qt.model.errors import PontoonError
from pontoon_qt.model.sentences import say
from pontoon_qt.narration import tables
from pontoon_qt.packs.files import read_pack_file
from pontoon_qt.play.lobby import Lobby
from pontoon_qt.play.table import BaseTable
from pontoon_qt.storage.settings import Settings


class PackMenu(QObject):
    def __init__(self, table_view: TableView, game_menu: GameMenu, lobby: Lobby, settings: Settings) -> None:
        super().__init__(table_view)
        self._window = table_view.window()
        self._table_view = table_view
        self._game_menu = game_menu
        self._home = lobby.home
        self._settings = settings
        # By table, for those seen before their first round ended.
        self._first_orders: dict[int, tuple[Card, ...]] = {}

    @property
    def can_restart(self) -> bool:
        return bool(self._game_menu.table and self._game_menu.table.source)

    def note_order(self, table: BaseTable) -> None:
        if table.source and not table.tally.played:
            self._first_orders[table.id] = table.pack.cards

    def make(self) -> None:
        game = self._game_menu.game
        editor = PackEditor(game.rules, self._settings, self._home, self._window)

        def play() -> None:
            if editor.path and self._game_menu.start_afresh(game, editor.path):
                self._table_view.remarked.emit(tables.pack_saved(editor.path))
                editor.deleteLater()
            else:
                editor.open()

        editor.accepted.connect(play)
        editor.rejected.connect(editor.deleteLater)
        editor.open()

    def restart(self) -> None:
        """Read the file again, so that an edit shows at once. The seed is kept, and with it later shuffles."""
        if not ((table := self._game_menu.table) and table.source):
            return
        try:
            cards = read_pack_file(table.source, table.rules.packs).cards
        except PontoonError as error:
            detail = say("{cause}\n\nYour table is as it was.", cause=error)
            warn(self._window, say("This pack cannot be restarted."), detail)
            return
        if self._game_menu.start_afresh(self._game_menu.game, table.source, table.seed, like=table):
            changed = self._first_orders.get(table.id, cards) != cards
            self._table_view.remarked.emit(packs.restarted(table.source, changed))

    def explain_files(self) -> None:
        open_dialog(HelpPage(pack_files_page(), self._window))

    def explain_classics(self) -> None:
        open_dialog(HelpPage(classic_programs_page(), self._window))
