"""The box in which a bet is typed."""

import re

from PySide6.QtGui import QValidator
from PySide6.QtWidgets import QSpinBox


class BetBox(QSpinBox):
    """Lets a wrong bet be typed, to be refused. A plain spin box would drop a key, and turn 2.5 into 25."""

    def typed_bet(self) -> int:
        """0, which no game allows, if the text is not a whole number."""
        text = self.cleanText()
        return int(text) if re.fullmatch("[0-9]{1,12}", text) else 0

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        if not re.fullmatch("[-0-9.,]{0,12}", text):
            return QValidator.State.Invalid, text, position
        allowed = text.isdigit() and self.minimum() <= int(text) <= self.maximum()
        return QValidator.State.Acceptable if allowed else QValidator.State.Intermediate, text, position

    def fixup(self, text: str) -> str:
        return text
