"""Chips: in a stack on the felt, and from above on a button."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from pontoon_qt.gui.table.felt.paint import CREAM, INK, fitted_font, write

CHIP_COLOURS = {
    1: "#8c939c",
    5: "#cf2f3a",
    25: "#0f9d8f",
    100: "#26262c",
    500: "#7a45b8",
    1_000: "#d99a12",
    5_000: "#a8552a",
    25_000: "#2f6fd6",
    100_000: "#d6519a",
    500_000: "#5f7d1e",
}
_TALLEST = 7
_FLATTENED = 0.55


def chips_for(amount: int) -> list[int]:
    """The fewest chips that make it up, largest first."""
    chips: list[int] = []
    for value in reversed(CHIP_COLOURS):
        count, amount = divmod(amount, value)
        chips += [value] * count
    return chips


class Chip(NamedTuple):
    value: int

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        _face(painter, rect, QColor(CHIP_COLOURS[chips_for(self.value)[0]]))
        text = str(self.value) if self.value % 1000 else f"{self.value // 1000}k"
        inset = rect.width() * 0.16
        centre = rect.adjusted(inset, inset, -inset, -inset)
        painter.setBrush(CREAM)
        painter.drawEllipse(centre)
        write(painter, centre, text, fitted_font(text, centre, rect.width() * 0.4, True), INK)


class Stack(NamedTuple):
    amount: int

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        chips = chips_for(max(1, self.amount))[:_TALLEST]
        width = rect.width()
        face = QRectF(rect.left(), 0, width, width * _FLATTENED)
        thickness = min(width * 0.11, (rect.height() - face.height()) / len(chips))
        face.moveTop(rect.center().y() - face.height() / 2 + thickness * len(chips) / 2)
        painter.setBrush(QColor(0, 0, 0, 40))
        for spread in (0.02, 0.05, 0.08):
            painter.drawEllipse(
                face.center() + QPointF(0, width * 0.03), width * (0.5 + spread), width * (0.27 + spread)
            )
        for number, value in enumerate(chips):
            colour = QColor(CHIP_COLOURS[value])
            for layer in range(4):
                _face(
                    painter,
                    face.translated(0, -thickness * layer / 4),
                    colour.darker(170 - 12 * layer),
                    number,
                    130,
                )
            face.translate(0, -thickness)
            _face(painter, face, colour, number)


def _face(painter: QPainter, rect: QRectF, colour: QColor, turn: int = 0, shade: int = 100) -> None:
    painter.save()
    painter.translate(rect.center())
    painter.scale(rect.width() / 2, rect.height() / 2)
    painter.rotate(turn * 23)
    whole = QRectF(-1, -1, 2, 2)
    painter.setBrush(colour)
    painter.drawEllipse(whole)
    painter.setBrush(CREAM.darker(shade))
    for spot in range(6):
        painter.drawPie(whole, (spot * 60 - 10) * 16, 20 * 16)
    painter.setBrush(colour)
    painter.drawEllipse(QPointF(), 0.74, 0.74)
    painter.setPen(QPen(CREAM, 0.05))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawEllipse(QPointF(), 0.56, 0.56)
    painter.restore()
