"""The games as tiles: a row of large ones, and smaller ones under it that are shown on request."""

from math import ceil
from typing import NamedTuple

from PySide6 import QtWidgets
from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QKeyEvent,
    QLinearGradient,
    QPainter,
    QPen,
    QResizeEvent,
)
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QStyledItemDelegate, QWidget

from pontoon_qt.gui.lobby.game_art import GameArt
from pontoon_qt.gui.table.felt.paint import CREAM, GOLD, INK
from pontoon_qt.gui.toolkit.forms import Index

_COLUMNS = 5
_GAP = 6
_RADIUS = 14
# Heights in lines of text: of a small tile, and of the least that has its picture above its words.
_SMALL, _UPRIGHT = 5, 10
# The width, in lines, under which a picture has no room beside its title.
_NARROW = 12
# Under this, even a small tile gives up its line of words.
_NARROWEST = 7
_MUTED = QColor("#d5dacd")


class Tile(NamedTuple):
    title: str
    line: str
    # The parked table's score or cash, if there is one.
    standing: str
    details: str
    art: GameArt
    featured: bool


class GameTiles(QListWidget):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.tiles: list[Tile] = []
        self._more = False
        self.setItemDelegate(_TileDelegate(self))
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)

    def fill(self, tiles: list[Tile]) -> None:
        """The featured tiles come first."""
        # clear() signals a new current row, and a slot may then resize the list, so the tiles go first.
        self.tiles = []
        self.clear()
        for tile in tiles:
            item = QListWidgetItem("\n".join(filter(None, (tile.title, tile.line, tile.standing))), self)
            item.setData(Qt.ItemDataRole.AccessibleDescriptionRole, tile.details)
            item.setToolTip(tile.details)
        self.tiles = tiles

    def show_more(self, more: bool) -> None:
        self._more = more
        for row, tile in enumerate(self.tiles):
            self.setRowHidden(row, not (more or tile.featured))
        if self.isRowHidden(self.currentRow()):
            self.setCurrentRow(0)
        self._size_tiles()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        super().keyPressEvent(event)
        # Qt's End goes to the last row even if it is hidden.
        if self.isRowHidden(self.currentRow()):
            self.setCurrentRow(sum(tile.featured for tile in self.tiles) - 1)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._size_tiles()
        super().resizeEvent(event)

    def _size_tiles(self) -> None:
        small = min(self.fontMetrics().height() * _SMALL, self.height())
        featured = sum(tile.featured for tile in self.tiles)
        rows = ceil(featured / _COLUMNS)
        further = ceil((len(self.tiles) - featured) / _COLUMNS) * self._more
        # Where they cannot all be seen, part of a row shows that there are more.
        below = int(small * (further if further <= 2 else 1.5))
        large = max((self.height() - below) // max(rows, 1), small)
        scrolls = rows * large + further * small > self.height()
        policy = Qt.ScrollBarPolicy
        self.setVerticalScrollBarPolicy(policy.ScrollBarAlwaysOn if scrolls else policy.ScrollBarAlwaysOff)
        width = self.maximumViewportSize().width() - 1
        for row, tile in enumerate(self.tiles):
            self.item(row).setSizeHint(QSize(width // _COLUMNS, large if tile.featured else small))
        self.doItemsLayout()
        self.scrollToTop()
        self.scrollToItem(self.currentItem())


class _TileDelegate(QStyledItemDelegate):
    def __init__(self, view: GameTiles) -> None:
        super().__init__(view)
        self._view = view

    def paint(self, painter: QPainter, option: "QtWidgets.QStyleOptionViewItem", index: Index) -> None:
        view, tile = self._view, self._view.tiles[index.row()]
        rect = QRectF(view.visualRect(index)).adjusted(_GAP, _GAP - 2, -_GAP, 2 - _GAP)
        chosen, line = index.row() == view.currentRow(), view.fontMetrics().height()
        under = view.viewport().mapFromGlobal(view.cursor().pos())
        pointed = view.underMouse() and view.indexAt(under) == index
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        _paint_panel(painter, rect, chosen, pointed, view.hasFocus())
        inside = rect.adjusted(8, 6, -8, -6)
        if rect.height() >= line * _UPRIGHT:
            self._paint_upright(painter, inside, tile, chosen)
        elif rect.width() < line * _NARROW and (tile.featured or rect.width() < line * _NARROWEST):
            self._paint_narrow(painter, inside.adjusted(-5, -2, 5, 2), tile, chosen)
        else:
            self._paint_small(painter, inside, tile, chosen)
        painter.restore()

    def _paint_upright(self, painter: QPainter, rect: QRectF, tile: Tile, chosen: bool) -> None:
        line, centre = self._view.fontMetrics().height(), Qt.AlignmentFlag.AlignCenter
        any_parked = any(other.standing for other in self._view.tiles if other.featured)
        top = rect.bottom() - line * (5.1 if any_parked else 3.5)
        tile.art.draw(painter, QRectF(rect.left(), rect.top() + 4, rect.width(), top - rect.top() - 10))
        title = QRectF(rect.left(), top, rect.width(), line * 1.7)
        _write(painter, title, tile.title, self._font(1.35, True), GOLD if chosen else CREAM, centre)
        below = QRectF(rect.left(), title.bottom(), rect.width(), line * 1.1)
        _write(painter, below, tile.line, self._font(1), _MUTED, centre)
        if tile.standing:
            font = self._font(1, True)
            width = min(rect.width(), QFontMetricsF(font).horizontalAdvance(tile.standing) + line * 1.4)
            pill = QRectF(rect.center().x() - width / 2, below.bottom() + line * 0.5, width, line * 1.5)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(CREAM if chosen else QColor(0, 0, 0, 90))
            painter.drawRoundedRect(pill, pill.height() / 2, pill.height() / 2)
            _write(painter, pill, tile.standing, font, INK if chosen else GOLD, centre)

    def _paint_narrow(self, painter: QPainter, rect: QRectF, tile: Tile, chosen: bool) -> None:
        """The picture over the title, and over how the table stands if there is one."""
        line, centre = self._view.fontMetrics().height() * 1.1, Qt.AlignmentFlag.AlignCenter
        any_parked = any(other.standing for other in self._view.tiles if other.featured == tile.featured)
        title = QRectF(rect.left(), rect.bottom() - line * (1 + any_parked), rect.width(), line)
        tile.art.draw(painter, QRectF(rect.topLeft(), title.topRight()))
        _write(painter, title, tile.title, self._font(1, True), GOLD if chosen else CREAM, centre)
        _write(painter, title.translated(0, line), tile.standing, self._font(1), GOLD, centre)

    def _paint_small(self, painter: QPainter, rect: QRectF, tile: Tile, chosen: bool) -> None:
        """The picture beside the title, over one line of words."""
        line = self._view.fontMetrics().height()
        top = rect.adjusted(0, 0, 0, -line * 1.1)
        side = min(top.height() * 1.25, rect.width() * 0.42)
        tile.art.draw(painter, QRectF(top.left(), top.top(), side, top.height()))
        title = top.adjusted(side + 6, 0, 0, 0)
        _write(painter, title, tile.title, self._font(1.1, True), GOLD if chosen else CREAM, wrap=True)
        foot = QRectF(rect.left(), top.bottom(), rect.width(), line * 1.1)
        colour = GOLD if tile.standing else _MUTED
        _write(painter, foot, tile.standing or tile.line, self._font(1), colour, Qt.AlignmentFlag.AlignCenter)

    def _font(self, scale: float, bold: bool = False) -> QFont:
        font = QFont(self._view.font())
        font.setPointSizeF(self._view.fontInfo().pointSizeF() * scale)
        font.setBold(bold)
        return font


def _paint_panel(painter: QPainter, rect: QRectF, chosen: bool, pointed: bool, focused: bool) -> None:
    shade = QLinearGradient(rect.topLeft(), rect.bottomLeft())
    shade.setColorAt(0, QColor(255, 244, 200, 50) if chosen else QColor(0, 0, 0, 10 if pointed else 50))
    shade.setColorAt(1, QColor(0, 0, 0, 140 if chosen else 110))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    if chosen and focused:
        for width in (5, 8):
            painter.setPen(QPen(QColor(255, 236, 170, 50), width))
            painter.drawRoundedRect(rect, _RADIUS, _RADIUS)
    painter.setBrush(shade)
    painter.setPen(QPen(GOLD, 2.5) if chosen else QPen(QColor(255, 255, 255, 110 if pointed else 36), 1))
    painter.drawRoundedRect(rect, _RADIUS, _RADIUS)


def _write(
    painter: QPainter,
    rect: QRectF,
    text: str,
    font: QFont,
    colour: QColor,
    align: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignVCenter,
    wrap: bool = False,
) -> None:
    """A little smaller if need be, and then cut short."""
    if rect.width() <= 0:
        return
    room = rect.width() * (1.8 if wrap else 1)
    needed = QFontMetricsF(font).horizontalAdvance(text)
    widest_word = max(map(QFontMetricsF(font).horizontalAdvance, text.split()), default=0)
    if (excess := max(needed / room, widest_word / rect.width())) > 1:
        font.setPointSizeF(font.pointSizeF() * max(0.68, 0.95 / excess))
    painter.setFont(font)
    painter.setPen(colour)
    shown = QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideRight, room)
    painter.drawText(rect, align | (Qt.TextFlag.TextWordWrap if wrap else Qt.TextFlag.TextSingleLine), shown)
