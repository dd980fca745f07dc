"""Advice for the position on the felt. An answer for an earlier position never gets out."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication

from pontoon_qt.gui.toolkit.jobs import Jobs
from pontoon_qt.model.games import AnyGame
from pontoon_qt.model.moves import Position
from pontoon_qt.model.rules import Rules
from pontoon_qt.storage.settings import Settings

if TYPE_CHECKING:
    from pontoon_qt.training.judge import Judgement
    from pontoon_qt.training.methods import Method

_JOB, _BETS_JOB = "advice", "bets to go by"
_PATIENCE_MILLISECONDS = 200


class Coach(QObject):
    # The position or its advice has changed.
    changed = Signal()
    # The tutor has stopped a move, in the position of this judgement.
    stopped = Signal(object)

    def __init__(self, jobs: Jobs, settings: Settings) -> None:
        super().__init__(jobs)
        self._settings = settings
        self.rules: Rules | None = None
        self.position: Position | None = None
        # Why no advice is given here, if none is.
        self.off = ""
        self.judgement: Judgement | None = None
        # The method that the player goes by at a table. Its room sets this.
        self.method_at: Callable[[AnyGame], Method | None] = lambda _: None
        # The same, but with no bets to go by, which may take a while to work out.
        self.method_without_bets: Callable[[AnyGame], Method | None] = lambda _: None
        # That work, if it has still to be done.
        self.bets_to_work_out: Callable[[AnyGame], Callable[[], object] | None] = lambda _: None
        self._jobs = jobs
        self._method: Method | None = None
        self._watched = False
        self._waiting: Callable[[Judgement], None] | None = None
        # A counter's first advice waits a second or two for the indices.
        self._patience = QTimer(self, singleShot=True, interval=_PATIENCE_MILLISECONDS)
        self._patience.timeout.connect(lambda: QGuiApplication.setOverrideCursor(Qt.CursorShape.BusyCursor))

    def follow(
        self, rules: Rules, position: Position | None, method: Method | None = None, off: str = ""
    ) -> None:
        self.off = off
        self.rules, self.position, self._method = rules, position, method
        self.drop_waiting()
        self._jobs.cancel(_JOB)
        self.judgement = None
        if self._watched or self._settings.tutor:
            self._start()
        self.changed.emit()

    def set_watched(self, watched: bool) -> None:
        """While the panel is open, every position is worked out unasked."""
        self._watched = watched
        if watched:
            self._start()

    def when_ready(self, use: Callable[[Judgement], None]) -> None:
        """Call `use` with the judgement, unless the position changes or another caller comes first."""
        if self.judgement:
            use(self.judgement)
        elif self.position:
            self.drop_waiting()
            self._waiting = use
            self._patience.start()
            self._start()

    def when_bets_ready(self, game: AnyGame, use: Callable[[], None]) -> None:
        """Call `use` once `method_at` has no work to do, unless something else comes first."""
        self.drop_waiting()
        if work := self.bets_to_work_out(game):
            self._patience.start()
            self._jobs.run(_BETS_JOB, work, lambda _: self.when_bets_ready(game, use))
        else:
            use()

    def drop_waiting(self) -> None:
        """The player has turned to something else, so a move or a deal that waits is not made."""
        self._waiting = None
        self._jobs.cancel(_BETS_JOB)
        self._patience.stop()
        QGuiApplication.restoreOverrideCursor()

    def _start(self) -> None:
        from pontoon_qt.training.judge import judge

        position, method = self.position, self._method
        if position and not self.judgement and not self._jobs.running(_JOB):
            self._jobs.run(_JOB, lambda: judge(position, method), self._arrive)

    def _arrive(self, judgement: Judgement) -> None:
        self.judgement = judgement
        if use := self._waiting:
            self.drop_waiting()
        self.changed.emit()
        if use:
            use(judgement)
