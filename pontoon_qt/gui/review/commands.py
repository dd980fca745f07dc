"""Opening the review, and grading the history in the background."""

from PySide6.QtCore import Signal

from pontoon_qt.gui.review.dialog import ReviewDialog
from pontoon_qt.gui.room import Parts, Room
from pontoon_qt.gui.toolkit.forms import open_dialog
from pontoon_qt.model.abilities import abilities
from pontoon_qt.model.sentences import say
from pontoon_qt.storage.files import StorageError
from pontoon_qt.storage.locks import Held
from pontoon_qt.training.grading import Grader

_JOB = "grading"


class ReviewRoom(Room):
    # The share of the history graded so far; 1 when it has stopped.
    grading = Signal(float)
    graded = Signal()
    practice_wanted = Signal()
    # With the dialog, to which another room may add.
    opened = Signal(object)

    def __init__(self, parts: Parts) -> None:
        super().__init__(parts)
        self.grader = Grader(self.history)
        self._graded_to = 0
        self._failed = False
        self.lobby.rounds_added.connect(self._grade_again)

    def show(self, this_table: bool = False) -> None:
        table = self.table_view.home.table
        family = bool(table and not abilities(table.rules).exact_odds)
        dialog = ReviewDialog(
            self.history,
            self.jobs,
            self.table_view.reported_table_id,
            this_table,
            self.window,
            family_table=family,
        )
        # The dialog grades what it shows, so the background takes over only when it closes.
        self._stop_grading()
        dialog.finished.connect(self.start_grading)
        dialog.accepted.connect(self.practice_wanted)
        self.opened.emit(dialog)
        open_dialog(dialog)

    def start_grading(self) -> None:
        self.settings.grading, self._failed = True, False
        self.keep_grading()

    def _grade_again(self) -> None:
        """Rounds have been restored, perhaps with numbers below the highest."""
        self._stop_grading()
        self._graded_to = 0
        self.keep_grading()

    def _stop_grading(self) -> None:
        self.jobs.cancel(_JOB)
        self.grading.emit(1)

    def keep_grading(self) -> None:
        if not self.settings.grading or self._failed or self.jobs.running(_JOB):
            return
        try:
            behind = self.history.last_id() > self._graded_to
        except Held:
            # This is asked again after the next round.
            return
        except StorageError as error:
            self._give_up(str(error))
            return
        if behind:
            steps = self.grader.catch_up(self._graded_to)
            self.jobs.run_steps(
                _JOB, steps, self._graded, lambda done: self.grading.emit(min(done, 0.99)), self._give_up
            )

    def _graded(self, last_id: int) -> None:
        self._graded_to = last_id
        self.grading.emit(1)
        self.graded.emit()
        self.keep_grading()

    def _give_up(self, message: str) -> None:
        self._failed = True
        self.grading.emit(1)
        self.graded.emit()
        self.table_view.notify(say("Grading has stopped. {cause}", cause=message))
