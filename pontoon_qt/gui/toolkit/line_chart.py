"""A small line chart with gains in green and losses in red."""

from collections.abc import Callable, Sequence
from math import ceil, floor, log10

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from pontoon_qt.gui.toolkit.bars import GAIN, LOSS


class LineChart(QWidget):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.points: Sequence[tuple[int, float]] = ()
        self._ticks = [0.0, 1.0]
        self._label: Callable[[float], str] = str
        self._caption = ""

    def plot(self, points: Sequence[tuple[int, float]], label: Callable[[float], str], caption: str) -> None:
        """`label` writes a value, and `caption` says what runs along the bottom."""
        self.points, self._label, self._caption = points, label, caption
        values = [value for _, value in points]
        self._ticks = _round_ticks(min([0, *values]), max([1, *values]))
        if values:
            extremes = f"lowest {label(min(values))}, highest {label(max(values))}"
            self.setAccessibleDescription(f"{caption}: latest {label(values[-1])}, {extremes}")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = QPainter(self)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        metrics, ink = self.fontMetrics(), self.palette().text().color()
        line = metrics.height()
        left = max(metrics.horizontalAdvance(self._label(tick)) for tick in self._ticks) + 12
        area = QRectF(self.rect()).adjusted(left, line * 0.7, -8, -line * 1.7)
        low, high = self._ticks[0], self._ticks[-1]
        first = self.points[0][0] if self.points else 0
        last = max([first + 1, *(step for step, _ in self.points)])

        def place(step: float, value: float) -> QPointF:
            return area.bottomLeft() + QPointF(
                area.width() * (step - first) / (last - first), area.height() * (low - value) / (high - low)
            )

        # Where the lines crowd, only some are labelled, counting from zero.
        stride = ceil(line * (len(self._ticks) - 1) / max(area.height(), 1))
        for number, tick in enumerate(self._ticks, -self._ticks.index(0)):
            painter.setPen(_faded(ink, 110 if tick == 0 else 28))
            painter.drawLine(place(first, tick), place(last, tick))
            if number % stride == 0:
                painter.setPen(_faded(ink, 190))
                box = QRectF(0, place(first, tick).y() - line / 2, left - 6, line)
                painter.drawText(box, Qt.AlignmentFlag.AlignRight, self._label(tick))
        painter.setPen(_faded(ink, 190))
        caption = metrics.elidedText(self._caption, Qt.TextElideMode.ElideRight, self.width())
        painter.drawText(self.rect(), Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignBottom, caption)
        if not self.points:
            return
        # A lone value is drawn as a level line.
        points = self.points if len(self.points) > 1 else [*self.points, (last, self.points[0][1])]
        path, zero = [place(*point) for point in points], place(first, 0).y()
        # Green above zero and red below; the line along zero itself is green.
        for colour, top, bottom in ((GAIN, 0, zero + 1), (LOSS, zero + 1, self.height())):
            painter.setClipRect(QRectF(0, top, self.width(), bottom - top))
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(_faded(colour, 45))
            painter.drawPolygon([place(first, 0), *path, place(last, 0)])
            painter.setPen(QPen(colour, 2, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
            painter.drawPolyline(path)
        painter.setClipping(False)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(LOSS if points[-1][1] < 0 else GAIN)
        painter.drawEllipse(path[-1], 4, 4)


def _faded(colour: QColor, alpha: int) -> QColor:
    return QColor(colour.red(), colour.green(), colour.blue(), alpha)


def _round_ticks(low: float, high: float) -> list[float]:
    rough = (high - low) / 4
    power = 10.0 ** floor(log10(rough))
    step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough)
    return [step * number for number in range(floor(low / step), ceil(high / step) + 1)]
