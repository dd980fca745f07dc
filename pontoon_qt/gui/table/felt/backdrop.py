"""The card table's look, for a dialog: cloth behind, and one gold button."""

from PySide6.QtGui import QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QPushButton, QWidget

from pontoon_qt.gui.table.felt.cloth import cloth
from pontoon_qt.gui.toolkit.forms import apply_style, child, set_style_flag
from pontoon_qt.storage.settings import Settings


class Backdrop(QWidget):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.colour = Settings.felt
        self._cloth: QPixmap | None = None

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._cloth = None

    def paintEvent(self, event: QPaintEvent) -> None:
        self._cloth = self._cloth or cloth(self.size(), self.devicePixelRatioF(), self.colour)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._cloth)


def style_as_table(dialog: QWidget, colour: str) -> None:
    """The style goes on the form's contents, or the dialogs that it opens would inherit it."""
    apply_style(child(dialog, QWidget, "tabletop"), "table")
    child(dialog, Backdrop, "backdrop").colour = colour


def make_main(main: QPushButton, other: QPushButton) -> None:
    """The gold button is the one that Enter presses."""
    main.setDefault(True)
    set_style_flag(main, "accent", True)
    set_style_flag(other, "accent", False)
