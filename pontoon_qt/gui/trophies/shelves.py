"""The trophies as a grid of tiles, in as many columns as there is room for."""

from collections.abc import Sequence
from math import ceil

from PySide6 import QtWidgets
from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QLinearGradient, QPainter, QPen, QResizeEvent
from PySide6.QtWidgets import QListWidget, QStyledItemDelegate, QWidget

from pontoon_qt.gui.table.felt.paint import CREAM, GOLD
from pontoon_qt.gui.toolkit.forms import Index
from pontoon_qt.gui.trophies import words
from pontoon_qt.gui.trophies.art import medal
from pontoon_qt.trophies.cabinet import Trophy

_MOST_COLUMNS = 4
# In lines of text: a tile's least width and height.
_WIDTH, _HEIGHT = 15, 5.8
# In pixels: round a tile, and inside it.
_GAP, _PADDING = 4, 8
_RADIUS = 10
_MUTED = QColor("#c5cabf")
_WRAPPED = Qt.TextFlag.TextWordWrap


class Shelves(QListWidget):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.trophies: Sequence[Trophy] = ()
        # The side of each picture.
        self.side = 0
        self.setItemDelegate(_Tile(self))

    def show_trophies(self, trophies: Sequence[Trophy]) -> None:
        """The same items are kept, and with them the player's place."""
        earlier, self.trophies = self.trophies, trophies
        if not earlier:
            self.addItems([words.spoken(trophy) for trophy in trophies])
            self._size_tiles()
        for row, (was, trophy) in enumerate(zip(earlier, trophies, strict=False)):
            if trophy != was:
                self.item(row).setText(words.spoken(trophy))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._size_tiles()
        super().resizeEvent(event)

    def text_heights(self, trophy: Trophy, width: int) -> list[int]:
        """Of its name and its condition."""
        texts = zip((self.bold, self.font()), words.name_and_condition(trophy), strict=True)
        room = QRect(0, 0, width, 0)
        return [QFontMetrics(font).boundingRect(room, _WRAPPED, text).height() for font, text in texts]

    @property
    def bold(self) -> QFont:
        font = QFont(self.font())
        font.setPointSizeF(self.fontInfo().pointSizeF() * 1.12)
        font.setBold(True)
        return font

    def _size_tiles(self) -> None:
        if not self.trophies:
            return
        line, policy = self.fontMetrics().height(), Qt.ScrollBarPolicy
        # Room is always left for a scroll bar, so that the columns do not depend on it.
        across = self.width() - self.verticalScrollBar().sizeHint().width() - 1
        columns = max(1, min(_MOST_COLUMNS, across // (line * _WIDTH)))
        rows, margins = ceil(len(self.trophies) / columns), 2 * (_GAP + _PADDING)
        height = max(round(line * _HEIGHT), self.height() // rows)
        self.side = min(height - margins, round(across / columns * 0.32))
        room = across // columns - margins - self.side - _PADDING
        tallest = max(sum(self.text_heights(trophy, room)) for trophy in self.trophies)
        height = max(height, tallest + round(line * 1.8) + margins)
        scrolls = rows * height > self.height()
        self.setVerticalScrollBarPolicy(policy.ScrollBarAlwaysOn if scrolls else policy.ScrollBarAlwaysOff)
        for row in range(self.count()):
            self.item(row).setSizeHint(QSize((across if scrolls else self.width() - 1) // columns, height))
        self.doItemsLayout()
        self.verticalScrollBar().setSingleStep(line)


class _Tile(QStyledItemDelegate):
    def __init__(self, view: Shelves) -> None:
        super().__init__(view)
        self._view = view

    def paint(self, painter: QPainter, option: "QtWidgets.QStyleOptionViewItem", index: Index) -> None:
        view, trophy = self._view, self._view.trophies[index.row()]
        earned, tile = trophy.earned is not None, view.visualRect(index).adjusted(_GAP, _GAP, -_GAP, -_GAP)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        _paint_panel(painter, QRectF(tile), earned, index.row() == view.currentRow() and view.hasFocus())
        inside = tile.adjusted(_PADDING, _PADDING, -_PADDING, -_PADDING)
        picture = medal(trophy.key, earned, view.side, view.devicePixelRatioF())
        painter.drawPixmap(inside.left(), inside.top() + (inside.height() - view.side) // 2, picture)
        self._paint_words(painter, inside.adjusted(view.side + _PADDING, 0, 0, 0), trophy)
        painter.restore()

    def _paint_words(self, painter: QPainter, room: QRect, trophy: Trophy) -> None:
        view, earned = self._view, trophy.earned is not None
        line, (name, condition) = view.fontMetrics().height(), words.name_and_condition(trophy)
        heights = view.text_heights(trophy, room.width())
        # In a tall tile the words keep together, beside the picture.
        spare = max(0, room.height() - max(round(line * 5.4), sum(heights) + 2 * line)) // 2
        room = room.adjusted(0, spare, 0, -spare)
        painter.setFont(view.bold)
        painter.setPen(GOLD if earned else CREAM)
        painter.drawText(room, _WRAPPED, name)
        painter.setFont(view.font())
        painter.setPen(CREAM if earned else _MUTED)
        painter.drawText(room.adjusted(0, heights[0] + 1, 0, 0), _WRAPPED, condition)
        if not earned and trophy.goal > 1:
            bar = QRectF(room.left(), room.bottom() - line * 0.3, room.width(), line * 0.3)
            _paint_bar(painter, bar, trophy.reached / trophy.goal)
            room = room.adjusted(0, 0, 0, -round(line * 0.5))
        painter.setPen(GOLD if earned else _MUTED)
        painter.drawText(room, Qt.AlignmentFlag.AlignBottom, words.standing(trophy))


def _paint_panel(painter: QPainter, rect: QRectF, earned: bool, focused: bool) -> None:
    shade = QLinearGradient(rect.topLeft(), rect.bottomRight())
    shade.setColorAt(0, QColor(104, 78, 20, 235) if earned else QColor(0, 0, 0, 95))
    shade.setColorAt(1, QColor(38, 29, 9, 235) if earned else QColor(0, 0, 0, 125))
    painter.setBrush(shade)
    edge = QPen(GOLD, 1.5) if earned else QPen(QColor(255, 255, 255, 30), 1)
    painter.setPen(QPen(QColor("white"), 3) if focused else edge)
    painter.drawRoundedRect(rect, _RADIUS, _RADIUS)


def _paint_bar(painter: QPainter, bar: QRectF, share: float) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    for width, colour in ((bar.width(), QColor(255, 255, 255, 40)), (bar.width() * share, GOLD)):
        if width:
            painter.setBrush(colour)
            part = QRectF(bar.left(), bar.top(), max(width, bar.height()), bar.height())
            painter.drawRoundedRect(part, bar.height() / 2, bar.height() / 2)
