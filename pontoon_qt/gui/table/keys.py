"""The window's keys, and the rule that nobody plays a card that they have not seen."""

import time
from typing import NamedTuple

from PySide6.QtCore import QEvent, QKeyCombination, QObject, QPointF, Qt, QTimer, Signal
from PySide6.QtGui import QAction, QFocusEvent, QKeyEvent, QKeySequence, QMouseEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QComboBox,
    QDialog,
    QMenuBar,
    QPushButton,
    QRadioButton,
    QWidget,
)

from pontoon_qt.gui.table.rail.bet_box import BetBox
from pontoon_qt.gui.table.view import TableView
from pontoon_qt.gui.toolkit.keyboard import latin_key
from pontoon_qt.gui.toolkit.number_box import NumberBox
from pontoon_qt.model.moves import Move
from pontoon_qt.narration.rule_terms import MOVE_KEYS

_MOVES = {ord(key): move for move, keys in MOVE_KEYS.items() for key in keys}
_ANSWERS = {Qt.Key.Key_Y.value: True, Qt.Key.Key_N.value: False}
_STEPS = {Qt.Key.Key_Left.value: -1, Qt.Key.Key_Right.value: 1}
_ENTER = (Qt.Key.Key_Return.value, Qt.Key.Key_Enter.value)
_NUDGES = {Qt.Key.Key_Plus.value: 1, Qt.Key.Key_Equal.value: 1, Qt.Key.Key_Minus.value: -1}
_PEEK = Qt.Key.Key_V.value
_SIT_OUT = Qt.Key.Key_O.value
_GAME_KEYS = {_PEEK, _SIT_OUT, *_MOVES, *_ANSWERS, *_ENTER, Qt.Key.Key_Space.value, Qt.Key.Key_Escape.value}
_CHORDS = (
    Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier
)
_AWAY = (
    Qt.FocusReason.ActiveWindowFocusReason,
    Qt.FocusReason.PopupFocusReason,
    Qt.FocusReason.MenuBarFocusReason,
)
_PRESSES = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)


class _Click(NamedTuple):
    button: QWidget | None
    place: QPointF
    time: float

    def repeats(self, earlier: "_Click") -> bool:
        return self.time - earlier.time < 0.35 and (self.place - earlier.place).manhattanLength() < 5


class TableKeys(QObject):
    """A filter and not shortcuts, which a spin box would swallow and which would take Space from buttons."""

    # Esc, with no cards to skip and no replay to leave.
    escaped = Signal()

    def __init__(self, table_view: TableView) -> None:
        super().__init__(table_view)
        self._table_view = table_view
        self._last_release = (0, 0)
        # It waits a moment, for the press that would show the release to be only the key repeating.
        self._end_of_peek = QTimer(self, singleShot=True, interval=60)
        self._end_of_peek.timeout.connect(lambda: table_view.peek(False))
        self._last_click = _Click(None, QPointF(), 0)

    def watch(self, root: QWidget) -> None:
        """Menus and dialogs keep their own keys."""
        for widget in (root, *root.findChildren(QWidget)):
            if widget.window().windowType() != Qt.WindowType.Popup and not isinstance(
                widget.window(), QDialog
            ):
                widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind == QEvent.Type.KeyPress and isinstance(event, QKeyEvent):
            return self._take_key(watched, event)
        if kind == QEvent.Type.KeyRelease and isinstance(event, QKeyEvent):
            self._last_release = (event.key(), event.timestamp())
            if latin_key(event) == _PEEK and not event.isAutoRepeat():
                self._end_of_peek.start()
        if kind == QEvent.Type.FocusOut and isinstance(event, QFocusEvent) and event.reason() in _AWAY:
            # The key may come up where it is not heard.
            self._table_view.peek(False)
        if kind in _PRESSES and isinstance(watched, QWidget) and isinstance(event, QMouseEvent):
            return self._take_press(watched, event)
        return False

    def _take_press(self, pressed: QWidget, event: QMouseEvent) -> bool:
        view, name = self._table_view, pressed.objectName()
        on_rail = view.controls.isAncestorOf(pressed) and isinstance(pressed, QAbstractButton)
        if view.playback.busy:
            view.playback.finish()
            self._last_click = _Click(None, event.globalPosition(), time.monotonic())
            return view.isAncestorOf(pressed) and name not in ("backButton", "forwardButton")
        if not on_rail:
            return False
        last, click = self._last_click, _Click(pressed, event.globalPosition(), time.monotonic())
        # The rail's buttons change with the phase, and a hurried second click was not meant for the new one.
        stray = (
            last.button is not pressed and click.repeats(last) and name not in ("backButton", "forwardButton")
        )
        self._last_click = click._replace(button=last.button) if stray else click
        return stray or (
            event.type() == QEvent.Type.MouseButtonDblClick
            and isinstance(pressed, QPushButton | QRadioButton)
        )

    def _take_key(self, focused: QObject, event: QKeyEvent) -> bool:
        table_view, key = self._table_view, latin_key(event)
        stepping = key in _STEPS and not table_view.mode.is_home
        # A number is being typed, and its minus sign, Enter and Esc are not meant for the table.
        typing = isinstance(QApplication.focusWidget(), NumberBox)
        if QApplication.activePopupWidget() or typing:
            return False
        if isinstance(bar := QApplication.focusWidget(), QMenuBar):
            return self._leave_menus(bar, event)
        if event.modifiers() & _CHORDS:
            return key != event.key() and self._take_shortcut(QKeyCombination(event.modifiers(), Qt.Key(key)))
        if event.text().isdigit() and focused is table_view.felt:
            return table_view.controls.start_typing(event.text())
        if key in _NUDGES and not isinstance(focused, BetBox):
            table_view.controls.nudge(_NUDGES[key])
            return True
        focus = QApplication.focusWidget()
        at_table = focus is table_view.felt or (focus and table_view.controls.isAncestorOf(focus))
        if key in _STEPS and at_table and table_view.controls.step_spot(_STEPS[key]):
            return True
        if not (key in _GAME_KEYS or stepping):
            return False
        if key == _PEEK:
            self._end_of_peek.stop()
        if self._is_held(event):
            return True
        if stepping:
            table_view.step(_STEPS[key])
        elif table_view.playback.busy:
            table_view.playback.finish()
        elif key == _PEEK:
            table_view.peek(True)
        elif key == _SIT_OUT:
            table_view.sit_out()
        elif key in _MOVES:
            table_view.make_move(_MOVES[key])
        elif key in _ANSWERS:
            table_view.answer(_ANSWERS[key])
        elif key in _ENTER:
            return self._take_enter(focused)
        elif key == Qt.Key.Key_Escape and table_view.mode.is_home:
            self.escaped.emit()
        elif key == Qt.Key.Key_Escape:
            table_view.go_home()
        elif isinstance(focused, QAbstractButton | QComboBox):
            return False
        else:
            table_view.deal()
        return True

    def _take_shortcut(self, chord: QKeyCombination) -> bool:
        """Qt finds a shortcut on a Russian keyboard only if a Latin layout is installed as well."""
        for action in self._table_view.window().findChildren(QAction):
            if action.shortcut() == QKeySequence(chord) and action.isEnabled():
                action.trigger()
                return True
        return False

    def _leave_menus(self, bar: QMenuBar, event: QKeyEvent) -> bool:
        """A tap of Alt focuses the menu bar unseen. A letter that opens no menu comes back to the game."""
        letter = event.text().lower()
        stray = letter.isalpha() and not any(f"&{letter}" in menu.text().lower() for menu in bar.actions())
        if stray:
            self._table_view.felt.setFocus()
        return stray

    def _is_held(self, event: QKeyEvent) -> bool:
        """X11 repeats a key as a release and a press at one instant, and Qt does not always notice."""
        key, released = self._last_release
        return event.isAutoRepeat() or (key == event.key() and 0 < released >= event.timestamp() - 1)

    def _take_enter(self, focused: QObject) -> bool:
        offer = self._table_view.mode.offer()
        if isinstance(focused, QAbstractItemView):
            return False
        if isinstance(focused, QPushButton):
            focused.click()
        elif focused.objectName() == "priceBox":
            self._table_view.make_move(Move.DOUBLE)
        elif isinstance(focused, BetBox) or offer.action or offer.stakes or offer.forward:
            self._table_view.deal()
        else:
            self._table_view.controls.go()
        return True
