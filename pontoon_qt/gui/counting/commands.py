"""Learn > Counting, and all that counting adds to the table, the chart and Review."""

import time
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal

from pontoon_qt.counting.at_table import counting_at, ramp_to_work_out
from pontoon_qt.counting.counts import System
from pontoon_qt.counting.drills import Scorer
from pontoon_qt.counting.own_table import OwnTable
from pontoon_qt.counting.settings import OwnBets, TableChoices
from pontoon_qt.counting.words import no_indices
from pontoon_qt.gui.counting.chart_indices import ChartIndices
from pontoon_qt.gui.counting.count_keeper import CountKeeper
from pontoon_qt.gui.counting.dialog import CountingDialog
from pontoon_qt.gui.room import Parts, Room
from pontoon_qt.gui.toolkit.forms import open_dialog
from pontoon_qt.gui.toolkit.messages import warn
from pontoon_qt.training.memory import Learning

if TYPE_CHECKING:
    from pontoon_qt.gui.chart.commands import ChartRoom
    from pontoon_qt.gui.counting.simulator import SimulatorDialog
    from pontoon_qt.gui.review.dialog import ReviewDialog
    from pontoon_qt.storage.games.catalogue import NamedGame


class CountingRoom(Room):
    """A counter's launch makes it, so other rooms and the large windows are imported only when they are wanted."""

    # The player's way of counting has changed.
    changed = Signal()

    def __init__(self, parts: Parts) -> None:
        super().__init__(parts)
        self._choices = self.settings.section(TableChoices)
        self._scorer = Scorer(Learning(self.lobby.database), time.monotonic)
        self._keeper: CountKeeper | None = None
        self._simulator: SimulatorDialog | None = None
        self.coach.method_at = lambda game: counting_at(game, self._choices, self.lobby.game.name)
        self.coach.method_without_bets = lambda game: counting_at(game, self._choices)
        self.coach.bets_to_work_out = lambda game: ramp_to_work_out(game, self._choices, self.lobby.game.name)
        self.changed.connect(self._apply)
        self.lobby.seated.connect(self._follow_games)
        self.lobby.games_edited.connect(self._follow_games)
        self.lobby.settings_changed.connect(self._follow_games)

    @cached_property
    def chart_overlay(self) -> ChartIndices:
        controls = ChartIndices(self.jobs, self._choices.in_game)
        controls.offer(self._choices.system_to_study)
        self.lobby.settings_changed.connect(lambda: controls.offer(self._choices.system_to_study))
        return controls

    def show_indices(self, chart: "ChartRoom") -> None:
        if not self.lacks_exact_odds(self.rules_on_felt):
            self.chart_overlay.switch.setChecked(True)
            chart.show()

    def add_to_review(self, review: "ReviewDialog") -> None:
        from pontoon_qt.gui.counting.review_card import CountedCard

        CountedCard(review)

    def explain(self) -> None:
        from pontoon_qt.gui.counting.help_words import counting_page
        from pontoon_qt.gui.help.dialog import HelpPage

        open_dialog(HelpPage(counting_page(), self.window))

    def set_up(self) -> None:
        dialog = CountingDialog(self._choices, self.lobby.game, self.jobs, self.window)
        dialog.changed.connect(self.changed)
        dialog.editor_wanted.connect(lambda: self.edit_indices(dialog))
        open_dialog(dialog)

    def edit_indices(self, over: CountingDialog | None = None) -> None:
        from pontoon_qt.gui.counting.index_editor import IndexEditor

        rules = self.lobby.game.rules
        if self.lacks_exact_odds(rules):
            return
        system = self._choices.in_game(self._choices.system_to_study, rules)
        own = self._choices.own_table(system.count, rules)
        editor = IndexEditor(system, own, rules, self.jobs, over or self.window)
        editor.saved.connect(self._keep_table)
        if over:
            editor.saved.connect(over.describe)
        open_dialog(editor)

    def _keep_table(self, table: OwnTable) -> None:
        self._choices.keep_table(table)
        self.changed.emit()

    def show_drills(self) -> None:
        from pontoon_qt.gui.counting.drills import CountingDrillsDialog

        game = self.lobby.game
        open_dialog(CountingDrillsDialog(self._scorer, game, self.settings, self.jobs, Random(), self.window))

    def drill_indices(self) -> None:
        from pontoon_qt.counting.index_drill import IndexDrill
        from pontoon_qt.gui.practice.mode import Practising

        rules, system = self.lobby.game.rules, self._choices.system_to_study
        if self.lacks_exact_odds(rules):
            return
        if not rules.shuffle_after_cards:
            warn(self.window, no_indices())
            return
        drill = IndexDrill(
            Learning(self.lobby.database), self.lobby.game, self._choices.in_game(system, rules), Random()
        )
        self.table_view.set_mode(Practising(self.table_view, self.coach, self.jobs, rules, drill))

    def show_simulator(self) -> None:
        from pontoon_qt.gui.counting.simulator import SimulatorDialog

        if not self._simulator:
            self._simulator = SimulatorDialog(self.settings, self.lobby.home, self.jobs, self.window)
            self._simulator.taken_up.connect(self.take_up)
        if not self._simulator.isVisible():
            self._simulator.offer(self.lobby.all_games(), self.lobby.game)
        self._simulator.show()
        self._simulator.raise_()
        self._simulator.activateWindow()

    def _follow_games(self) -> None:
        if self._simulator and self._simulator.isVisible():
            self._simulator.follow_games(self.lobby.all_games(), self.lobby.game)

    def take_up(self, system: System, bets: OwnBets, game: "NamedGame | None" = None) -> None:
        """Count in this way at the table. The bets are for one game: the table's, unless another is given."""
        game = game or self.lobby.game
        self._choices.take_up(system)
        self._choices.choose_bets(game.name, system.count, game.rules, bets)
        self.changed.emit()

    def _apply(self) -> None:
        self.keep_count()
        self.lobby.settings_changed.announce()
        if self.table_view.mode.live:
            self.table_view.mode.enter()

    def keep_count(self) -> None:
        """Set the table for the player's choices. One who never counts never pays for the panel."""
        counts = self._choices.at_table
        self.table_view.felt.set_aids(counts, self._choices.hidden if counts else frozenset())
        if counts and not self._keeper:
            self._keeper = CountKeeper(self.table_view, self.lobby, self.jobs)
            self._keeper.panel.set_up_wanted.connect(self.set_up)
