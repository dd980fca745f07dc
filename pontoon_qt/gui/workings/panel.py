"""The Workings panel. It keeps pace with the cards that have landed, and can be stepped back through."""

from PySide6.QtGui import QFontDatabase, QShowEvent
from PySide6.QtWidgets import QHeaderView, QLabel, QPushButton, QTableWidget, QTableWidgetItem, QWidget

from pontoon_qt.gui.table.cues import Cue
from pontoon_qt.gui.table.view import TableView
from pontoon_qt.gui.toolkit.forms import child, load_form
from pontoon_qt.gui.toolkit.sheet import style_as_sheet
from pontoon_qt.gui.workings.steps import Step, figures, steps_of
from pontoon_qt.model.events import Event
from pontoon_qt.narration.terms import opponent


class WorkingsPanel(QWidget):
    def __init__(self, table_view: TableView) -> None:
        super().__init__()
        load_form(self, "workings_panel")
        style_as_sheet(self)
        self._table_view = table_view
        self._events: list[Event] = []
        self._steps: list[Step] = []
        self._list = child(self, QTableWidget, "stepList")
        self._list.horizontalHeader().setSectionResizeMode(0, QHeaderView.ResizeMode.ResizeToContents)
        self._list.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        # Rows wrap as the panel narrows, which would push the chosen one out of sight.
        self._list.verticalScrollBar().rangeChanged.connect(
            lambda: self._list.scrollTo(self._list.currentIndex())
        )
        self._list.currentCellChanged.connect(self._explain)
        self._earlier, self._later = (
            child(self, QPushButton, f"{name}Button") for name in ("earlier", "later")
        )
        self._earlier.clicked.connect(lambda: self._list.selectRow(self._list.currentRow() - 1))
        self._later.clicked.connect(lambda: self._list.selectRow(self._list.currentRow() + 1))
        table_view.playback.landed.connect(self._land)
        table_view.rested.connect(self._catch_up)

    def showEvent(self, event: QShowEvent) -> None:
        if not self._table_view.playback.busy:
            self._catch_up()

    def _catch_up(self) -> None:
        if self.isVisible():
            self._show(list(self._table_view.mode.round_so_far))

    def _land(self, cue: Cue) -> None:
        if self.isVisible():
            finished = self._events and self._events[-1].view.settled
            self._show([cue.event] if finished else [*self._events, cue.event])

    def _show(self, events: list[Event]) -> None:
        # The classic programs have one box, and no side bets.
        self._events = events = [event for event in events if event.view.plain_box]
        befores = [event.view for event in (*events[:1], *events)]
        self._steps = [step for pair in zip(events, befores, strict=False) for step in steps_of(*pair)]
        self._list.setRowCount(len(self._steps))
        code = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
        code.setPointSizeF(self.font().pointSizeF())
        for row, step in enumerate(self._steps):
            name = QTableWidgetItem(step.routine.name_in(step.view.rules))
            name.setFont(code)
            self._list.setItem(row, 0, name)
            self._list.setItem(row, 1, QTableWidgetItem(step.text))
        child(self, QWidget, "steps").setVisible(bool(self._steps))
        child(self, QWidget, "waitingLabel").setVisible(not self._steps)
        self._list.selectRow(len(self._steps) - 1)
        self._list.scrollToBottom()
        self._explain(len(self._steps) - 1)

    def _explain(self, row: int) -> None:
        if not 0 <= row < len(self._steps):
            return
        step = self._steps[row]
        yours, theirs, place = figures(step)
        texts = {
            "routine": step.routine.name_in(step.view.rules),
            "purpose": step.routine.purpose,
            "yours": yours,
            "theirs": theirs,
            "theirsCaption": opponent(step.view.rules),
            "place": place,
        }
        for name, text in texts.items():
            child(self, QLabel, f"{name}Label").setText(text)
        self._earlier.setEnabled(row > 0)
        self._later.setEnabled(row + 1 < len(self._steps))
