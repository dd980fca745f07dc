"""Advice for the position on the felt. An answer for an earlier position never gets out."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QObject, Signal

from pontoon_qt.analysis.results import Advice
from pontoon_qt.gui.toolkit.jobs import Jobs
from pontoon_qt.model.cards import Card
from pontoon_qt.model.moves import Move, Position
from pontoon_qt.model.rules import Rules
from pontoon_qt.storage.settings import Settings
from pontoon_qt.training.odds import advise

_JOB = "advice"


class Coach(QObject):
    # The position or its advice has changed.
    changed = Signal()

    def __init__(self, jobs: Jobs, settings: Settings) -> None:
        super().__init__(jobs)
        self.settings = settings
        self.rules: Rules | None = None
        self.position: Position | None = None
        self.advice: Advice | None = None
        # Whether the player has been told the advice other than by the panel.
        self.disclosed = False
        self._jobs = jobs
        self._seen: Sequence[Card] = ()
        self._watched = False
        self._waiting: Callable[[Advice], None] | None = None

    @property
    def counted(self) -> Sequence[Card]:
        return self._seen if self.settings.count_cards else ()

    def follow(self, rules: Rules, position: Position | None, seen: Sequence[Card] = ()) -> None:
        self.rules, self.position, self._seen, self._waiting = rules, position, seen, None
        self.rethink()

    def set_watched(self, watched: bool) -> None:
        """While the panel is open, every position is worked out unasked."""
        self._watched = watched
        if watched:
            self._start()

    def rethink(self) -> None:
        self._jobs.cancel(_JOB)
        self.advice, self.disclosed = None, False
        if self._watched or self.settings.tutor or self._waiting:
            self._start()
        self.changed.emit()

    def when_ready(self, use: Callable[[Advice], None]) -> None:
        """Call `use` with the advice, unless the position changes or another caller comes first."""
        if self.advice:
            use(self.advice)
        elif self.position:
            self._waiting = use
            self._start()

    def counted_on(self, move: Move) -> bool:
        """Whether `move` follows advice that the player saw, and that came from counting cards."""
        seen = self.settings.count_cards and (self._watched or self.disclosed)
        return seen and self.advice is not None and self.advice.best is move

    def drop_waiting(self) -> None:
        """The player has turned to something else, so a move that waits for the tutor is not made."""
        self._waiting = None

    def _start(self) -> None:
        position, seen = self.position, self.counted
        if position and not self.advice and not self._jobs.running(_JOB):
            self._jobs.run(_JOB, lambda: advise(position, seen), self._arrive)

    def _arrive(self, advice: Advice) -> None:
        self.advice = advice
        use, self._waiting = self._waiting, None
        self.changed.emit()
        if use:
            use(advice)
