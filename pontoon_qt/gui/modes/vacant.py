"""The felt before any table is open."""

from pontoon_qt.gui.modes.mode import Mode, Offer
from pontoon_qt.gui.stage import Stage
from pontoon_qt.model.events import View
from pontoon_qt.model.rules import Rules


class Vacant(Mode):
    def __init__(self, stage: Stage, rules: Rules) -> None:
        self._stage = stage
        self._rules = rules

    def enter(self) -> None:
        self._stage.show_view(View(self._rules))

    def offer(self) -> Offer:
        return Offer("No table is open.", new_table=True)
