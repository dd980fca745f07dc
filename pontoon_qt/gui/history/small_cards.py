"""Cards small enough for a list, drawn with plain strokes."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from pontoon_qt.gui.table.felt.card_art import PAPER, suit_ink
from pontoon_qt.gui.table.felt.paint import picture, sized_font, text_width
from pontoon_qt.model.cards import Card

# In card widths: a card's height, and how much of it shows under the next.
HEIGHT = 1.36
STEP = 0.76
_EDGE = QColor("#a9a396")


class SmallCard(NamedTuple):
    card: Card
    four_colour: bool
    covered: bool = False

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        width, ink = rect.width(), suit_ink(self.card.suit, self.four_colour)
        painter.setBrush(QColor(0, 0, 0, 30))
        painter.drawRoundedRect(rect.adjusted(-width / 24, 0, 0, width / 24), width / 6, width / 6)
        painter.setPen(QPen(_EDGE, 1))
        painter.setBrush(PAPER)
        painter.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), width / 7, width / 7)
        showing = width * (STEP if self.covered else 1)
        painter.translate(rect.left() + round(showing / 2), rect.top())
        font = sized_font(width * 0.56, bold=True)
        painter.save()
        # On Windows, tiny letters have no width.
        painter.scale(min(1, (showing - width / 7) / max(1, text_width(self.card.rank, font))), 1)
        painter.setFont(font)
        painter.setPen(ink)
        rank_area = QRectF(-width, width * 0.04, 2 * width, width * 0.66)
        painter.drawText(rank_area, Qt.AlignmentFlag.AlignCenter, self.card.rank)
        painter.restore()
        painter.translate(0, width * 0.98)
        painter.scale(width * 0.0235, width * 0.0235)
        painter.fillPath(_suit_shape(self.card.suit), ink)


def draw_cards(painter: QPainter, at: QPointF, cards: Sequence[Card], width: int, four_colour: bool) -> None:
    """A hand spread from left to right."""
    for number, card in enumerate(cards):
        art = SmallCard(card, four_colour, covered=number < len(cards) - 1)
        _draw(painter, art, QRectF(at.x() + number * round(width * STEP), at.y(), width, width * HEIGHT))


def spread_width(count: int, width: int) -> int:
    return width + (count - 1) * round(width * STEP)


class CardFan(QWidget):
    """A pontoon on a patch of felt, for a panel with nothing to list."""

    def sizeHint(self) -> QSize:
        return QSize(8, 8) * self.fontMetrics().height()

    def paintEvent(self, event: QPaintEvent) -> None:
        side = min(self.width(), self.height())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(QRectF(self.rect()).center())
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor("#1b7a48"))
            painter.drawEllipse(QPointF(), side * 0.46, side * 0.46)
            width = side * 0.34
            for code, angle in (("AS", -15), ("KH", 15)):
                painter.save()
                painter.translate(0, side * 0.6)
                painter.rotate(angle)
                painter.setPen(Qt.PenStyle.NoPen)
                rect = QRectF(-width / 2, -side * 0.86, width, width * HEIGHT)
                SmallCard(Card.parse(code), four_colour=False, covered=angle < 0).paint(painter, rect)
                painter.restore()


def _draw(painter: QPainter, art: SmallCard, rect: QRectF) -> None:
    pixmap = picture(art, QSizeF(rect.size()), painter.device().devicePixelRatioF())
    size = pixmap.deviceIndependentSize()
    painter.drawPixmap(rect.center() - QPointF(size.width(), size.height()) / 2, pixmap)


def _suit_shape(suit: str) -> QPainterPath:
    """About 20 across, around the origin."""
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    if suit == "D":
        path.addPolygon([QPointF(0, -11), QPointF(8.5, 0), QPointF(0, 11), QPointF(-8.5, 0)])
    elif suit == "C":
        for x, y in ((0, -5.8), (-5.7, 2.2), (5.7, 2.2)):
            path.addEllipse(QPointF(x, y), 4.6, 4.6)
        path.addEllipse(QPointF(), 2.4, 2.4)
    else:
        tip, lobe, notch = (10, -13, -5) if suit == "H" else (-11, 10, 3)
        path.moveTo(0, tip)
        path.cubicTo(-19, notch, -6, lobe - (suit == "H"), 0, notch)
        path.cubicTo(6, lobe - (suit == "H"), 19, notch, 0, tip)
    if suit in "CS":
        stem = QPainterPath()
        stem.addPolygon([QPointF(0, 0), QPointF(3.4, 10.5), QPointF(-3.4, 10.5)])
        return path.united(stem)
    return path
