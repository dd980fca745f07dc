"""A counter's indices, laid over the strategy chart."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QCheckBox, QSpinBox, QWidget

from pontoon_qt.counting.counts import MOST_INDICES, Count, System
from pontoon_qt.counting.index import DECISIONS, Index
from pontoon_qt.counting.playbook import indices
from pontoon_qt.counting.words import index_sentence
from pontoon_qt.gui.chart.overlay import Note, Overlay, OverlayControls
from pontoon_qt.gui.counting import chart_indices_words as words
from pontoon_qt.gui.counting.count_box import CountBox
from pontoon_qt.gui.toolkit.forms import child, load_form
from pontoon_qt.gui.toolkit.jobs import Jobs
from pontoon_qt.gui.toolkit.spoken import announce
from pontoon_qt.model.moves import Move
from pontoon_qt.model.sentences import say
from pontoon_qt.odds.results import Chart, Place

_JOB = "chart indices"
_ORDER = (Move.INSURE, *DECISIONS)


class ChartIndices(OverlayControls):
    def __init__(self, jobs: Jobs) -> None:
        super().__init__()
        load_form(self, "chart_indices", CountBox)
        self._jobs = jobs
        self._chart: Chart | None = None
        self._offered: System | None = None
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
            self._work_out()

    def follow(self, chart: Chart | None) -> None:
        self._chart, self._shown = chart, {}
        self._work_out()

    def _work_out(self) -> None:
        wanted, chart, count = self.switch.isChecked(), self._chart, self._count_box.chosen
        self._jobs.cancel(_JOB)
        child(self, QWidget, "counting").setVisible(wanted)
        if wanted and chart:
            self._jobs.run(_JOB, partial(indices, chart.rules, count), partial(self._arrive, chart, count))
        # With only their number changed, the marks stay for the moment that it takes.
        meanwhile = self._shown.get(count, Overlay(say("Working out the indices…")))
        self._show(replace(meanwhile, complete=False) if wanted else Overlay())

    def _arrive(self, chart: Chart, count: Count, found: tuple[Index, ...]) -> None:
        rules, top = chart.rules, found[: self._top_box.value()]
        cells: dict[Place, list[Note]] = {}
        # A cell's are in the order that they are tried.
        for index in sorted(top, key=lambda index: (index.sizes.start, _ORDER.index(index.decision))):
            for place in index.places_in(chart):
                note = Note(words.index_code(index, rules), index_sentence(index, rules))
                cells.setdefault(place, []).append(note)
        summary = words.indices_summary(top, len(found), count, rules)
        legend = list(map(Note._make, words.indices_legend(top, rules)))
        self._shown = {count: Overlay(summary, cells, legend, words.how_to_use_indices(top, rules))}
        self._show(self._shown[count])
        announce(self.window(), summary)

    def _show(self, overlay: Overlay) -> None:
        self.switch.setAccessibleDescription(overlay.summary)
        self.changed.emit(overlay)
