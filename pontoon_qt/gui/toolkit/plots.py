"""Charts with a scale along the bottom: columns, and a fan of what is likely."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen

from pontoon_qt.gui.toolkit.bars import PLAIN
from pontoon_qt.gui.toolkit.line_chart import Chart, Points, faded

Label = Callable[[float], str]
_STRIDES = tuple(factor * 10**power for power in range(6) for factor in (1, 2, 5))


class Column(NamedTuple):
    step: int
    value: float
    colour: QColor
    error: float = 0


class _Plot(Chart):
    _step_label: Label = str

    def _paint_scales(self, painter: QPainter) -> Callable[[float, float], QPointF]:
        (first, last), metrics, label = self._steps, self.fontMetrics(), self._step_label
        ends = first, first + 1, last - 1, last
        room = max(metrics.horizontalAdvance(label(step)) for step in ends) + metrics.height() / 2
        place = self._paint_axes(painter, room / 2)
        width = place(1, 0).x() - place(0, 0).x()
        stride = next((stride for stride in _STRIDES if stride * width >= room), _STRIDES[-1])
        for step in range(first + -first % stride, last + 1, stride):
            foot = place(step, self._ticks[0])
            painter.drawLine(foot, foot + QPointF(0, 3))
            box = QRectF(foot.x() - room / 2, foot.y() + 5, room, metrics.height())
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, label(step))
        return place


class ColumnChart(_Plot):
    columns: Sequence[Column] = ()

    def plot(self, columns: Sequence[Column], label: Label, step_label: Label) -> None:
        """A whisker shows each column's error. There must be a column."""
        self.columns, self._step_label = columns, step_label
        margins = [(columns[0].step - 1, 0.0), (columns[-1].step + 1, 0.0)]
        self._scale([*margins, *((column.step, column.value) for column in columns)], label, "")

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = QPainter(self)
        place, low, high = self._paint_scales(painter), self._ticks[0], self._ticks[-1]
        painter.setPen(faded(self.palette().text().color(), 170))
        for step, value, colour, error in self.columns:
            painter.fillRect(QRectF(place(step - 0.4, 0), place(step + 0.4, value)).normalized(), colour)
            if error:
                painter.drawLine(place(step, max(value - error, low)), place(step, min(value + error, high)))


class FanChart(_Plot):
    lines: Sequence[Points] = ()

    def plot(self, lines: Sequence[Points], label: Label, base: float) -> None:
        """An odd number of lines, lowest first. The middle one is drawn, and the others bound bands in pairs."""
        self.lines, self._step_label = lines, label
        self._scale([(0, 0), *(point for line in lines for point in line)], label, "", base)

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = QPainter(self)
        place = self._paint_scales(painter)
        paths = [[place(*point) for point in line] for line in self.lines]
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(faded(PLAIN, 85))
        while len(paths) > 1:
            painter.drawPolygon([*paths.pop(0), *reversed(paths.pop())])
        painter.setPen(QPen(self.palette().text().color(), 2, c=Qt.PenCapStyle.RoundCap))
        for middle in paths:
            painter.drawPolyline(middle)
