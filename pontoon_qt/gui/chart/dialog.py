"""The Strategy chart window, which follows the table while it is open."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QCoreApplication, QEvent, QSize, QTimer, Signal
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QLabel,
    QLayout,
    QPushButton,
    QScrollArea,
    QWidget,
)

from pontoon_qt.gui.chart.differences_words import difference_text, differences_found
from pontoon_qt.gui.chart.overlay import OverlayControls
from pontoon_qt.gui.chart.sheet import Marks, draw_sheet, legend_html, overlay_legend_html, pdf_of
from pontoon_qt.gui.chart.table import ROW_GAPS, ChartTable, Notes
from pontoon_qt.gui.chart.words import section_title
from pontoon_qt.gui.toolkit import messages
from pontoon_qt.gui.toolkit.file_dialogs import ask_where_to_save
from pontoon_qt.gui.toolkit.first_paint import when_seen
from pontoon_qt.gui.toolkit.folders import offer_folder
from pontoon_qt.gui.toolkit.forms import child, keep_on_screen, load_form, room_on_screen, show_text
from pontoon_qt.gui.toolkit.jobs import Jobs
from pontoon_qt.gui.toolkit.paper import offer_to_print
from pontoon_qt.model.moves import Position
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.sentences import say
from pontoon_qt.narration.chart import scope
from pontoon_qt.narration.distinctions import distinctions
from pontoon_qt.narration.shorthand import with_shorthand
from pontoon_qt.narration.terms import short_title
from pontoon_qt.odds import solver
from pontoon_qt.odds.charts import Chart, Place
from pontoon_qt.storage.files import write_atomically
from pontoon_qt.storage.games.catalogue import NamedGame, file_stem
from pontoon_qt.training.differences import Difference, comparable, differences

_LAYOUT_MILLISECONDS = 30
_MOST_HEIGHT = 600
_JOB = "strategy chart"
_COMPARING = "chart differences"
_SECTIONS = ("hard", "soft", "pairs", "rescue")


class StrategyChartDialog(QDialog):
    # With the chart's rules, and those of the game that it is compared with.
    drill_wanted = Signal(object, object)

    def __init__(self, jobs: Jobs, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        load_form(self, "strategy_chart", ChartTable)
        self._jobs = jobs
        self._rules: Rules | None = None
        self._position: Position | None = None
        self._chart: Chart | None = None
        self._games: list[NamedGame] = []
        self._marks = Marks()
        self._laying_out = QTimer(self, singleShot=True, interval=_LAYOUT_MILLISECONDS)
        self._laying_out.timeout.connect(self._make_room)
        self._overlay_controls: OverlayControls | None = None
        self._compare_box = child(self, QComboBox, "compare_box")
        self._compare_box.activated.connect(self._compare)
        self._drill_button = child(self, QPushButton, "drill_button")
        self._drill_button.clicked.connect(lambda: self.drill_wanted.emit(self._rules, self._other_game))
        self._heading = child(self, QLabel, "heading")
        self._sheet = child(self, QWidget, "sheet")
        self._details = child(self, QLabel, "details")
        self._details.setMinimumHeight(2 * self.fontMetrics().lineSpacing())
        self._tables = {name: child(self, ChartTable, name) for name in _SECTIONS}
        for table in self._tables.values():
            table.described.connect(self._details.setText)
        self._print_button = child(self, QPushButton, "print_button")
        self._save_button = child(self, QPushButton, "save_button")
        self._print_button.clicked.connect(self._print)
        self._save_button.clicked.connect(self._save)
        child(self, QPushButton, "close_button").clicked.connect(self.reject)
        self._show_chart(None)

    @property
    def _other_game(self) -> NamedGame | None:
        return next((game for game in self._games if game.name == self._compare_box.currentData()), None)

    @property
    def _other(self) -> Rules | None:
        return game.rules if (game := self._other_game) else None

    def offer_games(self, games: Iterable[NamedGame]) -> None:
        """The games that the chart may be compared with."""
        other, self._games = self._other, list(games)
        self._list_games()
        if self._other != other:
            self._compare()

    def add_overlay(self, controls: OverlayControls) -> None:
        self._overlay_controls = controls
        child(self, QLayout, "top_layout").addWidget(controls)
        for before, after in pairwise([self._tables[_SECTIONS[-1]], *controls.tab_stops]):
            self.setTabOrder(before, after)
        controls.changed.connect(lambda overlay: self._show_marks(replace(self._marks, overlay=overlay)))
        controls.follow(self._chart)

    def show_position(self, rules: Rules, position: Position | None) -> None:
        """Chart these rules, and mark the hand that is to move."""
        if rules != self._rules:
            self._rules, self._position = rules, position
            self._list_games()
            self._show_chart(None)
            self._work_out()
        elif position != self._position:
            self._position = position
            self._mark_hand()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._work_out()

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        self._jobs.cancel(_JOB)

    def _work_out(self) -> None:
        if self._rules and not self._chart and self.isVisible():
            self._jobs.run(_JOB, partial(solver.strategy_chart, self._rules), self._show_chart)

    def _show_chart(self, chart: Chart | None) -> None:
        self._chart = chart
        self._drill_button.setEnabled(False)
        self._sheet.setVisible(chart is not None)
        self._heading.setText(with_shorthand(self._rules) if self._rules else "")
        if chart is None:
            self._details.setText(say("Working out the chart…"))
            self._start_marks()
            return
        sections = {section.name: section for section in chart.sections}
        for name, table in self._tables.items():
            title = child(self, QLabel, f"{name}_title")
            title.setVisible(name in sections)
            table.setVisible(name in sections)
            if name in sections:
                title.setText(section_title(chart, sections[name], access_key=True))
                table.fill(chart, sections[name])
        child(self, QLabel, "legend").setText(legend_html(chart))
        child(self, QLabel, "scope").setText(scope(chart.rules))
        child(self, QLabel, "distinctions").setText(distinctions(chart.rules))
        self._start_marks()
        self._space_rows()

    def _start_marks(self) -> None:
        self._show_marks(Marks())
        if self._overlay_controls:
            self._overlay_controls.follow(self._chart)
        self._compare()

    def _space_rows(self) -> None:
        """The rows close up until the chart fits a small screen, whatever the font."""
        allowed = max(self.height(), min(_MOST_HEIGHT, room_on_screen(self).height()))
        for gap in ROW_GAPS:
            for table in self._tables.values():
                table.space_rows(gap)
            if self._whole_size().height() <= allowed:
                break

    def _make_room(self) -> None:
        """Grow, as far as the screen allows, by what would have to be scrolled."""
        whole, room = self._whole_size(), room_on_screen(self)
        if whole.height() > room.height():
            # The scroll bar must not cover the last column.
            area = child(self, QScrollArea, "scroll_area")
            width = self._sheet.minimumSizeHint().width() + area.verticalScrollBar().sizeHint().width()
            whole.setWidth(self.width() - area.width() + width)
        size = whole.boundedTo(room).expandedTo(self.size())
        if size != self.size() and not self.isMaximized():
            self.resize(size)
            when_seen(self, partial(keep_on_screen, self))

    def _whole_size(self) -> QSize:
        """The size at which nothing has to be scrolled."""
        area = child(self, QScrollArea, "scroll_area")
        # A change of layout passes up through sheet and scroll area.
        for _ in range(2):
            QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        width = max(area.width(), self._sheet.minimumSizeHint().width())
        return self.size() - area.size() + QSize(width, self._sheet.heightForWidth(width))

    def _list_games(self) -> None:
        box, rules = self._compare_box, self._rules
        chosen = box.currentData()
        box.clear()
        box.addItem(say("Compare with…"))
        box.setMinimumContentsLength(max(box.minimumContentsLength(), len(box.itemText(0))))
        for game in self._games:
            if rules and comparable(rules, game.rules):
                box.addItem(short_title(game.label), game.name)
        box.setCurrentIndex(max(box.findData(chosen), 0))
        box.setEnabled(box.count() > 1)

    def _compare(self) -> None:
        chart, other = self._chart, self._other
        self._jobs.cancel(_COMPARING)
        if chart is None:
            return
        if other:
            self._jobs.run(
                _COMPARING,
                lambda: differences(chart, solver.strategy_chart(other)),
                partial(self._mark_differences, other),
            )
        self._mark_differences(None, {})

    def _mark_differences(self, other: Rules | None, found: dict[Place, Difference]) -> None:
        self._drill_button.setEnabled(bool(found))
        self._show_marks(replace(self._marks, other=other, differences=found))
        if other:
            self._details.setText(differences_found(len(found), other))

    def _show_marks(self, marks: Marks) -> None:
        chart, self._marks = self._chart, marks
        # A page is printed only once it has all that was asked for.
        ready = chart is not None and marks.overlay.complete and not self._jobs.running(_COMPARING)
        self._print_button.setEnabled(ready)
        self._save_button.setEnabled(ready)
        show_text(child(self, QLabel, "overlay_summary"), marks.overlay.summary)
        if chart is None:
            return
        show_text(child(self, QLabel, "overlay_legend"), overlay_legend_html(marks.overlay))
        notes = _notes(chart, marks)
        for number, section in enumerate(chart.sections):
            self._tables[section.name].annotate({at[1:]: notes[at] for at in notes if at[0] == number})
        self._mark_hand()
        self._laying_out.start()

    def _mark_hand(self) -> None:
        if self._chart is None:
            return
        other, found = self._marks.other, self._marks.differences
        advice = say("Point at a cell, or move to it with the arrow keys, for the value of each move.")
        self._details.setText(differences_found(len(found), other) if other else advice)
        place = self._chart.locate(self._position) if self._position else None
        for number, section in enumerate(self._chart.sections):
            self._tables[section.name].mark(place[1:] if place and place[0] == number else None)

    def _save(self) -> None:
        # The table may change while the player is choosing a file.
        chart, marks = self._chart, self._marks
        if not chart:
            return
        suggested = f"{file_stem(chart.rules.title)}-strategy.pdf"
        if path := ask_where_to_save(self, say("Save as PDF"), suggested, {".pdf": say("PDF files")}):
            with messages.warning_on_error(self, say("The chart could not be saved.")):
                write_atomically(path, pdf_of(chart, marks))
                offer_folder(self, path)

    def _print(self) -> None:
        if self._chart:
            with messages.warning_on_error(self, say("The chart could not be printed.")):
                offer_to_print(self, partial(draw_sheet, self._chart, self._marks))


def _notes(chart: Chart, marks: Marks) -> dict[Place, Notes]:
    notes = {}
    for place in {*marks.overlay.cells, *marks.differences}:
        own, difference = marks.overlay.cells.get(place, []), marks.differences.get(place)
        sentences = [note.meaning for note in own]
        if difference and marks.other:
            sentences.append(difference_text(difference, chart.rules, marks.other))
        notes[place] = Notes(bool(difference), tuple(note.code for note in own), tuple(sentences))
    return notes
