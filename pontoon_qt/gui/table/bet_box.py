"""The box in which a bet is typed."""

from PySide6.QtGui import QValidator
from PySide6.QtWidgets import QSpinBox

_LONGEST = 12


class BetBox(QSpinBox):
    """Lets a wrong bet be typed, to be refused. A plain spin box would drop a key, and turn 2.5 into 25."""

    def typed_bet(self) -> int:
        """0, which no game allows, if the text is not a whole number."""
        return self.valueFromText(self.cleanText())

    def valueFromText(self, text: str) -> int:
        # Qt gives 0 for what it cannot read, in the locale's digits or in 0 to 9.
        return self.locale().toInt(text)[0]

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        if len(text) > _LONGEST or any(map(str.isalpha, text)):
            return QValidator.State.Invalid, text, position
        allowed = (
            self.locale().toInt(text)[1] and self.minimum() <= self.valueFromText(text) <= self.maximum()
        )
        return QValidator.State.Acceptable if allowed else QValidator.State.Intermediate, text, position

    def fixup(self, text: str) -> str:
        return text
