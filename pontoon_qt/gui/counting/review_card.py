"""Review's card for the rounds that were counted."""

from collections.abc import Callable

from PySide6.QtWidgets import QFrame, QLabel

from pontoon_qt.counting.summary import CountedPlay
from pontoon_qt.gui.review.dialog import ReviewDialog
from pontoon_qt.gui.toolkit.forms import child, load_form, show_text
from pontoon_qt.gui.toolkit.line_chart import LineChart
from pontoon_qt.model.sentences import figure, say_count
from pontoon_qt.narration.terms import money, signed
from pontoon_qt.training.review import GameReview

_TRACE_LABELS: dict[str, Callable[[float], str]] = {
    "edge": lambda percent: figure(percent / 100, "+z.1%"),
    "count": signed,
    "bet": money,
}


class CountedCard(QFrame):
    def __init__(self, review: ReviewDialog) -> None:
        super().__init__()
        load_form(self, "counted_review", LineChart)
        review.add_card(self)
        review.presented.connect(self._present)

    def _present(self, report: GameReview) -> None:
        counted = report.by_method
        self.setVisible(isinstance(counted, CountedPlay))
        if not isinstance(counted, CountedPlay):
            return
        for name, sentence in zip(("bet", "play"), counted.sentences, strict=True):
            show_text(child(self, QLabel, f"{name}ErrorsLabel"), sentence)
        caption = say_count(
            "{count:,} counted round", "{count:,} counted rounds, first to last", counted.rounds
        )
        for name, label in _TRACE_LABELS.items():
            chart, trace = child(self, LineChart, f"{name}Trace"), counted.traces.get(name)
            for part in (chart, child(self, QLabel, f"{name}TraceLabel")):
                part.setVisible(bool(trace) and (report.latest.stakes or name != "bet"))
            # One width of label keeps the three charts' rounds above each other.
            chart.widest_label = "+00.0%"
            guide = ramp.points if name == "bet" and (ramp := counted.traces.get("ramp")) else ()
            chart.plot(trace.points if trace else [], label, caption, guide)
