"""When each event's sound is heard."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer

from pontoon_qt.gui.table.cues import Cue
from pontoon_qt.gui.table.view import TableView
from pontoon_qt.gui.toolkit.first_paint import when_seen
from pontoon_qt.storage.paths import bundled
from pontoon_qt.storage.settings import Settings

if TYPE_CHECKING:
    from pontoon_qt.gui.toolkit.mixer import Mixer


class TableSounds(QObject):
    def __init__(self, table_view: TableView, muted: bool) -> None:
        super().__init__(table_view)
        self._table_view = table_view
        self._gain = 1.0
        self._heard: Cue | None = None
        self._missed: Cue | None = None
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._play_missed)
        self.set_muted(muted)

    @cached_property
    def mixer(self) -> "Mixer":
        from pontoon_qt.gui.toolkit.mixer import Mixer

        mixer = Mixer(bundled("resources", "sounds"))
        self.destroyed.connect(lambda: mixer.close())
        return mixer

    def set_muted(self, muted: bool) -> None:
        self._muted = muted
        if muted:
            self.mixer.hush()
        else:
            when_seen(self._table_view.felt, lambda: self.mixer.load())

    def set_volume(self, volume: int) -> None:
        """The default plays the files as they are. Squared, even steps of the slider sound even."""
        self._gain = (volume / Settings.volume) ** 2

    def sample(self) -> None:
        """Let the player hear the volume."""
        if not self._muted:
            self._play("chips")

    def accompany(self, cue: Cue) -> None:
        """The event's pieces have set off."""
        self._heard = cue
        if not self._muted:
            for name in cue.sounds:
                self._play(name)

    def catch_up(self, cue: Cue) -> None:
        """The event has landed. Of several that land at once without moving, only the last is heard."""
        if not self._muted and cue is not self._heard and cue.sounds:
            self._missed = cue
            self._soon.start()

    def _play(self, name: str) -> None:
        self.mixer.gain = self._gain
        self.mixer.play(name)

    def _play_missed(self) -> None:
        cue, view, felt = self._missed, self._table_view.view, self._table_view.felt
        if not (cue and view and felt.isVisible()):
            return
        # Whatever skipped the cards may also have put the round away.
        if view == cue.event.view or not (view.settled or cue.event.view.settled):
            if view.settled:
                # A result is seen before it is heard.
                felt.repaint()
            self._play(cue.sounds[0])
