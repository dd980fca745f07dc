"""The window's layout: showing and hiding its parts, and bringing it all back as it was left."""

from functools import partial

from PySide6.QtCore import QByteArray, QObject, QRect, Qt, QTimer, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QDockWidget, QMainWindow, QToolBar

from pontoon_qt.gui.toolkit.first_paint import when_seen
from pontoon_qt.gui.toolkit.forms import child
from pontoon_qt.storage.settings import Settings

_PANEL_WIDTH_IN_LETTERS = 50
_COACH_HEIGHT_IN_LINES = 30
_HISTORY_HEIGHT_IN_LINES = 20


class ViewMenu(QObject):
    changed = Signal()

    def __init__(self, window: QMainWindow) -> None:
        super().__init__(window)
        self.tool_bar = child(window, QToolBar, "toolBar")
        self.history_dock = child(window, QDockWidget, "historyDock")
        self.coach_dock = child(window, QDockWidget, "coachDock")
        self._window = window
        self._windowed = QByteArray()

    def restore(self, settings: Settings) -> None:
        window, self._windowed = self._window, _decoded(settings.windowed)
        if not window.restoreGeometry(_decoded(settings.geometry)):
            window.resize(window.size().boundedTo(window.screen().availableSize() * 0.95))
        if not window.restoreState(_decoded(settings.panels)):
            width = min(
                window.fontMetrics().averageCharWidth() * _PANEL_WIDTH_IN_LETTERS, window.width() // 3
            )
            window.resizeDocks([self.history_dock], [width], Qt.Orientation.Horizontal)

        for dock in (self.history_dock, self.coach_dock):
            if dock.isFloating() and not dock.isHidden():
                # Shown before the window, it would lie behind it, wherever the desktop chose.
                when_seen(window, partial(_show_at, dock, dock.geometry()))
                dock.hide()

    def store(self, settings: Settings) -> None:
        settings.geometry = _encoded(self._window.saveGeometry())
        settings.panels = _encoded(self._window.saveState())
        settings.windowed = _encoded(self._windowed) if self._window.isFullScreen() else ""

    def toggle_full_screen(self) -> None:
        window, leaving = self._window, self._window.isFullScreen()
        if not leaving:
            self._windowed = window.saveGeometry()
        window.setWindowState(window.windowState() ^ Qt.WindowState.WindowFullScreen)
        if leaving:
            window.restoreGeometry(self._windowed)

    def toggle(self, part: QDockWidget | QToolBar) -> None:
        part.setVisible(part.isHidden())
        # Qt lays the window out again only after this event.
        QTimer.singleShot(0, self, partial(self._settle, part))

    def _settle(self, part: QDockWidget | QToolBar) -> None:
        if part is self.coach_dock:
            self._make_room_for_coach()
        # A dock's tab is chosen when it rises to the top, which it cannot do if it is there already.
        part.lower()
        part.raise_()
        self.changed.emit()

    def _make_room_for_coach(self) -> None:
        window, coach, history = self._window, self.coach_dock, self.history_dock
        line = window.fontMetrics().lineSpacing()
        short = window.height() < line * (_COACH_HEIGHT_IN_LINES + _HISTORY_HEIGHT_IN_LINES)
        if (
            short
            and window.dockWidgetArea(coach) == window.dockWidgetArea(history)
            and not coach.isFloating()
        ):
            window.tabifyDockWidget(history, coach)
        else:
            height = max(line * _COACH_HEIGHT_IN_LINES, window.height() // 2)
            # Left to itself, Qt gives a panel that has just opened as little as it can.
            window.resizeDocks([coach], [height], Qt.Orientation.Vertical)


def mirror(part: QDockWidget | QToolBar, action: QAction) -> None:
    """Keep the action ticked while the part is shown, however it was opened or closed."""
    action.setChecked(not part.isHidden())
    part.toggleViewAction().toggled.connect(action.setChecked)


def _show_at(dock: QDockWidget, place: QRect) -> None:
    dock.setGeometry(place)
    dock.show()


def _decoded(text: str) -> QByteArray:
    return QByteArray.fromBase64(text.encode(errors="replace"))


def _encoded(data: QByteArray) -> str:
    return bytes(data.toBase64().data()).decode()
