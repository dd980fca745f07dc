"""Background work whose result gets better as it goes on."""

from collections.abc import Generator
from contextlib import closing
from typing import Generic

from PySide6.QtCore import QDeadlineTimer, QObject, Signal

from pontoon_qt.gui.toolkit.jobs import Jobs, Result

# Many cores would bring news faster than it can be drawn.
_QUIET_MILLISECONDS = 300


class LongRun(QObject, Generic[Result]):
    # It has started, got further, ended or been cleared.
    changed = Signal()

    def __init__(self, jobs: Jobs, owner: QObject) -> None:
        super().__init__(owner)
        self._jobs, self._key = jobs, f"run for {owner.objectName()}"
        self.result: Result | None = None
        # Whether it ended in a PontoonError.
        self.refused = False
        self._quiet_until = QDeadlineTimer()

    @property
    def running(self) -> bool:
        return self._jobs.running(self._key)

    def start(self, results: Generator[Result, None, None]) -> None:
        # Each run has its own, since one that has been stopped may still take a last step.
        latest: list[Result] = []

        def steps() -> Generator[float, None, None]:
            with closing(results):
                for result in results:
                    latest[:] = [result]
                    yield 0

        def take(_: object) -> None:
            if not (self.result and self.running) or self._quiet_until.hasExpired():
                self._become(latest[0])

        self._jobs.run_steps(self._key, steps(), take, take, lambda _: self._become(None, refused=True))
        self._become(None)

    def stop(self) -> None:
        """Keeps the result so far."""
        self._jobs.cancel(self._key)
        self.changed.emit()

    def clear(self) -> None:
        self._jobs.cancel(self._key)
        self._become(None)

    def _become(self, result: Result | None, refused: bool = False) -> None:
        self.result, self.refused = result, refused
        self.changed.emit()
        self._quiet_until = QDeadlineTimer(_QUIET_MILLISECONDS)
