"""Statistics for each game."""

from collections.abc import Generator

from PySide6.QtWidgets import QWidget

from pontoon_qt.gui.dialogs.report import ReportDialog
from pontoon_qt.gui.toolkit.forms import child, load_form
from pontoon_qt.gui.toolkit.jobs import Jobs
from pontoon_qt.gui.toolkit.line_chart import LineChart
from pontoon_qt.storage.history import History, Selection
from pontoon_qt.storage.statistics import Statistics, gather_statistics
from pontoon_qt.wording.statistics import figures
from pontoon_qt.wording.terms import rounds_text, signed


class StatisticsDialog(ReportDialog[Statistics]):
    def __init__(self, history: History, jobs: Jobs, table_id: int | None, parent: QWidget) -> None:
        super().__init__(parent)
        load_form(self, "statistics", LineChart)
        self._history = history
        self.start(jobs, table_id)

    def gather(self, selection: Selection) -> Generator[float, None, list[Statistics]]:
        return gather_statistics(self._history, selection)

    def present(self, report: Statistics) -> None:
        self.fill("figuresTree", figures(report))
        caption = rounds_text(report.outcomes.total())
        child(self, LineChart, "netChart").plot(report.running_net.points, signed, caption)
