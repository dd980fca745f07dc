"""The main window of whoever is playing. It is made afresh for each player and language, so nothing is left over."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QTimer

from pontoon_qt.gui.main_window import MainWindow
from pontoon_qt.gui.startup.request import Request
from pontoon_qt.gui.toolkit.first_paint import when_seen
from pontoon_qt.gui.toolkit.forms import when_free
from pontoon_qt.gui.toolkit.language import apply_language
from pontoon_qt.model.sentences import say
from pontoon_qt.storage.languages import choice_of, translation_for
from pontoon_qt.storage.players import Players, Profile


class Front(QObject):
    def __init__(self, home: Path, name: str | None = None) -> None:
        super().__init__()
        self._players = Players(home)
        player = self._players.last_in_window if name is None else self._players.named_or_new(name)[0]
        self.window = self._opened(player, None)

    def take_over(self, request: Request) -> None:
        """Do what a later launch was asked to."""
        player = self.window.lobby.player
        if request.player is not None:
            player, _ = self._players.named_or_new(request.player)
        if player.folder == self.window.lobby.player.folder:
            self.window.lobby_room.take_over(*request.table)
        else:
            self.window.lobby_room.take_over(None, None, None)
            self._switch_when_free(player, lambda window: window.arrive(*request.table, switched=True))

    def close(self) -> None:
        self.window.jobs.stop()
        self.window.lobby.close()

    def _opened(self, player: Profile, replacing: MainWindow | None, language: str = "") -> MainWindow:
        self._language = language or choice_of(player.folder)
        apply_language(translation_for(self._language, self._players.home))
        window = MainWindow(self._players.home, player, replacing.settings if replacing else None)
        window.lobby.settings_changed.connect(self._follow_language)
        window.switch_wanted.connect(self._obey)
        self._players.remember_in_window(player)
        return window

    def _follow_language(self) -> None:
        if self.window.settings.language not in ("", self._language):
            QTimer.singleShot(0, self, lambda: when_free(self, self._change_language))

    def _change_language(self) -> None:
        old = self.window
        if old.settings.language in ("", self._language):
            return
        self._language = old.settings.language
        if self._may_leave():
            # The new window is to sit at the same table.
            self.close()
            self.window = self._opened(old.lobby.player, old, self._language)
            self._replace(old, lambda window: window.arrive(switched=True))

    def _obey(self, player: Profile, to_remove: Profile | None) -> None:
        def begin(window: MainWindow) -> None:
            arrive = partial(window.arrive, switched=True)
            if to_remove:
                when_seen(window, lambda: window.players_room.remove(to_remove, then=arrive))
            else:
                arrive()

        self._switch_when_free(player, begin)

    def _switch_when_free(self, player: Profile, begin: Callable[[MainWindow], object]) -> None:
        # Not from inside a signal of the window that is to go.
        QTimer.singleShot(0, self, lambda: when_free(self, partial(self._switch, player, begin)))

    def _switch(self, wanted: Profile, begin: Callable[[MainWindow], object]) -> None:
        old = self.window
        if not (player := self._players.at(wanted.folder)):
            return
        if player.folder == old.lobby.player.folder:
            begin(old)
            return
        if self._may_leave():
            self.window = self._opened(player, old)
            self._replace(old, begin)
            old.lobby.close()

    def _may_leave(self) -> bool:
        self.window.table_view.playback.finish()
        if not self.window.leaving_room.may_close(say("&Switch anyway")):
            return False
        self.window.remember()
        return True

    def _replace(self, old: MainWindow, begin: Callable[[MainWindow], object]) -> None:
        begin(self.window)
        self.window.show()
        self.window.activateWindow()
        old.hide()
        old.jobs.stop()
        old.deleteLater()
        QCoreApplication.sendPostedEvents(old, QEvent.Type.DeferredDelete)
