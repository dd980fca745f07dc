"""The simulator's chart of what the depth of the cut is worth."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLabel, QPushButton, QWidget

from pontoon_qt.counting.counts import System
from pontoon_qt.counting.penetration import by_cut, cuts
from pontoon_qt.counting.ramps import Bets, Ramp
from pontoon_qt.gui.counting.simulator_words import cut_sentences
from pontoon_qt.gui.toolkit.bars import GAIN, LOSS
from pontoon_qt.gui.toolkit.forms import child, load_form
from pontoon_qt.gui.toolkit.jobs import Jobs
from pontoon_qt.gui.toolkit.line_chart import faded
from pontoon_qt.gui.toolkit.long_run import LongRun
from pontoon_qt.gui.toolkit.plots import Column, ColumnChart
from pontoon_qt.gui.toolkit.spoken import announce
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.sentences import figure, say
from pontoon_qt.narration.estimates import with_error

if TYPE_CHECKING:
    from pontoon_qt.counting.pricing import Pricing

# Each cut gets this part of the rounds, so that the chart takes about as long as a run.
_SHARES = 5


class PenetrationPage(QWidget):
    run_wanted = Signal()

    def __init__(self, jobs: Jobs) -> None:
        super().__init__()
        load_form(self, "penetration", ColumnChart)
        self.run: LongRun[dict[int, Pricing]] = LongRun(jobs, self)
        self._rules, self._bets, self._pace = Rules(), Bets(Ramp(), 1), 1
        self._button, self._chart = (
            child(self, QPushButton, "cutsButton"),
            child(self, ColumnChart, "cutsChart"),
        )
        self._label = child(self, QLabel, "cutsLabel")
        self._button.clicked.connect(lambda: self.run.stop() if self.run.running else self.run_wanted.emit())
        self.run.changed.connect(self._follow_run)

    def start(self, system: System, rounds: int) -> None:
        self.run.start(by_cut(self._rules, system, rounds // _SHARES))

    def price(self, rules: Rules, bets: Bets, pace: int) -> None:
        """Clear the `run` first if the rules are others."""
        self._rules, self._bets, self._pace = rules, bets, pace
        self._show()

    def _follow_run(self) -> None:
        self._show()
        if not self.run.running and self.run.result and self.isVisible() and self.isActiveWindow():
            announce(self, self._label.text())

    def _show(self) -> None:
        rules, run, (ramp, unit) = self._rules, self.run, self._bets
        self._button.setEnabled(rules.shuffle_after_cards > 0)
        self._button.setText(say("Sto&p") if run.running else say("Chart the &penetration"))
        wins = {
            cut: each.figures(ramp).ev.times(unit * self._pace) for cut, each in (run.result or {}).items()
        }
        self._label.setText(cut_sentences(wins, rules) or self._status)
        child(self, QWidget, "cutsCard").setVisible(rules.shuffle_after_cards > 0)
        if not rules.shuffle_after_cards:
            return
        shares = [figure(cut / rules.card_count, ".0%") for cut in cuts(rules)]
        columns = [
            Column(
                step,
                win,
                faded(GAIN if win > 0 else LOSS, 255 if cut == rules.shuffle_after_cards else 130),
                error,
            )
            for step, (cut, (win, error)) in enumerate(wins.items())
        ]
        # The cuts that are still to come keep their places.
        columns += [Column(step, 0, GAIN) for step in range(len(wins), len(shares))]
        self._chart.plot(
            columns,
            lambda value: figure(value, ",g"),
            lambda step: dict(enumerate(shares)).get(int(step), ""),
        )
        spoken = zip(shares, wins.values(), strict=False)
        self._chart.setAccessibleDescription(
            "; ".join(f"{share}: {with_error(win, '+')}" for share, win in spoken)
        )

    @property
    def _status(self) -> str:
        if not self._rules.shuffle_after_cards:
            return say("This game has no cut card, so it has no penetration to change.")
        if self.run.refused:
            return say("This game cannot be simulated with every cut.")
        if self.run.running:
            return say("Playing with the cut at each depth…")
        return say("The deeper the cut, the more a count is worth. See what these bets make at each depth.")
