"""A bet ramp as a row of steps, each a count over the units bet from it."""

from functools import partial
from itertools import pairwise

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtWidgets import QApplication, QGridLayout, QLayout, QScrollArea, QToolButton, QWidget
from shiboken6 import isValid

from pontoon_qt.counting.counts import Count
from pontoon_qt.counting.ramps import FURTHEST_COUNT, MOST_UNITS, Ramp, usual_is_known, usual_ramp
from pontoon_qt.gui.toolkit.amount_box import AmountBox
from pontoon_qt.gui.toolkit.forms import child, load_form
from pontoon_qt.gui.toolkit.jobs import Jobs
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.sentences import say


class RampEditor(QWidget):
    # The player has changed the ramp.
    changed = Signal()
    # The usual ramp has been worked out, and is on show.
    arrived = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        load_form(self, "ramp_editor")
        self.ramp = Ramp()
        self.waiting = False
        self._steps: list[tuple[AmountBox, AmountBox]] = []
        self._grid = child(self, QGridLayout, "stepsGrid")
        self._scroller = child(self, QScrollArea, "stepsScroller")
        self._more, self._fewer = (child(self, QToolButton, f"{name}Button") for name in ("more", "fewer"))
        self._tab_from: QWidget = self._scroller
        self._grid.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._more.clicked.connect(self._add_step)
        self._fewer.clicked.connect(self._drop_step)
        self.show_ramp(self.ramp)

    def tab_from(self, earlier: QWidget) -> None:
        """A form's tab order passes over the editor, which takes no focus itself."""
        self._tab_from = earlier
        self.show_ramp(self.ramp)

    @property
    def chosen(self) -> Ramp | None:
        """None for the usual ramp, while that is being worked out."""
        return None if self.waiting else self.ramp

    def offer(self, ramp: Ramp | None, count: Count, rules: Rules, jobs: Jobs) -> None:
        """Show a ramp, or for None the usual one. Until that is known, the last stays, greyed out."""
        job = f"usual ramp {id(self)}"
        jobs.cancel(job)
        if ramp is None and usual_is_known(count, rules):
            ramp = usual_ramp(count, rules)
        self.waiting = ramp is None
        self.setDisabled(self.waiting)
        if ramp is None:
            jobs.run(job, partial(usual_ramp, count, rules), self._arrive)
        else:
            self.show_ramp(ramp)

    def _arrive(self, ramp: Ramp) -> None:
        # Its dialog may have been closed meanwhile.
        if isValid(self):
            self.waiting = False
            self.setEnabled(True)
            self.show_ramp(ramp)
            self.arrived.emit()

    def show_ramp(self, ramp: Ramp) -> None:
        self.ramp = ramp
        for step in self._steps:
            for box in step:
                self._grid.removeWidget(box)
                box.setParent(None)
        self._steps = [self._new_step(number, *step) for number, step in enumerate(ramp.steps, 1)]
        # A lone step holds at every count, so it has none to choose.
        self._steps[0][0].setEnabled(len(ramp.steps) > 1)
        self._fewer.setEnabled(any(units for _, units in ramp.steps[:-1]))
        # Each new box would come last in the whole window's order.
        order = [self._tab_from, *(box for step in self._steps for box in step), self._more, self._fewer]
        for earlier, later in pairwise(order):
            QWidget.setTabOrder(earlier, later)
        bar = self._scroller.horizontalScrollBar().sizeHint().height()
        self._scroller.setFixedHeight(2 * self._steps[0][0].sizeHint().height() + self._grid.spacing() + bar)
        for name in ("namesColumn", "buttonsColumn"):
            child(self, QLayout, name).setContentsMargins(0, 0, 0, bar)

    def _new_step(self, number: int, count: int, units: int) -> tuple[AmountBox, AmountBox]:
        boxes = AmountBox(), AmountBox()
        names = (
            say("Step {number}: from the count", number=number),
            say("Step {number}: units", number=number),
        )
        limits = (-FURTHEST_COUNT, FURTHEST_COUNT), (0, MOST_UNITS)
        for row, (box, name, limit, value) in enumerate(
            zip(boxes, names, limits, (count, units), strict=True)
        ):
            box.setRange(*limit)
            box.setValue(value)
            box.setAccessibleName(name)
            box.valueChanged.connect(self._read)
            self._grid.addWidget(box, row, number)
            # Left to the layout, it would show only later, and the row would blink.
            box.show()
        width = max(box.sizeHint().width() - box.fontMetrics().horizontalAdvance("00") for box in boxes)
        for box in boxes:
            box.setFixedWidth(width)
        return boxes

    def _read(self) -> None:
        steps = {count.value(): units.value() for count, units in self._steps}
        # A ramp that never bets, or has all its steps at one count, is on its way to being something else.
        if any(steps.values()) and (len(steps) > 1 or len(self._steps) == 1):
            self.ramp = Ramp(tuple(sorted(steps.items())))
            self.changed.emit()

    def _add_step(self) -> None:
        count, units = self.ramp.steps[-1]
        if count < FURTHEST_COUNT:
            self.show_ramp(Ramp((*self.ramp.steps, (count + 1, units))))
            self._steps[-1][1].setFocus()
            # The scroller learns of its new width only from these events.
            for _ in range(2):
                QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
            self._scroller.ensureWidgetVisible(self._steps[-1][1])
            self.changed.emit()

    def _drop_step(self) -> None:
        if any(units for _, units in self.ramp.steps[:-1]):
            steps = self.ramp.steps[:-1]
            self.show_ramp(Ramp(steps if len(steps) > 1 else ((0, steps[0][1]),)))
            self.changed.emit()
