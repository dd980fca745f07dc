"""A label that never asks for more room than it has."""

from html import escape

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFontInfo, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel

_SMALLEST = 0.82


class ElidedLabel(QLabel):
    """One line of plain text, a little smaller if need be, and then cut short. Its tool tip has all of it."""

    def sizeHint(self) -> QSize:
        return QSize(0, self.fontMetrics().height())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        font, text = self.font(), self.text()
        if (needed := self.fontMetrics().horizontalAdvance(text)) > self.width():
            pixels = QFontInfo(font).pixelSize()
            font.setPixelSize(max(round(pixels * _SMALLEST), pixels * self.width() // needed))
        shown = QFontMetrics(font).elidedText(text, Qt.TextElideMode.ElideRight, self.width())
        self.setToolTip("" if shown == text else f"<p>{escape(text)}</p>")
        with QPainter(self) as painter:
            painter.setFont(font)
            painter.drawText(self.rect(), self.alignment(), shown)
