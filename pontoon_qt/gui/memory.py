"""Remembering the window's size, panels and choices."""

from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QByteArray, Qt
from PySide6.QtWidgets import QDockWidget, QMainWindow

from pontoon_qt.gui.stage import Stage
from pontoon_qt.storage.files import StorageError
from pontoon_qt.storage.settings import load_settings, save_settings

_PANEL_WIDTH_IN_LETTERS = 50


class Memory:
    def __init__(self, window: QMainWindow, stage: Stage, home: Path) -> None:
        self._window = window
        self._stage = stage
        self._home = home
        self.settings, notice = load_settings(home)
        if notice:
            stage.notify(notice)

    def restore(self) -> None:
        window = self._window
        if not window.restoreGeometry(_bytes(self.settings.geometry)):
            window.resize(window.size().boundedTo(window.screen().availableSize() * 0.95))
        if not window.restoreState(_bytes(self.settings.panels)):
            docks = window.findChildren(QDockWidget)
            width = min(
                window.fontMetrics().averageCharWidth() * _PANEL_WIDTH_IN_LETTERS, window.width() // 3
            )
            window.resizeDocks(docks, [width] * len(docks), Qt.Orientation.Horizontal)
        self.apply()

    def apply(self) -> None:
        self._stage.playback.speed = self.settings.speed
        self._stage.felt.set_look(self.settings.felt, self.settings.four_colour)

    def set_tutor(self, wanted: bool) -> None:
        self.settings.tutor = wanted
        self.save()

    def save(self) -> None:
        self.settings.geometry = _text(self._window.saveGeometry())
        self.settings.panels = _text(self._window.saveState())
        # A folder that takes no writes is already being reported, as "Not saved".
        with suppress(StorageError):
            save_settings(self._home, self.settings)


def _bytes(text: str) -> QByteArray:
    return QByteArray.fromBase64(text.encode(errors="replace"))


def _text(data: QByteArray) -> str:
    return bytes(data.toBase64().data()).decode()
