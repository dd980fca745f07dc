"""Opening the strategy chart, and keeping it on the position in play."""

from PySide6.QtCore import Signal

from pontoon_qt.gui.chart.dialog import StrategyChartDialog
from pontoon_qt.gui.room import Parts, Room
from pontoon_qt.model.abilities import abilities
from pontoon_qt.model.rules import Rules


class ChartRoom(Room):
    # Of where the first game's chart differs from the second's.
    drill_wanted = Signal(object, object)

    def __init__(self, parts: Parts) -> None:
        super().__init__(parts)
        self.dialog = StrategyChartDialog(self.jobs, self.window)
        self.dialog.drill_wanted.connect(self._drill)
        self.coach.changed.connect(self._follow_position)
        self.lobby.games_edited.connect(self._follow_games)

    def show(self) -> None:
        if self.lacks_exact_odds(self.rules_on_felt):
            return
        self._follow_position()
        self.dialog.offer_games(self.lobby.all_games())
        self.dialog.show()
        self.dialog.raise_()

    def _follow_position(self) -> None:
        if not abilities(self.rules_on_felt).exact_odds:
            self.dialog.close()
        else:
            self.dialog.show_position(self.rules_on_felt, self.coach.position)

    def _follow_games(self) -> None:
        if self.dialog.isVisible():
            self.dialog.offer_games(self.lobby.all_games())

    def _drill(self, rules: Rules, other: Rules) -> None:
        # The chart would cover the felt, and give the answers away.
        self.dialog.close()
        self.drill_wanted.emit(rules, other)
