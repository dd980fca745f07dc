"""Putting a table away, and saying how it went."""

from PySide6.QtCore import Signal

from pontoon_qt.gui.leaving.dialog import LeavingDialog
from pontoon_qt.gui.leaving.standings import StandingsDialog
from pontoon_qt.gui.leaving.summary import SummaryDialog
from pontoon_qt.gui.room import Room
from pontoon_qt.gui.toolkit.folders import offer_folder
from pontoon_qt.gui.toolkit.forms import open_dialog
from pontoon_qt.gui.toolkit.messages import choose
from pontoon_qt.model.abilities import abilities
from pontoon_qt.model.errors import PontoonError
from pontoon_qt.model.sentences import say
from pontoon_qt.narration.tables import pack_not_stored, rounds_not_saved


class LeavingRoom(Room):
    new_table_wanted = Signal()
    review_wanted = Signal()
    # Of this table.
    rematch_wanted = Signal(object)
    # Of this stored round.
    replay_wanted = Signal(object)
    _told_of_pack = False

    def leave(self) -> None:
        self.lobby.catch_up()
        if not (table := self.lobby.table):
            return
        self.table_view.go_home()
        path = None
        try:
            path = self.lobby.store_pack(table)
            note = (
                say("The pack is stored in {path}", path=path)
                if path
                else say("The pack stays with this table.")
            )
        except PontoonError as error:
            note = pack_not_stored(error, "\n")
        dialog: LeavingDialog
        if abilities(table.rules).matches:
            dialog = StandingsDialog(self, table, note)
            dialog.replay_wanted.connect(self.replay_wanted)
            dialog.button("rematch").clicked.connect(lambda: self.rematch_wanted.emit(table))
        else:
            dialog = SummaryDialog(self, table, note)
            dialog.button("review").clicked.connect(self.review_wanted)
            if not table.rules.stakes:
                dialog.button("keepPlaying").clicked.connect(self.table_view.deal)
        dialog.button("quit").clicked.connect(self._quit)
        dialog.button("newTable").clicked.connect(self.new_table_wanted)
        offer_folder(dialog, path)
        open_dialog(dialog)

    def may_close(self, anyway: str = "") -> bool:
        """Put everything away. If something cannot be kept, the player chooses whether to quit."""
        waiting = self.lobby.save_all()
        troubles = []
        if (failure := self.lobby.put_pack_away()) and not self._told_of_pack:
            troubles.append(failure)
        if waiting:
            troubles.append(rounds_not_saved(waiting, self.lobby.store.problem))
        if not troubles:
            return True
        text, anyway = "\n\n".join(troubles), anyway or say("&Quit anyway")
        return bool(
            choose(self.window, text, "", (anyway,), warning=True, default=None if waiting else anyway)
        )

    def _quit(self) -> None:
        # The dialog has just said what became of the pack.
        self._told_of_pack = True
        self.window.close()
        self._told_of_pack = False
