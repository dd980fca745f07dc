"""Statistics for each game."""

from collections.abc import Generator

from PySide6.QtWidgets import QLabel, QWidget

from pontoon_qt.gui.dialogs.report import ReportDialog
from pontoon_qt.gui.toolkit.bars import GAIN, LOSS, Bar, Bars
from pontoon_qt.gui.toolkit.forms import child, load_form
from pontoon_qt.gui.toolkit.jobs import Jobs
from pontoon_qt.gui.toolkit.line_chart import LineChart
from pontoon_qt.storage.history import History, Selection
from pontoon_qt.storage.statistics import Statistics, gather_statistics
from pontoon_qt.wording import statistics as words
from pontoon_qt.wording.terms import rounds_text, signed


class StatisticsDialog(ReportDialog[Statistics]):
    def __init__(self, history: History, jobs: Jobs, table_id: int | None, parent: QWidget) -> None:
        super().__init__(parent)
        load_form(self, "statistics", LineChart, Bars)
        self._history = history
        self.start(jobs, table_id)

    def gather(self, selection: Selection) -> Generator[float, None, list[Statistics]]:
        return gather_statistics(self._history, selection)

    def present(self, report: Statistics) -> None:
        spoken = []
        for name, headline in words.headlines(report).items():
            for part, text in zip(("Name", "Figure", "Note"), headline, strict=True):
                child(self, QLabel, name + part).setText(text)
            spoken.append(", ".join(filter(None, headline)))
        for name, counts in (("rounds", words.round_counts(report)), ("hands", words.hand_counts(report))):
            bars = [
                Bar(part, count, words.share_text(count, counts.total))
                for part, count in counts.parts.items()
            ]
            if name == "rounds":
                bars[:2] = bars[0]._replace(colour=GAIN), bars[1]._replace(colour=LOSS)
            child(self, QLabel, f"{name}Label").setText(counts.title)
            child(self, Bars, f"{name}Bars").show_bars(bars, 0, counts.total)
            spoken += [counts.title, *(f"{bar.name}, {bar.figure}" for bar in bars)]
        # Labels take no focus, so a screen reader is told them all when the page does.
        child(self, QWidget, "report").setAccessibleDescription(". ".join(spoken))
        child(self, QLabel, "chartLabel").setText(words.chart_title(report.latest.stakes))
        caption = rounds_text(report.tally.played)
        child(self, LineChart, "netChart").plot(report.running_net.points, signed, caption)
