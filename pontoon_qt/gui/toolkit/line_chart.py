"""Small line charts: one line with gains in green and losses in red, or several with names."""

from collections.abc import Callable, Sequence
from math import ceil, cos, floor, log10, sin, tau
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from pontoon_qt.gui.toolkit.bars import GAIN, LOSS
from pontoon_qt.gui.toolkit.line_colours import line_colour
from pontoon_qt.model.sentences import say

Points = Sequence[tuple[int, float]]
# For each named line: its dashes, and its mark's corners.
_LOOKS: tuple[tuple[tuple[float, ...], int], ...] = (
    ((), 24),
    ((4, 2.5), 4),
    ((0.1, 2), 3),
    ((5, 2.5, 0.1, 2.5), -4),
    ((9, 3), -3),
    ((1.5, 2.5), 5),
)
MOST_LINES = len(_LOOKS)
# A chart runs from the left in every language.
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignAbsolute


class Line(NamedTuple):
    name: str
    points: Points


class Chart(QWidget):
    # Room is left for this, whatever the labels are.
    widest_label = ""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._ticks = [0.0, 1.0]
        self._steps = (0, 1)
        self._base = 0.0
        self._label: Callable[[float], str] = str
        self._caption = ""

    def _scale(self, points: Points, label: Callable[[float], str], caption: str, base: float = 0) -> None:
        self._label, self._caption, self._base = label, caption, base
        steps, values = [step for step, _ in points], [value for _, value in points]
        self._ticks = _round_ticks(min([base, *values]), max([base + 1, *values]))
        first = min(steps, default=0)
        self._steps = (first, max([first + 1, *steps]))
        self.update()

    def _described(self, name: str, points: Points) -> str:
        values, label = [value for _, value in points], self._label
        latest, lowest, highest = map(label, (values[-1], min(values), max(values)))
        return say(
            "{name}: latest {latest}, lowest {lowest}, highest {highest}",
            name=name,
            latest=latest,
            lowest=lowest,
            highest=highest,
        )

    def _paint_axes(self, painter: QPainter, right: float) -> Callable[[float, float], QPointF]:
        """Leaves `right` clear. Returns what finds the place of a step and a value."""
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        metrics, ink = self.fontMetrics(), self.palette().text().color()
        line = metrics.height()
        left = max(map(metrics.horizontalAdvance, (self.widest_label, *map(self._label, self._ticks)))) + 12
        area = QRectF(self.rect()).adjusted(left, line * 0.7, -right, -line * 1.7)
        (first, last), low, high = self._steps, self._ticks[0], self._ticks[-1]

        def place(step: float, value: float) -> QPointF:
            return area.bottomLeft() + QPointF(
                area.width() * (step - first) / (last - first), area.height() * (low - value) / (high - low)
            )

        painter.setPen(faded(ink, 110))
        painter.drawLine(place(first, self._base), place(last, self._base))
        # Where the lines crowd, only some are labelled, counting from the base.
        stride = ceil(line * (len(self._ticks) - 1) / max(area.height(), 1))
        for number, tick in enumerate(self._ticks, -sum(tick < self._base for tick in self._ticks)):
            painter.setPen(faded(ink, 28))
            painter.drawLine(place(first, tick), place(last, tick))
            if number % stride == 0:
                painter.setPen(faded(ink, 190))
                box = QRectF(0, place(first, tick).y() - line / 2, left - 6, line)
                painter.drawText(box, _RIGHT, self._label(tick))
        painter.setPen(faded(ink, 190))
        caption = metrics.elidedText(self._caption, Qt.TextElideMode.ElideRight, self.width())
        painter.drawText(self.rect(), _RIGHT | Qt.AlignmentFlag.AlignBottom, caption)
        return place


class LineChart(Chart):
    points: Points = ()
    guide: Points = ()

    def plot(self, points: Points, label: Callable[[float], str], caption: str, guide: Points = ()) -> None:
        """`label` writes a value, and `caption` says what runs along the bottom. `guide` is a dashed line."""
        self.points, self.guide = points, guide
        self._scale([*points, *guide], label, caption)
        if points:
            self.setAccessibleDescription(self._described(caption, points))

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = QPainter(self)
        place, (first, last) = self._paint_axes(painter, 8), self._steps
        if not self.points:
            return
        # A lone value is drawn as a level line.
        points = self.points if len(self.points) > 1 else [*self.points, (last, self.points[0][1])]
        path, zero = [place(*point) for point in points], place(first, 0).y()
        # Green above zero and red below; the line along zero itself is green.
        for colour, top, bottom in ((GAIN, 0, zero + 1), (LOSS, zero + 1, self.height())):
            painter.setClipRect(QRectF(0, top, self.width(), bottom - top))
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(faded(colour, 45))
            painter.drawPolygon([place(first, 0), *path, place(last, 0)])
            painter.setPen(QPen(colour, 2, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
            painter.drawPolyline(path)
        painter.setClipping(False)
        painter.setPen(QPen(self.palette().text(), 1.5, Qt.PenStyle.DashLine))
        painter.drawPolyline([place(*point) for point in self.guide])
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(LOSS if points[-1][1] < 0 else GAIN)
        painter.drawEllipse(path[-1], 4, 4)


class NamedLinesChart(Chart):
    """Each line has its own dashes as well as its colour, and ends in its own mark and its name."""

    lines: Sequence[Line] = ()

    def plot(
        self, lines: Sequence[Line], label: Callable[[float], str], caption: str, base: float = 0
    ) -> None:
        """`base` is the value that the lines are measured against."""
        self.lines = lines
        self._scale([point for line in lines for point in line.points], label, caption, base)
        self.setAccessibleDescription(". ".join([caption, *(self._described(*line) for line in lines)]))

    def paintEvent(self, event: QPaintEvent) -> None:
        painter, metrics = QPainter(self), self.fontMetrics()
        widest = max((metrics.horizontalAdvance(line.name) + 2 for line in self.lines), default=0)
        room, height = min(widest, self.width() // 4), metrics.height()
        place, left = self._paint_axes(painter, room + 30), self.width() - room
        paths = [[place(*point) for point in line.points] for line in self.lines]
        levels = _apart([path[-1].y() for path in paths], height, self.height() - height * 1.7)
        on_dark = self.palette().text().color().lightness() > 128
        # The first line goes on top.
        for line, path, level, number in reversed(
            [*zip(self.lines, paths, levels, range(MOST_LINES), strict=False)]
        ):
            colour, (dashes, corners) = line_colour(number, on_dark), _LOOKS[number]
            pen = QPen(colour, 2, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)
            pen.setDashPattern(dashes)
            painter.setPen(pen)
            painter.drawPolyline(path)
            name = metrics.elidedText(line.name, Qt.TextElideMode.ElideRight, room)
            painter.drawText(
                QRectF(left, level - height / 2, room, height), Qt.AlignmentFlag.AlignAbsolute, name
            )
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(colour)
            for centre in (path[-1], QPointF(left - 9, level)):
                painter.drawPolygon(_mark(centre, corners))


def _apart(wanted: list[float], gap: float, most: float) -> list[float]:
    """Levels near to those wanted and in the same order, with a gap between them."""
    levels, above = list(wanted), -gap / 2
    for after, index in enumerate(sorted(range(len(wanted)), key=wanted.__getitem__), 1 - len(wanted)):
        levels[index] = above = max(min(wanted[index], most + after * gap), above + gap)
    return levels


def _mark(centre: QPointF, corners: int) -> list[QPointF]:
    """A regular shape with a corner at the top, or with a side there if `corners` is negative."""
    count = abs(corners)
    angles = (tau * (number + (corners < 0) / 2) / count for number in range(count))
    return [centre + QPointF(sin(angle), -cos(angle)) * (4 + 6 / count) for angle in angles]


def faded(colour: QColor, alpha: int) -> QColor:
    return QColor(colour.red(), colour.green(), colour.blue(), alpha)


def _round_ticks(low: float, high: float) -> list[float]:
    rough = (high - low) / 4
    power = 10.0 ** floor(log10(rough))
    step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough)
    return [step * number for number in range(floor(low / step), ceil(high / step) + 1)]
