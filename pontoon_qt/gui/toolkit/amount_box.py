"""A spin box that reads what is typed in it whole, or refuses it and says why."""

from typing import Any

from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtGui import QFocusEvent, QHideEvent, QKeyEvent, QValidator
from PySide6.QtWidgets import QLabel, QSpinBox, QWidget

from pontoon_qt.gui.toolkit.spoken import announce
from pontoon_qt.model.amounts import AmountError, whole_amount
from pontoon_qt.model.sentences import quoted, say

# Long enough to type on from "1," to "1,000" before a note appears.
_PAUSE_MILLISECONDS = 900
_NOTE_MILLISECONDS = 6000
_NOTE_WIDTH = 300
_NOTE_MARGINS = 20
_NOTE_STYLE = (
    "background: #fff4d6; color: #3d2b00; border: 1px solid #b3261e; border-radius: 4px; padding: 4px"
)


class AmountBox(QSpinBox):
    """A plain spin box drops the keys that it dislikes, which turns 1.5 into 15 and 20k into 20.

    This one takes every key. While its text is refused, its value is the one from before the typing began.
    """

    def __init__(self, parent: QWidget | None = None, **properties: Any) -> None:
        self._before: int | None = None
        self._note: QLabel | None = None
        super().__init__(parent, **properties)
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MILLISECONDS)
        self._expiry = QTimer(self, singleShot=True, interval=_NOTE_MILLISECONDS)
        self._pause.timeout.connect(self.explain)
        self._expiry.timeout.connect(self._hide_note)
        self.lineEdit().textEdited.connect(self._follow_typing)
        self.editingFinished.connect(self._settle)

    @property
    def refusal(self) -> str:
        """Why the text is refused; empty if it is accepted."""
        try:
            self._allowed(self.text())
        except AmountError as error:
            return str(error)
        return ""

    def explain(self) -> None:
        if not (refusal := self.refusal):
            return
        self._hide_note()
        window = self.window()
        # A tooltip would go at the next change of focus, which is just when this is wanted.
        self._note = note = QLabel(refusal, window, wordWrap=True, textFormat=Qt.TextFormat.PlainText)
        note.setObjectName("refusalNote")
        note.setStyleSheet(_NOTE_STYLE)
        note.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        note.ensurePolished()
        width = min(_NOTE_WIDTH, note.fontMetrics().horizontalAdvance(refusal) + _NOTE_MARGINS)
        note.resize(width, note.heightForWidth(width))
        corner = self.mapTo(window, QPoint())
        # Above the box if there is room, where it hides nothing that Tab goes on to.
        top = corner.y() - note.height() if corner.y() >= note.height() else corner.y() + self.height()
        note.move(min(corner.x(), window.width() - width), top)
        note.show()
        self._expiry.start()
        announce(self, refusal)

    def read(self, text: str) -> int:
        """As the locale writes it, or as an amount. Raises AmountError."""
        if self.specialValueText() and text.strip().casefold() == self.specialValueText().casefold():
            return self.minimum()
        if not text.strip():
            raise AmountError(say("Type a number"))
        number, is_read = self.locale().toInt(text)
        return number if is_read else whole_amount(text, self.locale().decimalPoint() == ",")

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        return QValidator.State.Acceptable, text, position

    def valueFromText(self, text: str) -> int:
        try:
            return self._allowed(text)
        except AmountError:
            return self.value() if self._before is None else self._before

    def setValue(self, value: int) -> None:
        self._settle()
        super().setValue(value)

    def stepBy(self, steps: int) -> None:
        super().stepBy(steps)
        self._settle()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.refusal:
            # Enter would go on to press the dialog's default button.
            self.explain()
            self.selectAll()
        else:
            super().keyPressEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.explain()
        super().focusOutEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        self._hide_note()
        super().hideEvent(event)

    def _allowed(self, text: str) -> int:
        number = self.read(text)
        if number > self.maximum():
            raise AmountError(say("{text} is more than {most:,}", text=quoted(text), most=self.maximum()))
        if number < self.minimum():
            raise AmountError(say("{text} is less than {least:,}", text=quoted(text), least=self.minimum()))
        return number

    def _follow_typing(self) -> None:
        if self._before is None:
            self._before = self.value()
        self._hide_note()
        self._pause.start()

    def _settle(self) -> None:
        self._before = None

    def _hide_note(self) -> None:
        if self._note:
            self._note.hide()
            self._note.deleteLater()
        self._note = None
