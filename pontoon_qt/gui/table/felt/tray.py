"""The discard tray, seen from the side."""

from typing import NamedTuple

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPen

from pontoon_qt.gui.table.felt.paint import CREAM, soft_shadow

_BACK = QColor("#3b2a68")
_GLASS = (210, 235, 255)


class Tray(NamedTuple):
    """`capacity` cards would fill it to the brim. It has no marks, since a casino's has none."""

    cards: int
    capacity: int

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        wall, inside = _wall(rect), tray_inside(rect)
        soft_shadow(painter, rect, wall, wall)
        painter.setBrush(QColor(0, 0, 0, 70))
        painter.drawRoundedRect(rect, wall / 2, wall / 2)
        pile = inside.adjusted(0, inside.height() * (1 - min(self.cards / self.capacity, 1)), 0, 0)
        if self.cards:
            shading = QLinearGradient(pile.topLeft(), pile.topRight())
            for stop, darkness in ((0, 122), (0.2, 100), (0.8, 104), (1, 130)):
                shading.setColorAt(stop, CREAM.darker(darkness))
            painter.fillRect(pile, shading)
            step = max(2.0, inside.height() / self.capacity)
            for line in range(1, int(pile.height() / step) + 1):
                # Uneven, as the edges of real cards are.
                painter.setPen(QPen(QColor(70, 55, 35, 30 + line * 37 % 45), 0.7))
                level = pile.bottom() - line * step
                painter.drawLine(QLineF(pile.left(), level, pile.right(), level))
            painter.fillRect(QRectF(pile.left(), pile.top(), pile.width(), min(pile.height(), 1.5)), _BACK)
        painter.setPen(Qt.PenStyle.NoPen)
        for left in (rect.left(), rect.right() - wall):
            painter.fillRect(QRectF(left, rect.top(), wall, rect.height() - wall), QColor(*_GLASS, 110))
        painter.fillRect(QRectF(rect.left(), rect.bottom() - wall, rect.width(), wall), QColor(*_GLASS, 160))


def tray_inside(rect: QRectF) -> QRectF:
    """What the cards of a full tray take up."""
    gap = _wall(rect) * 1.5
    return rect.adjusted(gap, 0, -gap, -gap)


def _wall(rect: QRectF) -> float:
    return max(2.0, min(rect.width(), rect.height()) * 0.05)
