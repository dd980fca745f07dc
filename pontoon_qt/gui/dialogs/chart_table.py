"""One section of the strategy chart on screen."""

from itertools import product

from PySide6 import QtWidgets
from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QPoint, QRect, Qt, Signal
from PySide6.QtGui import QColor, QFocusEvent, QPainter, QPen
from PySide6.QtWidgets import QHeaderView, QStyledItemDelegate, QTableWidget, QTableWidgetItem, QWidget

from pontoon_qt.analysis.results import Chart, Section
from pontoon_qt.gui.dialogs.chart_sheet import FILLS, INK
from pontoon_qt.wording.chart import (
    as_your_hand,
    cell_description,
    code,
    section_title,
)

_MARKED = Qt.ItemDataRole.UserRole
_FLAGGED = _MARKED + 1
_DESCRIPTION = _MARKED + 2
_ARRIVING_BY_KEY = (
    Qt.FocusReason.TabFocusReason,
    Qt.FocusReason.BacktabFocusReason,
    Qt.FocusReason.ShortcutFocusReason,
)


class ChartTable(QTableWidget):
    # A cell in words, when it is marked or the keyboard comes to it.
    described = Signal(str)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._marked: QTableWidgetItem | None = None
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
            header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)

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
        self._fit(chart, section)

    def mark(self, place: tuple[int, int] | None) -> None:
        """Frame the cell of the player's hand, if it is in this table."""
        if self._marked:
            self._marked.setData(_MARKED, False)
            self._marked.setData(Qt.ItemDataRole.AccessibleTextRole, self._marked.toolTip())
        self._marked = self.item(*place) if place else None
        if self._marked:
            self._marked.setData(_MARKED, True)
            self._marked.setData(Qt.ItemDataRole.AccessibleTextRole, as_your_hand(self._marked.toolTip()))
            self.setCurrentItem(self._marked)
            self._describe(self._marked)

    def flag(self, notes: dict[tuple[int, int], str]) -> None:
        """Turn down the corners of just these cells, and add the notes to their descriptions."""
        for place in product(range(self.rowCount()), range(self.columnCount())):
            if (item := self.item(*place)) and (place in notes or item.data(_FLAGGED)):
                words = "\n".join(filter(None, (item.data(_DESCRIPTION), notes.get(place))))
                item.setData(_FLAGGED, place in notes)
                item.setData(Qt.ItemDataRole.AccessibleTextRole, words)
                item.setToolTip(words)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() in _ARRIVING_BY_KEY:
            self._describe(self.currentItem())

    def _describe(self, item: QTableWidgetItem | None) -> None:
        if item:
            self.described.emit(item.data(Qt.ItemDataRole.AccessibleTextRole))

    def _fit(self, chart: Chart, section: Section) -> None:
        """The table never scrolls: it takes the room that its text needs."""
        metrics, across = self.fontMetrics(), self.horizontalHeader()
        line, frame, labels = (
            metrics.height() + 4,
            2 * self.frameWidth(),
            metrics.horizontalAdvance("10-10__"),
        )
        across.setFixedHeight(line + 2)
        self.verticalHeader().setFixedWidth(labels)
        self.setFixedHeight(across.height() + line * self.rowCount() + frame)
        narrow = metrics.horizontalAdvance("Dh_")
        widths = []
        for label, *cells in zip(chart.columns, *(row.cells for row in section.rows), strict=True):
            texts = [label, *(code(cell, chart.rules) for cell in cells if cell)]
            widths.append(
                max([narrow, *(metrics.horizontalAdvance(f"{text}__") for text in texts if len(text) > 2)])
            )
        for column, width in enumerate(widths):
            across.setSectionResizeMode(
                column, across.ResizeMode.Fixed if width > narrow else across.ResizeMode.Stretch
            )
            across.resizeSection(column, width)
        self.setMinimumWidth(labels + sum(widths) + frame)


class _Labels(QHeaderView):
    """The Windows styles keep margins that would clip the text in rows as low as these."""

    def paintSection(self, painter: QPainter, rect: QRect, index: int) -> None:
        painter.fillRect(rect, self.palette().window())
        painter.setPen(self.palette().windowText().color())
        painter.drawText(
            rect, Qt.AlignmentFlag.AlignCenter, self.model().headerData(index, self.orientation())
        )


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
        painter.drawText(option.rect, Qt.AlignmentFlag.AlignCenter, index.data() or "")
        if index.data(_FLAGGED):
            corner, side = option.rect.topRight() + QPoint(1, 0), option.rect.height() // 2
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
