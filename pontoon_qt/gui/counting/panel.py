"""The strip above the felt that keeps the count, and now and then asks for it."""

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QFont, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QFrame, QLabel, QLayout, QPushButton, QStackedWidget, QWidget

from pontoon_qt.gui.toolkit.forms import apply_style, child, load_form
from pontoon_qt.gui.toolkit.number_box import NumberBox
from pontoon_qt.gui.toolkit.spoken import announce
from pontoon_qt.gui.toolkit.theme import scaled

FIGURES = ("running", "packs", "count", "bet", "edge")
_FIGURE_SCALE, _CAPTION_SCALE = 1.3, 0.88
# Text that does not fit shrinks by such steps, to this share of its size at 100%.
_STEP, _SMALLEST = 0.92, 0.8
# Each figure has room for this, so that the text keeps its size as they change.
_WIDE_FIGURE = "+0.00%"


class CountPanel(QFrame):
    set_up_wanted = Signal()
    answered = Signal(float)
    skipped = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        load_form(self, "count_panel", NumberBox)
        apply_style(self, "table")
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
        self._fit()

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

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange and self.isVisible():
            self._fit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """While it asks, Enter answers and does not deal."""
        if self.asking and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._give_answer()
        elif self.asking and event.key() == Qt.Key.Key_Escape:
            self.skipped.emit()
        else:
            super().keyPressEvent(event)

    def _fit(self) -> None:
        """The text shrinks until it fits on its lines. At its smallest, the captions wrap."""
        room, share = self._pages.width(), 1.0
        self._write_at(share)
        while self._width_needed() > room and scaled(share) > _SMALLEST:
            share *= _STEP
            self._write_at(share)
        wrapped = child(self, QLayout, "figuresLayout").heightForWidth(room)
        self._pages.setFixedHeight(max(wrapped, child(self, QLayout, "checkLayout").sizeHint().height()))

    def _write_at(self, share: float) -> None:
        for part in self._pages.findChildren(QWidget):
            if isinstance(part, QLabel | QPushButton | NumberBox):
                name, font = part.objectName(), QFont()
                scale = _FIGURE_SCALE if "Figure" in name else _CAPTION_SCALE if "Caption" in name else 1
                font.setPointSizeF(QApplication.font().pointSizeF() * scale * share)
                part.setFont(font)

    def _width_needed(self) -> int:
        width, gap = child(self, QWidget, "setUpButton").sizeHint().width(), self.fontMetrics().height() // 3
        for name in FIGURES:
            if not child(self, QWidget, f"{name}Part").isHidden():
                caption, figure = (child(self, QLabel, name + part) for part in ("Caption", "Figure"))
                width += gap + max(
                    caption.fontMetrics().horizontalAdvance(caption.text()),
                    figure.fontMetrics().horizontalAdvance(_WIDE_FIGURE),
                )
        return max(width, child(self, QLayout, "checkLayout").minimumSize().width())

    def _give_answer(self) -> None:
        if (answer := self._answer.number) is not None:
            self.answered.emit(answer)
