"""Making up a bet from chips, or by typing it."""

from functools import partial

from PySide6.QtCore import QObject, QSize, QSizeF, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QToolButton, QWidget

from pontoon_qt.gui.table.felt.chips import CHIP_COLOURS, Chip
from pontoon_qt.gui.table.felt.paint import picture
from pontoon_qt.gui.table.mode import Stakes
from pontoon_qt.gui.table.rail.bet_box import BetBox
from pontoon_qt.gui.table.words import add_chip
from pontoon_qt.gui.toolkit.forms import child


class Betting(QObject):
    changed = Signal(int)

    def __init__(self, bar: QWidget) -> None:
        super().__init__(bar)
        self._box = child(bar, BetBox, "betBox")
        self._chips = [child(bar, QToolButton, f"chip{number}") for number in range(4)]
        self._undo, self._clear, self._twice = (
            child(bar, QToolButton, f"{name}Button") for name in ("undo", "clear", "twice")
        )
        self._stakes: Stakes | None = None
        self._values: list[int] = []
        self._earlier: list[int] = []
        self._chip_size = 0
        for number, chip in enumerate(self._chips):
            chip.clicked.connect(partial(self._add_chip, number))
        self._undo.clicked.connect(self._take_back)
        self._clear.clicked.connect(lambda: self._change(0))
        self._twice.clicked.connect(lambda: self._change(2 * self._box.value()))
        self._box.valueChanged.connect(self.changed)
        self._box.valueChanged.connect(self._enable)

    @property
    def bet(self) -> int:
        return self._box.typed_bet()

    @property
    def is_refused(self) -> bool:
        """Whether what has been typed is no amount that the box can hold."""
        return bool(self._box.refusal)

    def offer(self, stakes: Stakes) -> None:
        """A bet that has been made up outlasts a visit to replay or practice."""
        if stakes != self._stakes:
            self.load(stakes, max(stakes.amounts[0], stakes.usual))

    def load(self, stakes: Stakes, bet: int) -> None:
        self._stakes, self._earlier = stakes, []
        least, most = stakes.amounts[0], stakes.amounts[-1]
        smallest = max(value for value in CHIP_COLOURS if value <= least)
        self._values = [value for value in CHIP_COLOURS if smallest <= value <= most]
        self._box.setMaximum(most)
        self._box.setValue(bet)
        self._dress_chips()
        self._enable()

    def nudge(self, step: int) -> None:
        self._change(self._box.value() + step)

    def set_chip_size(self, pixels: int) -> None:
        self._chip_size = pixels
        self._dress_chips()

    def _dress_chips(self) -> None:
        for number, chip in enumerate(self._chips):
            chip.setVisible(number < len(self._values))
        size = QSize(self._chip_size, self._chip_size)
        for chip, value in zip(self._chips, self._values, strict=False):
            chip.setIconSize(size)
            chip.setIcon(QIcon(picture(Chip(value), QSizeF(size), chip.devicePixelRatioF())))
            chip.setAccessibleName(add_chip(value))
            chip.setToolTip(add_chip(value))

    def _add_chip(self, number: int) -> None:
        value, bet = self._values[number], self._box.value()
        # The first larger chip takes the place of the least bet, so that 25 means 25 and not 30.
        replaces = self._stakes is not None and not self._earlier and bet == self._stakes.amounts[0] < value
        self._change(value if replaces else bet + value)

    def _change(self, bet: int) -> None:
        self._earlier.append(self._box.value())
        self._box.setValue(bet)
        self._enable()

    def _take_back(self) -> None:
        self._box.setValue(self._earlier.pop())
        self._enable()

    def _enable(self) -> None:
        bet, most = self._box.value(), self._box.maximum()
        self._undo.setEnabled(bool(self._earlier))
        self._clear.setEnabled(bet > 0)
        self._twice.setEnabled(0 < bet < most)
