"""Learn > Counting."""

import time
from random import Random
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal

from pontoon_qt.counting.counts import Ramp, System
from pontoon_qt.counting.drills import Scorer
from pontoon_qt.counting.index_drill import IndexDrill
from pontoon_qt.counting.words import no_indices
from pontoon_qt.gui.counting.count_keeper import CountKeeper
from pontoon_qt.gui.counting.dialog import CountingDialog
from pontoon_qt.gui.counting.help_words import counting_page
from pontoon_qt.gui.help.dialog import HelpPage
from pontoon_qt.gui.practice.mode import Practising
from pontoon_qt.gui.room import Parts, Room
from pontoon_qt.gui.toolkit.forms import open_dialog
from pontoon_qt.gui.toolkit.messages import warn
from pontoon_qt.storage.settings import remember_system, system_to_study
from pontoon_qt.training.memory import Learning

if TYPE_CHECKING:
    from pontoon_qt.gui.counting.simulator import SimulatorDialog


class CountingRoom(Room):
    # The player's way of counting has changed.
    changed = Signal()

    def __init__(self, parts: Parts) -> None:
        super().__init__(parts)
        self._scorer = Scorer(Learning(self.lobby.database), time.monotonic)
        self._keeper: CountKeeper | None = None
        self._simulator: SimulatorDialog | None = None
        self.changed.connect(self._apply)
        self.lobby.seated.connect(self._follow_games)
        self.lobby.games_edited.connect(self._follow_games)

    def explain(self) -> None:
        open_dialog(HelpPage(counting_page(), self.window))

    def set_up(self) -> None:
        dialog = CountingDialog(self.settings, self.lobby.game.rules, self.window)
        dialog.changed.connect(self.changed)
        open_dialog(dialog)

    def show_drills(self) -> None:
        # It would add 9 ms to 690 of imports at launch, on a busy machine.
        from pontoon_qt.gui.counting.drills import CountingDrillsDialog

        rules = self.lobby.game.rules
        open_dialog(CountingDrillsDialog(self._scorer, rules, self.settings, Random(), self.window))

    def drill_indices(self) -> None:
        rules, system = self.lobby.game.rules, system_to_study(self.settings)
        if self.lacks_exact_odds(rules):
            return
        if not rules.shuffle_after_cards:
            warn(self.window, no_indices())
            return
        drill = IndexDrill(Learning(self.lobby.database), self.lobby.game, system, Random())
        self.table_view.set_mode(Practising(self.table_view, self.coach, self.jobs, rules, drill))

    def show_simulator(self) -> None:
        # It would add 61 ms to 1,110 of imports at launch, on a busy machine.
        from pontoon_qt.gui.counting.simulator import SimulatorDialog

        if not self._simulator:
            self._simulator = SimulatorDialog(self.settings, self.jobs, self.window)
            self._simulator.taken_up.connect(self.take_up)
        if not self._simulator.isVisible():
            self._simulator.offer(self.lobby.all_games(), self.lobby.game)
        self._simulator.show()
        self._simulator.raise_()
        self._simulator.activateWindow()

    def _follow_games(self) -> None:
        if self._simulator and self._simulator.isVisible():
            self._simulator.follow_games(self.lobby.all_games(), self.lobby.game)

    def take_up(self, system: System, ramp: Ramp, unit: int) -> None:
        """Count in this way at the table."""
        remember_system(self.settings, system, ramp)
        self.settings.unit = unit
        self.changed.emit()

    def _apply(self) -> None:
        self.keep_count()
        self.lobby.settings_changed.announce()
        if self.table_view.mode.live:
            self.table_view.mode.enter()

    def keep_count(self) -> None:
        """A player who never counts never pays for the panel."""
        if self.settings.count_cards and not self._keeper:
            learning = Learning(self.lobby.database)
            self._keeper = CountKeeper(self.table_view, self.lobby, learning, self.settings, self.jobs)
            self._keeper.panel.set_up_wanted.connect(self.set_up)
