"""The felt for screen readers, which cannot see what is painted."""

from PySide6 import QtGui
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from pontoon_qt.gui.toolkit.forms import show_text


class SpokenLabel(QLabel):
    """An unpainted label that lies over the thing it describes."""

    def __init__(self, parent: QWidget, name: str) -> None:
        super().__init__(parent)
        self.setObjectName(name)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setUpdatesEnabled(False)
        self.hide()

    def describe(self, text: str, rect: QRectF | None = None) -> None:
        show_text(self, text)
        if rect:
            self.setGeometry(rect.toRect())

    def paintEvent(self, event: QPaintEvent) -> None:
        pass


def announce(widget: QWidget, text: str) -> None:
    if text and widget.isVisible() and QtGui.QAccessible.isActive():
        QtGui.QAccessible.updateAccessibility(QtGui.QAccessibleAnnouncementEvent(widget, text))
