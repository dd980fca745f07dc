"""On leaving a table: what became of its pack, and the offer to save it back to its file."""

from PySide6.QtWidgets import QLabel, QPushButton, QWidget

from pontoon_qt.gui.lobby.pack_files import save_pack
from pontoon_qt.gui.toolkit.forms import child, show_text
from pontoon_qt.model.sentences import say
from pontoon_qt.play.table import Table


def show_pack_note(dialog: QWidget, table: Table, note: str) -> None:
    button = child(dialog, QPushButton, "saveBackButton")

    def save() -> None:
        if table.source and save_pack(button.window(), table.pack, table.source):
            button.setText(say("Saved back to that file"))
            button.setEnabled(False)

    lines = (note, say("This table's pack was read from {path}", path=table.source) if table.source else "")
    show_text(child(dialog, QLabel, "packLabel"), "\n".join(filter(None, lines)))
    button.setVisible(table.source is not None)
    button.clicked.connect(save)
