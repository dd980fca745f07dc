"""What the summary and the standings share: the ways on, and what became of the pack."""

from PySide6.QtWidgets import QDialog, QLabel, QPushButton

from pontoon_qt.gui.lobby.pack_files import save_pack
from pontoon_qt.gui.room import Room
from pontoon_qt.gui.table.felt.backdrop import make_main, style_as_table
from pontoon_qt.gui.toolkit.folders import offer_folder
from pontoon_qt.gui.toolkit.forms import child, show_text
from pontoon_qt.model.sentences import say
from pontoon_qt.packs.examples import is_example
from pontoon_qt.play.table import Table


class LeavingDialog(QDialog):
    """Dismissing it goes back to the table."""

    gives_way = True

    def __init__(self, room: Room, table: Table) -> None:
        super().__init__(room.window)
        self.table = table
        self._felt = room.settings.felt

    def button(self, name: str) -> QPushButton:
        return child(self, QPushButton, f"{name}Button")

    def set_up(self, pack_note: str, if_finished: str) -> None:
        """Call once the form is loaded. `if_finished` names the main button of a table that cannot go on."""
        style_as_table(self, self._felt)
        table, save_back = self.table, self.button("saveBack")
        for button in self.findChildren(QPushButton):
            if button is not self.button("folder"):
                button.clicked.connect(self._save_back if button is save_back else self.accept)
        go_on, instead = self.button("keepPlaying"), self.button(if_finished)
        go_on.setVisible(not table.finished)
        main, other = (instead, go_on) if table.finished else (go_on, instead)
        make_main(main, other)
        main.setFocus()
        source = say("This table's pack was read from {path}", path=table.source) if table.source else ""
        show_text(child(self, QLabel, "packLabel"), f"{pack_note}\n{source}".strip())
        save_back.setVisible(table.source is not None and not is_example(table.source))

    def _save_back(self) -> None:
        if self.table.source and save_pack(self, self.table.pack, self.table.source):
            self.button("saveBack").setText(say("Saved back to that file"))
            self.button("saveBack").setEnabled(False)
            offer_folder(self, self.table.source)
