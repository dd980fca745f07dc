"""What each feature's commands have to work with."""

from PySide6.QtCore import QObject

from pontoon_qt.gui.table.coach import Coach
from pontoon_qt.gui.table.view import TableView
from pontoon_qt.gui.toolkit.file_dialogs import LastFolder
from pontoon_qt.gui.toolkit.jobs import Jobs
from pontoon_qt.gui.toolkit.messages import warn
from pontoon_qt.history.queries import History
from pontoon_qt.model.abilities import abilities
from pontoon_qt.model.rules import Rules
from pontoon_qt.narration.tables import no_exact_odds
from pontoon_qt.play.lobby import Lobby

Parts = tuple[Lobby, History, TableView, Coach, Jobs]


class Room(QObject):
    """The main window loads and makes one when it is first used, so it listens for changes only from then on."""

    def __init__(self, parts: Parts) -> None:
        self.lobby, self.history, self.table_view, self.coach, self.jobs = parts
        super().__init__(self.table_view)
        self.window = self.table_view.window()
        self.settings = LastFolder.keeper = self.lobby.settings

    @property
    def rules_on_felt(self) -> Rules:
        """In a replay they need not be the table's."""
        return self.coach.rules or self.lobby.game.rules

    def lacks_exact_odds(self, rules: Rules) -> bool:
        if not abilities(rules).exact_odds:
            warn(self.window, no_exact_odds())
        return not abilities(rules).exact_odds
