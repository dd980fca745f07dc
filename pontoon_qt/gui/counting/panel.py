"""The strip above the felt that keeps the count, and now and then asks for it."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QLabel, QPushButton, QStackedWidget, QWidget

from pontoon_qt.gui.toolkit.forms import apply_style, child, load_form
from pontoon_qt.gui.toolkit.number_box import NumberBox
from pontoon_qt.gui.toolkit.spoken import announce

FIGURES = ("running", "packs", "count", "bet", "edge")
_FIGURE_SCALE, _CAPTION_SCALE = 1.3, 0.88


class CountPanel(QFrame):
    set_up_wanted = Signal()
    answered = Signal(float)
    skipped = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        load_form(self, "count_panel", NumberBox)
        apply_style(self, "table")
        for name in FIGURES:
            for part, scale in (("Figure", _FIGURE_SCALE), ("Caption", _CAPTION_SCALE)):
                label = child(self, QLabel, name + part)
                font = label.font()
                font.setPointSizeF(font.pointSizeF() * scale)
                label.setFont(font)
        self._pages = child(self, QStackedWidget, "countPages")
        self._answer = child(self, NumberBox, "countAnswerBox")
        check = child(self, QPushButton, "checkCountButton")
        self._answer.textChanged.connect(lambda: check.setEnabled(self._answer.number is not None))
        check.clicked.connect(self._give_answer)
        child(self, QPushButton, "skipCountButton").clicked.connect(self.skipped)
        child(self, QPushButton, "setUpButton").clicked.connect(self.set_up_wanted)

    @property
    def asking(self) -> bool:
        return self._pages.currentIndex() == 1

    def offer(self, title: str, figures: set[str]) -> None:
        button = child(self, QPushButton, "setUpButton")
        short = button.fontMetrics().elidedText(
            title, Qt.TextElideMode.ElideRight, button.fontMetrics().height() * 7
        )
        button.setText(short.replace("&", "&&"))
        for name in FIGURES:
            child(self, QWidget, f"{name}Part").setVisible(name in figures)

    def show_figures(self, **texts: str) -> None:
        for name, text in texts.items():
            label = child(self, QLabel, f"{name}Figure")
            label.setText(text)
            label.setAccessibleName(f"{child(self, QLabel, f'{name}Caption').text()}: {text}")

    def ask(self) -> None:
        self._pages.setCurrentIndex(1)
        self._answer.clear()
        self._answer.setFocus()
        announce(self._answer, self._answer.accessibleName())

    def stop_asking(self) -> None:
        self._pages.setCurrentIndex(0)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """While it asks, Enter answers and does not deal."""
        if self.asking and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._give_answer()
        elif self.asking and event.key() == Qt.Key.Key_Escape:
            self.skipped.emit()
        else:
            super().keyPressEvent(event)

    def _give_answer(self) -> None:
        if (answer := self._answer.number) is not None:
            self.answered.emit(answer)
