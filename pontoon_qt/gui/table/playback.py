"""Plays events in turn. Nothing on screen runs ahead of it."""

from collections import deque
from collections.abc import Iterable

from PySide6.QtCore import QObject, QVariantAnimation, Signal

from pontoon_qt.gui.felt.felt import Felt
from pontoon_qt.model.events import Event, Happening
from pontoon_qt.model.moves import Move
from pontoon_qt.wording.rounds import cheer, remark

_PACES = {"relaxed": 1.6, "normal": 1.0, "quick": 0.5, "instant": 0.0}
# Milliseconds of waiting, then of moving, at normal speed.
_TIMES = {
    Happening.SHUFFLED: (0, 600),
    Happening.BET: (0, 260),
    Happening.DEALT: (0, 240),
    Happening.MUST_HIT: (1300, 0),
    Happening.MOVED: (0, 260),
    Happening.PLAYER_DREW: (0, 300),
    Happening.PEEKED: (550, 0),
    Happening.REVEALED: (220, 340),
    Happening.DEALER_DREW: (380, 320),
    Happening.SETTLED: (200, 420),
}
_CELEBRATION = 1400


class Playback(QObject):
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
        self._queue: deque[Event] = deque()
        self._flying: Event | None = None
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

    def play(self, events: Iterable[Event]) -> None:
        self._queue.extend(events)
        if _PACES[self.speed]:
            self._felt.prepare(event.view for event in self._queue)
        if not self.busy:
            self._go_on()

    def finish(self) -> None:
        """Skip to the end of everything queued."""
        if self.busy:
            self._clock.stop()
            self._go_on(skip=True)

    def _go_on(self, skip: bool = False) -> None:
        event, self._flying = self._flying, None
        celebrated, self._celebrating = self._celebrating, False
        if event and not celebrated:
            self.landed.emit(event)
        while self._queue:
            previous, event = event, self._queue.popleft()
            wait, move = (0 if skip else part * _PACES[self.speed] for part in _times(event))
            if wait + move and previous:
                self._felt.show_view(previous.view)
            self.began.emit(event)
            if wait + move:
                self._felt.begin(event)
                self._fly(event, wait, move)
                return
            self.landed.emit(event)
        if event:
            self._felt.show_view(event.view)
            played = event.view.result
            if played and cheer(played) and _PACES[self.speed] and not (skip or celebrated):
                self._celebrating = True
                self._felt.celebrate(cheer(played))
                self._fly(event, 0, _CELEBRATION * max(0.7, min(1, _PACES[self.speed])))
                return
        self.rested.emit()

    def _fly(self, event: Event, wait: float, move: float) -> None:
        self._flying, self._wait = event, wait / (wait + move)
        # An event that is being celebrated has already set off, and landed.
        self._moving = self._celebrating
        self._clock.setCurrentTime(0)
        self._clock.setDuration(round(wait + move))
        self._clock.start()

    def _tick(self, elapsed: float) -> None:
        if self._flying and elapsed > self._wait:
            self._felt.advance((elapsed - self._wait) / (1 - self._wait))
            if not self._moving:
                self._moving = True
                self.set_off.emit(self._flying)


def _times(event: Event) -> tuple[int, int]:
    stakes = event.view.cash is not None
    nothing_to_see = (
        (event.what is Happening.PEEKED and not remark(event))
        or (event.what is Happening.MOVED and event.move not in (Move.SPLIT, Move.INSURE))
        or (event.what is Happening.SETTLED and not stakes)
    )
    return (0, 0) if nothing_to_see else _TIMES.get(event.what, (0, 0))
