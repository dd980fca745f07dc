"""The challenges' pictures, and the marks for a round won or lost."""

from datetime import date
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from pontoon_qt.challenges.progress import MATCH_WINS
from pontoon_qt.gui.history.small_cards import HEIGHT, SmallCard
from pontoon_qt.gui.table.felt.paint import (
    CREAM,
    GOLD,
    INK,
    Art,
    picture,
    sized_font,
    soft_shadow,
    star,
    write,
)
from pontoon_qt.model.cards import Card
from pontoon_qt.model.sentences import figure

MUTED, RED, SHADE = QColor("#d5dacd"), QColor("#a3202c"), QColor(0, 0, 0, 90)
_LEAST_PICTURE = 30
# Strokes in a square from -1 to 1.
_TICK = (((-0.45, 0.04), (-0.13, 0.36), (0.45, -0.32)),)
_CROSS = (((-0.32, -0.32), (0.32, 0.32)), ((-0.32, 0.32), (0.32, -0.32)))


class DayPage(NamedTuple):
    day: date

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        side = rect.height()
        page = rect.adjusted(side * 0.06, side * 0.04, -side * 0.06, -side * 0.04)
        top = QRectF(page.topLeft(), QSizeF(page.width(), side * 0.3))
        soft_shadow(painter, page, side * 0.12, side * 0.06)
        painter.setBrush(CREAM)
        painter.drawRoundedRect(page, side * 0.12, side * 0.12)
        painter.setClipRect(top)
        painter.setBrush(RED)
        painter.drawRoundedRect(page, side * 0.12, side * 0.12)
        painter.setClipping(False)
        write(painter, top, figure(self.day, "%b"), sized_font(max(8, side * 0.22), True), CREAM)
        write(
            painter,
            page.adjusted(0, top.height(), 0, 0),
            str(self.day.day),
            sized_font(side * 0.48, True),
            INK,
        )


class OpenFan(NamedTuple):
    def paint(self, painter: QPainter, rect: QRectF) -> None:
        side = rect.height()
        for code, angle in (("7C", -20), ("4D", 0), ("KS", 20)):
            painter.save()
            painter.translate(rect.center().x(), rect.top() + side * 1.05)
            painter.rotate(angle)
            place = QRectF(-side * 0.24, -side * 0.92, side * 0.48, side * 0.48 * HEIGHT)
            SmallCard(Card.parse(code), four_colour=False, covered=angle <= 0).paint(painter, place)
            painter.restore()
        draw_star(painter, QRectF(rect.center() + QPointF(side * 0.1, side * 0.1), rect.bottomRight()), True)


class Medal(NamedTuple):
    def paint(self, painter: QPainter, rect: QRectF) -> None:
        side = rect.height()
        painter.setBrush(RED)
        for way in (-1, 1):
            corners = ((0.04, 0), (0.3, 0), (0.38, 0.48), (0.22, 0.41), (0.1, 0.52))
            painter.drawPolygon([rect.center() + QPointF(x * way, y) * side for x, y in corners])
        disc = QRectF(rect.center().x() - side * 0.38, rect.top() + side * 0.02, side * 0.76, side * 0.76)
        soft_shadow(painter, disc, side * 0.38, side * 0.05)
        painter.setBrush(GOLD)
        painter.drawEllipse(disc)
        painter.setPen(QPen(GOLD.darker(140), side * 0.025))
        painter.drawEllipse(disc.adjusted(side * 0.06, side * 0.06, -side * 0.06, -side * 0.06))
        write(painter, disc, str(MATCH_WINS), sized_font(side * 0.48, True), INK)


def draw_art(painter: QPainter, art: Art, room: QRectF) -> None:
    """As large a square as fits, in the middle of `room`."""
    side = min(room.width(), room.height())
    pixmap = picture(art, QSizeF(side, side), painter.device().devicePixelRatioF())
    size = pixmap.deviceIndependentSize()
    painter.drawPixmap((room.center() - QPointF(size.width(), size.height()) / 2).toPoint(), pixmap)


def draw_star(painter: QPainter, rect: QRectF, earned: bool) -> None:
    painter.setPen(QPen(GOLD.darker(170) if earned else QColor(255, 255, 255, 110), 1))
    painter.setBrush(GOLD if earned else SHADE)
    painter.drawPolygon(star(rect))


def draw_result(painter: QPainter, rect: QRectF, won: bool | None) -> None:
    """A tick or a cross, or an empty ring for a round that is still to come."""
    radius = rect.width() / 2
    painter.setPen(QPen(QColor(255, 255, 255, 90), 1) if won is None else Qt.PenStyle.NoPen)
    painter.setBrush(SHADE if won is None else GOLD if won else RED)
    painter.drawEllipse(rect)
    painter.setPen(QPen(INK if won else CREAM, radius / 4, c=Qt.PenCapStyle.RoundCap))
    for stroke in () if won is None else _TICK if won else _CROSS:
        painter.drawPolyline([rect.center() + QPointF(x, y) * radius for x, y in stroke])


def draw_tile(painter: QPainter, rect: QRectF, chosen: bool, focused: bool, fill: QColor = SHADE) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    rim = CREAM if chosen and focused else GOLD
    painter.setPen(QPen(rim, 2.5) if chosen else QPen(QColor(255, 255, 255, 36), 1))
    painter.setBrush(fill)
    painter.drawRoundedRect(rect, 8, 8)


class Picture(QWidget):
    _art: Art | None = None

    def show_art(self, art: Art) -> None:
        self._art = art
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._art is not None and self.height() >= _LEAST_PICTURE:
            with QPainter(self) as painter:
                margin = min(self.width(), self.height()) * 0.06
                draw_art(painter, self._art, QRectF(self.rect()).adjusted(margin, margin, -margin, -margin))
