"""The history as a list, newest first. Rows are fetched a page at a time."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import replace
from datetime import date

from PySide6.QtCore import QAbstractListModel, QModelIndex, QObject, Qt, Signal

from pontoon_qt.gui.history.listing import (
    Heading,
    ListedRound,
    damaged_round,
    heading,
    listed_round,
    spoken_round,
)
from pontoon_qt.gui.toolkit.forms import Index
from pontoon_qt.history.queries import EVERYTHING, History, Selection
from pontoon_qt.history.sittings import Sittings
from pontoon_qt.model.records import UNREADABLE
from pontoon_qt.play.lobby import Lobby
from pontoon_qt.storage.database.rows import StoredRound
from pontoon_qt.storage.files import StorageError

_PAGE = 20
_ROOT = QModelIndex()


class RoundsModel(QAbstractListModel):
    """A heading is part of the row under it, so that the arrow keys go from round to round and it is still read out."""

    fetched = Signal()
    failed = Signal(str)

    def __init__(self, lobby: Lobby, history: History, parent: QObject) -> None:
        super().__init__(parent)
        self.rows: list[StoredRound] = []
        # One for each row: None where the row above is of the same sitting.
        self.headings: list[Heading | None] = []
        # By row, and whether errors are shown. Kept for listed rows alone, or it would grow with every round.
        self.listings: dict[tuple[StoredRound, bool], ListedRound] = {}
        self.sittings = Sittings(lobby.database)
        self._lobby = lobby
        self._history = history
        self._selection = EVERYTHING
        self._more = False
        self._faces = lobby.faces

    def select(self, selection: Selection, at_least: int = 0) -> None:
        """Rounds that wait for room on the disk are listed too."""
        rows = selection.among(self._lobby.store.waiting_rounds)[::-1] + self._page(
            selection, max(_PAGE, at_least)
        )
        headings = self._headings(rows, None)
        self.beginResetModel()
        self._selection, self.rows, self.headings = selection, rows, headings
        keys = ((row, self._lobby.settings.show_errors) for row in rows)
        self.listings = {key: listed for key in keys if (listed := self.listings.get(key))}
        self.endResetModel()
        self.fetched.emit()

    def follow_faces(self) -> bool:
        """Whether a player's has changed, so that the rounds must be selected again."""
        if changed := (faces := self._lobby.faces) != self._faces:
            self._faces, self.listings = faces, {}
        return changed

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def canFetchMore(self, parent: Index) -> bool:
        return self._more and not parent.isValid()

    def fetchMore(self, parent: Index) -> None:
        if not self._more:
            return
        if older := self._page(replace(self._selection, before=self.rows[-1].place), _PAGE):
            headings = self._headings(older, self.rows[-1])
            self.beginInsertRows(_ROOT, len(self.rows), len(self.rows) + len(older) - 1)
            self.rows += older
            self.headings += headings
            self.endInsertRows()
        self.fetched.emit()

    def data(self, index: Index, role: int = 0) -> object:
        if role not in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole):
            return None
        number = index.row()
        parts = [*(self.headings[number] or ()), spoken_round(self.rows[number], self.listed(number))]
        return ". ".join(filter(None, parts))

    def listed(self, number: int) -> ListedRound:
        key = self.rows[number], self._lobby.settings.show_errors
        return self.listings.get(key) or self.listings.setdefault(key, listing(*key, self._faces))

    def _page(self, selection: Selection, count: int) -> list[StoredRound]:
        rows = []
        with self._reporting():
            rows = self._history.newest(selection, count)
        self._more = len(rows) == count
        return rows

    def _headings(self, rows: list[StoredRound], above: StoredRound | None) -> list[Heading | None]:
        headings: list[Heading | None] = [None] * len(rows)
        with self._reporting():
            if rows and not above:
                self.sittings.catch_up(self._lobby.store.waiting_rounds)
            sitting = above and self.sittings.of(above)
            for number, row in enumerate(rows):
                if not above or above.table_id != row.table_id or (sitting and row.time < sitting.start):
                    sitting = self.sittings.of(row)
                    # A round whose rules or time make no sense says so itself.
                    with suppress(*UNREADABLE, OSError):
                        headings[number] = heading(row, sitting, date.today())
                above = row
        return headings

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except StorageError as error:
            # A damaged file is about to be rescued, and that has a report of its own.
            if not self._lobby.rescue_due:
                self.failed.emit(str(error))


def listing(row: StoredRound, with_errors: bool, faces: Mapping[str, str] | None = None) -> ListedRound:
    try:
        if not (with_errors and row.errors):
            return listed_round(row, (), faces or {})
        from pontoon_qt.gui.history.round_errors import error_lines

        return listed_round(row, error_lines(row), {})
    except (StorageError, *UNREADABLE):
        return damaged_round(row)
