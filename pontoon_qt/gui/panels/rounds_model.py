"""The history as a table, newest first. Rows are fetched a page at a time."""

from dataclasses import replace
from html import escape

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, Qt, Signal

from pontoon_qt.gui.toolkit.forms import Index
from pontoon_qt.play.lobby import Lobby
from pontoon_qt.storage.files import StorageError
from pontoon_qt.storage.history import EVERYTHING, Selection
from pontoon_qt.storage.rows import StoredRound
from pontoon_qt.wording.history import damaged_cells, panel_cells, panel_headings

_PAGE = 50
_ROOT = QModelIndex()


class RoundsModel(QAbstractTableModel):
    fetched = Signal()
    failed = Signal(str)

    def __init__(self, lobby: Lobby, parent: QObject) -> None:
        super().__init__(parent)
        self.rows: list[StoredRound] = []
        self._lobby = lobby
        self._headings = panel_headings()
        self._selection = EVERYTHING
        self._more = False
        self._cells: dict[int, tuple[str, ...]] = {}

    def select(self, selection: Selection, at_least: int = 0) -> None:
        """Rounds that wait for room on the disk are listed too."""
        waiting = self._lobby.unsaved(selection)[::-1]
        self.beginResetModel()
        self._selection, self._cells = selection, {}
        self.rows = waiting + self._page(selection, max(_PAGE, at_least))
        self.endResetModel()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return len(self._headings)

    def canFetchMore(self, parent: Index) -> bool:
        return self._more and not parent.isValid()

    def fetchMore(self, parent: Index) -> None:
        if self._more and (older := self._page(replace(self._selection, before=self.rows[-1].place), _PAGE)):
            self.beginInsertRows(_ROOT, len(self.rows), len(self.rows) + len(older) - 1)
            self.rows += older
            self.endInsertRows()

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> object:
        shown = orientation == Qt.Orientation.Horizontal and role == Qt.ItemDataRole.DisplayRole
        return self._headings[section] if shown else None

    def data(self, index: Index, role: int = 0) -> object:
        if role == Qt.ItemDataRole.DisplayRole:
            return self.cells(index.row())[index.column()]
        if role == Qt.ItemDataRole.AccessibleTextRole:
            return self.cells(index.row())[index.column() or 3]
        if role == Qt.ItemDataRole.ToolTipRole:
            return f"<p style='white-space: pre'>{escape(self.cells(index.row())[-1])}</p>"
        if role == Qt.ItemDataRole.TextAlignmentRole and index.column():
            return Qt.AlignmentFlag.AlignCenter
        return None

    def cells(self, number: int) -> tuple[str, ...]:
        """The three columns, the hands in words, and the details."""
        if number not in self._cells:
            row = self.rows[number]
            try:
                self._cells[number] = panel_cells(row)
            except (StorageError, LookupError, ValueError):
                self._cells[number] = damaged_cells(row)
        return self._cells[number]

    def _page(self, selection: Selection, count: int) -> list[StoredRound]:
        generation = self._lobby.database.generation
        try:
            rows = self._lobby.history.newest(selection, count)
        except StorageError as error:
            rows = []
            # A damaged file is about to be rescued, and that has a report of its own.
            if generation == self._lobby.database.generation:
                self.failed.emit(str(error))
        self.fetched.emit()
        self._more = len(rows) == count
        return rows
