"""The simulator's sentence, figures and charts."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QLabel, QWidget

from pontoon_qt.counting import simulator_words as words
from pontoon_qt.counting.figures import AtCount, Figures
from pontoon_qt.counting.ramps import Ramp
from pontoon_qt.counting.words import signed
from pontoon_qt.gui.toolkit.bars import GAIN, LOSS, PLAIN
from pontoon_qt.gui.toolkit.forms import child, set_style_flag, show_text
from pontoon_qt.gui.toolkit.line_chart import faded
from pontoon_qt.gui.toolkit.plots import Column, ColumnChart, FanChart
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.sentences import figure, percent, say
from pontoon_qt.narration.estimates import edge_as_dealt, with_error

if TYPE_CHECKING:
    from pontoon_qt.counting.pricing import Pricing

# Closer together at first, where the fan opens fastest.
_HOURS = sorted({round(1000 * (step / 30) ** 2) for step in range(31)})
_SHARES = (0.05, 0.25, 0.5, 0.75, 0.95)
# An edge known no better than this would only stretch the chart.
_TOO_VAGUE = 0.03


class SimulatorReport:
    def __init__(self, page: QWidget) -> None:
        self._page = page

    @property
    def sentence(self) -> str:
        return self._label("verdictLabel").text()

    def show(
        self,
        pricing: "Pricing",
        ramp: Ramp,
        limits: tuple[int, int],
        rules: Rules,
        divided: bool,
        stakes: words.Stakes,
        top_edge: float | None,
    ) -> None:
        """`top_edge` is given where the chart was played, to stand beside what flat bets met."""
        figures = pricing.figures(ramp)
        notes = [
            words.outlook_sentence(figures, pricing.outlook(ramp, limits), rules),
            words.lumped_warning(figures),
        ]
        if top_edge is not None:
            notes += [edge_as_dealt(pricing.figures(Ramp()).ev), words.edge_off_the_top(top_edge)]
        note = "\n".join(filter(None, notes))
        bet = with_error(figures.average_bet.times(stakes.unit))
        average = say("Average bet {bet}. Each ± is one standard error.", bet=bet)
        footnote = f"{self._plot_bankroll(figures, stakes)} {average} {words.alone_at_the_table()}"
        self._label("verdictLabel").setText(words.cash_sentence(figures, stakes))
        band = child(self._page, QWidget, "band")
        if band.property("losing") != figures.sure_to_lose:
            set_style_flag(band, "losing", figures.sure_to_lose)
        show_text(self._label("outlookLabel"), note)
        self._label("footnote").setText(footnote)
        answers = " ".join(
            words.bankroll_sentences(figures, stakes.bankroll, stakes.risk, stakes.trip, stakes.unit)
        )
        show_text(self._label("bankrollAnswers"), answers)
        spoken = [self.sentence, note, answers]
        for name, tile in words.tiles(figures, stakes).items():
            for part, text in zip(("Figure", "Error", "Note"), tile, strict=True):
                self._label(name + part).setText(text)
            spoken.append(", ".join(filter(None, (self._label(f"{name}Name").text(), *tile))))
        # Labels take no focus, so a screen reader is told them all when the page does.
        self._page.setAccessibleDescription("\n".join(filter(None, [*spoken, footnote])))
        self._plot_counts([each for each in pricing.by_count if each.frequency], ramp, divided)

    def _plot_counts(self, results: Sequence[AtCount], ramp: Ramp, divided: bool) -> None:
        known = [each for each in results if each.ev.error < _TOO_VAGUE] or results
        edges = [
            Column(at, 100 * ev.value, GAIN if ev.value > 0 else LOSS, 100 * ev.error)
            for at, _, ev, _ in known
        ]
        shares = [
            Column(at, 100 * frequency, PLAIN if ramp.units(at) else faded(PLAIN, 80))
            for at, frequency, _, _ in results
        ]
        titles = say("Edge by true count"), say("Frequency by true count")
        if not divided:
            titles = say("Edge by running count"), say("Frequency by running count")
        for name, columns, title in zip(("edge", "share"), (edges, shares), titles, strict=True):
            self._label(f"{name}Title").setText(title)
            chart = child(self._page, ColumnChart, f"{name}Chart")
            chart.plot(columns, lambda edge: percent(figure(edge, "g")), signed)
            chart.setAccessibleDescription(
                "; ".join(f"{signed(each.step)}: {figure(each.value / 100, '.2%')}" for each in columns)
            )

    def _plot_bankroll(self, figures: Figures, stakes: words.Stakes) -> str:
        """Returns what the chart comes to, in words."""
        unit, bankroll, pace, *_ = stakes
        lines = [
            [(hours, unit * figures.bankroll_after(hours * pace, bankroll / unit, share)) for hours in _HOURS]
            for share in _SHARES
        ]
        chart = child(self._page, FanChart, "bankrollChart")
        chart.plot(lines, lambda amount: figure(amount, ",.0f"), bankroll)
        description = words.range_description(_HOURS[-1], *(line[-1][1] for line in lines[::2]))
        chart.setAccessibleDescription(description)
        return description

    def _label(self, name: str) -> QLabel:
        return child(self._page, QLabel, name)
