"""Choosing a table's side bets, with what each pays and what it costs."""

from functools import partial
from itertools import zip_longest

from PySide6.QtWidgets import QCheckBox, QDialog, QLabel, QWidget

from pontoon_qt.gui.table import box_words
from pontoon_qt.gui.toolkit.forms import child, load_form, show_text
from pontoon_qt.gui.toolkit.jobs import Jobs
from pontoon_qt.gui.toolkit.sheet import style_as_sheet
from pontoon_qt.model.house.boxes import Boxes
from pontoon_qt.model.house.side_bets import PAYS, SideBet, side_bets_in
from pontoon_qt.model.rules import Rules
from pontoon_qt.narration import side_bets as words
from pontoon_qt.odds import solver
from pontoon_qt.odds.side_bets import side_bet_edge

_JOB = "main game's edge"
_ROWS = max(map(len, PAYS.values()))


class SideBetsDialog(QDialog):
    def __init__(self, rules: Rules, boxes: Boxes, jobs: Jobs, parent: QWidget) -> None:
        super().__init__(parent)
        load_form(self, "side_bets")
        style_as_sheet(self)
        self._before = boxes
        self._edges = {bet: side_bet_edge(bet, rules) for bet in side_bets_in(rules)}
        self._ticks = {bet: self._present(number, bet, rules) for number, bet in enumerate(SideBet, 1)}
        self._compare(None)
        jobs.run(_JOB, partial(solver.edge, rules), self._compare)
        self.finished.connect(lambda: jobs.cancel(_JOB))

    @property
    def boxes(self) -> Boxes:
        return self._before._replace(side_bets=tuple(bet for bet in SideBet if self._ticks[bet].isChecked()))

    def _present(self, number: int, bet: SideBet, rules: Rules) -> QCheckBox:
        # The game calls it by the name that is typed in the terminal.
        cause = (bet.why_not(rules) or "").replace(bet.value, words.title(bet))
        about = box_words.decided_by(bet)
        edge = "" if cause else words.edge_line(self._edges[bet])
        for name, text in (("about", about), ("edge", edge), ("cause", cause)):
            show_text(child(self, QLabel, f"{name}{number}"), text)
        for row, line in zip_longest(range(1, _ROWS + 1), () if cause else words.pay_lines(bet)):
            for name, text in zip(("win", "pays"), line or ("", ""), strict=True):
                show_text(child(self, QLabel, f"{name}{number}_{row}"), text)
        tick = child(self, QCheckBox, f"offer{number}")
        tick.setText(words.title(bet))
        tick.setAccessibleDescription(cause or f"{about} {box_words.pays(bet, '. ')}. {edge}")
        tick.setEnabled(not cause)
        tick.setChecked(bet in self._before.side_bets)
        return tick

    def _compare(self, main: float | None) -> None:
        child(self, QLabel, "costLabel").setText(box_words.cost(list(self._edges.values()), main))
