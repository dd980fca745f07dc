"""Work that waits until the player can see the window."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QWidget


def when_seen(widget: QWidget, work: Callable[[], object]) -> None:
    """Do it now if the widget is on screen, and otherwise once it has been painted."""
    if widget.isVisible() and widget.window().windowHandle().isExposed():
        work()
    else:
        _FirstPaint(widget, work)


class _FirstPaint(QObject):
    def __init__(self, widget: QWidget, work: Callable[[], object]) -> None:
        super().__init__(widget)
        self._work = work
        widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Paint:
            watched.removeEventFilter(self)
            QTimer.singleShot(0, self, self._work)
        return False
