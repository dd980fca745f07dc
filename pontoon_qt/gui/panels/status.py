"""The status bar: commentary, grading, and the warning that play is not being saved."""

from PySide6.QtWidgets import QLabel, QProgressBar, QWidget

from pontoon_qt.gui.toolkit.forms import child, load_form


class StatusPanel(QWidget):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        load_form(self, "status")

    def show_remarks(self, text: str) -> None:
        child(self, QLabel, "remarkLabel").setText(text)

    def show_grading(self, done: float) -> None:
        bar = child(self, QProgressBar, "gradingBar")
        bar.setValue(round(done * 100))
        # A single round is graded at once, and is not worth a flicker.
        bar.setVisible(0 < done < 0.99)

    def show_saving(self, problem: str | None) -> bool:
        """Whether this is news."""
        label = child(self, QLabel, "unsavedLabel")
        news = label.isHidden() == bool(problem)
        label.setVisible(bool(problem))
        label.setAccessibleDescription(problem or "")
        return news
