"""Waiting for long work."""

from collections.abc import Callable, Generator
from typing import TypeVar

from PySide6.QtWidgets import QDialog, QDialogButtonBox, QLabel, QProgressBar, QWidget

from pontoon_qt.gui.forms import child, load_form, open_dialog
from pontoon_qt.gui.jobs import Jobs
from pontoon_qt.gui.messages import warn

Result = TypeVar("Result")
_JOB = "progress"


class ProgressDialog(QDialog):
    """Work that would be left half done is not `cancellable`."""

    def __init__(self, parent: QWidget, jobs: Jobs, task: str, cancellable: bool) -> None:
        super().__init__(parent)
        load_form(self, "progress")
        self._owner, self._jobs, self._task, self._cancellable = parent, jobs, task, cancellable
        child(self, QLabel, "taskLabel").setText(f"{task}…")
        child(self, QDialogButtonBox, "buttons").setVisible(cancellable)

    def run(self, steps: Generator[float, None, Result], done: Callable[[Result], object]) -> None:
        def finish(result: Result) -> None:
            self.accept()
            done(result)

        bar = child(self, QProgressBar, "progressBar")
        self._jobs.run_steps(_JOB, steps, finish, lambda share: bar.setValue(round(share * 100)), self._fail)
        open_dialog(self)

    def reject(self) -> None:
        if self._cancellable:
            self._jobs.cancel(_JOB)
            super().reject()

    def _fail(self, message: str) -> None:
        super().reject()
        warn(self._owner, f"{self._task} failed.", message)
