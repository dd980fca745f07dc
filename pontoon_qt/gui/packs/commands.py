"""Opening the pack editor."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import Signal

from pontoon_qt.gui.lobby.words import pack_saved
from pontoon_qt.gui.packs.editor import PackEditor
from pontoon_qt.gui.room import Room
from pontoon_qt.model.cards import Card
from pontoon_qt.storage.games.catalogue import NamedGame


class PacksRoom(Room):
    # An editor that is about to open, to which others may add.
    opened = Signal(object)

    def make(self, start_table: Callable[[NamedGame, Path], bool]) -> None:
        game = self.lobby.game
        editor = PackEditor(game, self.settings, self.lobby.home, self.window)
        editor.reopen()
        editor.finished.connect(lambda: self.lobby.save_settings())

        def play() -> None:
            if editor.path and start_table(game, editor.path):
                self.table_view.saved.emit(pack_saved(editor.path), editor.path)
                editor.deleteLater()
            else:
                editor.open()

        editor.accepted.connect(play)
        editor.rejected.connect(editor.deleteLater)
        self.opened.emit(editor)
        editor.open()

    def complete(self, game: NamedGame, path: Path, cards: Sequence[Card]) -> Path | None:
        """Edit a file that lacks cards. Returns the whole pack's file, if it is to be played."""
        editor = PackEditor(game, self.settings, self.lobby.home, self.window)
        editor.load(path, cards)
        wanted = editor.exec()
        editor.deleteLater()
        return editor.path if wanted else None
