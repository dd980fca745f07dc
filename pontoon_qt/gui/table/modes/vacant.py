"""The felt before any table is open."""

from pontoon_qt.gui.table.mode import Mode, Offer
from pontoon_qt.gui.table.view import TableView
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.sentences import say
from pontoon_qt.model.view import View


class Vacant(Mode):
    def __init__(self, table_view: TableView, rules: Rules) -> None:
        self._table_view = table_view
        self._rules = rules

    def enter(self) -> None:
        self._table_view.show_view(View(self._rules))

    def offer(self) -> Offer:
        return Offer(say("No table is open."), new_table=True)
