"""Saying who is playing: in the title, and on the buttons that open the Players menu."""

from PySide6.QtCore import QObject, QSize, Qt
from PySide6.QtWidgets import QMainWindow, QMenu, QPushButton, QSizePolicy, QToolBar, QWidget

from pontoon_qt.gui.table.view import TableView
from pontoon_qt.gui.table.words import window_title
from pontoon_qt.gui.toolkit.forms import child, with_no_mnemonic
from pontoon_qt.gui.toolkit.icons import face_icon
from pontoon_qt.model.sentences import isolated, say
from pontoon_qt.play.lobby import Lobby

_BUTTON = "playerButton"
_FACE = QSize(24, 24)
_WIDTH_IN_LETTERS = 14


class NamePlate(QObject):
    """Any form in the window may have a `playerButton`, which is filled in when the lobby looks at the players."""

    def __init__(self, window: QMainWindow, lobby: Lobby, table_view: TableView) -> None:
        super().__init__(window)
        self.menu = child(window, QMenu, "playersMenu")
        self._window, self._lobby, self._table_view = window, lobby, table_view
        # Designer can put only actions on a toolbar.
        bar, space = child(window, QToolBar, "toolBar"), QWidget()
        space.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        bar.addWidget(space)
        bar.addWidget(button := QPushButton(flat=True))
        button.setObjectName(_BUTTON)
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        table_view.home_changed.connect(self._show_title)
        lobby.players_changed.connect(self._show_player)
        self._show_player()

    def _show_title(self) -> None:
        table = self._table_view.home.table
        title = window_title(table.rules) if table else "Pontoon"
        if len(self._lobby.players.all()) > 1:
            # Qt would take a single one for the place of its mark of an unsaved document.
            name = self._lobby.player.called.replace("[*]", "[*][*]")
            title = say("{name} – {title}", name=name, title=title)
        self._window.setWindowTitle(title)

    def _show_player(self) -> None:
        self._show_title()
        name, face = self._lobby.player.called, face_icon(self._lobby.player.face, _FACE.width())
        for button in self._window.findChildren(QPushButton, _BUTTON):
            letters = button.fontMetrics()
            short = letters.elidedText(
                name, Qt.TextElideMode.ElideRight, letters.averageCharWidth() * _WIDTH_IN_LETTERS
            )
            # A button leaves no gap after its icon.
            button.setText(f" {with_no_mnemonic(isolated(short))}")
            button.setAccessibleName(say("Playing as {name}", name=name))
            button.setToolTip(say("Switch player, or add one"))
            button.setIcon(face)
            button.setIconSize(_FACE)
            button.setMenu(self.menu)
