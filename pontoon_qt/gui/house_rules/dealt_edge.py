"""The offer, beside the edge off the top, of the edge that a chart player meets all through the pack."""

from PySide6.QtWidgets import QDialog, QLabel, QPushButton

from pontoon_qt.gui.toolkit.forms import child, show_text
from pontoon_qt.gui.toolkit.jobs import Jobs
from pontoon_qt.gui.toolkit.long_run import LongRun
from pontoon_qt.gui.toolkit.spoken import announce
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.sentences import say
from pontoon_qt.narration.estimates import edge_as_dealt
from pontoon_qt.odds import solver
from pontoon_qt.odds.simulation.estimates import Estimate

# Enough for an error of about a hundredth of one per cent.
_ROUNDS = 100_000_000


class DealtEdge:
    def __init__(self, dialog: QDialog, jobs: Jobs) -> None:
        self._dialog = dialog
        self._button, self._label = (
            child(dialog, QPushButton, "dealt_button"),
            child(dialog, QLabel, "dealt_edge"),
        )
        self._rules: Rules | None = None
        self._run: LongRun[Estimate] = LongRun(jobs, dialog)
        self._run.changed.connect(self._show)
        self._button.clicked.connect(self._start)
        dialog.finished.connect(self._run.clear)

    def offer(self, rules: Rules | None) -> None:
        """None for rules that have no edge. It is offered only where there is a cut card."""
        self._rules = rules if rules and rules.shuffle_after_cards else None
        self._run.clear()

    def _start(self) -> None:
        if self._rules:
            self._run.start(solver.edge_as_dealt(self._rules, _ROUNDS))

    def _show(self) -> None:
        run = self._run
        text = edge_as_dealt(run.result) if run.result else ""
        show_text(self._label, text or (say("Simulating…") if run.running else ""))
        self._button.setVisible(self._rules is not None and not self._label.text())
        if not run.running:
            announce(self._dialog, text)
