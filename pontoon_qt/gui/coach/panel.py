"""The Coach panel."""

from PySide6.QtWidgets import QLabel, QWidget

from pontoon_qt.gui.coach import words
from pontoon_qt.gui.table.coach import Coach
from pontoon_qt.gui.toolkit.bars import Bar, Bars
from pontoon_qt.gui.toolkit.forms import child, load_form, show_text
from pontoon_qt.gui.toolkit.sheet import style_as_sheet
from pontoon_qt.model.abilities import abilities
from pontoon_qt.model.sentences import figure, percent, say
from pontoon_qt.narration.tables import no_exact_odds
from pontoon_qt.narration.terms import by_opponent, move_name
from pontoon_qt.training.advice_words import chances_that_decide, worths
from pontoon_qt.training.judge import Judgement


class CoachPanel(QWidget):
    def __init__(self, coach: Coach, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        load_form(self, "coach_panel", Bars)
        style_as_sheet(self)
        self._coach = coach
        coach.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        judgement = self._coach.judgement
        for name in ("band", "movesCard", "dealerCard"):
            child(self, QWidget, name).setVisible(judgement is not None)
        if judgement:
            self._show(judgement)
        elif self._coach.rules and not abilities(self._coach.rules).exact_odds:
            self._write(waiting=no_exact_odds())
        elif self._coach.off:
            self._write(waiting=self._coach.off)
        elif self._coach.position is not None:
            self._write(waiting=say("Working it out…"))
        else:
            self._write(
                waiting=say("Advice appears here when it is your move. In a drill, it waits for your try.")
            )

    def _show(self, judgement: Judgement) -> None:
        rules, advice = judgement.position.rules, judgement.advice
        alone = not judgement.position.elsewhere
        wins = chances_that_decide(advice)
        moves = [
            Bar(
                move_name(move, rules, advice.hand),
                float(worth),
                percent(worth) if wins else figure(worth, "+" if worth else ""),
                move is advice.best,
            )
            for move, worth in worths(advice, 1).items()
        ]
        child(self, Bars, "moveBars").show_bars(moves, *((0, 100) if wins else (-60, 60)))
        finals = [
            Bar(words.final_hand_name(final, rules), chance, figure(chance, ".1%"))
            for final, chance in advice.dealer.items()
        ]
        child(self, Bars, "dealerBars").show_bars(finals, 0, 0.5)
        self._write(
            advice=judgement.lead or words.lead(advice, rules, alone),
            finer=judgement.finer_play,
            unit=words.unit(advice, rules),
            words=words.further_odds(judgement),
            bust=words.bust_chance(advice, rules),
            dealer=by_opponent(rules, alone, say("Computer's final hand"), say("Dealer's final hand")),
            footnote=judgement.footnote,
        )

    def _write(self, **texts: str) -> None:
        for name in ("waiting", "advice", "finer", "unit", "words", "bust", "dealer", "footnote"):
            show_text(child(self, QLabel, f"{name}Label"), texts.get(name, ""))
