"""What a casino's table has and a lone seat does not: its padded edge, and the circles for bets."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from pontoon_qt.gui.table.felt.paint import CREAM, GOLD, fitted_font, write

# That of the rail, which goes on below.
_FLOOR = QColor("#161c1a")
# From the widest stroke to the narrowest: its share of the padding, how far it is raised, and its colour.
_LEATHER = (
    (1.0, 0, "#1c0f0a"),
    (0.86, 0.03, "#2e1a11"),
    (0.66, 0.08, "#3f2517"),
    (0.42, 0.13, "#4f301e"),
    (0.16, 0.19, "#5f3c27"),
)


class Edge(NamedTuple):
    """It rises by `lift` from the middle to each side. Both lengths are shares of its height."""

    lift: float
    padding: float

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        lift, padding = self.lift * rect.height(), self.padding * rect.height()
        level = rect.bottom() - padding * 0.6 - lift
        # It runs on a little past the felt, so that no end shows.
        left, right = QPointF(rect.left() - 6, level), QPointF(rect.right() + 6, level)
        arc = QPainterPath(left)
        arc.quadTo(QPointF(rect.center().x(), level + 2 * lift), right)
        floor = QPainterPath(arc)
        floor.lineTo(right.x(), rect.bottom() + 2)
        floor.lineTo(left.x(), rect.bottom() + 2)
        painter.fillPath(floor, _FLOOR)
        for spread in (1.7, 1.45, 1.25):
            painter.strokePath(arc, QPen(QColor(0, 0, 0, 26), padding * spread))
        painter.strokePath(arc.translated(0, -padding / 2), QPen(GOLD.darker(150), max(2, padding * 0.12)))
        for share, raised, colour in _LEATHER:
            painter.strokePath(arc.translated(0, -padding * raised), QPen(QColor(colour), padding * share))


class Circle(NamedTuple):
    """A place for a bet, printed on the cloth: in gold if it is yours, and glowing while chips would go on it."""

    text: str
    yours: bool
    chosen: bool = False

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        across, ink = rect.width(), QColor(GOLD if self.yours else CREAM)
        rim = max(1.3, across * 0.035)
        ink.setAlpha(255 if self.chosen else 215 if self.yours else 110)
        if self.chosen:
            for spread in (0.22, 0.15, 0.08):
                painter.setPen(QPen(QColor(255, 240, 190, 70), across * spread))
                painter.drawEllipse(rect)
        painter.setPen(QPen(CREAM if self.chosen else ink, rim * (1.6 if self.chosen else 1)))
        painter.setBrush(QColor(0, 0, 0, 60 if self.yours else 30))
        painter.drawEllipse(rect)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        inside = rect.adjusted(across * 0.08, across * 0.08, -across * 0.08, -across * 0.08)
        if across > 44:
            painter.setPen(QPen(ink, rim * 0.4))
            painter.drawEllipse(inside)
        write(painter, inside, self.text, fitted_font(self.text, inside, across * 0.38, True), ink)
