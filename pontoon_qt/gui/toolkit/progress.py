"""Waiting for long work."""

from collections.abc import Callable, Generator
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QDeadlineTimer, Qt, QTimer
from PySide6.QtWidgets import QApplication, QDialog, QLabel, QProgressBar, QWidget

from pontoon_qt.gui.toolkit.forms import child, load_form, open_dialog
from pontoon_qt.gui.toolkit.jobs import Jobs
from pontoon_qt.gui.toolkit.messages import warn
from pontoon_qt.gui.toolkit.theme import apply_theme

Result = TypeVar("Result")
_JOB = "progress"
# A dialog that closes before the desktop has shown it takes the keyboard focus away with it.
_LEAST_MILLISECONDS = 400


class StartingProgress:
    """Progress before there is a window to work behind. It appears only for work that takes more than a moment."""

    def __init__(self) -> None:
        self._quiet_until = QDeadlineTimer(_LEAST_MILLISECONDS)
        self._dialog: QDialog | None = None

    def __call__(self, task: str, done: float) -> None:
        if not self._quiet_until.hasExpired():
            return
        if self._dialog is None:
            # The player's own choice of colours has yet to be read.
            apply_theme(own=True)
            self._dialog = QDialog()
            load_form(self._dialog, "progress")
            self._dialog.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
            child(self._dialog, QWidget, "buttons").hide()
        self._dialog.show()
        child(self._dialog, QLabel, "taskLabel").setText(task)
        child(self._dialog, QProgressBar, "progressBar").setValue(round(done * 100))
        QApplication.processEvents()

    def close(self) -> None:
        if self._dialog:
            self._dialog.close()


class ProgressDialog(QDialog):
    """Work that would be left half done is not `cancellable`."""

    def __init__(
        self, parent: QWidget, jobs: Jobs, task: str, failure: str, cancellable: bool = True
    ) -> None:
        super().__init__(parent)
        load_form(self, "progress")
        self._owner, self._jobs, self._failure, self._cancellable = parent, jobs, failure, cancellable
        child(self, QLabel, "taskLabel").setText(task)
        child(self, QWidget, "buttons").setVisible(cancellable)

    def run(self, steps: Generator[float, None, Result], done: Callable[[Result], object]) -> None:
        finish, fail = partial(self._end, done), partial(self._end, partial(warn, self._owner, self._failure))
        bar = child(self, QProgressBar, "progressBar")
        self._jobs.run_steps(_JOB, steps, finish, lambda share: bar.setValue(round(share * 100)), fail)
        self._earliest_end = QDeadlineTimer(_LEAST_MILLISECONDS)
        open_dialog(self)

    def reject(self) -> None:
        if self._cancellable:
            self._jobs.cancel(_JOB)
            super().reject()

    def _end(self, then: Callable[[Result], object], news: Result) -> None:
        def close() -> None:
            self.accept()
            self._owner.activateWindow()
            then(news)

        self._cancellable = False
        QTimer.singleShot(self._earliest_end.remainingTime(), self, close)
