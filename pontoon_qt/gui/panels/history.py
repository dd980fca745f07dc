"""The game history panel."""

from contextlib import suppress

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QComboBox, QHeaderView, QLabel, QPushButton, QTableView, QWidget

from pontoon_qt.gui.panels.rounds_model import RoundsModel
from pontoon_qt.gui.table.playback import Playback
from pontoon_qt.gui.toolkit.forms import child, load_form, show_text
from pontoon_qt.model.settlement import Outcome
from pontoon_qt.play.lobby import Lobby
from pontoon_qt.storage.files import StorageError
from pontoon_qt.storage.history import Selection
from pontoon_qt.storage.rows import StoredRound
from pontoon_qt.wording.history import errors_text, nothing_listed, points_unit
from pontoon_qt.wording.terms import short_title, signed

# In the order of the form's list, which ends with "With errors".
_OUTCOMES = (None, Outcome.WIN, Outcome.LOSE, Outcome.PUSH)
_NO_TABLE = -1


class HistoryPanel(QWidget):
    replay_wanted = Signal(object)
    errors_wanted = Signal()

    def __init__(self, lobby: Lobby, playback: Playback, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        load_form(self, "history_panel")
        self.table_id: int | None = None
        self.model = RoundsModel(lobby, self)
        self._lobby = lobby
        self._playback = playback
        self._put_off = False
        playback.rested.connect(lambda: self.refresh() if self._put_off else None)
        self._game, self._result, self._scope = (
            child(self, QComboBox, f"{name}Box") for name in ("game", "result", "scope")
        )
        self._view = child(self, QTableView, "roundsView")
        self._view.setModel(self.model)
        metrics, header = self.fontMetrics(), self._view.horizontalHeader()
        self._view.verticalHeader().setDefaultSectionSize(2 * metrics.lineSpacing() + 8)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        header.resizeSection(1, metrics.horizontalAdvance(errors_text(2)) + 8)
        for box in (self._game, self._result, self._scope):
            box.currentIndexChanged.connect(self._filter)
        self._view.selectionModel().selectionChanged.connect(self._show_details)
        self._view.activated.connect(self._replay)
        child(self, QPushButton, "replayButton").clicked.connect(self._replay)

    @property
    def selection(self) -> Selection:
        with_errors = self._result.currentIndex() == len(_OUTCOMES)
        return Selection(
            title=self._game.currentData(),
            table_id=(self.table_id or _NO_TABLE) if self._scope.currentIndex() else None,
            outcome=None if with_errors else _OUTCOMES[self._result.currentIndex()],
            with_errors=with_errors,
        )

    def refresh(self) -> None:
        """Read the history again, keeping the chosen round. A closed panel waits until it is opened."""
        # While cards are moving, the history may hold a result that the player has not seen.
        self._put_off = self._playback.busy
        if self._put_off or not self.isVisible():
            return
        with suppress(StorageError):
            known = {self._game.itemData(number) for number in range(1, self._game.count())}
            for title in self._lobby.history.titles():
                if title not in known:
                    self._game.addItem(short_title(title), title)
        chosen, scrolled = self._chosen(), self._view.verticalScrollBar().value()
        self.model.select(self.selection, len(self.model.rows) if scrolled else 0)
        ids = [row.id for row in self.model.rows]
        if chosen and chosen.id in ids:
            self._view.selectRow(ids.index(chosen.id))
        self._view.verticalScrollBar().setValue(scrolled)
        nets = (points_unit(1), *(signed(row.net) for row in self.model.rows))
        self._view.setColumnWidth(2, self.fontMetrics().horizontalAdvance(max(nets, key=len) + "00"))
        self._show_details()
        played = self._game.count() > 1 or bool(self.model.rows)
        child(self, QWidget, "filters").setVisible(played)
        empty = child(self, QLabel, "emptyLabel")
        empty.setText(nothing_listed(filtered=played))
        empty.setVisible(not self.model.rows)

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def _filter(self) -> None:
        self._view.scrollToTop()
        self.refresh()
        if self.selection.with_errors:
            self.errors_wanted.emit()

    def _chosen_number(self) -> int | None:
        return next((index.row() for index in self._view.selectionModel().selectedRows()), None)

    def _chosen(self) -> StoredRound | None:
        number = self._chosen_number()
        return None if number is None else self.model.rows[number]

    def _show_details(self) -> None:
        number, label = self._chosen_number(), child(self, QLabel, "detailsLabel")
        show_text(label, "" if number is None else self.model.cells(number)[-1])
        child(self, QPushButton, "replayButton").setEnabled(number is not None)

    def _replay(self) -> None:
        if row := self._chosen():
            self.replay_wanted.emit(row)
