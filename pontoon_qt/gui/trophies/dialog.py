"""The trophy room."""

from collections.abc import Sequence

from PySide6.QtWidgets import QDialog, QLabel, QWidget

from pontoon_qt.gui.table.felt.backdrop import Backdrop, style_as_table
from pontoon_qt.gui.toolkit.forms import child, fit_screen, load_form
from pontoon_qt.gui.toolkit.theme import scaled
from pontoon_qt.gui.trophies.shelves import Shelves
from pontoon_qt.model.sentences import say
from pontoon_qt.trophies.cabinet import Trophy

# The form is drawn for text whose lines are this many pixels high.
_LINE = 17


class TrophiesDialog(QDialog):
    gives_way = True

    def __init__(self, parent: QWidget, felt: str, first: str) -> None:
        """`first` is the key of the trophy to begin at, if any."""
        super().__init__(parent)
        load_form(self, "trophies", Backdrop, Shelves)
        style_as_table(self, felt)
        self.resize(self.size() * max(1, self.fontMetrics().height() / scaled(_LINE)))
        fit_screen(self)
        self._first = first
        self._shelves, self._count = child(self, Shelves, "shelves"), child(self, QLabel, "countLabel")
        for label, scale in ((child(self, QLabel, "titleLabel"), 1.9), (self._count, 1.25)):
            font = label.font()
            font.setPointSizeF(font.pointSizeF() * scale)
            font.setBold(True)
            label.setFont(font)
        self._shelves.setFocus()

    def show_trophies(self, trophies: Sequence[Trophy], done: float = 1) -> None:
        """`done` is the share of the history that they are true of."""
        self._shelves.show_trophies(trophies)
        if self._shelves.currentRow() < 0:
            keys = [trophy.key for trophy in trophies]
            self._shelves.setCurrentRow(keys.index(self._first) if self._first else 0)
        if done < 1:
            self.show_status(say("Going through the history… {done:.0%}", done=min(done, 0.99)))
        else:
            earned = sum(trophy.earned is not None for trophy in trophies)
            self.show_status(say("{earned} of {all} earned", earned=earned, all=len(trophies)))
            self._shelves.setAccessibleDescription(self._count.text())

    def show_status(self, text: str) -> None:
        self._count.setText(text)
