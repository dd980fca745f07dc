"""The Coach panel."""

from PySide6.QtWidgets import QCheckBox, QLabel, QWidget

from pontoon_qt.analysis.results import Advice, by_value
from pontoon_qt.gui.table.coach import Coach
from pontoon_qt.gui.toolkit.bars import Bar, Bars
from pontoon_qt.gui.toolkit.forms import child, load_form, show_text
from pontoon_qt.model.moves import Move, Position
from pontoon_qt.wording.advice import chances_that_decide, final_hand_name, in_hundred
from pontoon_qt.wording.terms import counted, move_name, opponent

_WAITING = "Advice appears here when it is your move; in practice, after your try."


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
        self._write(words="Working it out…" if position else _WAITING)
        for bars in self.findChildren(Bars):
            bars.show_bars([])

    def _show(self, position: Position, advice: Advice) -> None:
        rules, wins = position.rules, chances_that_decide(advice)
        moves = [
            Bar(
                move_name(move, rules) + (" (best)" if move is advice.best else ""),
                wins[move] if wins else advice.values[move],
                f"{wins[move]:.1%}" if wins else f"{advice.values[move]:+.3f}",
                move is advice.best,
            )
            for move in by_value(advice.values)
        ]
        child(self, Bars, "moveBars").show_bars(moves, *((0, 1) if wins else (-0.6, 0.6)))
        finals = [
            Bar(final_hand_name(final, rules), chance, f"{chance:.1%}")
            for final, chance in advice.dealer.items()
        ]
        child(self, Bars, "dealerBars").show_bars(finals, 0, 0.5)
        words = in_hundred(advice, rules)
        if advice.wins and not wins:
            words += (
                " Chance of winning: "
                + ", ".join(f"{m.word(rules)} {p:.0%}" for m, p in advice.wins.items())
                + "."
            )
        self._write(
            advice=f"Best move: {advice.best.word(rules)}",
            unit="Chance of winning" if wins else "Average gain, in first bets",
            words=words,
            bust=f"Chance of going bust if you {Move.HIT.word(rules)}: {advice.bust:.1%}"
            if Move.HIT in advice.values
            else "",
            dealer=f"{opponent(rules)}'s final hand",
            count=self._count_note(advice),
        )

    def _count_note(self, advice: Advice) -> str:
        if advice.count_dropped:
            return "The count is dropped: so few cards are unseen that the pack may come round again."
        seen = len(self._coach.counted)
        return f"Counting {counted(seen, 'card')} shown since the last shuffle." if seen else ""

    def _write(self, **texts: str) -> None:
        for name in ("advice", "unit", "words", "bust", "dealer", "count"):
            show_text(child(self, QLabel, f"{name}Label"), texts.get(name, ""))
