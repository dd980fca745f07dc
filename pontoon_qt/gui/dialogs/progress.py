"""Waiting for long work, which can be cancelled."""

from collections.abc import Callable, Generator
from typing import TypeVar

from PySide6.QtWidgets import QDialog, QLabel, QProgressBar, QWidget

from pontoon_qt.gui.forms import child, load_form, open_dialog
from pontoon_qt.gui.jobs import Jobs
from pontoon_qt.gui.messages import warn

Result = TypeVar("Result")
_JOB = "progress"


def run_with_progress(
    parent: QWidget,
    jobs: Jobs,
    task: str,
    steps: Generator[float, None, Result],
    done: Callable[[Result], object],
) -> QDialog:
    dialog = QDialog(parent)
    load_form(dialog, "progress")
    child(dialog, QLabel, "taskLabel").setText(f"{task}…")
    bar = child(dialog, QProgressBar, "progressBar")

    def finish(result: Result) -> None:
        dialog.accept()
        done(result)

    def fail(message: str) -> None:
        dialog.reject()
        warn(parent, f"{task} failed.", message)

    dialog.rejected.connect(lambda: jobs.cancel(_JOB))
    jobs.run_steps(_JOB, steps, finish, lambda share: bar.setValue(round(share * 100)), fail)
    open_dialog(dialog)
    return dialog
