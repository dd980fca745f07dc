"""Opening the editor of house rules."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from pontoon_qt.gui.house_rules.dialog import HouseRulesDialog
from pontoon_qt.gui.room import Room
from pontoon_qt.gui.toolkit.forms import open_dialog


class HouseRulesRoom(Room):
    def edit(self, parent: QWidget, name: str, then: Callable[[str | None], None]) -> None:
        """`then` is given the name of the game that was saved, if any was."""
        table = self.lobby.table
        in_play = table.rules if table and table.name == name else None
        dialog = HouseRulesDialog(self.lobby.games, self.jobs, name, parent, in_play)
        dialog.finished.connect(lambda: self.lobby.games_edited.announce())
        dialog.finished.connect(lambda: then(dialog.saved))
        open_dialog(dialog)
