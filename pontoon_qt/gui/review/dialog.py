"""Was it luck or was it me?"""

from collections.abc import Callable, Generator

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHeaderView, QLabel, QPushButton, QTreeWidget, QTreeWidgetItem, QWidget

from pontoon_qt.counting.words import rounds_counted
from pontoon_qt.gui.history.report import ReportDialog
from pontoon_qt.gui.toolkit.bars import Bar, Bars
from pontoon_qt.gui.toolkit.forms import child, load_form, show_text
from pontoon_qt.gui.toolkit.jobs import Jobs
from pontoon_qt.gui.toolkit.line_chart import LineChart
from pontoon_qt.history.queries import History, Selection
from pontoon_qt.model.errors import PontoonError
from pontoon_qt.model.sentences import say
from pontoon_qt.narration.terms import money, move_name, signed
from pontoon_qt.training.review import RECENT_DECISIONS, CountedPlay, GameReview, review_games
from pontoon_qt.training.review_words import (
    leak_answer,
    not_for_family,
    part_names,
    parts_note,
    rounded_parts,
)

_LEAKS_SHOWN = 20
_LEAST_COLUMN_IN_LETTERS = 14
_TRACE_LABELS: dict[str, Callable[[float], str]] = {
    "edge": lambda percent: f"{percent:+z.1f}%",
    "count": signed,
    "bet": money,
}


class ReviewDialog(ReportDialog[GameReview]):
    """Accepted if the player wants to practise their mistakes."""

    def __init__(
        self,
        history: History,
        jobs: Jobs,
        table_id: int | None,
        this_table: bool,
        parent: QWidget,
        *,
        family_table: bool = False,
    ) -> None:
        super().__init__(parent)
        load_form(self, "review", LineChart, Bars)
        self._history = history
        self._family_table = family_table
        child(self, QPushButton, "practiceButton").clicked.connect(self.accept)
        self._leaks = child(self, QTreeWidget, "leaksTree")
        header = self._leaks.header()
        header.setStretchLastSection(False)
        header.setMinimumSectionSize(self.fontMetrics().averageCharWidth() * _LEAST_COLUMN_IN_LETTERS)
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        _align_numbers(self._leaks.headerItem())
        self.start(jobs, table_id, this_table)

    def gather(self, selection: Selection) -> Generator[float, None, list[GameReview]]:
        reviews = yield from review_games(self._history, selection)
        # Any round that went unreviewed is a family round.
        if not reviews and (self._family_table or self._history.newest(selection, 1)):
            raise PontoonError(not_for_family())
        return reviews

    def present(self, report: GameReview) -> None:
        child(self, QLabel, "verdictLabel").setText(report.sentence)
        child(self, QLabel, "edgeLabel").setText(report.edge_sentence)
        parts = [float(part) for part in rounded_parts(report.net, report.expected, report.mistakes)]
        reach = max(map(abs, parts))
        bars = [Bar(name, part, signed(part)) for name, part in zip(part_names(), parts, strict=True)]
        child(self, Bars, "partBars").show_bars(bars, -reach, reach)
        child(self, QLabel, "partsNote").setText(parts_note(report.counted.rounds > 0))
        child(self, QLabel, "accuracyLabel").setText(report.accuracy_sentence)
        chart, points = child(self, LineChart, "accuracyChart"), report.accuracy.points[1:]
        caption = say("Over time, averaging up to {recent} decisions", recent=RECENT_DECISIONS)
        chart.plot(points, "{:.0%}".format, caption)
        chart.setVisible(bool(points))
        self._present_counting(report.counted, report.latest.stakes)
        self._leaks.clear()
        for leak in report.costliest(_LEAKS_SHOWN):
            played = move_name(leak.played, leak.rules)
            best = leak_answer(leak.taught, leak.best, leak.rules)
            cells = [leak.situation, played, best, f"{leak.times:,}", money(leak.cost)]
            _align_numbers(QTreeWidgetItem(self._leaks, cells))
        child(self, QWidget, "leaksCard").setVisible(self._leaks.topLevelItemCount() > 0)

    def _present_counting(self, counted: CountedPlay, stakes: bool) -> None:
        child(self, QWidget, "countedCard").setVisible(counted.rounds > 0)
        for name, sentence in zip(("bet", "play"), counted.sentences, strict=True):
            show_text(child(self, QLabel, f"{name}ErrorsLabel"), sentence)
        for name, label in _TRACE_LABELS.items():
            chart, trace = child(self, LineChart, f"{name}Trace"), counted.traces.get(name)
            for part in (chart, child(self, QLabel, f"{name}TraceLabel")):
                part.setVisible(bool(trace) and (stakes or name != "bet"))
            # One width of label keeps the three charts' rounds above each other.
            chart.widest_label = "+00.0%"
            guide = ramp.points if name == "bet" and (ramp := counted.traces.get("ramp")) else ()
            chart.plot(trace.points if trace else [], label, rounds_counted(counted.rounds), guide)


def _align_numbers(row: QTreeWidgetItem) -> None:
    for column in (3, 4):
        row.setTextAlignment(column, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
