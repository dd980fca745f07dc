"""The main window's frame: its form, its size and its own events. `wiring` fills it.

The frame is put on screen before the rest of the program is loaded, so it imports as little as it can.
"""

from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QByteArray, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QMainWindow

from pontoon_qt.gui.toolkit.drops import accept_file
from pontoon_qt.gui.toolkit.forms import load_form
from pontoon_qt.storage.files import StorageError
from pontoon_qt.storage.settings import load_settings, save_settings


class MainWindow(QMainWindow):
    file_dropped = Signal(object)
    # Carries the close event, which a slot may ignore.
    closing = Signal(object)

    def __init__(self, home: Path) -> None:
        super().__init__()
        load_form(self, "main_window")
        self.home = home
        self.settings, self.settings_notice = load_settings(home)
        if not self.restoreGeometry(_decoded(self.settings.geometry)):
            self.resize(self.size().boundedTo(self.screen().availableSize() * 0.95))
        self.panels_restored = self.restoreState(_decoded(self.settings.panels))

    def remember(self) -> None:
        """Store the window's size, its panels and the player's choices."""
        self.settings.geometry = _encoded(self.saveGeometry())
        self.settings.panels = _encoded(self.saveState())
        # A folder that takes no writes is already being reported, as "Not saved".
        with suppress(StorageError):
            save_settings(self.home, self.settings)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        accept_file(event)

    def dropEvent(self, event: QDropEvent) -> None:
        if path := accept_file(event):
            self.activateWindow()
            self.file_dropped.emit(path)

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.isVisible():
            self.closing.emit(event)


def _decoded(text: str) -> QByteArray:
    return QByteArray.fromBase64(text.encode(errors="replace"))


def _encoded(data: QByteArray) -> str:
    return bytes(data.toBase64().data()).decode()
