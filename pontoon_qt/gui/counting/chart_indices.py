"""A counter's indices, laid over the strategy chart."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QCheckBox, QSpinBox, QWidget

from pontoon_qt.counting.counts import MOST_INDICES, Count, System
from pontoon_qt.counting.index import Index
from pontoon_qt.counting.playbook import in_force
from pontoon_qt.gui.chart.overlay import Overlay, OverlayControls
from pontoon_qt.gui.counting import chart_indices_words as words
from pontoon_qt.gui.counting.count_box import CountBox
from pontoon_qt.gui.toolkit.forms import child, load_form
from pontoon_qt.gui.toolkit.jobs import Jobs
from pontoon_qt.gui.toolkit.sheet import style_as_sheet
from pontoon_qt.gui.toolkit.spoken import announce
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.sentences import say
from pontoon_qt.odds.charts import Chart

_JOB = "chart indices"


class ChartIndices(OverlayControls):
    def __init__(self, jobs: Jobs, in_game: Callable[[System, Rules], System]) -> None:
        super().__init__()
        load_form(self, "chart_indices", CountBox)
        style_as_sheet(self)
        self._jobs, self._in_game = jobs, in_game
        self._chart: Chart | None = None
        self._offered: System | None = None
        self._asked: System | None = None
        self._shown: dict[Count, Overlay] = {}
        self.switch = child(self, QCheckBox, "indices_box")
        self._count_box, self._top_box = child(self, CountBox, "count_box"), child(self, QSpinBox, "top_box")
        self.tab_stops = self.switch, self._count_box, self._top_box
        self._top_box.setRange(1, MOST_INDICES)
        for signal in (self.switch.toggled, self._count_box.changed, self._top_box.valueChanged):
            signal.connect(self._work_out)

    def offer(self, system: System) -> None:
        """The player's way of counting. What was chosen here stands until that changes."""
        if system != self._offered:
            self._offered = system
            self._count_box.choose(system.count)
            self._top_box.setValue(system.indices)
        if self._system() != self._asked:
            self._work_out()

    def follow(self, chart: Chart | None) -> None:
        self._chart, self._shown = chart, {}
        self._work_out()

    def _system(self) -> System:
        system = System(self._count_box.chosen, self._top_box.value())
        return self._in_game(system, self._chart.rules) if self._chart else system

    def _work_out(self) -> None:
        wanted, chart = self.switch.isChecked(), self._chart
        self._asked = system = self._system()
        self._jobs.cancel(_JOB)
        child(self, QWidget, "counting").setVisible(wanted)
        self._top_box.setEnabled(system.table is None)
        if wanted and chart:
            every = partial(in_force, chart.rules, replace(system, indices=MOST_INDICES))
            self._jobs.run(_JOB, every, partial(self._arrive, chart, system))
        # With only their number changed, the marks stay for the moment that it takes.
        meanwhile = self._shown.get(system.count, Overlay(say("Working out the indices…")))
        self._show(replace(meanwhile, complete=False) if wanted else Overlay())

    def _arrive(self, chart: Chart, system: System, found: tuple[Index, ...]) -> None:
        top = found[: system.indices] if system.table is None else found
        marks = words.marks_on(chart, top)
        cells = {place: [words.note(mark, chart.rules) for mark in own] for place, own in marks.items()}
        summary = words.indices_summary(top, len(found), system, chart.rules)
        legend = words.indices_legend([mark for own in marks.values() for mark in own], chart.rules)
        self._shown = {
            system.count: Overlay(summary, cells, legend, words.how_to_use_indices(top, chart.rules))
        }
        self._show(self._shown[system.count])
        announce(self.window(), summary)

    def _show(self, overlay: Overlay) -> None:
        self.switch.setAccessibleDescription(overlay.summary)
        self.changed.emit(overlay)
