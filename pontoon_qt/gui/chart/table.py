"""One section of the strategy chart on screen."""

from itertools import product
from typing import NamedTuple

from PySide6 import QtWidgets
from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QPoint, QRect, Qt, Signal
from PySide6.QtGui import QColor, QFocusEvent, QFont, QFontMetrics, QPainter, QPen, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QStyledItemDelegate, QTableWidget, QTableWidgetItem, QWidget

from pontoon_qt.gui.chart.sheet import FILLS, INK, NOTE_FILL
from pontoon_qt.gui.chart.words import cell_description, section_title
from pontoon_qt.model.sentences import say
from pontoon_qt.narration.chart import code
from pontoon_qt.odds.charts import Chart, Section

_MARKED = Qt.ItemDataRole.UserRole
_FLAGGED = _MARKED + 1
_DESCRIPTION = _MARKED + 2
_CODES = _MARKED + 3
# Pixels between one row's letters and the next's, from roomy to tight.
ROW_GAPS = range(5, 1, -1)
_ARRIVING_BY_KEY = (
    Qt.FocusReason.TabFocusReason,
    Qt.FocusReason.BacktabFocusReason,
    Qt.FocusReason.ShortcutFocusReason,
)


class Notes(NamedTuple):
    """What is added to a cell. One that is flagged has its corner turned down."""

    flagged: bool = False
    codes: tuple[str, ...] = ()
    sentences: tuple[str, ...] = ()


class ChartTable(QTableWidget):
    # A cell in words, when it is marked or the keyboard comes to it.
    described = Signal(str)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._marked: QTableWidgetItem | None = None
        self._widths: list[int] = []
        self._gap = ROW_GAPS[0]
        self.currentItemChanged.connect(self._describe)
        self.setItemDelegate(_CellPainter(self))
        self.setEditTriggers(self.EditTrigger.NoEditTriggers)
        self.setSelectionMode(self.SelectionMode.NoSelection)
        self.setTabKeyNavigation(False)
        self.setCornerButtonEnabled(False)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalHeader(_Labels(Qt.Orientation.Horizontal, self))
        self.setVerticalHeader(_Labels(Qt.Orientation.Vertical, self))
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.setSectionsClickable(False)
            header.setMinimumSectionSize(1)
            header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)

    def fill(self, chart: Chart, section: Section) -> None:
        self._marked = None
        self.clear()
        self.setAccessibleName(section_title(chart, section))
        self.setRowCount(len(section.rows))
        self.setColumnCount(len(chart.columns))
        self.setHorizontalHeaderLabels(chart.columns)
        self.setVerticalHeaderLabels([row.label for row in section.rows])
        for line, row in enumerate(section.rows):
            for column, cell in enumerate(row.cells):
                item, words = QTableWidgetItem(), cell_description(chart, section, row, column)
                if cell:
                    item.setText(code(cell, chart.rules))
                    item.setBackground(QColor(FILLS[cell.best]))
                    item.setToolTip(words)
                item.setData(_DESCRIPTION, words)
                item.setData(Qt.ItemDataRole.AccessibleTextRole, words)
                self.setItem(line, column, item)
        self._fit()

    def space_rows(self, gap: int) -> None:
        self._gap = gap
        self._fit()

    def mark(self, place: tuple[int, int] | None) -> None:
        """Frame the cell of the player's hand, if it is in this table."""
        if self._marked:
            self._marked.setData(_MARKED, False)
            self._marked.setData(Qt.ItemDataRole.AccessibleTextRole, self._marked.toolTip())
        self._marked = self.item(*place) if place else None
        if self._marked:
            self._marked.setData(_MARKED, True)
            spoken = " ".join((say("Your hand."), self._marked.toolTip()))
            self._marked.setData(Qt.ItemDataRole.AccessibleTextRole, spoken)
            self.setCurrentItem(self._marked)
            self._describe(self._marked)

    def annotate(self, notes: dict[tuple[int, int], Notes]) -> None:
        """Mark just these cells, and add to their descriptions."""
        for item in self._items():
            note = notes.get((item.row(), item.column()), Notes())
            words = "\n".join([item.data(_DESCRIPTION), *note.sentences])
            item.setData(_FLAGGED, note.flagged)
            item.setData(_CODES, " ".join(note.codes))
            item.setData(Qt.ItemDataRole.AccessibleTextRole, words)
            item.setToolTip(words if item.text() else "")
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._share_width()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() in _ARRIVING_BY_KEY:
            self._describe(self.currentItem())

    def _describe(self, item: QTableWidgetItem | None) -> None:
        if item:
            self.described.emit(item.data(Qt.ItemDataRole.AccessibleTextRole))

    def _items(self) -> list[QTableWidgetItem]:
        places = product(range(self.rowCount()), range(self.columnCount()))
        return [item for place in places if (item := self.item(*place))]

    def _fit(self) -> None:
        """The table never scrolls: it takes the room that its text needs."""
        metrics, across = self.fontMetrics(), self.horizontalHeader()
        small = QFontMetrics(_code_font(self.font()))
        line, step = _ink(metrics).height() + self._gap, _code_height(small)
        frame = 2 * self.frameWidth()
        labels, narrow = metrics.horizontalAdvance("10-10__"), metrics.horizontalAdvance("Dh_")
        widths, heights = [narrow] * self.columnCount(), [line] * self.rowCount()
        for item in self._items():
            row, column, codes = item.row(), item.column(), (item.data(_CODES) or "").split()
            texts = (item.text(), self.model().headerData(column, Qt.Orientation.Horizontal))
            widths[column] = max(
                [
                    widths[column],
                    *(metrics.horizontalAdvance(f"{text}__") for text in texts if len(text) > 2),
                    *(small.horizontalAdvance(text) + 4 for text in codes),
                ]
            )
            heights[row] = max(heights[row], line + len(codes) * step)
        across.setFixedHeight(line + 2)
        self.verticalHeader().setFixedWidth(labels)
        for row, height in enumerate(heights):
            self.setRowHeight(row, height)
        self.setFixedHeight(across.height() + sum(heights) + frame)
        self._widths = widths
        self.setMinimumWidth(labels + sum(widths) + frame)
        self._share_width()

    def _share_width(self) -> None:
        """Spare room goes to the narrowest columns, so that they are as even as they can be."""
        room = self.viewport().width()
        for done, column in enumerate(sorted(range(len(self._widths)), key=lambda each: -self._widths[each])):
            self.setColumnWidth(column, max(self._widths[column], room // (len(self._widths) - done)))
            room -= self.columnWidth(column)


def _code_font(font: QFont) -> QFont:
    small = QFont(font)
    small.setPointSizeF(font.pointSizeF() * 0.85)
    small.setBold(False)
    return small


def _ink(metrics: QFontMetrics) -> QRect:
    """What the letters cover. A font's own line can be far taller: Noto Sans leaves room for stacked accents."""
    return metrics.tightBoundingRect("Dhp")


def _code_height(metrics: QFontMetrics) -> int:
    return _ink(metrics).height() + 1


def _draw_centred(painter: QPainter, rect: QRect, text: str) -> None:
    """The capitals are in the middle, unless that would cut off the tail of a p."""
    metrics = painter.fontMetrics()
    baseline = min(
        rect.top() + (rect.height() + metrics.capHeight()) // 2, rect.bottom() + 1 - _ink(metrics).bottom()
    )
    painter.drawText(rect.left() + (rect.width() - metrics.horizontalAdvance(text)) // 2, baseline, text)


class _Labels(QHeaderView):
    """The Windows styles keep margins that would clip the text in rows as low as these."""

    def paintSection(self, painter: QPainter, rect: QRect, index: int) -> None:
        painter.fillRect(rect, self.palette().window())
        painter.setPen(self.palette().windowText().color())
        _draw_centred(painter, rect, self.model().headerData(index, self.orientation()))


class _CellPainter(QStyledItemDelegate):
    """Styles draw focus and selection in colours of their own, which would hide a cell's."""

    def paint(
        self,
        painter: QPainter,
        option: "QtWidgets.QStyleOptionViewItem",
        index: QModelIndex | QPersistentModelIndex,
    ) -> None:
        fill, marked = index.data(Qt.ItemDataRole.BackgroundRole), bool(index.data(_MARKED))
        ink = QColor(INK) if fill else option.palette.text().color()
        painter.save()
        painter.fillRect(option.rect, fill or option.palette.window())
        font = option.font
        font.setBold(marked)
        painter.setFont(font)
        painter.setPen(ink)
        codes, small = (index.data(_CODES) or "").split(), _code_font(font)
        step = _code_height(QFontMetrics(small))
        above = option.rect.adjusted(0, 0, 0, -step * len(codes))
        _draw_centred(painter, above, index.data() or "")
        painter.setFont(small)
        for line, text in enumerate(codes):
            plate = QRect(above.left() + 1, above.bottom() + line * step, above.width() - 2, step)
            painter.fillRect(plate, QColor(NOTE_FILL))
            _draw_centred(painter, plate, text)
        if index.data(_FLAGGED):
            corner, side = option.rect.topRight() + QPoint(1, 0), option.fontMetrics.height() // 2 + 1
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(ink)
            painter.drawPolygon([corner, corner - QPoint(side, 0), corner + QPoint(0, side)])
            painter.setBrush(Qt.BrushStyle.NoBrush)
        if marked:
            painter.setPen(QPen(ink, 2, j=Qt.PenJoinStyle.MiterJoin))
            painter.drawRect(option.rect.adjusted(1, 1, -1, -1))
        if option.state & QtWidgets.QStyle.StateFlag.State_HasFocus:
            painter.setPen(QPen(ink, 1, Qt.PenStyle.DotLine))
            painter.drawRect(option.rect.adjusted(2, 2, -3, -3))
        painter.restore()
