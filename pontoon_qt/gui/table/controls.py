"""The bars under the felt: the question, the moves and the bet."""

from functools import partial

from PySide6.QtCore import QSizeF, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import (
    QAbstractButton,
    QButtonGroup,
    QLabel,
    QPushButton,
    QRadioButton,
    QToolButton,
    QWidget,
)

from pontoon_qt.gui.felt.chips import CHIP_COLOURS, Chip
from pontoon_qt.gui.felt.paint import picture
from pontoon_qt.gui.table.bet_box import BetBox
from pontoon_qt.gui.table.mode import Offer
from pontoon_qt.gui.toolkit.forms import child, load_form
from pontoon_qt.gui.toolkit.icons import themed_icon
from pontoon_qt.model.events import View
from pontoon_qt.model.moves import HAND_MOVES, Move, moves_in
from pontoon_qt.model.questions import Question
from pontoon_qt.model.rules import Rules
from pontoon_qt.wording import tables
from pontoon_qt.wording.practice import best_move
from pontoon_qt.wording.rules import move_key
from pontoon_qt.wording.terms import move_name


class Controls(QWidget):
    """Yes and No have a row of their own, so they never appear where the last button was."""

    moved = Signal(object)
    dealt = Signal()
    answered = Signal(bool)
    refused = Signal(str)
    # The bet being made; 0 while there is none to show.
    staked = Signal(int)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        load_form(self, "controls", BetBox)
        self._view: View | None = None
        self._bet_for: View | None = None
        self._buttons = {move: child(self, QPushButton, f"{move}Button") for move in HAND_MOVES}
        self._radios = {move: child(self, QRadioButton, f"{move}Radio") for move in HAND_MOVES}
        self._answers = {
            Question.INSURANCE.meaning_of(True): self._button("yes"),
            Question.INSURANCE.meaning_of(False): self._button("no"),
        }
        self._chips = [child(self, QToolButton, f"chip{number}") for number in range(4)]
        self._chip_values: list[int] = []
        self._bet_box = child(self, BetBox, "betBox")
        self._reset = child(self, QToolButton, "resetButton")
        self._chips_used = False
        self._choosing = False
        self._marked: Move | None = None
        self._choice = QButtonGroup(self)
        for move in HAND_MOVES:
            self._choice.addButton(self._radios[move])
            self._buttons[move].clicked.connect(partial(self.moved.emit, move))
        for number, chip in enumerate(self._chips):
            chip.clicked.connect(partial(self._add_chip, number))
        self._button("yes").clicked.connect(lambda: self.answered.emit(True))
        self._button("no").clicked.connect(lambda: self.answered.emit(False))
        self._button("deal").clicked.connect(self.dealt)
        self._bet_box.valueChanged.connect(self.staked)
        self._reset.clicked.connect(self._reset_bet)
        self._button("go").clicked.connect(self.go)

    def bet(self) -> int | None:
        return self._bet_box.typed_bet() if self._view and self._view.rules.stakes else None

    def go(self) -> None:
        """Make the move whose radio button is chosen."""
        if not self._choosing:
            return
        chosen = [move for move, radio in self._radios.items() if radio.isChecked() and radio.isEnabled()]
        if chosen:
            self.moved.emit(chosen[0])
        else:
            self.refused.emit(tables.choose_a_move())

    def show_offer(self, view: View, offer: Offer, live: bool) -> None:
        if self._view is None or self._view.rules != view.rules:
            self._dress(view.rules)
        self._view, betting = view, offer.question is Question.BET
        self.mark(None)
        child(self, QLabel, "promptLabel").setText(offer.prompt)
        for button in self._answers.values():
            button.setVisible(bool(offer.question and offer.question.is_yes_or_no))
        self._button("newTable").setVisible(offer.new_table)
        self._show_moves(view, offer.question is Question.MOVE)
        child(self, QWidget, "betBar").setVisible(live and view.cash is not None)
        if live and view.cash is not None:
            child(self, QLabel, "cashLabel").setText(tables.cash_label(view.cash))
            self._show_bet(view, int(view.cash), betting)
        changed = not view.hands or self._bet_box.value() != view.bet
        self.staked.emit(self._bet_box.value() if betting and changed else 0)

    def forget_choice(self) -> None:
        """Each new hand starts with no radio button chosen, so that a stray Enter plays nothing."""
        if chosen := self._choice.checkedButton():
            self._choice.setExclusive(False)
            chosen.setChecked(False)
            self._choice.setExclusive(True)

    def mark(self, best: Move | None) -> None:
        """Put the hint's lamp on a move."""
        for move, button in (*self._buttons.items(), *self._radios.items(), *self._answers.items()):
            if move in (best, self._marked):
                button.setIcon(themed_icon("hint", self) if move is best else QIcon())
                button.setAccessibleDescription(best_move() if move is best else "")
        self._marked = best

    def _button(self, name: str) -> QPushButton:
        return child(self, QPushButton, f"{name}Button")

    def _dress(self, rules: Rules) -> None:
        child(self, QWidget, "choiceBar").setVisible(not rules.stakes)
        child(self, QWidget, "moveBar").setVisible(rules.stakes)
        for move in HAND_MOVES:
            pair: tuple[QAbstractButton, ...] = (self._buttons[move], self._radios[move])
            for button in pair:
                button.setText(move_name(move, rules))
                button.setToolTip(move_key(move, rules))
                button.setVisible(move in moves_in(rules))
        least = max(value for value in CHIP_COLOURS if value <= rules.min_bet)
        self._chip_values = [
            value for value in CHIP_COLOURS if least <= value <= rules.max_bet and rules.stakes
        ]
        for number, chip in enumerate(self._chips):
            chip.setVisible(number < len(self._chip_values))
        for chip, value in zip(self._chips, self._chip_values, strict=False):
            chip.setIcon(QIcon(picture(Chip(value), QSizeF(48, 48), 2)))
            chip.setAccessibleName(tables.add_chip(value))
            chip.setToolTip(chip.accessibleName())

    def _show_moves(self, view: View, offered: bool) -> None:
        position = view.position if offered else None
        for move in HAND_MOVES:
            self._buttons[move].setEnabled(bool(position and move in position.legal_moves))
            self._radios[move].setEnabled(bool(position and move in position.offered_moves))
        self._choosing = offered and not view.rules.stakes
        self._button("go").setEnabled(offered)
        too_low = position and position.why_not(Move.STAND)
        child(self, QLabel, "leastLabel").setText(too_low or "")
        if not view.position:
            self.forget_choice()

    def _show_bet(self, view: View, cash: int, offered: bool) -> None:
        for widget in (self._bet_box, self._button("deal"), self._reset, *self._chips):
            widget.setEnabled(offered)
        # A bet that has been typed outlasts a visit to replay or practice.
        if (offered or view.position) and view != self._bet_for:
            self._bet_for = view
            self._bet_box.setRange(view.rules.min_bet, max(view.rules.min_bet, min(view.rules.max_bet, cash)))
            self._bet_box.setValue(view.bet)
            self._chips_used = False

    def _reset_bet(self) -> None:
        self._bet_box.setValue(self._bet_box.minimum())
        self._chips_used = False

    def _add_chip(self, number: int) -> None:
        box, value = self._bet_box, self._chip_values[number]
        # The first larger chip takes the place of the least bet, so that 25 means 25 and not 30.
        replaces = not self._chips_used and box.value() == box.minimum() < value
        box.setValue(value if replaces else box.value() + value)
        self._chips_used = True
