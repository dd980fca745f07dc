"""The simulator's kept runs, side by side."""

from dataclasses import replace
from itertools import count
from pathlib import Path

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import (
    QHeaderView,
    QLabel,
    QLineEdit,
    QPushButton,
    QTableWidget,
    QTableWidgetItem,
    QWidget,
)

from pontoon_qt.counting.kept_runs import KeptRuns, Run, runs_as_csv
from pontoon_qt.gui.counting.simulator_words import run_cells
from pontoon_qt.gui.toolkit.file_dialogs import ask_where_to_save
from pontoon_qt.gui.toolkit.folders import offer_folder
from pontoon_qt.gui.toolkit.forms import child, load_form, show_text
from pontoon_qt.gui.toolkit.messages import confirm, warning_on_error
from pontoon_qt.model.sentences import say
from pontoon_qt.narration.terms import short_title
from pontoon_qt.storage.files import write_atomically


class RunsPage(QWidget):
    def __init__(self, home: Path) -> None:
        super().__init__()
        load_form(self, "kept_runs")
        self._store = KeptRuns(home)
        self._runs: dict[Path, Run] = {}
        self._chosen: Path | None = None
        self._table, self._name = child(self, QTableWidget, "runsTable"), child(self, QLineEdit, "nameBox")
        for header in (self._table.horizontalHeader(), self._table.verticalHeader()):
            header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
            header.setHighlightSections(False)
        self._table.currentCellChanged.connect(self._follow_column)
        self._name.editingFinished.connect(self._rename)
        child(self, QPushButton, "deleteButton").clicked.connect(self._delete)
        child(self, QPushButton, "exportButton").clicked.connect(self._export)

    def keep(self, run: Run) -> None:
        """Under a name that is ready to be typed over. It is stored and exported, so it is never translated."""
        names = (f"Run {number}" for number in count(len(self._runs) + 1))
        taken = {each.name for each in self._runs.values()}
        if self._store_run(replace(run, name=next(name for name in names if name not in taken))):
            self._name.setFocus()
            self._name.selectAll()

    def refresh(self) -> None:
        """A restore, or another player, may have added some."""
        self._runs, problems = self._store.all()
        show_text(child(self, QLabel, "problemsLabel"), "\n".join(problems[:3]))
        child(self, QWidget, "noRunsLabel").setVisible(not self._runs)
        child(self, QWidget, "runsPart").setVisible(bool(self._runs))
        if self._chosen not in self._runs:
            self._chosen = next(reversed(self._runs), None)
        with QSignalBlocker(self._table):
            self._table.setColumnCount(len(self._runs))
            self._table.setHorizontalHeaderLabels([short_title(run.name) for run in self._runs.values()])
            if self._chosen:
                self._fill(self._runs[self._chosen])
                self._table.setCurrentCell(
                    max(self._table.currentRow(), 0), list(self._runs).index(self._chosen)
                )

    def _follow_column(self, _row: int, column: int) -> None:
        if column >= 0 and (path := list(self._runs)[column]) != self._chosen:
            self._chosen = path
            self._fill(self._runs[path])

    def _fill(self, chosen: Run) -> None:
        self._name.setText(chosen.name)
        columns = [run_cells(run, chosen) for run in self._runs.values()]
        self._table.setRowCount(len(columns[0]))
        self._table.setVerticalHeaderLabels(list(columns[0]))
        for column, cells in enumerate(columns):
            for row, text in enumerate(cells.values()):
                item = QTableWidgetItem(text)
                item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
                self._table.setItem(row, column, item)

    def _store_run(self, run: Run, path: Path | None = None) -> bool:
        is_stored = False
        with warning_on_error(self, say("The run could not be kept.")):
            self._chosen, is_stored = self._store.keep(run, path), True
        self.refresh()
        return is_stored

    def _rename(self) -> None:
        if not self._chosen:
            return
        run, name = self._runs[self._chosen], " ".join(self._name.text().split())
        # The box goes back first, since a warning would take the focus and so finish the edit again.
        self._name.setText(run.name)
        if name and name != run.name:
            self._store_run(replace(run, name=name), self._chosen)

    def _delete(self) -> None:
        if path := self._chosen:
            question = say("Delete the run “{name}”?", name=short_title(self._runs[path].name))
            if confirm(self, question, "", say("&Delete")):
                with warning_on_error(self, say("The run could not be deleted.")):
                    self._store.delete(path)
                self.refresh()

    def _export(self) -> None:
        data = runs_as_csv(list(self._runs.values()))
        if path := ask_where_to_save(self, say("Export the runs"), "runs.csv", {".csv": say("CSV files")}):
            with warning_on_error(self, say("The runs could not be exported.")):
                write_atomically(path, data)
                offer_folder(self, path)
