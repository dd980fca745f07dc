"""Learn > Counting."""

import time
from random import Random
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from pontoon_qt.counting.counts import Ramp, System
from pontoon_qt.counting.drills import Scorer
from pontoon_qt.gui.counting.count_keeper import CountKeeper
from pontoon_qt.gui.counting.dialog import CountingDialog
from pontoon_qt.gui.counting.help_words import counting_page
from pontoon_qt.gui.help.dialog import HelpPage
from pontoon_qt.gui.lobby.commands import GameMenu
from pontoon_qt.gui.table.view import TableView
from pontoon_qt.gui.toolkit.forms import open_dialog
from pontoon_qt.gui.toolkit.jobs import Jobs
from pontoon_qt.play.lobby import Lobby
from pontoon_qt.storage.settings import Settings, remember_system
from pontoon_qt.training.memory import Learning

if TYPE_CHECKING:
    from pontoon_qt.gui.counting.simulator import SimulatorDialog


class CountingMenu(QObject):
    # The player's way of counting has changed.
    changed = Signal()

    def __init__(
        self, table_view: TableView, game_menu: GameMenu, lobby: Lobby, settings: Settings, jobs: Jobs
    ) -> None:
        super().__init__(table_view)
        self._window = table_view.window()
        self._table_view = table_view
        self._game_menu = game_menu
        self._lobby = lobby
        self._settings = settings
        self._jobs = jobs
        self._scorer = Scorer(Learning(lobby.database), time.monotonic)
        self._keeper: CountKeeper | None = None
        self._simulator: SimulatorDialog | None = None
        self.changed.connect(self._apply)
        self._keep_count()

    def explain(self) -> None:
        open_dialog(HelpPage(counting_page(), self._window))

    def set_up(self) -> None:
        dialog = CountingDialog(self._settings, self._game_menu.game.rules, self._window)
        dialog.changed.connect(self.changed)
        open_dialog(dialog)

    def show_drills(self) -> None:
        # It would add 9 ms to 690 of imports at launch, on a busy machine.
        from pontoon_qt.gui.counting.drills import CountingDrillsDialog

        rules = self._game_menu.game.rules
        open_dialog(CountingDrillsDialog(self._scorer, rules, self._settings, Random(), self._window))

    def show_simulator(self) -> None:
        # It would add 61 ms to 1,110 of imports at launch, on a busy machine.
        from pontoon_qt.gui.counting.simulator import SimulatorDialog

        if not self._simulator:
            self._simulator = SimulatorDialog(self._settings, self._jobs, self._window)
            self._simulator.taken_up.connect(self.take_up)
        if not self._simulator.isVisible():
            self._simulator.offer(self._game_menu.all_games(), self._game_menu.game)
        self._simulator.show()
        self._simulator.raise_()
        self._simulator.activateWindow()

    def follow_games(self) -> None:
        if self._simulator and self._simulator.isVisible():
            self._simulator.follow_games(self._game_menu.all_games(), self._game_menu.game)

    def take_up(self, system: System, ramp: Ramp, unit: int) -> None:
        """Count in this way at the table."""
        remember_system(self._settings, system, ramp)
        self._settings.unit = unit
        self.changed.emit()

    def _apply(self) -> None:
        self._keep_count()
        self._table_view.apply(self._settings)
        if self._table_view.mode.live:
            self._table_view.mode.enter()

    def _keep_count(self) -> None:
        """A player who never counts never pays for the panel."""
        if self._settings.count_cards and not self._keeper:
            learning = Learning(self._lobby.database)
            self._keeper = CountKeeper(
                self._table_view, self._game_menu, learning, self._settings, self._jobs
            )
            self._keeper.panel.set_up_wanted.connect(self.set_up)
