"""A mouse that is held down to peek cannot click, so it makes a move by letting go on its button."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QPushButton, QToolButton, QWidget

from pontoon_qt.gui.table.felt.felt import Felt
from pontoon_qt.gui.toolkit.forms import child


class LetGoToMove(QObject):
    def __init__(self, felt: Felt, controls: QWidget) -> None:
        super().__init__(felt)
        self._peek_button = child(controls, QToolButton, "peekButton")
        self._moves = child(controls, QWidget, "moveBar")
        self._held = False
        self._under_mouse: QPushButton | None = None
        self._peek_button.pressed.connect(lambda: self._hold(True))
        self._peek_button.released.connect(lambda: self._hold(False))
        felt.seat_held.connect(self._hold)
        for widget in (felt, self._peek_button):
            widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (self._held and isinstance(event, QMouseEvent)):
            return False
        under = self._moves.childAt(self._moves.mapFromGlobal(event.globalPosition().toPoint()))
        move = under if isinstance(under, QPushButton) and under.isVisible() and under.isEnabled() else None
        if event.type() == QEvent.Type.MouseMove and event.buttons():
            self._point_at(move)
            # The button would come up as the mouse left it.
            return True
        if event.type() == QEvent.Type.MouseButtonRelease:
            if move:
                move.click()
            # Qt says nothing when the mouse comes up away from the button.
            self._peek_button.released.emit()
        return False

    def _hold(self, held: bool) -> None:
        self._held = held and self._peek_button.isVisible()
        self._point_at(None)

    def _point_at(self, move: QPushButton | None) -> None:
        if self._under_mouse:
            self._under_mouse.setDown(False)
        if move:
            move.setDown(True)
        self._under_mouse = move
