"""A pack laid face up, a suit's worth to a row. It asks for moves, and makes none itself."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from PySide6 import QtGui
from PySide6.QtCore import (
    QItemSelection,
    QItemSelectionModel,
    QModelIndex,
    QPoint,
    QRect,
    QRectF,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QDropEvent, QKeyEvent, QPainter, QPaintEvent, QPen, QPixmap, QResizeEvent
from PySide6.QtWidgets import QAbstractItemView, QListWidget, QWidget

from pontoon_qt.gui.table.felt.card_art import ASPECT, card_image
from pontoon_qt.gui.table.felt.cloth import cloth
from pontoon_qt.gui.table.felt.paint import CREAM, GOLD, INK, fitted_font
from pontoon_qt.gui.toolkit.theme import scaled
from pontoon_qt.model.cards import FULL_PACK, RANKS, Card

_MARGIN = 4
# In rows and columns.
_STEPS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (0, -1),
    Qt.Key.Key_Right: (0, 1),
    Qt.Key.Key_Up: (-1, 0),
    Qt.Key.Key_Down: (1, 0),
}
_NOT_TYPING = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier
# A longer name is cut short, and gets no smaller.
_MARK_LETTERS = 12


class Mark(NamedTuple):
    text: str
    colour: QColor


class Face(NamedTuple):
    card: Card
    marks: Sequence[Mark]
    spoken: str


class CardGrid(QListWidget):
    dropped = Signal(int)
    nudged = Signal(int)
    typed = Signal(object)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.four_colour, self.felt = False, "green"
        self.columns = len(RANKS)
        self._faces: Sequence[Face] = ()
        self._dragged_to: QPoint | None = None
        self._cloth = QPixmap()

    @property
    def chosen(self) -> list[int]:
        return sorted(index.row() for index in self.selectedIndexes())

    def show_cards(self, faces: Sequence[Face]) -> None:
        self._faces = faces
        if not self.count():
            self.addItems([""] * len(faces))
            self._fit()
        for place, face in enumerate(faces):
            self.item(place).setText(face.spoken)
        self.viewport().update()

    def choose(self, places: Sequence[int]) -> None:
        selection = QItemSelection()
        for index in (self.model().index(place, 0) for place in places):
            selection.select(index, index)
        if places:
            self.go_to(places[0])
        self.selectionModel().select(selection, QItemSelectionModel.SelectionFlag.ClearAndSelect)

    def go_to(self, place: int) -> None:
        self.setCurrentRow(place, QItemSelectionModel.SelectionFlag.NoUpdate)
        self.scrollToItem(self.item(place))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, text, held = event.key(), event.text(), event.modifiers()
        ends = {Qt.Key.Key_Home.value: 0, Qt.Key.Key_End.value: self.count()}
        if held & Qt.KeyboardModifier.ControlModifier and key in _STEPS:
            rows, columns = _STEPS[key]
            self.nudged.emit(rows * self.columns + columns)
        elif held & Qt.KeyboardModifier.ControlModifier and key in ends:
            self.dropped.emit(ends[key])
        elif key == Qt.Key.Key_Backspace or (text and text.isprintable() and not held & _NOT_TYPING):
            self.typed.emit(event)
        else:
            super().keyPressEvent(event)

    def moveCursor(self, action: "QListWidget.CursorAction", held: Qt.KeyboardModifier) -> QModelIndex:
        # Qt would stop at the end of a row.
        if step := {self.CursorAction.MoveLeft: -1, self.CursorAction.MoveRight: 1}.get(action):
            return self.model().index(max(0, min(self.currentRow() + step, self.count() - 1)), 0)
        return super().moveCursor(action, held)

    def startDrag(self, actions: Qt.DropAction) -> None:
        drag = QtGui.QDrag(self)
        drag.setMimeData(self.mimeData(self.selectedItems()))
        drag.setPixmap(self._fan([self._faces[place].card for place in self.chosen[:5]]))
        # Clear of the pointer, so that the gap it points at can be seen.
        drag.setHotSpot(QPoint(-12, -12))
        drag.exec(Qt.DropAction.MoveAction)
        self._point_at(None)

    def dragMoveEvent(self, event: "QtGui.QDragMoveEvent") -> None:
        # A list's own handler does not scroll when the drag nears an edge.
        QAbstractItemView.dragMoveEvent(self, event)
        self._point_at(event.position().toPoint())
        event.accept()

    def dragLeaveEvent(self, event: "QtGui.QDragLeaveEvent") -> None:
        super().dragLeaveEvent(event)
        self._point_at(None)

    def dropEvent(self, event: QDropEvent) -> None:
        self.stopAutoScroll()
        self.setState(self.State.NoState)
        event.accept()
        row, column = self._gap_at(event.position().toPoint())
        self.dropped.emit(row * self.columns + column)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._cloth = cloth(self.viewport().size(), self.devicePixelRatio(), self.felt)
        self._fit()
        super().resizeEvent(event)

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        super().scrollContentsBy(dx, dy)
        # The cloth stays where it is.
        self.viewport().update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.drawPixmap(0, 0, self._cloth)
            for place in range(self.count()):
                if (cell := self.visualItemRect(self.item(place))).intersects(event.rect()):
                    self._paint_card(painter, place, cell)
            if self._dragged_to is not None:
                row, column = self._gap_at(self._dragged_to)
                cell = self.visualItemRect(self.item(row * self.columns))
                left = max(0, cell.left() + column * cell.width() - 2)
                painter.fillRect(left, cell.top(), 4, cell.height(), GOLD)

    def _paint_card(self, painter: QPainter, place: int, cell: QRect) -> None:
        face, is_chosen = self._faces[place], self.item(place).isSelected()
        width, line = self._card_width, self.fontMetrics().height()
        card = QRect(cell.left() + _MARGIN, cell.top() + _MARGIN, width, round(width * ASPECT))
        is_current = self.hasFocus() and place == self.currentRow()
        painter.setPen(QPen(Qt.GlobalColor.white, 2) if is_current else Qt.PenStyle.NoPen)
        painter.setBrush(GOLD if is_chosen else Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(cell.adjusted(1, 1, -1, -1), 5, 5)
        painter.drawPixmap(card.topLeft(), self._picture(face.card))
        painter.setFont(self.font())
        painter.setPen(INK if is_chosen else CREAM)
        painter.drawText(
            QRect(card.left(), card.bottom(), width, line + 2), Qt.AlignmentFlag.AlignCenter, str(place + 1)
        )
        pixels = max(round(scaled(9)), width // 5)
        height = pixels + 6
        for level, mark in enumerate(face.marks, 1):
            tag = QRect(cell.left() + 1, card.bottom() + 1 - level * height, cell.width() - 2, height)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(mark.colour)
            painter.drawRoundedRect(tag, 4, 4)
            painter.setPen(Qt.GlobalColor.white)
            painter.setFont(fitted_font(mark.text[:_MARK_LETTERS], QRectF(tag), pixels))
            text = painter.fontMetrics().elidedText(mark.text, Qt.TextElideMode.ElideRight, tag.width())
            painter.drawText(tag, Qt.AlignmentFlag.AlignCenter, text)

    @property
    def _card_width(self) -> int:
        # Room is always left for the scroll bar, so that its coming cannot change the rows.
        room = self.width() - self.verticalScrollBar().sizeHint().width() - 2
        return max(1, room // self.columns - 2 * _MARGIN)

    def _fit(self) -> None:
        width = self._card_width
        cell = QSize(width + 2 * _MARGIN, round(width * ASPECT) + self.fontMetrics().height() + 2 * _MARGIN)
        for place in range(self.count()):
            self.item(place).setSizeHint(cell)
        self.setGridSize(cell)

    def _picture(self, card: Card) -> QPixmap:
        return _picture(card, self._card_width, self.devicePixelRatio(), self.four_colour)

    def _fan(self, cards: Sequence[Card]) -> QPixmap:
        ratio, step = self.devicePixelRatio(), self._card_width // 3
        fan = QPixmap(self._picture(cards[0]).size() + QSize(step * (len(cards) - 1), 0) * ratio)
        fan.setDevicePixelRatio(ratio)
        fan.fill(Qt.GlobalColor.transparent)
        with QPainter(fan) as painter:
            for number, card in enumerate(cards):
                painter.drawPixmap(number * step, 0, self._picture(card))
        return fan

    def _gap_at(self, point: QPoint) -> tuple[int, int]:
        """The row, and how many of its cards lie to the left."""
        first, last_row = self.visualItemRect(self.item(0)), self.count() // self.columns - 1
        row = max(0, (point.y() - first.top()) // first.height())
        if row > last_row:
            return last_row, self.columns
        return row, max(0, min(round((point.x() - first.left()) / first.width()), self.columns))

    def _point_at(self, point: QPoint | None) -> None:
        self._dragged_to = point
        self.viewport().update()


@lru_cache(maxsize=len(FULL_PACK))
def _picture(card: Card, width: int, ratio: float, four_colour: bool) -> QPixmap:
    picture = QPixmap.fromImage(card_image(card, round(width * ratio), four_colour))
    picture.setDevicePixelRatio(ratio)
    return picture
