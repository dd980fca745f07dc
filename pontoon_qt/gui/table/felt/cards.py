"""Cards as they lie on the felt, with their shadows."""

from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPen

from pontoon_qt.gui.table.felt.card_art import CORNER, card_image
from pontoon_qt.gui.table.felt.paint import CREAM, soft_shadow
from pontoon_qt.model.cards import Card
from pontoon_qt.storage.settings import Settings

_PACK_EDGES = 5


class LyingCard(NamedTuple):
    card: Card | None
    four_colour: bool = False
    back: str = Settings.card_back

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        soft_shadow(painter, rect, rect.width() * CORNER, rect.width() * 0.055)
        painter.drawImage(
            rect.topLeft(), card_image(self.card, round(rect.width()), self.four_colour, self.back)
        )


class Outline(NamedTuple):
    """Where a card will lie."""

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        painter.setPen(QPen(QColor(255, 255, 255, 60), rect.width() * 0.018))
        painter.setBrush(QColor(0, 0, 0, 22))
        painter.drawRoundedRect(rect, rect.width() * CORNER, rect.width() * CORNER)


class PackEdges(NamedTuple):
    """The thickness of the pack, under its top card."""

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        radius, leaf = rect.width() * CORNER, rect.width() * 0.014
        soft_shadow(painter, rect.translated(0, leaf * 3), radius, rect.width() * 0.045)
        painter.setPen(QPen(QColor("#8d8778"), leaf * 0.4))
        painter.setBrush(CREAM)
        for depth in range(_PACK_EDGES, 0, -1):
            painter.drawRoundedRect(rect.translated(leaf * depth * 0.5, leaf * depth), radius, radius)
