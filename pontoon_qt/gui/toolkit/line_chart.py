"""A small line chart in the theme's colours."""

from collections.abc import Callable, Sequence
from math import ceil, floor, log10

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget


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
        area = QRectF(self.rect()).adjusted(left, line * 0.7, -8, -line * 1.5)
        low, high = self._ticks[0], self._ticks[-1]
        first = self.points[0][0] if self.points else 0
        last = max([first + 1, *(step for step, _ in self.points)])

        def place(step: float, value: float) -> QPointF:
            return area.bottomLeft() + QPointF(
                area.width() * (step - first) / (last - first), area.height() * (low - value) / (high - low)
            )

        painter.fillRect(self.rect(), self.palette().base())
        for tick in self._ticks:
            painter.setPen(QColor(ink.red(), ink.green(), ink.blue(), 130 if tick == 0 else 35))
            painter.drawLine(place(first, tick), place(last, tick))
            painter.setPen(ink)
            box = QRectF(0, place(first, tick).y() - line / 2, left - 6, line)
            painter.drawText(box, Qt.AlignmentFlag.AlignRight, self._label(tick))
        painter.drawText(
            QRectF(left, area.bottom() + 3, area.width(), line), Qt.AlignmentFlag.AlignRight, self._caption
        )
        painter.setPen(
            QPen(self.palette().highlight(), 2, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)
        )
        painter.drawPolyline([place(*point) for point in self.points])


def _round_ticks(low: float, high: float) -> list[float]:
    rough = (high - low) / 3
    power = 10.0 ** floor(log10(rough))
    step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough)
    return [step * number for number in range(floor(low / step), ceil(high / step) + 1)]
