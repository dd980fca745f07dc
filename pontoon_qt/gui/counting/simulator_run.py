"""A simulation in the background, and what it has found so far."""

from collections.abc import Generator
from contextlib import closing
from typing import TYPE_CHECKING

from PySide6.QtCore import QDeadlineTimer, QObject, Signal

from pontoon_qt.counting.counts import System
from pontoon_qt.counting.simulating import simulation
from pontoon_qt.gui.toolkit.jobs import Jobs
from pontoon_qt.model.rules import Rules

if TYPE_CHECKING:
    from pontoon_qt.counting.pricing import Pricing

# Many cores would bring news faster than it can be drawn.
_QUIET_MILLISECONDS = 300


class SimulatorRun(QObject):
    # It has started, got further, ended or been cleared.
    changed = Signal()

    def __init__(self, jobs: Jobs, owner: QObject) -> None:
        super().__init__(owner)
        self._jobs, self._key = jobs, f"simulation for {owner.objectName()}"
        self.pricing: Pricing | None = None
        self.wanted = 0
        self._quiet_until = QDeadlineTimer()
        # Whether the pack may come round again under these rules, so that they cannot be simulated.
        self.refused = False

    @property
    def running(self) -> bool:
        return self._jobs.running(self._key)

    def start(self, rules: Rules, system: System, rounds: int) -> None:
        # Each run has its own, since one that has been stopped may still take a last step.
        latest: list[Pricing] = []

        def steps() -> Generator[float, None, None]:
            with closing(simulation(rules, system, rounds)) as run:
                for pricing in run:
                    latest[:] = [pricing]
                    yield pricing.rounds / rounds

        def take(_: object) -> None:
            if not (self.pricing and self.running) or self._quiet_until.hasExpired():
                self._become(latest[0])

        self.wanted = rounds
        self._jobs.run_steps(self._key, steps(), take, take, lambda _: self._become(None, refused=True))
        self._become(None)

    def stop(self) -> None:
        """Keeps what has been played."""
        self._jobs.cancel(self._key)
        self.changed.emit()

    def clear(self) -> None:
        self._jobs.cancel(self._key)
        self._become(None)

    def _become(self, pricing: "Pricing | None", refused: bool = False) -> None:
        self.pricing, self.refused = pricing, refused
        self.changed.emit()
        self._quiet_until = QDeadlineTimer(_QUIET_MILLISECONDS)
