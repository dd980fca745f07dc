"""A list of the built-in counts, which also takes a count file."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QWidget

from pontoon_qt.counting.catalogue import built_in_counts, read_count_file
from pontoon_qt.counting.counts import Count
from pontoon_qt.gui.toolkit.file_dialogs import ask_what_to_open
from pontoon_qt.gui.toolkit.messages import warning_on_error
from pontoon_qt.model.sentences import say
from pontoon_qt.narration.terms import short_title


class CountBox(QComboBox):
    # The player has chosen another count.
    changed = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._counts = list(built_in_counts().values())
        self.chosen = self._counts[0]
        self.addItems([*(short_title(count.title) for count in self._counts), say("From a file…")])
        self.activated.connect(self._take)

    def choose(self, count: Count) -> None:
        if count not in self._counts:
            self.insertItem(len(self._counts), short_title(count.title))
            self._counts.append(count)
        self.chosen = count
        self.setCurrentIndex(self._counts.index(count))

    def _take(self, number: int) -> None:
        before = self.chosen
        self.choose(self._counts[number] if number < len(self._counts) else self._from_file() or before)
        if self.chosen != before:
            self.changed.emit()

    def _from_file(self) -> Count | None:
        if path := ask_what_to_open(self, say("Open a count"), {"*.toml": say("Count files")}):
            with warning_on_error(self, say("That count cannot be used.")):
                return read_count_file(path)
        return None
