"""Was it luck or was it me?"""

from collections.abc import Generator

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLabel, QPushButton, QTreeWidget, QVBoxLayout, QWidget

from pontoon_qt.gui.history.report import ReportDialog
from pontoon_qt.gui.toolkit.bars import Bar, Bars
from pontoon_qt.gui.toolkit.figure_table import fill_table
from pontoon_qt.gui.toolkit.forms import child, load_form, show_text
from pontoon_qt.gui.toolkit.jobs import Jobs
from pontoon_qt.gui.toolkit.line_chart import LineChart
from pontoon_qt.gui.toolkit.sheet import style_as_sheet
from pontoon_qt.history.queries import History, Selection
from pontoon_qt.model.errors import PontoonError
from pontoon_qt.model.sentences import figure, say
from pontoon_qt.narration.terms import move_name, signed
from pontoon_qt.training.review import RECENT_DECISIONS, GameReview, review_games
from pontoon_qt.training.review_words import rounded_parts

_LEAKS_SHOWN = 20


class ReviewDialog(ReportDialog[GameReview]):
    """Accepted if the player wants to practise their mistakes."""

    # With the GameReview that is now on show.
    presented = Signal(object)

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
        self.start(jobs, table_id, this_table)

    def gather(self, selection: Selection) -> Generator[float, None, list[GameReview]]:
        reviews = yield from review_games(self._history, selection)
        # Any round that went unreviewed is a family round.
        if not reviews and (self._family_table or self._history.newest(selection, 1)):
            raise PontoonError(
                say(
                    "Review does not apply to the family game. "
                    "It needs exact odds, and those hold only against the house."
                )
            )
        return reviews

    def present(self, report: GameReview) -> None:
        child(self, QLabel, "verdictLabel").setText(report.sentence)
        child(self, QLabel, "edgeLabel").setText(report.edge_sentence)
        show_text(child(self, QLabel, "sideBetsLabel"), "\n".join(report.side_sentences))
        side = [report.side_expected] if report.side_bets else []
        parts = [float(part) for part in rounded_parts(report.net, report.expected, report.mistakes, *side)]
        reach = max(map(abs, parts))
        names = say("House edge"), say("Mistakes"), *[say("Side bets’ edge")] * len(side), say("Luck")
        bars = [Bar(name, part, signed(part)) for name, part in zip(names, parts, strict=True)]
        child(self, Bars, "partBars").show_bars(bars, -reach, reach)
        note = say(
            "The edge is what perfect play brings on average. "
            "Luck is whatever the edge and your mistakes do not explain."
        )
        child(self, QLabel, "partsNote").setText(report.by_method.parts_note if report.by_method else note)
        child(self, QLabel, "accuracyLabel").setText(report.accuracy_sentence)
        chart, points = child(self, LineChart, "accuracyChart"), report.accuracy.points[1:]
        caption = say("Over time, averaging up to {recent} decisions", recent=RECENT_DECISIONS)
        chart.plot(points, lambda share: figure(share, ".0%"), caption)
        chart.setVisible(bool(points))
        leaks = [
            [
                leak.situation,
                move_name(leak.played, leak.rules, leak.hand),
                leak.answer,
                figure(leak.times),
                signed(-leak.cost),
            ]
            for leak in report.costliest(_LEAKS_SHOWN)
        ]
        fill_table(child(self, QTreeWidget, "leaksTree"), leaks, first_figure=3, least_letters=14)
        child(self, QWidget, "leaksCard").setVisible(bool(leaks))
        self.presented.emit(report)

    def add_card(self, card: QWidget) -> None:
        """Above the costliest errors."""
        column = child(self, QVBoxLayout, "reportLayout")
        column.insertWidget(column.indexOf(child(self, QWidget, "leaksCard")), card, stretch=3)
        style_as_sheet(card)
