"""What Statistics and Review share: a pass over the history, with progress, and then a page for each game."""

from collections.abc import Generator
from typing import Generic, Protocol, TypeVar

from PySide6.QtWidgets import QComboBox, QDialog, QLabel, QProgressBar, QWidget

from pontoon_qt.gui.toolkit.forms import child, show_text
from pontoon_qt.gui.toolkit.jobs import Jobs
from pontoon_qt.gui.toolkit.sheet import style_as_sheet
from pontoon_qt.history.queries import Selection
from pontoon_qt.model.sentences import say
from pontoon_qt.narration.tables import told_apart
from pontoon_qt.storage.database.rows import StoredRound


class _OfOneGame(Protocol):
    latest: StoredRound


Report = TypeVar("Report", bound=_OfOneGame)


class ReportDialog(QDialog, Generic[Report]):
    def gather(self, selection: Selection) -> Generator[float, None, list[Report]]:
        raise NotImplementedError

    def present(self, report: Report) -> None:
        raise NotImplementedError

    def start(self, jobs: Jobs, table_id: int | None, this_table: bool = False) -> None:
        """Call once the form is loaded."""
        style_as_sheet(self)
        self._jobs, self._table_id = jobs, table_id
        self._reports: list[Report] = []
        self._games, self._scope = child(self, QComboBox, "gameBox"), child(self, QComboBox, "scopeBox")
        self._scope.setEnabled(table_id is not None)
        self._scope.setCurrentIndex(int(this_table))
        self._scope.currentIndexChanged.connect(self._load)
        self._games.activated.connect(lambda number: self.present(self._reports[number]))
        self.finished.connect(lambda: jobs.cancel(self.objectName()))
        self._load()

    def _load(self) -> None:
        self._set_status(say("Going through the history…"))
        selection = Selection(table_id=self._table_id if self._scope.currentIndex() else None)
        self._jobs.run_steps(
            self.objectName(), self.gather(selection), self._arrive, self._progress, self._set_status
        )

    def _progress(self, done: float) -> None:
        bar = child(self, QProgressBar, "progressBar")
        bar.setValue(round(done * 100))
        bar.setVisible(done < 1)

    def _arrive(self, reports: list[Report]) -> None:
        self._reports = reports
        self._set_status("" if reports else say("There are no finished rounds yet."))
        rows = [report.latest for report in reports]
        self._games.addItems([told_apart(row, rows) for row in rows])
        if reports:
            self.present(reports[0])

    def _set_status(self, text: str) -> None:
        self._games.clear()
        self._games.setEnabled(not text)
        show_text(child(self, QLabel, "statusLabel"), text)
        child(self, QWidget, "report").setVisible(not text)
        child(self, QProgressBar, "progressBar").hide()
