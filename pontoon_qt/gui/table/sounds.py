"""When each event's sound is heard."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer

from pontoon_qt.gui.table.cues import Cue
from pontoon_qt.gui.table.view import TableView
from pontoon_qt.gui.toolkit.first_paint import when_seen
from pontoon_qt.storage.paths import bundled

if TYPE_CHECKING:
    from pontoon_qt.gui.toolkit.mixer import Mixer


class TableSounds(QObject):
    def __init__(self, table_view: TableView, muted: bool) -> None:
        super().__init__(table_view)
        self._table_view = table_view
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

    def accompany(self, cue: Cue) -> None:
        """The event's pieces have set off."""
        self._heard = cue
        if not self._muted:
            for name in cue.sounds:
                self.mixer.play(name)

    def catch_up(self, cue: Cue) -> None:
        """The event has landed. Of several that land at once without moving, only the last is heard."""
        if not self._muted and cue is not self._heard and cue.sounds:
            self._missed = cue
            self._soon.start()

    def _play_missed(self) -> None:
        cue, view, felt = self._missed, self._table_view.view, self._table_view.felt
        if not (cue and view and felt.isVisible()):
            return
        # Whatever skipped the cards may also have put the round away.
        if view == cue.event.view or not (view.settled or cue.event.view.settled):
            if view.settled:
                # A result is seen before it is heard.
                felt.repaint()
            self.mixer.play(cue.sounds[0])
