"""The first three of a match on their steps, in a burst of confetti."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QFontMetrics, QLinearGradient, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from pontoon_qt.gui.table.felt.celebration import Celebration
from pontoon_qt.gui.table.felt.paint import CREAM, GOLD, INK, sized_font, write
from pontoon_qt.gui.table.seat_looks import Look

STEPS = 3
# By place: the metal, and the height as a share of the winner's.
_METALS = {1: ("#f2d184", 1), 2: ("#d5dae0", 0.82), 3: ("#dda478", 0.66)}
_MILLISECONDS = 2200
# A crown's corners, in a box of 1 by 1.
_CROWN = ((0.1, 1), (0, 0.2), (0.3, 0.55), (0.5, 0), (0.7, 0.55), (1, 0.2), (0.9, 1))


class Placed(NamedTuple):
    place: int
    look: Look
    name: str
    # What is written on the step.
    rank: str
    cash: str


class Podium(QWidget):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.placed: Sequence[Placed] = ()
        self._progress = 1.0
        self._clock = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=_MILLISECONDS)
        self._clock.valueChanged.connect(self._advance)

    def present(self, placed: Sequence[Placed], moving: bool) -> None:
        """The winner first."""
        self.placed = placed
        self.show()
        if moving:
            self._progress = 0
            self._clock.start()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            # The winner stands in the middle, with the second on the left.
            order = [*self.placed[1:2], *self.placed[:1], *self.placed[2:]]
            width = self.width() / STEPS
            left = (self.width() - width * len(order)) / 2
            for number, placed in enumerate(order):
                self._paint_one(painter, placed, QRectF(left + number * width, 0, width, self.height()))
            if self._progress < 1:
                band = QRectF(0, 0, self.width(), self.height() * 0.7)
                burst = Celebration("★", band, QSizeF(self.size()), self.devicePixelRatioF())
                for sprite in burst.at(self._progress)[:-1]:
                    sprite.draw(painter)

    def _advance(self, progress: float) -> None:
        self._progress = progress
        self.update()

    def _paint_one(self, painter: QPainter, placed: Placed, column: QRectF) -> None:
        metal, share = _METALS[placed.place]
        tall = min(column.height(), column.width() * 2.6)
        line, risen = max(13, tall * 0.085), 1 - (1 - min(1, self._progress * 3)) ** 3
        face = min(column.width() * 0.8, (tall - line) * 0.42)
        highest = tall - line * 1.3 - face * 1.32
        height = highest * share
        step = QRectF(column.left() + 2, column.bottom() - height * risen, column.width() - 4, height)
        shine = QLinearGradient(step.topLeft(), step.bottomLeft())
        shine.setColorAt(0, QColor(metal).lighter(108))
        shine.setColorAt(1, QColor(metal).darker(125))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(shine)
        painter.drawRoundedRect(step.adjusted(0, 0, 0, 8), 6, 6)
        if highest * _METALS[STEPS][1] < 2.5 * line:
            self._write_line(painter, step, f"{placed.rank}  ·  {placed.cash}", line * 0.8, INK)
        else:
            top = step.center().y() - 1.45 * line
            rank, cash = (QRectF(step.left(), top + at * line, step.width(), line) for at in (0.4, 1.9))
            self._write_line(painter, rank.adjusted(0, -line, 0, line), placed.rank, line * 1.5, INK)
            self._write_line(painter, cash, placed.cash, line * 0.72, INK)
        name = QRectF(step.left(), step.top() - line * 1.3, step.width(), line * 1.3)
        self._write_line(painter, name, placed.name, max(12, line * 0.8), CREAM)
        head = QRectF(column.center().x() - face / 2, name.top() - face, face, face)
        placed.look.paint(painter, head)
        if placed.place == 1:
            corner = head.topLeft() + QPointF(face * 0.25, -face * 0.3)
            painter.setBrush(GOLD)
            painter.drawPolygon([corner + QPointF(x * face * 0.5, y * face * 0.33) for x, y in _CROWN])

    def _write_line(self, painter: QPainter, rect: QRectF, text: str, pixels: float, ink: QColor) -> None:
        font = sized_font(pixels, bold=True)
        shown = QFontMetrics(font).elidedText(text, Qt.TextElideMode.ElideRight, int(rect.width()) - 2)
        write(painter, rect, shown, font, ink)
