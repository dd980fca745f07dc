"""What a table came to, shown on leaving it."""

from collections.abc import Mapping

from PySide6.QtWidgets import QDialog, QLabel, QPushButton, QWidget

from pontoon_qt.gui.dialogs.pack_files import save_pack
from pontoon_qt.gui.toolkit.forms import child, load_form
from pontoon_qt.model.sentences import say
from pontoon_qt.model.settlement import Outcome
from pontoon_qt.play.table import Table
from pontoon_qt.wording.tables import pack_source, tally
from pontoon_qt.wording.terms import short_title


class SummaryDialog(QDialog):
    """Dismissing it goes back to the table."""

    def __init__(self, table: Table, outcomes: Mapping[str, int], pack_note: str, parent: QWidget) -> None:
        super().__init__(parent)
        load_form(self, "summary")
        self._table = table
        self.quit_button, self.new_table_button, self.review_button = (
            child(self, QPushButton, f"{name}Button") for name in ("quit", "newTable", "review")
        )
        game, played = table.game, sum(outcomes.values())
        lines = tally(played, outcomes.get(Outcome.WIN, 0), game.cash, table.first_cash, table.in_round)
        child(self, QLabel, "titleLabel").setText(short_title(game.rules.title))
        child(self, QLabel, "tallyLabel").setText(lines)
        source = f"\n\n{pack_source(table.source)}" if table.source else ""
        child(self, QLabel, "packLabel").setText(pack_note + source)
        self.review_button.setEnabled(played > 0)
        self._save_back = child(self, QPushButton, "saveBackButton")
        self._save_back.setVisible(table.source is not None)
        self._save_back.clicked.connect(self._save)
        self.new_table_button.setFocus()
        self.resize(self.width(), self.heightForWidth(self.width()))

    def _save(self) -> None:
        if self._table.source and save_pack(self, self._table.game.pack, self._table.source):
            self._save_back.setText(say("Saved back to that file"))
            self._save_back.setEnabled(False)
