"""Statistics for each game."""

from collections.abc import Collection, Generator

from PySide6.QtWidgets import QLabel, QTreeWidget, QWidget

from pontoon_qt.gui.history import statistics_words as words
from pontoon_qt.gui.history.report import ReportDialog
from pontoon_qt.gui.table.seat_looks import looks
from pontoon_qt.gui.toolkit.bars import GAIN, LOSS, Bar, Bars
from pontoon_qt.gui.toolkit.figure_table import fill_table
from pontoon_qt.gui.toolkit.forms import child, load_form
from pontoon_qt.gui.toolkit.icons import face_icon
from pontoon_qt.gui.toolkit.jobs import Jobs
from pontoon_qt.gui.toolkit.line_chart import MOST_LINES, Line, LineChart, NamedLinesChart
from pontoon_qt.history.family_statistics import FamilyStatistics
from pontoon_qt.history.queries import History, Selection
from pontoon_qt.history.statistics import Statistics, gather_statistics
from pontoon_qt.model.played import PlayedRound
from pontoon_qt.model.sentences import say
from pontoon_qt.narration.terms import rounds_text, signed

_HEADLINES = ("net", "won", "best", "streak")


class StatisticsDialog(ReportDialog[Statistics | FamilyStatistics]):
    def __init__(
        self, history: History, jobs: Jobs, table_id: int | None, faces: dict[str, str], parent: QWidget
    ) -> None:
        super().__init__(parent)
        load_form(self, "statistics", LineChart, NamedLinesChart, Bars)
        self._history, self._faces = history, faces
        self.start(jobs, table_id)

    def gather(self, selection: Selection) -> Generator[float, None, list[Statistics | FamilyStatistics]]:
        return gather_statistics(self._history, selection)

    def present(self, report: Statistics | FamilyStatistics) -> None:
        for name in ("roundsCard", "handsCard", "netChart"):
            child(self, QWidget, name).setVisible(not report.latest.family)
        for name in ("namesCard", "namesChart"):
            child(self, QWidget, name).setVisible(report.latest.family)
        title = say("Net cash, round by round") if report.latest.stakes else say("Net points, round by round")
        child(self, QLabel, "chartLabel").setText(title)
        spoken = self._show_house(report) if isinstance(report, Statistics) else self._show_family(report)
        # Labels take no focus, so a screen reader is told them all when the page does.
        child(self, QWidget, "report").setAccessibleDescription(". ".join(spoken))

    def _show_headlines(self, headlines: Collection[words.Headline]) -> list[str]:
        for name, headline in zip(_HEADLINES, headlines, strict=True):
            for part, text in zip(("Name", "Figure", "Note"), headline, strict=True):
                child(self, QLabel, name + part).setText(text)
        return [", ".join(filter(None, headline)) for headline in headlines]

    def _show_house(self, report: Statistics) -> list[str]:
        spoken = self._show_headlines(words.headlines(report).values())
        for name, counts in (("rounds", words.round_counts(report)), ("hands", words.hand_counts(report))):
            bars = [
                Bar(part, count, say("{number:,} ({share:.1%})", number=count, share=count / counts.total))
                for part, count in counts.parts.items()
            ]
            if name == "rounds":
                bars[:2] = bars[0]._replace(colour=GAIN), bars[1]._replace(colour=LOSS)
            child(self, QLabel, f"{name}Label").setText(counts.title)
            child(self, Bars, f"{name}Bars").show_bars(bars, 0, counts.total)
            spoken += [counts.title, *(f"{bar.name}, {bar.figure}" for bar in bars)]
        caption = rounds_text(report.tally.played)
        child(self, LineChart, "netChart").plot(report.running_net.points, signed, caption)
        return spoken

    def _show_family(self, report: FamilyStatistics) -> list[str]:
        everyone = report.by_name
        table = child(self, QTreeWidget, "namesTree")
        fill_table(table, map(words.results_cells, everyone), first_figure=1, least_letters=10)
        # Those at the latest table look as they did there.
        latest = [seat.player for seat in PlayedRound.of(report.latest.record).seats]
        faces = {player: look.face for player, look in zip(latest, looks(latest, self._faces), strict=True)}
        for row, player in enumerate(each.player for each in everyone):
            if item := table.topLevelItem(row):
                item.setIcon(0, face_icon(faces.get(player) or looks([player], self._faces)[0].face))
        regulars = sorted(everyone, key=lambda each: -each.rounds)[:MOST_LINES]
        regulars.sort(key=lambda each: [*latest, each.player].index(each.player))
        lines = [Line(each.player.called, each.running_net.points) for each in regulars]
        caption = say("Each over their own rounds")
        if len(lines) < len(everyone):
            caption = say("The {number} who have played most, each over their own rounds", number=len(lines))
        child(self, NamedLinesChart, "namesChart").plot(lines, signed, caption)
        return self._show_headlines(words.family_headlines(report))
