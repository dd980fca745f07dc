"""Choosing a game and where its pack comes from."""

import os
from pathlib import Path

from PySide6 import QtWidgets
from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QFont, QPainter, QShowEvent
from PySide6.QtWidgets import (
    QDialog,
    QLabel,
    QLineEdit,
    QListWidget,
    QPushButton,
    QRadioButton,
    QStyledItemDelegate,
    QWidget,
)

from pontoon_qt.gui.dialogs.pack_files import browse_for_pack
from pontoon_qt.gui.toolkit.drops import accept_file
from pontoon_qt.gui.toolkit.forms import Index, child, load_form
from pontoon_qt.model.sentences import say
from pontoon_qt.play.lobby import Lobby
from pontoon_qt.play.table import Table
from pontoon_qt.storage.games import Games, NamedGame
from pontoon_qt.storage.pack_files import suggested_pack_file
from pontoon_qt.wording.rules import summary
from pontoon_qt.wording.tables import continue_label
from pontoon_qt.wording.terms import short_title

_PADDING = 10


class _GameDelegate(QStyledItemDelegate):
    """The title in bold, over its line."""

    def initStyleOption(self, option: "QtWidgets.QStyleOptionViewItem", index: Index) -> None:
        super().initStyleOption(option, index)
        option.text = ""

    def sizeHint(self, option: "QtWidgets.QStyleOptionViewItem", index: Index) -> QSize:
        return QSize(0, 2 * option.fontMetrics.lineSpacing() + 2 * _PADDING)

    def paint(self, painter: QPainter, option: "QtWidgets.QStyleOptionViewItem", index: Index) -> None:
        super().paint(painter, option, index)
        selected = option.state & QtWidgets.QStyle.StateFlag.State_Selected
        painter.save()
        painter.setPen((option.palette.highlightedText() if selected else option.palette.text()).color())
        space = option.rect.adjusted(_PADDING, _PADDING - 1, -_PADDING, 1 - _PADDING)
        sides = (Qt.AlignmentFlag.AlignTop, Qt.AlignmentFlag.AlignBottom)
        for side, line in zip(sides, index.data().rsplit("\n", 1), strict=True):
            font = QFont(option.font)
            font.setBold(side == Qt.AlignmentFlag.AlignTop)
            painter.setFont(font)
            text = painter.fontMetrics().elidedText(line, Qt.TextElideMode.ElideRight, space.width())
            painter.drawText(space, side | Qt.TextFlag.TextSingleLine, text)
        painter.restore()


class NewTableDialog(QDialog):
    house_rules_wanted = Signal()

    def __init__(self, lobby: Lobby, games: Games, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        load_form(self, "new_table")
        self._lobby = lobby
        self._catalogue = games
        self._games: list[NamedGame] = []
        self._list = child(self, QListWidget, "gameList")
        self._list.setItemDelegate(_GameDelegate(self))
        self._path = child(self, QLineEdit, "pathEdit")
        self._continue, self._random, self._file = (
            child(self, QRadioButton, f"{name}Radio") for name in ("continue", "random", "file")
        )
        self._path.setText(str(suggested_pack_file(lobby.home) or ""))
        self._path.textEdited.connect(lambda: self._file.setChecked(True))
        self._list.currentRowChanged.connect(self._offer_to_continue)
        self._list.itemDoubleClicked.connect(self.accept)
        child(self, QPushButton, "browseButton").clicked.connect(self._browse)
        child(self, QPushButton, "houseRulesButton").clicked.connect(self.house_rules_wanted)

    @property
    def game(self) -> NamedGame:
        return self._games[self._list.currentRow()]

    @property
    def continued(self) -> Table | None:
        return self._lobby.tables.get(self.game.name) if self._continue.isChecked() else None

    @property
    def pack_file(self) -> Path | None:
        # "Copy as path" on Windows adds the quotes.
        typed = self._path.text().strip().strip('"')
        # Unlike Path's, this leaves a name such as ~cards.txt alone.
        return Path(os.path.expanduser(typed)) if self._file.isChecked() else None  # noqa: PTH111

    def list_games(self, chosen: str, afresh: bool) -> None:
        """`afresh` is for a game just edited, whose parked table would go on with the old rules."""
        self._list.clear()
        self._games, problems = self._catalogue.all()
        # A table whose game is not in the list stays for as long as it has cash or a round at stake.
        names = [game.name for game in self._games]
        parked = [
            table
            for name, table in self._lobby.tables.items()
            if name not in names and table.has_much_to_lose
        ]
        self._games += [NamedGame(table.name, table.game.rules, False) for table in parked]
        for number, game in enumerate(self._games):
            origin = f" ({Path(game.name).name})" if number >= len(names) else ""
            self._list.addItem(f"{short_title(game.rules.title)}{origin}\n{summary(game.rules)}")
        self._list.setCurrentRow(
            next((row for row, game in enumerate(self._games) if game.name == chosen), 0)
        )
        if afresh:
            self._random.setChecked(True)
        label = child(self, QLabel, "problemsLabel")
        label.setText("\n".join([say("These rules files cannot be used:"), *problems[:3]]))
        label.setVisible(bool(problems))

    def accept(self) -> None:
        if not self._file.isChecked() or self._path.text().strip() or self._browse():
            super().accept()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._list.setFocus()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        accept_file(event)

    def dropEvent(self, event: QDropEvent) -> None:
        self._choose_file(accept_file(event))

    def _offer_to_continue(self, row: int) -> None:
        table = self._lobby.tables.get(self.game.name) if row >= 0 else None
        label = continue_label()
        if table:
            label = continue_label(table.game.cash, table.in_round, table.game.rules != self.game.rules)
        self._continue.setText(label)
        self._continue.setVisible(bool(self._lobby.tables))
        self._continue.setEnabled(table is not None)
        if not self._file.isChecked():
            (self._continue if table and not table.game.broke else self._random).setChecked(True)

    def _browse(self) -> bool:
        typed = self._path.isModified() and self._path.text()
        return self._choose_file(browse_for_pack(self, Path(typed) if typed else None))

    def _choose_file(self, path: Path | None) -> bool:
        if path:
            self._path.setText(str(path))
            self._file.setChecked(True)
        return path is not None
