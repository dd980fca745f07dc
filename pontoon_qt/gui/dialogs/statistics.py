"""Statistics for each game."""

from collections.abc import Generator

from PySide6.QtWidgets import QWidget

from pontoon_qt.gui.dialogs.report import ReportDialog
from pontoon_qt.gui.toolkit.forms import child, load_form
from pontoon_qt.gui.toolkit.jobs import Jobs
from pontoon_qt.gui.toolkit.line_chart import LineChart
from pontoon_qt.model.hand import Kind
from pontoon_qt.model.settlement import Outcome
from pontoon_qt.storage.history import History, Selection
from pontoon_qt.storage.statistics import Statistics, gather_statistics
from pontoon_qt.wording.terms import counted, kind_name, sentence_case, signed


class StatisticsDialog(ReportDialog[Statistics]):
    def __init__(self, history: History, jobs: Jobs, table_id: int | None, parent: QWidget) -> None:
        super().__init__(parent)
        load_form(self, "statistics", LineChart)
        self._history = history
        self.start(jobs, table_id)

    def gather(self, selection: Selection) -> Generator[float, None, list[Statistics]]:
        return gather_statistics(self._history, selection)

    def present(self, report: Statistics) -> None:
        rules, rounds, hands = report.latest.rules, report.outcomes.total(), report.kinds.total()

        def share(name: str, count: int, whole: int, unit: str) -> tuple[str, str, str]:
            return name, f"{count:,}", f"{count / whole:.1%} of {counted(whole, unit)}"

        outcomes = {"Wins": Outcome.WIN, "Losses": Outcome.LOSE, "Pushes": Outcome.PUSH}
        kinds = [
            Kind.NATURAL,
            *[Kind.TRICK] * (rules.five_card_trick or Kind.TRICK in report.kinds),
            Kind.BUST,
        ]
        streak = f"{abs(report.streak):,} {'won' if report.streak > 0 else 'lost'}" if report.streak else "0"
        self.fill(
            "figuresTree",
            [
                ("Rounds", f"{rounds:,}"),
                *(
                    share(name, report.outcomes[outcome], rounds, "round")
                    for name, outcome in outcomes.items()
                ),
                *(
                    share(f"{sentence_case(kind_name(k, rules))}s", report.kinds[k], hands, "hand")
                    for k in kinds
                ),
                ("Longest winning streak", f"{report.longest_wins:,}"),
                ("Longest losing streak", f"{report.longest_losses:,}"),
                ("Present streak", streak),
                (
                    "Net" if rules.stakes else "Net points",
                    signed(report.net),
                    f"{signed(report.net / rounds)} a round, over {counted(rounds, 'round')}",
                ),
            ],
        )
        child(self, LineChart, "netChart").plot(report.running_net.points, signed, counted(rounds, "round"))
