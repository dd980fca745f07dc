"""Plays events in turn. Nothing on screen runs ahead of it."""

from collections import deque
from collections.abc import Iterable
from itertools import islice

from PySide6.QtCore import QObject, QVariantAnimation, Signal

from pontoon_qt.gui.table.cues import SILENCE, Cue
from pontoon_qt.gui.table.felt.felt import Felt

PACES = {"relaxed": 1.6, "normal": 1.0, "quick": 0.5, "instant": 0.0}
_CELEBRATION = 1400
# How many cues are drawn before their time.
_CUES_AHEAD = 6
# Seconds of that before the first. The felt does the rest between its frames.
_AT_FIRST = 0.015


class Playback(QObject):
    # These three carry the event's cue.
    began = Signal(object)
    # Its wait is over and its pieces set off. An event that is skipped, or takes no time, never does.
    set_off = Signal(object)
    landed = Signal(object)
    # Nothing is moving any more.
    rested = Signal()

    def __init__(self, felt: Felt) -> None:
        super().__init__(felt)
        self.speed = "normal"
        self._felt = felt
        self._queue: deque[Cue] = deque()
        self._flying: Cue | None = None
        self._wait = 0.0
        self._celebrating = False
        self._moving = False
        self._clock = QVariantAnimation(self)
        self._clock.setStartValue(0.0)
        self._clock.setEndValue(1.0)
        self._clock.valueChanged.connect(self._tick)
        self._clock.finished.connect(self._go_on)

    @property
    def busy(self) -> bool:
        return self._flying is not None

    def play(self, cues: Iterable[Cue]) -> None:
        self._queue.extend(cues)
        if PACES[self.speed]:
            self._look_ahead()
            self._felt.draw_ahead(_AT_FIRST)
        if not self.busy:
            self._go_on()

    def finish(self) -> None:
        """Skip to the end of everything queued."""
        if self.busy:
            self._clock.stop()
            self._go_on(skip=True)

    def _go_on(self, skip: bool = False) -> None:
        cue, self._flying = self._flying, None
        celebrated, self._celebrating = self._celebrating, False
        pace = 0 if skip else PACES[self.speed]
        if cue and not celebrated:
            self.landed.emit(cue)
        while self._queue:
            previous, cue = cue, self._queue.popleft()
            takes_time = pace and cue.wait + cue.move
            if takes_time and previous:
                self._felt.show_view(previous.event.view)
            self.began.emit(cue)
            if takes_time:
                self._felt.begin(cue.event)
                self._fly(cue, cue.wait * pace, cue.move * pace)
                return
            self.landed.emit(cue)
        if cue:
            self._felt.show_view(cue.event.view)
            if cue.cheer and pace and not celebrated:
                self._celebrating = True
                self._felt.celebrate(cue.cheer)
                self._fly(cue, 0, _CELEBRATION * max(0.7, min(1, pace)))
                return
        self.rested.emit()

    def _fly(self, cue: Cue, wait: float, move: float) -> None:
        self._flying, self._wait = cue, wait / (wait + move)
        # An event that is being celebrated has already set off, and landed.
        self._moving = self._celebrating
        self._clock.setCurrentTime(0)
        self._clock.setDuration(round(wait + move))
        self._clock.start()
        self._look_ahead()

    def _look_ahead(self) -> None:
        coming = filter(None, [self._flying, *islice(self._queue, _CUES_AHEAD)])
        parts = (part for cue in coming for part in (cue.opening, cue.event.view, cue.closing))
        self._felt.expect([part for part in parts if part and part is not SILENCE])

    def _tick(self, elapsed: float) -> None:
        if self._flying and elapsed > self._wait:
            self._felt.advance((elapsed - self._wait) / (1 - self._wait))
            if not self._moving:
                self._moving = True
                self.set_off.emit(self._flying)
