"""The window's layout: showing and hiding its parts, and bringing it all back as it was left."""

from functools import partial

from PySide6.QtCore import QByteArray, QObject, QRect, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QDockWidget, QMainWindow, QToolBar

from pontoon_qt.gui.toolkit.first_paint import when_seen
from pontoon_qt.gui.toolkit.forms import child, fit_screen, keep_on_screen
from pontoon_qt.gui.toolkit.theme import scaled
from pontoon_qt.storage.paths import bundled
from pontoon_qt.storage.settings import Settings

# Below these, the panels and the toolbar give their room to the table.
_NARROW, _LOW = 780, 480
_LEAST_PANEL = QSize(190, 80)
_PANEL_WIDTH_IN_LETTERS = 50
_COACH_HEIGHT_IN_LINES = 30
# With the window's own bars. Less leaves room for hardly a round between the filters and the buttons.
_HISTORY_HEIGHT_IN_LINES = 28
# The bytes that Qt saves. It takes fewer without complaint, and makes the window one pixel high.
_WHOLE_GEOMETRY = 66


class WindowLayout(QObject):
    changed = Signal()

    def __init__(self, window: QMainWindow) -> None:
        super().__init__(window)
        self.tool_bar = child(window, QToolBar, "toolBar")
        self.history_dock = child(window, QDockWidget, "historyDock")
        self.coach_dock = child(window, QDockWidget, "coachDock")
        self.workings_dock = child(window, QDockWidget, "workingsDock")
        self._docks = (self.history_dock, self.coach_dock, self.workings_dock)
        self._window = window
        self._windowed = QByteArray()
        self._text_size, self._icon_size = scaled(), self.tool_bar.iconSize()
        self.tool_bar.setIconSize(self._icon_size * scaled())
        self._folded: set[str] = set()
        self._cramped: set[str] | None = None
        self._as_left = self._tabbed_for_room = False
        for dock in self._docks:
            # Qt's own are black, in any theme.
            close, loose = (
                bundled("resources", "icons", f"{name}.svg").as_posix() for name in ("close", "float")
            )
            dock.setStyleSheet(
                f'QDockWidget {{ titlebar-close-icon: url("{close}"); titlebar-normal-icon: url("{loose}") }}'
            )

    def restore(self, settings: Settings, place: Settings) -> None:
        """The window keeps its `place` when it passes to another player, whose panels are their own."""
        window, self._windowed = self._window, _decoded(place.windowed)
        for dock in self._docks:
            # So that no panel stops the window from shrinking to where it would be folded away.
            dock.widget().setMinimumSize(_LEAST_PANEL)
        geometry, usual = _decoded(place.geometry), window.size()
        if geometry.size() < _WHOLE_GEOMETRY or not window.restoreGeometry(geometry):
            window.resize(
                usual * max(scaled(), 0.74 * window.screen().availableSize().height() / usual.height())
            )
            fit_screen(window)
        self._folded = set(settings.folded)
        self._as_left = window.restoreState(_decoded(settings.panels))
        if not self._as_left:
            self._widen_panels()
        self._as_left &= place.geometry == settings.geometry

        for dock in self._docks:
            if dock.isFloating() and not dock.isHidden():
                # Shown before the window, it would lie behind it, wherever the desktop chose.
                when_seen(window, partial(_show_at, dock, dock.geometry()))
                dock.hide()

    def store(self, settings: Settings) -> None:
        settings.geometry = _encoded(self._window.saveGeometry())
        settings.panels = _encoded(self._window.saveState())
        settings.folded = frozenset(self._folded)
        settings.windowed = _encoded(self._windowed) if self._window.isFullScreen() else ""

    def toggle_full_screen(self) -> None:
        window, leaving = self._window, self._window.isFullScreen()
        if not leaving:
            self._windowed = window.saveGeometry()
        window.setWindowState(window.windowState() ^ Qt.WindowState.WindowFullScreen)
        if leaving:
            window.restoreGeometry(self._windowed)

    def leave_full_screen(self) -> None:
        if self._window.isFullScreen():
            self.toggle_full_screen()

    def toggle(self, part: QDockWidget | QToolBar) -> None:
        """A panel that lies behind another's tab comes forward."""
        was_folded = part.objectName() in self._folded
        self._folded.discard(part.objectName())
        tabbed = isinstance(part, QDockWidget) and self._window.tabifiedDockWidgets(part)
        if tabbed and not part.isHidden() and part.visibleRegion().isEmpty():
            # Its command has just unticked itself.
            part.toggleViewAction().toggled.emit(True)
        else:
            part.setVisible(part.isHidden())
        if was_folded and isinstance(part, QDockWidget):
            QTimer.singleShot(0, self, self._widen_panels)
        # Qt lays the window out again only after this event.
        QTimer.singleShot(0, self, partial(self._settle, part))

    def adapt(self) -> None:
        """Only crossing a limit changes anything, so what the player opens in a small window stays open."""
        window = self._window
        self._fit_tool_bar()
        limits = {
            "narrow": window.width() < scaled(_NARROW),
            "low": window.height() < _LOW * scaled() ** 0.5,
            "short": self._is_short(),
        }
        was, self._cramped = self._cramped, {name for name, passed in limits.items() if passed}
        if was is None:
            crossed = {"narrow", "low"} - (self._cramped if self._as_left else set())
        else:
            crossed = was ^ self._cramped
        if "narrow" in crossed:
            for dock in self._docks:
                self._fold(dock, limits["narrow"])
            if was is not None and not limits["narrow"]:
                QTimer.singleShot(0, self, self._widen_squeezed_panels)
        if "low" in crossed:
            self._fold(self.tool_bar, limits["low"])
        if "short" in crossed and self._panels_share_a_side():
            if limits["short"]:
                self._tab_panels()
            elif self._tabbed_for_room:
                self._tabbed_for_room = False
                window.addDockWidget(
                    window.dockWidgetArea(self.coach_dock), self.history_dock, Qt.Orientation.Vertical
                )
                self._make_room_for_coach()

    def follow_text_size(self) -> None:
        """The window grows with its text, as far as the screen allows."""
        window, factor = self._window, scaled() / self._text_size
        if factor == 1:
            return
        self._text_size = scaled()
        self.tool_bar.setIconSize(self._icon_size * scaled())
        if factor > 1 and not (window.isMaximized() or window.isFullScreen()):
            window.resize(window.size() * factor)
            keep_on_screen(window)
        self.adapt()
        self._widen_panels()

    def _fit_tool_bar(self) -> None:
        """Rather than lose its last buttons to large text or long words, it shows their icons alone."""
        actions = [action for action in self.tool_bar.actions() if action.text()]
        for action in actions:
            action.setPriority(QAction.Priority.NormalPriority)
        while actions and self.tool_bar.sizeHint().width() > self._window.width():
            actions.pop().setPriority(QAction.Priority.LowPriority)

    def _widen_panels(self) -> None:
        self._window.resizeDocks(
            self._docks, [self._panel_width()] * len(self._docks), Qt.Orientation.Horizontal
        )

    def _widen_squeezed_panels(self) -> None:
        """A window that shrinks at one go squeezes its panels before it folds them."""
        if any(dock.isVisible() and dock.width() <= _LEAST_PANEL.width() for dock in self._docks):
            self._widen_panels()

    def _settle(self, part: QDockWidget | QToolBar) -> None:
        if part in (self.coach_dock, self.history_dock) and not self.coach_dock.isHidden():
            self._make_room_for_coach()
        elif part is self.workings_dock:
            self._window.resizeDocks([self.workings_dock], [self._panel_width()], Qt.Orientation.Horizontal)
        # A dock's tab is chosen when it rises to the top, which it cannot do if it is there already.
        part.lower()
        part.raise_()
        self.changed.emit()

    def _make_room_for_coach(self) -> None:
        window = self._window
        if self._is_short() and self._panels_share_a_side():
            self._tab_panels()
        else:
            height = max(window.fontMetrics().lineSpacing() * _COACH_HEIGHT_IN_LINES, window.height() // 2)
            # Left to itself, Qt gives a panel that has just opened as little as it can.
            docks = [self.coach_dock, self.history_dock]
            window.resizeDocks(docks, [height, max(1, window.height() - height)], Qt.Orientation.Vertical)

    def _panel_width(self) -> int:
        return min(
            self._window.fontMetrics().averageCharWidth() * _PANEL_WIDTH_IN_LETTERS, self._window.width() // 3
        )

    def _tab_panels(self) -> None:
        if not self._window.tabifiedDockWidgets(self.history_dock):
            self._window.tabifyDockWidget(self.history_dock, self.coach_dock)
            self._tabbed_for_room = True

    def _is_short(self) -> bool:
        lines = self._window.height() / self._window.fontMetrics().lineSpacing()
        return lines < _COACH_HEIGHT_IN_LINES + _HISTORY_HEIGHT_IN_LINES

    def _panels_share_a_side(self) -> bool:
        coach, history = self.coach_dock, self.history_dock
        docked = not coach.isFloating() and not history.isFloating()
        return docked and self._window.dockWidgetArea(coach) == self._window.dockWidgetArea(history)

    def _fold(self, part: QDockWidget | QToolBar, cramped: bool) -> None:
        name = part.objectName()
        if cramped and not part.isHidden() and not part.isWindow():
            self._folded.add(name)
            part.hide()
            # Qt does not tell of hiding what has never been seen.
            part.toggleViewAction().setChecked(False)
        elif not cramped and name in self._folded:
            self._folded.remove(name)
            part.show()


def mirror(part: QDockWidget | QToolBar, action: QAction) -> None:
    """Keep the action ticked while the part is shown, however it was opened or closed."""
    for each in (action, part.toggleViewAction()):
        each.setChecked(not part.isHidden())
    part.toggleViewAction().toggled.connect(action.setChecked)


def _show_at(dock: QDockWidget, place: QRect) -> None:
    dock.setGeometry(place)
    dock.show()


def _decoded(text: str) -> QByteArray:
    return QByteArray.fromBase64(text.encode(errors="replace"))


def _encoded(data: QByteArray) -> str:
    return bytes(data.toBase64().data()).decode()
