"""The Learn menu: chart, review, replay and practice, and the grading that goes on behind them."""

from contextlib import suppress
from random import Random

from PySide6.QtCore import QObject, Signal

from pontoon_qt.counting.index_drill import IndexDrill
from pontoon_qt.counting.words import no_indices
from pontoon_qt.gui.chart.dialog import StrategyChartDialog
from pontoon_qt.gui.coach.coach import Coach
from pontoon_qt.gui.help.dialog import RulesHelp
from pontoon_qt.gui.history.replay import FamilyReplay, Replay
from pontoon_qt.gui.lobby.commands import GameMenu
from pontoon_qt.gui.practice.mode import Practising
from pontoon_qt.gui.review.dialog import ReviewDialog
from pontoon_qt.gui.table.view import TableView
from pontoon_qt.gui.toolkit.forms import open_dialog
from pontoon_qt.gui.toolkit.jobs import Jobs
from pontoon_qt.gui.toolkit.messages import warn
from pontoon_qt.history.queries import History
from pontoon_qt.model.rules import Rules, is_family
from pontoon_qt.model.sentences import say
from pontoon_qt.narration.family.rounds import no_exact_odds
from pontoon_qt.storage.database.rows import StoredRound
from pontoon_qt.storage.files import StorageError
from pontoon_qt.storage.locks import Held
from pontoon_qt.storage.settings import system_to_study
from pontoon_qt.training.grading import Grader
from pontoon_qt.training.judge import Judgement
from pontoon_qt.training.memory import Learning
from pontoon_qt.training.practice import DifferenceDrill, Drill, MyMistakes

_JOB = "grading"


class LearnMenu(QObject):
    # The share of the history graded so far; 1 when there is nothing more to do.
    grading = Signal(float)
    graded = Signal()
    # With the dialog, to which another room may add.
    review_opened = Signal(object)

    def __init__(
        self,
        table_view: TableView,
        game_menu: GameMenu,
        history: History,
        coach: Coach,
        jobs: Jobs,
    ) -> None:
        super().__init__(table_view)
        self._window = table_view.window()
        self._table_view = table_view
        self._game_menu = game_menu
        self._history = history
        self._coach = coach
        self._jobs = jobs
        self._grader = Grader(history)
        self._graded_to = 0
        self._failed = False
        self._chart: StrategyChartDialog | None = None
        coach.changed.connect(self._update_chart)
        coach.stopped.connect(self._queue_mistake)

    @property
    def _rules(self) -> Rules:
        """Those of the cards on the felt, which in a replay need not be the table's."""
        return self._coach.rules or self._game_menu.game.rules

    def set_coaching(self, shown: bool) -> None:
        self._coach.set_watched(shown)
        if shown:
            self.start_grading()

    def show_rules(self) -> None:
        open_dialog(RulesHelp(self._rules, self._window))

    def grade_again(self) -> None:
        """Rounds have been restored, perhaps with numbers below the highest."""
        self._jobs.cancel(_JOB)
        self._graded_to = 0
        self.keep_grading()

    def start_grading(self) -> None:
        self._coach.settings.grading, self._failed = True, False
        self.keep_grading()

    def keep_grading(self) -> None:
        if not self._coach.settings.grading or self._failed or self._jobs.running(_JOB):
            return
        try:
            behind = self._history.last_id() > self._graded_to
        except Held:
            # This is asked again after the next round.
            return
        except StorageError as error:
            self._give_up(str(error))
            return
        if behind:
            steps = self._grader.catch_up(self._graded_to)
            self._jobs.run_steps(
                _JOB, steps, self._graded, lambda done: self.grading.emit(min(done, 0.99)), self._give_up
            )

    def refuses_family(self, rules: Rules) -> bool:
        if is_family(rules):
            warn(self._window, no_exact_odds())
        return is_family(rules)

    def show_chart(self, with_indices: bool = False) -> None:
        if self.refuses_family(self._rules):
            return
        if not self._chart:
            self._chart = StrategyChartDialog(self._jobs, self._window)
            self._chart.drill_wanted.connect(self._drill_differences)
        self._update_chart()
        self._chart.offer_games(self._game_menu.all_games())
        self._chart.offer_system(system_to_study(self._coach.settings))
        if with_indices:
            self._chart.show_indices()
        self._chart.show()
        self._chart.raise_()

    def follow_games(self) -> None:
        if self._chart and self._chart.isVisible():
            self._chart.offer_games(self._game_menu.all_games())

    def show_review(self, this_table: bool = False) -> None:
        table = self._game_menu.table
        dialog = ReviewDialog(
            self._history,
            self._jobs,
            table.id if table else None,
            this_table,
            self._window,
            family_table=bool(table and is_family(table.rules)),
        )
        # The dialog grades what it shows, so the background takes over only when it closes.
        self._jobs.cancel(_JOB)
        dialog.finished.connect(self.start_grading)
        dialog.accepted.connect(self.practise)
        self.review_opened.emit(dialog)
        open_dialog(dialog)

    def replay(self, row: StoredRound) -> None:
        kind = FamilyReplay if row.family else Replay
        self._table_view.set_mode(kind(self._table_view, self._coach, row))

    def practise(self, drill: str | None = None) -> None:
        """One of the drills, or else the player's own mistakes."""
        rules, learning = self._game_menu.game.rules, Learning(self._history.database)
        if drill and self.refuses_family(rules):
            return
        practice = Drill(learning, rules, drill, Random()) if drill else MyMistakes(learning)
        grader = None if drill else self._grader
        self._table_view.set_mode(
            Practising(self._table_view, self._coach, self._jobs, rules, practice, grader)
        )

    def practise_indices(self) -> None:
        rules, system = self._game_menu.game.rules, system_to_study(self._coach.settings)
        if self.refuses_family(rules):
            return
        if not rules.shuffle_after_cards:
            warn(self._window, no_indices())
            return
        drill = IndexDrill(Learning(self._history.database), rules, system, Random())
        self._table_view.set_mode(Practising(self._table_view, self._coach, self._jobs, rules, drill))

    def _drill_differences(self, rules: Rules, other: Rules) -> None:
        # The chart would cover the felt, and give the answers away.
        if self._chart:
            self._chart.close()
        self._table_view.playback.finish()
        drill = DifferenceDrill(Learning(self._history.database), rules, other, Random())
        self._table_view.set_mode(Practising(self._table_view, self._coach, self._jobs, rules, drill))

    def _queue_mistake(self, judgement: Judgement) -> None:
        # Play goes on when the disk is full.
        with suppress(StorageError):
            Learning(self._history.database).queue(judgement.miss)

    def _update_chart(self) -> None:
        if self._chart and is_family(self._rules):
            self._chart.close()
        elif self._chart:
            self._chart.show_position(self._rules, self._coach.position)

    def _graded(self, last_id: int) -> None:
        self._graded_to = last_id
        self.grading.emit(1)
        self.graded.emit()
        self.keep_grading()

    def _give_up(self, message: str) -> None:
        self._failed = True
        self.grading.emit(1)
        self.graded.emit()
        self._table_view.notify(say("Grading has stopped. {cause}", cause=message))
