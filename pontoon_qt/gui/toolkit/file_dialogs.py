"""Asking for a file to open, or where to save one."""

import os
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from PySide6.QtCore import QSize, QStandardPaths, QTimer
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import (
    QApplication,
    QFileDialog,
    QPushButton,
    QSplitter,
    QToolButton,
    QTreeView,
    QWidget,
)

from pontoon_qt.gui.toolkit.forms import fit_screen, keep_on_screen
from pontoon_qt.gui.toolkit.icons import themed_icon
from pontoon_qt.gui.toolkit.messages import confirm
from pontoon_qt.gui.toolkit.theme import scaled
from pontoon_qt.model.sentences import say

_ARROWS = {"backButton": "back", "forwardButton": "forward", "toParentButton": "up"}
_USUAL_SIZE = QSize(620, 400)
# For a file's name, size, type and date.
_COLUMN_LETTERS = (24, 9, 11, 16)


class LastFolder:
    """Where the player last opened or saved a file, which is where every file dialog starts."""

    # Whatever keeps it, as `last_folder`.
    keeper: Any = SimpleNamespace(last_folder="")

    @classmethod
    def get(cls) -> Path:
        documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
        return Path(next(filter(os.path.isdir, (cls.keeper.last_folder, documents)), Path.home()))


def ask_what_to_open(
    parent: QWidget, title: str, kinds: dict[str, str], start: Path | None = None
) -> Path | None:
    """`kinds` maps patterns to their name."""
    filters = (f"{name} ({patterns})" for patterns, name in (kinds | {"*": say("All files")}).items())
    QTimer.singleShot(0, _dress_dialog)
    name, _ = QFileDialog.getOpenFileName(parent, title, str(start or LastFolder.get()), ";;".join(filters))
    return _chosen(name)


def _dress_dialog() -> None:
    """Qt's own file dialog, used where the desktop has none, has black arrows in any theme, and one size."""
    if isinstance(dialog := QApplication.activeModalWidget(), QFileDialog):
        for name, icon in _ARROWS.items():
            # The desktop's dialog has no widgets of Qt's.
            if button := dialog.findChild(QToolButton, name):
                button.setIcon(themed_icon(icon, button))
        for answer in dialog.findChildren(QPushButton):
            answer.setIcon(QIcon())
        for label in (QFileDialog.DialogLabel.LookIn, QFileDialog.DialogLabel.FileType):
            # Qt's French has these two only as they were before they gained access keys.
            plain = dialog.labelText(label).replace("&", "")
            if (older := QApplication.translate("QFileDialog", plain)) != plain:
                dialog.setLabelText(label, older)
        if scaled() > 1:
            _widen(dialog)
        room = dialog.screen().availableGeometry()
        if not room.contains(dialog.frameGeometry()):
            fit_screen(dialog)
            dialog.move(room.left() + (room.width() - dialog.width()) // 2, room.top())


def _widen(dialog: QFileDialog) -> None:
    dialog.resize(_USUAL_SIZE * scaled())
    keep_on_screen(dialog)
    if (splitter := dialog.findChild(QSplitter)) and (files := dialog.findChild(QTreeView, "treeView")):
        splitter.setSizes([dialog.width() // 5, dialog.width() * 4 // 5])
        for column, letters in enumerate(_COLUMN_LETTERS):
            files.setColumnWidth(column, files.fontMetrics().horizontalAdvance("n" * letters))


def _chosen(name: str) -> Path | None:
    if not name:
        return None
    LastFolder.keeper.last_folder = str(Path(name).parent)
    return Path(name)


def ask_where_to_save(parent: QWidget, title: str, suggested: str, kinds: dict[str, str]) -> Path | None:
    """`kinds` maps a suffix to its name. A file name typed without a suffix gets that of the chosen kind."""
    suffixes = {f"{name} (*{suffix})": suffix for suffix, name in kinds.items()}
    QTimer.singleShot(0, _dress_dialog)
    name, chosen = QFileDialog.getSaveFileName(
        parent, title, str(LastFolder.get() / suggested), ";;".join(suffixes)
    )
    if not (path := _chosen(name)):
        return None
    if path.suffix or path.exists():
        return path
    path = path.with_suffix(suffixes.get(chosen) or next(iter(kinds)))
    # The file dialog asks about replacing only the name that was typed.
    question = say("{path} already exists.", path=path)
    return path if not path.exists() or confirm(parent, question, "", say("&Replace")) else None
