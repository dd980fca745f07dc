"""The controls of the House rules form. Each is named after its key, and is filled from its declaration."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QEvent, QObject, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QFrame, QLabel, QScrollArea, QWidget

from pontoon_qt.gui.house_rules.words import choice_words, conflict_words
from pontoon_qt.gui.toolkit.amount_box import AmountBox
from pontoon_qt.gui.toolkit.forms import child, show_text
from pontoon_qt.model.declaring import Kind, Number, OneOf, Values, card_count
from pontoon_qt.model.rules import KEYS, TEN_POINT_RANKS, Rules, applies, conflicts, in_force, scaled_cut
from pontoon_qt.model.sentences import say
from pontoon_qt.narration.rule_terms import penetration, surrender_is_early

_MOST_IN_A_SPIN_BOX = 2**31 - 1
_ACCESS_KEY = Qt.FocusReason.ShortcutFocusReason


class RulesFields(QObject):
    """Shows and reads every rule but the title, and explains conflicts.

    A rule of the other kind of game is hidden, and one that makes no difference is disabled.
    """

    changed = Signal()
    # The text of a number has changed, though its value may not have.
    typed = Signal()

    def __init__(self, page: QScrollArea) -> None:
        super().__init__(page)
        self._page = page
        self._ranks = {rank: child(page, QCheckBox, f"natural_with_{rank}") for rank in TEN_POINT_RANKS}
        self._controls = {
            key: child(page, QWidget, key) for key in KEYS if key not in ("title", "natural_with")
        }
        self._notes = {key: note for key in KEYS if (note := page.findChild(QLabel, f"{key}_note"))}
        self._groups = [frame for frame in page.findChildren(QFrame) if frame.property("role") == "card"]
        self._cut = child(page, AmountBox, "shuffle_after_cards")
        # The game's own cut and number of cards. The cut follows a change in that number until the player types one.
        self._inherited: tuple[int, int] | None = None
        self._cut.valueChanged.connect(self._forget_inherited_cut)
        child(page, AmountBox, "packs").valueChanged.connect(self._scale_cut)
        child(page, QCheckBox, "tens").toggled.connect(self._scale_cut)
        self._surrender, self._against_ace, self._peeks = (
            child(page, QCheckBox, key) for key in ("surrender", "surrender_against_ace", "dealer_peeks")
        )
        # Whether `_follow_surrender` cleared the tick against an ace, and so should put it back.
        self._ace_withheld = False
        self._against_ace.toggled.connect(self._forget_withheld_ace)
        for box in (self._surrender, self._peeks):
            box.toggled.connect(self._follow_surrender)
        child(page, QComboBox, "natural_takes").activated.connect(self._follow_surrender)
        items = choice_words()
        for key, control in self._controls.items():
            kind = KEYS[key].kind
            if isinstance(control, QComboBox):
                for value in _listed(kind):
                    control.addItem(items[key][value], value)
            elif isinstance(control, AmountBox) and isinstance(kind, Number):
                control.setRange(kind.low, _MOST_IN_A_SPIN_BOX if kind.high is None else kind.high)
        for control in (*self._controls.values(), *self._ranks.values()):
            control.installEventFilter(self)
            if isinstance(control, QCheckBox):
                control.toggled.connect(self._refresh)
            elif isinstance(control, AmountBox):
                control.valueChanged.connect(self._refresh)
                control.lineEdit().textChanged.connect(self.typed)
                control.editingFinished.connect(self.typed)
            elif isinstance(control, QComboBox):
                control.currentIndexChanged.connect(self._refresh)

    def show(self, rules: Rules) -> None:
        self._inherited = None
        with QSignalBlocker(self):
            for key, control in self._controls.items():
                _set_value(control, getattr(rules, key))
            for rank, box in self._ranks.items():
                box.setChecked(rank in rules.natural_with)
        self._inherited, self._ace_withheld = (rules.shuffle_after_cards, rules.card_count), False
        self._refresh()

    @property
    def mistyped(self) -> bool:
        return any(box.refusal for box in self._controls.values() if isinstance(box, AmountBox))

    def values(self) -> dict[str, Any]:
        ranks = tuple(rank for rank, box in self._ranks.items() if box.isChecked())
        return {key: _value(control) for key, control in self._controls.items()} | {"natural_with": ranks}

    def problems(self) -> dict[str, str]:
        """For each key at fault, what to do about it."""
        values = in_force(self.values())
        advice = conflict_words(values)
        found = {key: advice[conflict.keys] for conflict in conflicts(values) for key in conflict.keys}
        return found if values["natural_with"] else found | {"natural_with": say("Tick at least one card.")}

    def go_to_problem(self) -> None:
        problems = self.problems()
        key = next(key for key in self._notes if key in problems)
        self._controls.get(key, next(filter(QWidget.isEnabled, self._ranks.values()))).setFocus()
        self._page.ensureWidgetVisible(self._notes[key])

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Wheel:
            # The wheel scrolls the page, and never changes a rule that passes under the pointer.
            event.ignore()
            return True
        arrived = isinstance(event, QFocusEvent) and event.gotFocus() and event.reason() == _ACCESS_KEY
        if arrived and isinstance(watched, QWidget):
            # A scroll area follows the Tab key by itself, but not an access key.
            self._page.ensureWidgetVisible(watched)
        return False

    def _forget_inherited_cut(self) -> None:
        self._inherited = None

    def _scale_cut(self) -> None:
        if self._inherited:
            with QSignalBlocker(self._cut):
                self._cut.setValue(scaled_cut(*self._inherited, card_count(self.values())))

    def _forget_withheld_ace(self) -> None:
        self._ace_withheld = False

    def _follow_surrender(self) -> None:
        """Early surrender against an ace can hand the player the edge, so it has to be asked for."""
        is_early = self._surrender.isChecked() and surrender_is_early(self.values())
        if is_early and self._against_ace.isChecked():
            self._against_ace.setChecked(False)
            self._ace_withheld = True
        elif not is_early and self._ace_withheld:
            self._against_ace.setChecked(True)

    def _refresh(self) -> None:
        values, problems = in_force(self.values()), self.problems()
        self._show_what_applies(values)
        show_text(child(self._page, QLabel, "penetration"), penetration(values))
        if not surrender_is_early(values):
            self._surrender.setText(say("Surrender: give up for half the bet"))
            self._against_ace.setText(say("Surrender against an ace too"))
        else:
            self._surrender.setText(say("Early surrender: give up for half the bet"))
            self._against_ace.setText(say("Early surrender against an ace too"))
        for key, control in self._controls.items():
            # A rule that is at fault stays within reach, and is not taken away while it is being typed.
            enabled = KEYS[key].matters(values) or key in problems or control is self.sender()
            control.setEnabled(enabled)
            if label := self._page.findChild(QLabel, f"{key}_label"):
                label.setEnabled(enabled)
            control.setAccessibleDescription(problems.get(key, ""))
        self._ranks["10"].setEnabled(values["tens"])
        for key, note in self._notes.items():
            show_text(note, problems.get(key, ""))
        faulty = [note.parent() for key, note in self._notes.items() if key in problems]
        for group in self._groups:
            if bool(group.property("faulty")) != (group in faulty):
                group.setProperty("faulty", group in faulty)
                group.style().polish(group)
        self.changed.emit()

    def _show_what_applies(self, values: Values) -> None:
        for group in self._groups:
            form = child(group, QFormLayout, group.objectName().replace("_group", "_form"))
            keys = [key for key, control in self._controls.items() if control.parent() is group]
            for key in keys:
                for part in filter(None, (self._controls[key], group.findChild(QLabel, f"{key}_hint"))):
                    form.setRowVisible(part, applies(key, values))
            group.setVisible(any(applies(key, values) for key in keys))


def _listed(kind: Kind) -> Sequence[object]:
    if isinstance(kind, OneOf):
        return kind.choices
    if isinstance(kind, Number) and kind.high is not None:
        return range(kind.low, kind.high + 1)
    raise TypeError(f"A list cannot offer {kind.described}")


def _value(control: QWidget) -> object:
    if isinstance(control, QComboBox):
        return control.currentData()
    return control.property("value" if isinstance(control, AmountBox) else "checked")


def _set_value(control: QWidget, value: Any) -> None:
    if isinstance(control, QComboBox):
        control.setCurrentIndex(control.findData(value))
    elif isinstance(control, AmountBox):
        control.setValue(min(value, control.maximum()))
    else:
        control.setProperty("checked", value)
