"""Which event makes which sound, and when."""

from PySide6.QtCore import QObject, QTimer

from pontoon_qt.gui.table.view import TableView
from pontoon_qt.gui.toolkit.first_paint import when_seen
from pontoon_qt.gui.toolkit.mixer import Mixer
from pontoon_qt.model.events import Event, Happening
from pontoon_qt.model.moves import Move
from pontoon_qt.model.settlement import Outcome
from pontoon_qt.storage.paths import bundled

_CARD_SOUNDS = {
    Happening.SHUFFLED: "shuffle",
    Happening.DEALT: "deal",
    Happening.PLAYER_DREW: "deal",
    Happening.DEALER_DREW: "deal",
    Happening.REVEALED: "turn",
}
_RESULT_SOUNDS = {Outcome.WIN: ("win",), Outcome.LOSE: ("loss",), Outcome.PUSH: ()}


class TableSounds(QObject):
    def __init__(self, table_view: TableView, muted: bool) -> None:
        super().__init__(table_view)
        self._table_view = table_view
        self.mixer = mixer = Mixer(bundled("resources", "sounds"))
        self._heard: Event | None = None
        self._missed: Event | None = None
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._play_missed)
        self.destroyed.connect(lambda: mixer.close())
        self.set_muted(muted)

    def set_muted(self, muted: bool) -> None:
        self._muted = muted
        if muted:
            self.mixer.hush()
        else:
            when_seen(self._table_view.felt, self.mixer.load)

    def accompany(self, event: Event) -> None:
        """The event's pieces have set off."""
        self._heard = event
        if not self._muted:
            for name in _sounds(event):
                self.mixer.play(name)

    def catch_up(self, event: Event) -> None:
        """The event has landed. Of several that land at once without moving, only the last is heard."""
        if not self._muted and event is not self._heard and _sounds(event):
            self._missed = event
            self._soon.start()

    def _play_missed(self) -> None:
        event, view, felt = self._missed, self._table_view.view, self._table_view.felt
        # Whatever skipped the cards may also have put the round away.
        if event and view and view.result is event.view.result and felt.isVisible():
            if view.result:
                # A result is seen before it is heard.
                felt.repaint()
            self.mixer.play(_sounds(event)[0])


def _sounds(event: Event) -> tuple[str, ...]:
    """The one that matters most comes first."""
    chips = () if event.view.cash is None else ("chips",)
    if event.what is Happening.SETTLED and event.view.result:
        outcome = event.view.result.outcome
        return _RESULT_SOUNDS[outcome] + (() if outcome is Outcome.LOSE else chips)
    if event.what is Happening.BET or event.move in (Move.DOUBLE, Move.SPLIT, Move.INSURE):
        return chips
    return (_CARD_SOUNDS[event.what],) if event.what in _CARD_SOUNDS else ()
