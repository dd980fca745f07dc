"""The box in which a bet is typed."""

from PySide6.QtGui import QValidator

from pontoon_qt.gui.toolkit.amount_box import AmountBox
from pontoon_qt.model.amounts import AmountError

_MOST_IN_A_SIGNAL = 2**31 - 1


class BetBox(AmountBox):
    """A wrong bet goes on to the game, which refuses it in its own words."""

    def typed_bet(self) -> int:
        """0, which no game allows, if the text is not a whole number."""
        try:
            return max(0, min(self.read(self.text()), _MOST_IN_A_SIGNAL))
        except AmountError:
            return 0

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        # A stray letter at the table does not wipe out the bet.
        if text[:1].isalpha():
            return QValidator.State.Invalid, text, position
        return super().validate(text, position)
