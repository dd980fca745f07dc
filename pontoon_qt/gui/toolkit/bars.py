"""A few named amounts as bars. The names and figures are real labels, so screen readers have them."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import QGridLayout, QLabel, QWidget

from pontoon_qt.gui.toolkit.forms import show_text

GAIN, LOSS = QColor("#2e9e5b"), QColor("#d2524a")
PLAIN = QColor("#c9a04a")
_THICKNESS = 9


class Bar(NamedTuple):
    name: str
    amount: float
    figure: str
    marked: bool = False
    colour: QColor | None = None


class Bars(QWidget):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.bars: Sequence[Bar] = ()
        self._range = (0.0, 1.0)
        self._labels: list[tuple[QLabel, QLabel]] = []
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setVerticalSpacing(4)
        self._grid.setColumnMinimumWidth(1, 16)
        self._grid.setColumnStretch(1, 1)

    def show_bars(self, bars: Sequence[Bar], low: float = 0, high: float = 0) -> None:
        """The scale runs at least from `low` to `high`. Losses go left from zero, and gains right."""
        self.bars = bars
        amounts = [low, high, *(bar.amount for bar in bars)]
        self._range = (min(amounts), max(amounts))
        while len(self._labels) < len(bars):
            self._add_row()
        for row, labels in enumerate(self._labels):
            bar = bars[row] if row < len(bars) else Bar("", 0, "")
            for label, text in zip(labels, (bar.name, bar.figure), strict=True):
                font = label.font()
                font.setBold(bar.marked)
                label.setFont(font)
                show_text(label, text)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = QPainter(self)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        low, high = self._range
        ink = self.palette().color(QPalette.ColorRole.WindowText)
        faint = QColor(ink.red(), ink.green(), ink.blue(), 22)
        painter.setPen(Qt.PenStyle.NoPen)
        for row, bar in enumerate(self.bars):
            cell = QRectF(self._grid.cellRect(row, 1))
            if self.isRightToLeft():
                # The grid gives its cells as they were before it mirrored them.
                cell.moveLeft(self.width() - cell.right() + 6)
            track = QRectF(cell.left(), cell.center().y() - _THICKNESS / 2, cell.width() - 6, _THICKNESS)
            scale = track.width() / (high - low or 1)
            zero = track.left() - low * scale
            length = QRectF(zero, track.top(), bar.amount * scale, track.height()).normalized()
            colour = LOSS if bar.amount < 0 else GAIN if low < 0 or bar.marked else PLAIN
            for rect, fill in ((track, faint), (length, bar.colour or colour)):
                painter.setBrush(fill)
                painter.drawRoundedRect(rect, 3, 3)
            if low < 0:
                painter.fillRect(QRectF(zero - 0.5, track.top() - 2, 1, track.height() + 4), ink)

    def _add_row(self) -> None:
        name, figure = QLabel(self), QLabel(self)
        figure.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self._grid.addWidget(name, len(self._labels), 0)
        self._grid.addWidget(figure, len(self._labels), 2)
        self._labels.append((name, figure))
