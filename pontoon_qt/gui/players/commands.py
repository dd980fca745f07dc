"""The Players menu."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from pontoon_qt.gui.players.dialog import PlayerDialog
from pontoon_qt.gui.room import Room
from pontoon_qt.gui.toolkit.forms import apply_style, child, open_dialog, with_no_mnemonic
from pontoon_qt.gui.toolkit.icons import face_icon
from pontoon_qt.gui.toolkit.messages import confirm
from pontoon_qt.gui.toolkit.progress import ProgressDialog
from pontoon_qt.model.sentences import isolated, say
from pontoon_qt.narration.backups import TOPIC
from pontoon_qt.storage.database.everyone import remove_player
from pontoon_qt.storage.players import Profile
from pontoon_qt.storage.steps import in_one_step, unwatched


class PlayersRoom(Room):
    # To this player, and whom to remove afterwards, if anyone.
    switch_wanted = Signal(object, object)
    _listed: QActionGroup | None = None

    def fill_menu(self) -> None:
        self.lobby.look_at_players()
        menu, removing = (child(self.window, QMenu, f"{name}Menu") for name in ("players", "removePlayer"))
        if self._listed:
            for action in self._listed.actions():
                menu.removeAction(action)
            self._listed.deleteLater()
        else:
            apply_style(menu, "players")
        self._listed, players, end = QActionGroup(self), self.lobby.players.all(), menu.actions()[0]
        removing.clear()
        removing.setEnabled(len(players) > 1)
        for player in players:
            name, face = with_no_mnemonic(isolated(player.called)), face_icon(player.face)
            action = QAction(face, name, self._listed, checkable=True, iconVisibleInMenu=True)
            # macOS would take a name that begins with "Quit" or "About" for that command.
            action.setMenuRole(QAction.MenuRole.NoRole)
            action.triggered.connect(partial(self._switch, player))
            menu.insertAction(end, action)
            if player.folder == self.lobby.player.folder:
                action.setChecked(True)
                menu.setDefaultAction(action)
            removing.addAction(face, f"{name}…").triggered.connect(partial(self._ask_to_remove, player))

    def add(self) -> None:
        dialog = PlayerDialog(self.lobby.players, None, self.settings.felt, self._front)
        dialog.saved.connect(self._switch)
        open_dialog(dialog)

    def change(self) -> None:
        dialog = PlayerDialog(self.lobby.players, self.lobby.player, self.settings.felt, self._front)
        dialog.saved.connect(lambda: self.lobby.look_at_players())
        open_dialog(dialog)

    def remove(self, player: Profile, then: Callable[[], object] = unwatched) -> None:
        """Anyone but the player whose window this is."""

        def removed(backup: Path) -> None:
            self.lobby.look_at_players()
            news = say(
                "{name} is removed. Restore brings them back from {path}", name=player.called, path=backup
            )
            self.table_view.notify(news, TOPIC, backup)

        task, failure = say("Removing {name}…", name=player.called), say("Nobody was removed.")
        dialog = ProgressDialog(self._front, self.jobs, task, failure, cancellable=False)
        dialog.finished.connect(lambda: then())
        dialog.run(in_one_step(partial(remove_player, self.lobby.home, player)), removed)

    @property
    def _front(self) -> QWidget:
        """New table has the menu too."""
        return QApplication.activeModalWidget() or self.window

    def _switch(self, player: Profile) -> None:
        if player.folder != self.lobby.player.folder:
            self.switch_wanted.emit(player, None)

    def _ask_to_remove(self, player: Profile) -> None:
        players = self.lobby.players.all()
        heir = next((other for other in players if other.folder != player.folder), player)
        detail = say(
            "Their tables, history, practice and looks go. A backup is kept, and your own games stay."
        )
        if player.is_first:
            detail += " " + say("{name} becomes the first player, whom the terminal uses.", name=heir.called)
        if not confirm(self._front, say("Remove {name}?", name=player.called), detail, say("&Remove")):
            return
        if player.folder == self.lobby.player.folder:
            self.switch_wanted.emit(heir, player)
        else:
            self.remove(player)
