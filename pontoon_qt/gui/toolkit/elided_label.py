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

    def least_width(self) -> int:
        """About how narrow it can be with nothing cut."""
        return round(self.fontMetrics().horizontalAdvance(self.text()) * _SMALLEST)

    def paintEvent(self, event: QPaintEvent) -> None:
        font, text = self.font(), self.text()
        pixels = QFontInfo(font).pixelSize()
        # Size by size, since hinting keeps a text's width from being in proportion.
        for smaller in reversed(range(round(pixels * _SMALLEST), pixels)):
            if QFontMetrics(font).horizontalAdvance(text) <= self.width():
                break
            font.setPixelSize(smaller)
        shown = QFontMetrics(font).elidedText(text, Qt.TextElideMode.ElideRight, self.width())
        self.setToolTip("" if shown == text else f"<p>{escape(text)}</p>")
        with QPainter(self) as painter:
            painter.setFont(font)
            painter.drawText(self.rect(), self.alignment(), shown)
