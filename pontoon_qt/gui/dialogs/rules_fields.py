"""The controls of the House rules form. Each is named after the key that it sets."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QObject, QSignalBlocker, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QCheckBox, QComboBox, QLabel, QSpinBox, QStyle, QTabWidget, QWidget

from pontoon_qt.gui.toolkit.forms import child, show_text
from pontoon_qt.model.rules import CHOICES, KEYS, LIMITS, TEN_POINT_RANKS, Rules, conflicts

_PLAIN_CONFLICTS: dict[tuple[str, ...], str] = {
    (
        "surrender",
        "dealer_peeks",
    ): "Surrender needs a dealer who peeks. Turn on peeking or turn off surrender.",
    ("insurance", "dealer_shows"): "Insurance needs a dealer’s card on show. Show one or turn off insurance.",
    ("min_bet", "max_bet"): "The largest bet must be at least the smallest bet, {min_bet:,}.",
    ("min_bet", "starting_cash"): "The starting cash must cover the smallest bet, {min_bet:,}.",
    ("shuffle_after_cards", "packs"): "That is more cards than there are. Shuffle sooner or add packs.",
}


class RulesFields(QObject):
    """Shows and reads every rule but the title, disables those that do not apply, and explains conflicts."""

    changed = Signal()

    def __init__(self, tabs: QTabWidget) -> None:
        super().__init__(tabs)
        self._tabs = tabs
        self._ranks = {rank: child(tabs, QCheckBox, f"natural_with_{rank}") for rank in TEN_POINT_RANKS}
        self._controls = {
            key: child(tabs, QWidget, key) for key in KEYS if key not in ("title", "natural_with")
        }
        self._notes = {key: note for key in KEYS if (note := tabs.findChild(QLabel, f"{key}_note"))}
        for control in (*self._controls.values(), *self._ranks.values()):
            if isinstance(control, QCheckBox):
                control.toggled.connect(self._refresh)
            elif isinstance(control, QSpinBox):
                control.valueChanged.connect(self._refresh)
            elif isinstance(control, QComboBox):
                control.currentIndexChanged.connect(self._refresh)

    def show(self, rules: Rules) -> None:
        with QSignalBlocker(self):
            for key, control in self._controls.items():
                _set_value(control, getattr(rules, key))
            for rank, box in self._ranks.items():
                box.setChecked(rank in rules.natural_with)
        self._refresh()

    def values(self) -> dict[str, Any]:
        ranks = tuple(rank for rank, box in self._ranks.items() if box.isChecked())
        return {key: _value(control) for key, control in self._controls.items()} | {"natural_with": ranks}

    def problems(self) -> dict[str, str]:
        """For each key at fault, what to do about it."""
        values = self.values()
        found = {
            key: _PLAIN_CONFLICTS[conflict.keys].format(**values)
            for conflict in conflicts(values)
            for key in conflict.keys
        }
        return found if values["natural_with"] else found | {"natural_with": "Tick at least one card."}

    def _refresh(self) -> None:
        problems = self.problems()
        for key, applies in _applicable(self.values()).items():
            # A rule that is at fault stays within reach, and is not taken away while it is being typed.
            control = self._controls[key]
            enabled = applies or key in problems or control is self.sender()
            control.setEnabled(enabled)
            if label := self._tabs.findChild(QLabel, f"{key}_label"):
                label.setEnabled(enabled)
        for key, control in self._controls.items():
            control.setAccessibleDescription(problems.get(key, ""))
        for key, note in self._notes.items():
            show_text(note, problems.get(key, ""))
        warning = self._tabs.style().standardIcon(QStyle.StandardPixmap.SP_MessageBoxWarning)
        pages = [note.parent() for key, note in self._notes.items() if key in problems]
        for index in range(self._tabs.count()):
            self._tabs.setTabIcon(index, warning if self._tabs.widget(index) in pages else QIcon())
        self.changed.emit()


def _applicable(values: dict[str, Any]) -> dict[str, bool]:
    """The rules that matter only under others, and whether they do now."""
    doubling, splitting = values["double_on"] != "none", values["max_hands"] > 1
    return {
        "trick_pays": values["five_card_trick"],
        "double_after_split": doubling and splitting,
        **dict.fromkeys(("double_max_cards", "draw_after_double"), doubling),
        **dict.fromkeys(("split_aces", "natural_after_split"), splitting),
        **dict.fromkeys(("min_bet", "max_bet", "starting_cash"), values["stakes"]),
    }


def _options(box: QComboBox) -> Sequence[object]:
    """The values behind a list's items, which the form gives in the model's order."""
    key = box.objectName()
    if key in CHOICES:
        return CHOICES[key]
    lowest = LIMITS[key][0]
    return range(lowest, lowest + box.count())


def _value(control: QWidget) -> object:
    if isinstance(control, QComboBox):
        return _options(control)[control.currentIndex()]
    return control.property("value" if isinstance(control, QSpinBox) else "checked")


def _set_value(control: QWidget, value: Any) -> None:
    if isinstance(control, QComboBox):
        control.setCurrentIndex(_options(control).index(value))
    elif isinstance(control, QSpinBox):
        control.setValue(min(value, control.maximum()))
    else:
        control.setProperty("checked", value)
