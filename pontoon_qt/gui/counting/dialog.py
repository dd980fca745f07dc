"""How the player counts at the table. Each change applies at once."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QCheckBox, QDialog, QLabel, QPushButton, QRadioButton, QWidget

from pontoon_qt.counting import words
from pontoon_qt.counting.counts import MOST_INDICES, System
from pontoon_qt.counting.index_fit import fitted
from pontoon_qt.counting.settings import TableChoices
from pontoon_qt.gui.counting.count_box import CountBox
from pontoon_qt.gui.counting.ramp_editor import RampEditor
from pontoon_qt.gui.toolkit.amount_box import AmountBox
from pontoon_qt.gui.toolkit.forms import child, load_form, show_text
from pontoon_qt.gui.toolkit.jobs import Jobs
from pontoon_qt.gui.toolkit.sheet import style_as_sheet
from pontoon_qt.model.abilities import abilities
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.sentences import say, say_count
from pontoon_qt.narration.terms import short_title

if TYPE_CHECKING:
    from pontoon_qt.storage.games.catalogue import NamedGame

_HIDEABLE = ("running", "packs", "count", "bet", "edge", "totals", "shuffle")


class CountingDialog(QDialog):
    changed = Signal()
    editor_wanted = Signal()

    def __init__(self, choices: TableChoices, game: "NamedGame", jobs: Jobs, parent: QWidget) -> None:
        super().__init__(parent)
        load_form(self, "counting", AmountBox, CountBox, RampEditor)
        style_as_sheet(self)
        self._choices, self._game, self._rules = choices, game.name, game.rules
        self._jobs = jobs
        self._off, self._by_count, self._perfect = (
            child(self, QRadioButton, f"{name}Radio") for name in ("off", "count", "perfect")
        )
        self._count, self._ramp = child(self, CountBox, "countBox"), child(self, RampEditor, "rampEditor")
        self._indices, self._unit = child(self, AmountBox, "indicesBox"), child(self, AmountBox, "unitBox")
        self._ramp.tab_from(child(self, QWidget, "usualButton"))
        self._checks = child(self, QCheckBox, "checksBox")
        self._shown = {name: child(self, QCheckBox, f"{name}Shown") for name in _HIDEABLE}

        counting = self._by_count if choices.system else self._perfect
        (counting if choices.at_table else self._off).setChecked(True)
        if choices.count:
            self._count.choose(choices.count)
        self._show_bets()
        self._indices.setMaximum(MOST_INDICES)
        self._indices.setValue(choices.indices)
        self._checks.setChecked(choices.checks)
        for name, box in self._shown.items():
            box.setChecked(name not in choices.hidden)
        self.describe()

        for button in (self._off, self._by_count, self._perfect, self._checks, *self._shown.values()):
            button.toggled.connect(self._apply)
        for signal in (self._ramp.changed, self._indices.valueChanged, self._unit.valueChanged):
            signal.connect(self._apply)
        self._ramp.arrived.connect(self.describe)
        self._count.changed.connect(self._show_bets)
        self._count.changed.connect(self._apply)
        child(self, QPushButton, "myIndicesButton").clicked.connect(self.editor_wanted)
        child(self, QPushButton, "usualButton").clicked.connect(self._reset_ramp)

    def _show_bets(self) -> None:
        ramp, unit = self._choices.chosen_bets(self._game, self._count.chosen, self._rules)
        self._ramp.offer(ramp, self._count.chosen, self._rules, self._jobs)
        with QSignalBlocker(self._unit):
            self._unit.setValue(unit)

    def _reset_ramp(self) -> None:
        self._ramp.offer(None, self._count.chosen, self._rules, self._jobs)
        self._apply()

    def _apply(self) -> None:
        choices, count, ramp = self._choices, self._count.chosen, self._ramp.chosen
        if self._by_count.isChecked():
            choices.take_up(System(count, self._indices.value()))
            choices.choose_bets(self._game, count, self._rules, (ramp, self._unit.value()))
        choices.perfect_memory = self._perfect.isChecked()
        choices.at_table = not self._off.isChecked()
        choices.checks = self._checks.isChecked()
        choices.hidden = frozenset(name for name, box in self._shown.items() if not box.isChecked())
        self.describe()
        self.changed.emit()

    def describe(self) -> None:
        count, rules, by_count = self._count.chosen, self._rules, self._by_count.isChecked()
        table = self._choices.in_game(System(count, 0), rules).table
        lines = [words.tags_line(count), words.how_it_runs(count, rules)]
        if table is not None:
            played = len(fitted(table, rules).played)
            lines.append(
                say_count(
                    "You play your own table, with {count} index here.",
                    "You play your own table, with {count} indices here.",
                    played,
                )
            )
        child(self, QLabel, "tagsLabel").setText("\n".join(lines))
        for name in ("indicesLabel", "indicesBox"):
            child(self, QWidget, name).setVisible(table is None)
        bets = [units * self._unit.value() for _, units in self._ramp.ramp.steps]
        note = _table_note(rules, bets if by_count and not self._ramp.waiting else (), table is None)
        show_text(child(self, QLabel, "noteLabel"), "" if self._off.isChecked() else note)
        child(self, QWidget, "systemCard").setEnabled(by_count)
        child(self, QWidget, "shownCard").setEnabled(not self._off.isChecked())
        for box in (self._checks, *(self._shown[name] for name in ("running", "bet"))):
            box.setEnabled(by_count)
        self._shown["count"].setEnabled(by_count and count.divided(rules))


def _table_note(rules: Rules, bets: Sequence[int], plays_ours: bool) -> str:
    """What a counter should know about this game, if anything."""
    game = short_title(rules.title)
    if not abilities(rules).exact_odds:
        return say("{game} is not counted. These choices hold at tables against the house.", game=game)
    if rules.shuffle_after_rounds == 1:
        return say(
            "{game} is shuffled every round, so counting gains little. Try a game with a cut card.",
            game=game,
        )
    if bets and plays_ours and not rules.shuffle_after_cards:
        return say("{game} has no cut card, so there are no indices: you play the chart.", game=game)
    if rules.stakes and not all(rules.min_bet <= bet <= rules.max_bet for bet in bets if bet):
        return say(
            "This table takes bets from {least:,} to {most:,}, so the ramp's are kept within those.",
            least=rules.min_bet,
            most=rules.max_bet,
        )
    if rules.stakes and 0 in bets:
        return say(
            "0 units sits the round out where a computer is at the table, and is otherwise the least bet."
        )
    return ""
