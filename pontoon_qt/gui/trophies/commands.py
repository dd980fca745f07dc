"""Looking for trophies while the table is at rest, telling of new ones, and opening their room."""

import time
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer

from pontoon_qt.gui.room import Parts, Room
from pontoon_qt.gui.toolkit.forms import open_dialog
from pontoon_qt.trophies.cabinet import Trophy
from pontoon_qt.trophies.keeper import Keeper

if TYPE_CHECKING:
    from pontoon_qt.gui.trophies.dialog import TrophiesDialog
    from pontoon_qt.gui.trophies.news import TrophyNews

_JOB = "trophies"
# The result is seen first, and a quick player's next deal comes before any work is begun.
PAUSE_MILLISECONDS = 250
# Painting the room takes longer than a step of the search.
_SECONDS_BETWEEN_PAINTS = 0.5


class TrophiesRoom(Room):
    """A trophy is news only if its round was played since the window opened, so nothing has to be stored."""

    def __init__(self, parts: Parts) -> None:
        super().__init__(parts)
        self._keeper = Keeper(self.history)
        self._told: set[Trophy] = set()
        self._dialog: TrophiesDialog | None = None
        self._behind = self._between_rounds = False
        self._shown_at = 0.0
        self._pause = QTimer(self, singleShot=True, interval=PAUSE_MILLISECONDS)
        self._pause.timeout.connect(self._catch_up)
        self.table_view.playback.began.connect(self._give_way)
        self.table_view.rested.connect(self._go_on)

    def look_after_round(self) -> None:
        self._behind = self._between_rounds = True
        self._go_on()

    def show(self, first: str = "") -> None:
        # Late, as a round's end does not need it.
        from pontoon_qt.gui.trophies.dialog import TrophiesDialog

        self._news.hide()
        self._dialog = TrophiesDialog(self.window, self.settings.felt, first)
        self._dialog.finished.connect(self._closed)
        open_dialog(self._dialog)
        self._catch_up()

    @cached_property
    def _news(self) -> "TrophyNews":
        from pontoon_qt.gui.trophies.news import TrophyNews

        news = TrophyNews(self.window)
        news.clicked.connect(self.show)
        return news

    def _closed(self) -> None:
        self._dialog = None

    def _give_way(self) -> None:
        """Work in the background would make moving cards stutter."""
        self._between_rounds = False
        if not self._dialog:
            self._pause.stop()
            self.jobs.cancel(_JOB)

    def _go_on(self) -> None:
        if self._behind:
            self._pause.start()

    def _catch_up(self) -> None:
        if self.window.isVisible():
            self._behind = True
            self.jobs.run_steps(_JOB, self._keeper.catch_up(), self._caught_up, self._progress, self._failed)

    def _progress(self, done: float) -> None:
        if self._dialog and done and time.monotonic() > self._shown_at + _SECONDS_BETWEEN_PAINTS:
            self._shown_at = time.monotonic()
            self._dialog.show_trophies(self._keeper.trophies, done)

    def _failed(self, message: str) -> None:
        """It is tried again after the next round."""
        self._behind = False
        if self._dialog:
            self._dialog.show_status(message)

    def _caught_up(self, _: None) -> None:
        self._behind, trophies = False, self._keeper.trophies
        recent = [each for each in trophies if self.lobby.opened_at <= (each.earned or 0) <= time.time()]
        if self._dialog:
            self._dialog.show_trophies(trophies)
        elif not self._between_rounds:
            return
        elif new := [each for each in recent if each not in self._told]:
            self._news.tell(new[-1], len(new) - 1)
        self._told.update(recent)
