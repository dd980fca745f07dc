"""Our puzzles, a level to a column, with their stars."""

from collections.abc import Mapping

from PySide6 import QtWidgets
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QHeaderView, QStyledItemDelegate, QTableWidget, QTableWidgetItem

from pontoon_qt.challenges.puzzles import LEVEL_SIZE, NUMBERS, level_of
from pontoon_qt.challenges.words import puzzle_title, stars_text
from pontoon_qt.gui.challenges.art import SHADE, draw_star, draw_tile
from pontoon_qt.gui.table.felt.paint import CREAM, GOLD, sized_font, write
from pontoon_qt.gui.toolkit.forms import Index
from pontoon_qt.model.sentences import say

_STARS = Qt.ItemDataRole.UserRole


class PuzzleGrid(QTableWidget):
    @property
    def number(self) -> int:
        return self.currentColumn() * LEVEL_SIZE + self.currentRow() + 1

    def show_stars(self, stars: Mapping[int, int]) -> None:
        levels = range(1, level_of(NUMBERS[-1]) + 1)
        self.setRowCount(LEVEL_SIZE)
        self.setColumnCount(len(levels))
        self.setHorizontalHeaderLabels([say("Level {level}", level=level) for level in levels])
        self.setItemDelegate(_Delegate(self))
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.setMinimumSectionSize(1)
            header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
            header.setSectionsClickable(False)
        for number in NUMBERS:
            item, earned = QTableWidgetItem(str(number)), stars.get(number, 0)
            item.setData(_STARS, earned)
            item.setData(
                Qt.ItemDataRole.AccessibleTextRole, f"{puzzle_title(number, '')}. {stars_text(earned)}"
            )
            self.setItem((number - 1) % LEVEL_SIZE, level_of(number) - 1, item)

    def choose(self, number: int) -> None:
        self.setCurrentCell((number - 1) % LEVEL_SIZE, level_of(number) - 1)


class _Delegate(QStyledItemDelegate):
    def __init__(self, grid: PuzzleGrid) -> None:
        super().__init__(grid)
        self._grid = grid

    def paint(self, painter: QPainter, option: "QtWidgets.QStyleOptionViewItem", index: Index) -> None:
        grid, stars = self._grid, index.data(_STARS)
        tile = QRectF(option.rect).adjusted(3, 3, -3, -3)
        size = min(tile.width(), tile.height()) * 0.36
        painter.save()
        fill = QColor(255, 244, 200, 46) if stars else SHADE
        draw_tile(painter, tile, index == grid.currentIndex(), grid.hasFocus(), fill)
        middle = tile.center()
        number = QRectF(tile.left(), middle.y() - size * 1.25, tile.width(), size * 1.3)
        write(painter, number, index.data(), sized_font(size * 1.05, True), GOLD if stars else CREAM)
        for place in range(2):
            draw_star(
                painter,
                QRectF(middle.x() + (place - 1) * size, middle.y() + size * 0.15, size, size),
                place < stars,
            )
        painter.restore()
