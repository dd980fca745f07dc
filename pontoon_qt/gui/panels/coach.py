"""The Coach panel."""

from PySide6.QtWidgets import QCheckBox, QLabel, QWidget

from pontoon_qt.analysis.results import Advice, by_value
from pontoon_qt.gui.table.coach import Coach
from pontoon_qt.gui.toolkit.bars import Bar, Bars
from pontoon_qt.gui.toolkit.forms import child, load_form, show_text
from pontoon_qt.model.moves import Position
from pontoon_qt.wording import coach as words
from pontoon_qt.wording.advice import chances_that_decide


class CoachPanel(QWidget):
    def __init__(self, coach: Coach, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        load_form(self, "coach_panel", Bars)
        self._coach = coach
        self.count_box = child(self, QCheckBox, "countBox")
        self.count_box.setChecked(coach.settings.count_cards)
        self.count_box.toggled.connect(self._set_counting)
        coach.changed.connect(self._refresh)
        self._refresh()

    def _set_counting(self, counting: bool) -> None:
        self._coach.settings.count_cards = counting
        self._coach.rethink()

    def _refresh(self) -> None:
        position, advice = self._coach.position, self._coach.advice
        if position and advice:
            self._show(position, advice)
            return
        self._write(words=words.waiting(working=position is not None))
        for bars in self.findChildren(Bars):
            bars.show_bars([])

    def _show(self, position: Position, advice: Advice) -> None:
        rules, wins = position.rules, chances_that_decide(advice)
        moves = [
            Bar(
                words.move_label(move, advice, rules),
                wins[move] if wins else advice.values[move],
                f"{wins[move]:.1%}" if wins else f"{advice.values[move]:+.3f}",
                move is advice.best,
            )
            for move in by_value(advice.values)
        ]
        child(self, Bars, "moveBars").show_bars(moves, *((0, 1) if wins else (-0.6, 0.6)))
        finals = [
            Bar(words.final_hand_name(final, rules), chance, f"{chance:.1%}")
            for final, chance in advice.dealer.items()
        ]
        child(self, Bars, "dealerBars").show_bars(finals, 0, 0.5)
        self._write(
            advice=words.best_move(advice, rules),
            unit=words.unit(advice),
            words=words.odds_in_full(advice, rules),
            bust=words.bust_chance(advice, rules),
            dealer=words.final_hands_title(rules),
            count=words.count_note(advice, len(self._coach.counted)),
        )

    def _write(self, **texts: str) -> None:
        for name in ("advice", "unit", "words", "bust", "dealer", "count"):
            show_text(child(self, QLabel, f"{name}Label"), texts.get(name, ""))
