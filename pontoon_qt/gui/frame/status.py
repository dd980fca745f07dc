"""The status bar: commentary, grading, and the warning that play is not being saved."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLabel, QProgressBar, QWidget

from pontoon_qt.gui.toolkit.forms import child, load_form
from pontoon_qt.narration.tables import saving_news


class StatusPanel(QWidget):
    # Saving has stopped, or started again.
    noticed = Signal(str)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        load_form(self, "status")
        self._saving = True

    def show_remarks(self, text: str) -> None:
        child(self, QLabel, "remarkLabel").setText(text)

    def show_grading(self, done: float) -> None:
        bar = child(self, QProgressBar, "gradingBar")
        bar.setValue(round(done * 100))
        # A single round is graded at once, and is not worth a flicker.
        bar.setVisible(0 < done < 0.99)

    def show_saving(self, problem: str | None) -> None:
        label = child(self, QLabel, "unsavedLabel")
        label.setVisible(bool(problem))
        label.setAccessibleDescription(problem or "")
        if self._saving == bool(problem):
            self._saving = not problem
            self.noticed.emit(saving_news(problem))
