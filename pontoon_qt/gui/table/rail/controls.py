"""The rail under the felt: the question, and the one row of controls that answers it."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, QSize, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QAbstractButton, QButtonGroup, QFrame, QLabel, QPushButton, QToolButton, QWidget

from pontoon_qt.gui.table.felt.scene import Spot
from pontoon_qt.gui.table.mode import Offer, Stakes
from pontoon_qt.gui.table.rail.bet_box import BetBox
from pontoon_qt.gui.table.rail.betting import Betting
from pontoon_qt.gui.toolkit.forms import child, load_form, set_style_flag, shared_style, show_text
from pontoon_qt.gui.toolkit.icons import own_icon
from pontoon_qt.gui.toolkit.spoken import announce
from pontoon_qt.gui.toolkit.theme import scaled
from pontoon_qt.gui.toolkit.wide_radio import WideRadio
from pontoon_qt.model.abilities import abilities
from pontoon_qt.model.house.bets import Bets
from pontoon_qt.model.moves import HAND_MOVES, Move
from pontoon_qt.model.questions import Question
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.sentences import figure, say
from pontoon_qt.model.view import View
from pontoon_qt.narration.rule_terms import move_key, with_key
from pontoon_qt.narration.terms import move_name

if TYPE_CHECKING:
    from pontoon_qt.gui.table.rail.spots import Spots

_BARS = ("choice", "move", "bet", "answer", "action", "vacant", "step")
# Every size on the rail is so many times that of its letters, which follows the room that the table has.
_LETTERS_ACROSS, _LETTERS_DOWN = 39, 35
_TIGHTLY_ACROSS = 36
_LEAST_LETTERS, _MOST_LETTERS = 12, 52
_LEAST_SQUEEZED, _MARGINS = 9, 12
# Beside Deal, and beside the offer of a fresh table.
_SITTING_OUT = ("sitOut", "watch")


class Controls(QFrame):
    """Its height depends on the window alone, so the felt never jumps."""

    moved = Signal(object)
    dealt = Signal()
    answered = Signal(bool)
    stepped = Signal(int)
    refused = Signal(str)
    tips_hidden = Signal()
    # Whether *Hold to peek* is down.
    peeked = Signal(bool)
    # A radio button has been chosen.
    chose = Signal()
    # The bet being made; 0 while there is none to show.
    staked = Signal(int)
    # At a full table: the `Placing`, or None; and the circle that has been chosen.
    placed = Signal(object)
    pointed = Signal(object)
    sat_out = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        load_form(self, "controls", BetBox, WideRadio)
        self._deal_text = self._button("deal").text()
        self._letters = self._written_at = self._width = 0
        self._rules: Rules | None = None
        self._offer = Offer()
        self._price = child(self, BetBox, "priceBox")
        self.marked: Move | None = None
        self._bars = {name: child(self, QWidget, f"{name}Bar") for name in _BARS}
        self._betting = Betting(self._bars["bet"])
        self._spots: Spots | None = None
        self._bet_name = child(self, BetBox, "betBox").accessibleName()
        self._buttons = {move: self._button(move) for move in HAND_MOVES}
        self._radios = {move: child(self, WideRadio, f"{move}Radio") for move in HAND_MOVES}
        self._answers = {
            Question.INSURANCE.meaning_of(yes): self._answer_button(yes) for yes in (True, False)
        }
        self._choice = QButtonGroup(self)
        self._at_once = False
        for move in HAND_MOVES:
            self._choice.addButton(self._radios[move])
            self._radios[move].toggled.connect(self._choose)
            self._radios[move].clicked.connect(self._go_at_once)
            self._buttons[move].clicked.connect(partial(self.moved.emit, move))
        for _, button in self._move_buttons():
            button.installEventFilter(self)
        for yes in (True, False):
            answer = self._answer_button(yes)
            answer.setText(with_key(answer.text(), "Y" if yes else "N"))
            answer.clicked.connect(partial(self.answered.emit, yes))
        self._button("back").clicked.connect(partial(self.stepped.emit, -1))
        self._button("forward").clicked.connect(partial(self.stepped.emit, 1))
        self._button("deal").clicked.connect(self.dealt)
        self._button("action").clicked.connect(self.dealt)
        for name in _SITTING_OUT:
            self._button(name).clicked.connect(self.sat_out)
        for name, step in (("cheaper", -1), ("dearer", 1)):
            child(self, QToolButton, f"{name}Button").clicked.connect(partial(self.nudge, step))
        self._button("go").clicked.connect(self.go)
        child(self, QToolButton, "hideTipsButton").clicked.connect(self.tips_hidden)
        self._peek = child(self, QToolButton, "peekButton")
        self._peek.pressed.connect(partial(self.peeked.emit, True))
        self._peek.released.connect(partial(self.peeked.emit, False))
        self._betting.changed.connect(lambda bet: self.staked.emit(0 if self._spots else bet))
        QWidget.setTabOrder(self._button("forward"), child(self, QToolButton, "hideTipsButton"))
        QWidget.setTabOrder(child(self, QToolButton, "hideTipsButton"), self._peek)
        self._show_bar(None)

    def bet(self) -> int | None:
        return self._betting.bet if self._rules and self._rules.stakes else None

    def bets(self) -> Bets | None:
        """If they are being made at a full table."""
        return self._spots.bets if self._spots and self._offer.stakes else None

    def step_spot(self, direction: int) -> bool:
        """Whether there are circles to choose among."""
        if self._spots and self._offer.stakes:
            self._spots.step(direction)
            return True
        return False

    def click_spot(self, spot: Spot | None, adding: bool) -> None:
        if self._spots and self._offer.stakes:
            self._spots.click(spot, adding)

    def price(self) -> int:
        return self._price.typed_bet()

    def nudge(self, step: int) -> None:
        """Raise or lower the bet or the price that is on show."""
        if self._offer.prices:
            self._price.stepBy(step)
        elif self._offer.stakes:
            self._betting.nudge(step)

    def set_amount(self, amount: int) -> None:
        if box := self._amount_box():
            box.setValue(amount)

    def select_amount(self) -> None:
        """So that what is typed next replaces it."""
        if (box := self._amount_box()) and box.hasFocus():
            box.selectAll()

    def start_typing(self, digit: str) -> bool:
        """Whether there is a bet or a price for it to begin."""
        if box := self._amount_box():
            box.setFocus()
            box.selectAll()
            box.lineEdit().insert(digit)
        return box is not None

    def go(self) -> None:
        """Make the move whose radio button is chosen."""
        if not self._offer.moves or not self._rules or self._rules.stakes:
            return
        chosen = [
            move
            for move, option in self._offer.moves.items()
            if option.enabled and self._radios[move].isChecked()
        ]
        if chosen:
            self.moved.emit(chosen[0])
        else:
            self.refused.emit(say("Choose a move first"))

    def set_at_once(self, at_once: bool) -> None:
        """Whether a click on a radio button makes its move."""
        self._at_once = at_once
        self._button("go").setHidden(at_once)

    def fit(self, room: QSize) -> None:
        """Large text takes less than its full share of the height, which the felt needs more."""
        letters = min(room.width() // _LETTERS_ACROSS, int(room.height() * scaled() ** 0.65) // _LETTERS_DOWN)
        least = min(round(scaled(_LEAST_LETTERS)), room.width() // _TIGHTLY_ACROSS)
        letters = max(_LEAST_LETTERS, least, min(_MOST_LETTERS, letters))
        if letters != self._letters:
            self._letters = letters
            self.setFixedHeight(round(letters * 4.5) + 9)
            child(self, QWidget, "questionBar").setFixedHeight(round(letters * 1.65))
        self._width = room.width()
        self._write_at(letters)
        self._squeeze()

    def show_offer(self, rules: Rules, offer: Offer) -> None:
        self._show_offer(rules, offer)
        self._squeeze()

    def _write_at(self, letters: int) -> None:
        if letters != self._written_at:
            self._written_at = letters
            self.setStyleSheet(shared_style("table") + shared_style("controls") + _sizes(letters))
            self._betting.set_chip_size(round(letters * 2.6))
            for bar in self._bars.values():
                if layout := bar.layout():
                    layout.setSpacing(round(letters * (0.2 if bar is self._bars["bet"] else 0.45)))

    def _squeeze(self) -> None:
        """Longer words than English has are written smaller, and stay so until the window changes."""
        rows = [row for row in (child(self, QWidget, "questionBar"), *self._bars.values()) if row.isVisible()]
        while rows and self._written_at > _LEAST_SQUEEZED:
            room, needed = self._width - _MARGINS, max(row.sizeHint().width() for row in rows)
            if needed <= room:
                return
            self._write_at(max(_LEAST_SQUEEZED, self._written_at * room // needed))

    def _show_offer(self, rules: Rules, offer: Offer) -> None:
        if self._rules != rules:
            self._dress(rules)
        self.mark(None)
        self._offer = offer
        if offer.question and offer.question.is_yes_or_no:
            set_style_flag(self._answer_button(True), "accent", self._usually_gold(Move.INSURE))
        self._show_moves(rules)
        self._peek.setVisible(offer.peek)
        self._button("action").setText(offer.action)
        self._button("deal").setText(offer.action or self._deal_text)
        child(self, QLabel, "promptLabel").setText(offer.prompt)
        self._button("back").setVisible(offer.back is not None)
        self._button("back").setEnabled(bool(offer.back))
        self._button("forward").setEnabled(offer.forward)
        self._show_bar(_bar_for(offer, rules))
        for name in _SITTING_OUT:
            self._button(name).setVisible(offer.sit_out)
        child(self, QToolButton, "twiceButton").setHidden(offer.sit_out)
        stakes = offer.stakes
        if stakes and stakes.full_table:
            self._offer_spots(stakes.full_table, stakes)
            return
        self.placed.emit(None)
        if stakes:
            self._drop_spots()
            self._betting.offer(stakes)
        already_out = not stakes or (stakes.on_show and self._betting.bet == stakes.usual)
        self.staked.emit(0 if already_out else self._betting.bet)

    def wait(self, prompt: str) -> None:
        """Cards are moving. The row stays, so that nothing flickers, and only steps can still be taken."""
        self.mark(None)
        self._offer = Offer()
        # Why a move was barred would tell the next person about the hand.
        for _, button in self._move_buttons():
            button.setToolTip("")
            button.setAccessibleDescription("")
        child(self, QLabel, "promptLabel").setText(prompt)
        child(self, QLabel, "leastLabel").hide()
        self._peek.hide()
        for name, bar in self._bars.items():
            bar.setEnabled(name == "step")
        # These were for a question that has been answered.
        self._bars["answer"].hide()
        self._bars["action"].hide()
        self.staked.emit(0)
        self.placed.emit(None)

    def show_tip_switch(self, shown: bool) -> None:
        child(self, QToolButton, "hideTipsButton").setVisible(shown)

    def forget_choice(self) -> None:
        """Each new hand starts with no radio button chosen, so that a stray Enter plays nothing."""
        if chosen := self._choice.checkedButton():
            self._choice.setExclusive(False)
            chosen.setChecked(False)
            self._choice.setExclusive(True)

    def mark(self, best: Move | None) -> None:
        """Put the hint's lamp, and the gold, on a move."""
        for move, button in (*self._move_buttons(), *self._answers.items()):
            if move and move in (best, self.marked):
                button.setIcon(own_icon("lamp") if move is best else QIcon())
                button.setAccessibleDescription(say("The hint's move") if move is best else "")
        if best is not self.marked:
            for move, button in (*self._buttons.items(), *self._answers.items()):
                set_style_flag(button, "accent", move is best if best else self._usually_gold(move))
        self.marked = best

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.MouseButtonPress:
            for move, button in self._move_buttons():
                if button is watched and (option := self._offer.moves.get(move)) and not option.enabled:
                    self.refused.emit(option.why_not)
        return False

    def _usually_gold(self, move: object) -> bool:
        """Insure stands for Yes, whatever the question. Gold would seem to advise insurance, which is a poor bet."""
        if move is Move.INSURE:
            return self._offer.question is not Question.INSURANCE
        return move in (Move.STAND, Move.HIT)

    def _offer_spots(self, view: View, stakes: Stakes) -> None:
        if not self._spots:
            # Most launches never show a full table.
            from pontoon_qt.gui.table.rail.spots import Spots

            self._spots = Spots(self._betting)
            self._spots.changed.connect(self._show_spots)
            self._spots.moved.connect(self._tell_of_spot)
        self._spots.offer(view, stakes)
        self.staked.emit(0)
        self._show_spots()

    def _drop_spots(self) -> None:
        if self._spots:
            self._spots.discard()
            self._spots = None
            child(self, BetBox, "betBox").setAccessibleName(self._bet_name)

    def _show_spots(self) -> None:
        if self._spots and self._offer.stakes:
            child(self, QLabel, "promptLabel").setText(self._spots.prompt)
            child(self, BetBox, "betBox").setAccessibleName(self._spots.question)
            self.placed.emit(self._spots.placing)

    def _tell_of_spot(self) -> None:
        if self._spots:
            self.select_amount()
            announce(self, f"{self._spots.question}. {figure(self._betting.bet)}")
            self.pointed.emit(self._spots.chosen)

    def _choose(self, chosen: bool) -> None:
        if chosen:
            self.chose.emit()

    def _go_at_once(self) -> None:
        if self._at_once:
            self.go()
            self.forget_choice()

    def _amount_box(self) -> BetBox | None:
        if self._offer.prices:
            return self._price
        return child(self, BetBox, "betBox") if self._offer.stakes else None

    def _button(self, name: str) -> QPushButton:
        return child(self, QPushButton, f"{name}Button")

    def _answer_button(self, yes: bool) -> QPushButton:
        return self._button("yes" if yes else "no")

    def _move_buttons(self) -> list[tuple[Move, QAbstractButton]]:
        return [*self._buttons.items(), *self._radios.items()]

    def _dress(self, rules: Rules) -> None:
        self._rules = rules
        for move, button in self._move_buttons():
            button.setText(with_key(move_name(move, rules), move_key(move, rules)))

    def _show_bar(self, wanted: str | None) -> None:
        for name, bar in self._bars.items():
            if name != wanted:
                bar.hide()
        if wanted:
            self._bars[wanted].setEnabled(True)
            self._bars[wanted].show()

    def _show_moves(self, rules: Rules) -> None:
        moves, prices = self._offer.moves, self._offer.prices
        show_text(
            child(self, QLabel, "leastLabel"), (Move.STAND in moves and moves[Move.STAND].why_not) or ""
        )
        if not moves:
            self.forget_choice()
            return
        for move, button in self._move_buttons():
            button.setVisible(move in moves)
            if option := moves.get(move):
                button.setText(with_key(option.name, move_key(move, rules)))
                button.setEnabled(option.enabled)
                button.setToolTip(option.why_not or option.tip)
                button.setAccessibleDescription(option.why_not or "")
        pricing = child(self, QWidget, "pricing")
        pricing.setVisible(
            Move.DOUBLE in moves and self._rules is not None and abilities(self._rules).priced_cards
        )
        pricing.setEnabled(bool(prices))
        if prices:
            self._price.setRange(prices[0], prices[-1])
            self._price.setValue(prices[0])
        elif not self._price.value():
            # At a table that is resumed, no card has had a price yet.
            self._price.setRange(rules.min_bet, rules.min_bet)


def _bar_for(offer: Offer, rules: Rules) -> str | None:
    if offer.question is None:
        return (
            "action" if offer.action else "vacant" if offer.new_table else "step" if offer.heading else None
        )
    if offer.question is Question.MOVE:
        return "move" if rules.stakes else "choice"
    return "answer" if offer.question.is_yes_or_no else "bet"


def _sizes(letters: int) -> str:
    dot = 2 * round(letters * 0.42)
    return f"""
        QWidget {{ font-size: {letters}px; }}
        QPushButton {{ min-width: {letters * 4}px; padding: 0 {letters // 2}px; qproperty-iconSize: {letters}px; }}
        QToolButton {{ font-size: {max(min(11, letters), round(letters * 0.8))}px; padding: 0 {letters // 6}px; }}
        #priceBox {{ min-width: {letters * 2}px; max-width: {letters * 3}px; }}
        #cheaperButton, #dearerButton {{ min-width: {letters}px; font-size: {letters}px; }}
        QSpinBox {{ max-width: {letters * 4}px; min-width: {letters * 3}px; padding: 0; font-weight: bold; }}
        QRadioButton::indicator {{ width: {dot}px; height: {dot}px; border-radius: {dot // 2 + 2}px; }}
        QToolTip {{ font-size: {min(letters, round(scaled(15)))}px; }}"""
