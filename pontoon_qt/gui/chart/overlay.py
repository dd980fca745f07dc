"""What another room may lay over the strategy chart, on screen and on paper."""

from dataclasses import dataclass, field
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from pontoon_qt.odds.charts import Chart, Place


class Note(NamedTuple):
    # A few letters, with no space.
    code: str
    meaning: str


@dataclass(frozen=True)
class Overlay:
    # Above the chart.
    summary: str = ""
    cells: dict[Place, list[Note]] = field(default_factory=dict)
    # Below the chart: a code of each kind, and how to use them.
    legend: list[Note] = field(default_factory=list)
    advice: str = ""
    # False while more is being worked out.
    complete: bool = True


class OverlayControls(QWidget):
    """They stand beside the chart's heading."""

    # With the Overlay.
    changed = Signal(object)
    tab_stops: tuple[QWidget, ...]

    def follow(self, chart: Chart | None) -> None:
        """The chart on show has changed, and has no overlay now. None while it is being worked out."""
        raise NotImplementedError
