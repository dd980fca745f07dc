"""The status bar: commentary, grading, and the warning that play is not being saved."""

from pathlib import Path

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QLabel, QProgressBar, QWidget

from pontoon_qt.gui.table.view import TableView
from pontoon_qt.gui.toolkit.folders import offer_folder
from pontoon_qt.gui.toolkit.forms import child, load_form
from pontoon_qt.gui.toolkit.jobs import Jobs
from pontoon_qt.model.sentences import figure, say
from pontoon_qt.play.lobby import Lobby
from pontoon_qt.storage.database.recovery import rescuing

_RETRY_MILLISECONDS = 3000


class StatusPanel(QWidget):
    # Saving has stopped, or started again.
    saving_changed = Signal(bool)

    def __init__(self, lobby: Lobby, table_view: TableView, jobs: Jobs) -> None:
        super().__init__()
        load_form(self, "status")
        self._lobby, self._table_view, self._jobs = lobby, table_view, jobs
        self._saving = True
        self._retry = QTimer(self, singleShot=True, interval=_RETRY_MILLISECONDS)
        self._retry.timeout.connect(self._save_again)
        table_view.remarked.connect(self._remark)
        table_view.saved.connect(self._remark)
        table_view.rested.connect(self.report_storage)
        jobs.advanced.connect(self.report_storage)

    def show_grading(self, done: float) -> None:
        bar = child(self, QProgressBar, "gradingBar")
        bar.setMinimumWidth(bar.fontMetrics().horizontalAdvance(f"{bar.format()}    "))
        bar.setValue(round(done * 100))
        # A single round is graded at once, and is not worth a flicker.
        bar.setVisible(0 < done < 0.99)

    def report_storage(self) -> None:
        if self._lobby.rescue_due:
            self._jobs.run_steps("rescue", self._lobby.rescue(), self._rescued, self._show_rescue)
        problem = self._lobby.store.problem
        self.show_saving(problem)
        if problem and not self._retry.isActive():
            self._retry.start()
        for notice in self._lobby.take_notices():
            self._table_view.notify(notice)

    def show_saving(self, problem: str | None) -> None:
        label = child(self, QLabel, "unsavedLabel")
        label.setVisible(bool(problem))
        label.setAccessibleDescription(problem or "")
        if self._saving == bool(problem):
            self._saving = not problem
            failure = say("Not saved: {cause}. You can play on.", cause=problem)
            self._table_view.notify(failure if problem else say("All is saved again."), "saving")
            self.saving_changed.emit(self._saving)

    def _remark(self, remark: str, saved: Path | None = None) -> None:
        child(self, QLabel, "remarkLabel").setText(remark)
        offer_folder(self, saved)

    def _save_again(self) -> None:
        self._lobby.store.flush()
        self.report_storage()

    def _show_rescue(self, done: float) -> None:
        self._table_view.notify(f"{rescuing()} {figure(done // 0.1 * 0.1, '.0%')}", "rescue")

    def _rescued(self, _: None) -> None:
        self._table_view.notify("", "rescue")
        self._lobby.rounds_added.announce()
