"""A puzzle's pack, face up and in order. Cards keep their places as they are dealt, so a plan can be followed."""

from collections.abc import Sequence
from itertools import accumulate, cycle, islice, pairwise
from math import ceil

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QWidget

from pontoon_qt.challenges.puzzles import Puzzle
from pontoon_qt.gui.challenges.art import draw_result
from pontoon_qt.gui.history.small_cards import HEIGHT, draw_cards
from pontoon_qt.gui.table.felt.paint import CREAM, GOLD
from pontoon_qt.model.cards import Card
from pontoon_qt.model.sentences import say
from pontoon_qt.model.settlement import Outcome, Round
from pontoon_qt.narration.terms import card_name

_FEWEST_SHOWN, _MOST_ROWS = 13, 4
_MARGIN, _LEAST_WIDTH = 6, 11
# In card widths: from one card to the next, and from one row to the next.
_STEP, _ROW = 1.12, HEIGHT + 0.34
# The most of the window's height that the pack, and that one row, may take.
_SHARE, _ROW_SHARE = 0.24, 0.135


class OpenPack(QWidget):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.four_colour = False
        self._cards: Sequence[Card] = ()
        self._played: Sequence[Round] = ()
        self._dealt = 0
        self._columns = self._card_width = 1

    def lay_out(self, puzzle: Puzzle) -> None:
        """As far as any line can go, which may be round to the top card again."""
        shown = max(puzzle.solver.reach(puzzle.rounds) + 1, _FEWEST_SHOWN)
        self._cards = [*islice(cycle(puzzle.cards), shown)]
        self.window().installEventFilter(self)
        self._fit()

    def show_dealt(self, dealt: int, played: Sequence[Round] | None = None) -> None:
        self._dealt, self._played = dealt, self._played if played is None else tuple(played)
        to_come = ", ".join(map(card_name, self._cards[dealt:]))
        self.setAccessibleDescription(say("Next in the pack: {cards}", cards=to_come))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(0, self._height_of(*self._grid(self.window().height() * _SHARE)))

    def minimumSizeHint(self) -> QSize:
        columns = max(_FEWEST_SHOWN, int((self.width() - 2 * _MARGIN) / _STEP / _LEAST_WIDTH))
        return QSize(0, self._height_of(columns, _LEAST_WIDTH))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._fit()
        return False

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillRect(self.rect(), QColor(255, 255, 255, 12))
            for place, card in enumerate(self._cards):
                rect = self._rect_of(place)
                if place == self._dealt:
                    rim = max(2, rect.width() / 11)
                    painter.setPen(Qt.PenStyle.NoPen)
                    painter.setBrush(QColor("#ffc93c"))
                    painter.drawRoundedRect(rect.adjusted(-rim, -rim, rim, rim), 2.5 * rim, 2.5 * rim)
                painter.setOpacity(0.32 if place < self._dealt else 1)
                draw_cards(painter, rect.topLeft(), [card], self._card_width, self.four_colour)
                painter.setOpacity(1)
            self._mark_rounds(painter)
            if self.hasFocus():
                painter.setPen(QPen(CREAM, 2))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRect(self.rect().adjusted(1, 1, -1, -1))

    def _mark_rounds(self, painter: QPainter) -> None:
        """A line under each finished round's cards, which ends in its result."""
        ends = accumulate((len(each.dealt) for each in self._played), initial=0)
        for each, (start, end) in zip(self._played, pairwise(ends), strict=True):
            won, size = each.outcome is Outcome.WIN, self._card_width * 0.5
            painter.setPen(QPen(GOLD if won else QColor("#d2524a"), max(1.5, size / 7)))
            for place in range(start, end):
                rect = self._rect_of(place).translated(0, size * 0.25)
                reach = rect.width() * (0.8 if place == end - 1 else _STEP)
                painter.drawLine(rect.bottomLeft(), rect.bottomLeft() + QPointF(reach, 0))
            draw_result(painter, QRectF(rect.right() - size, rect.bottom() - size * 0.7, size, size), won)

    def _rect_of(self, place: int) -> QRectF:
        width, (row, column) = self._card_width, divmod(place, self._columns)
        left = (self.width() - (self._columns * _STEP - _STEP + 1) * width) / 2
        at = QPointF(round(left + column * _STEP * width), round(_MARGIN + row * _ROW * width))
        return QRectF(at.x(), at.y(), width, width * HEIGHT)

    def _fit(self) -> None:
        self._columns, self._card_width = self._grid(self.height())
        self.updateGeometry()
        self.update()

    def _grid(self, height: float) -> tuple[int, int]:
        """The columns and the cards' width. Another row is used only if the cards are clearly larger for it."""
        count = len(self._cards) or 1

        def card_width(rows: int) -> int:
            across = (self.width() - 2 * _MARGIN) / ceil(count / rows) / _STEP
            down = min((height - _MARGIN) / rows, self.window().height() * _ROW_SHARE) / _ROW
            return max(1, int(min(across, down)))

        rows = max(range(1, _MOST_ROWS + 1), key=lambda rows: card_width(rows) * 0.9**rows)
        return ceil(count / rows), card_width(rows)

    def _height_of(self, columns: int, card_width: int) -> int:
        return ceil(ceil(len(self._cards) / columns) * _ROW * card_width) + _MARGIN
