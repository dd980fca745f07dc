"""Speed, felt and pack. Each change applies at once."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QDialog, QWidget

from pontoon_qt.gui.toolkit.forms import child, load_form
from pontoon_qt.storage.settings import FELTS, SPEEDS, Settings


class PreferencesDialog(QDialog):
    changed = Signal()

    def __init__(self, settings: Settings, parent: QWidget) -> None:
        super().__init__(parent)
        load_form(self, "preferences")
        self._settings = settings
        self._speed, self._felt = child(self, QComboBox, "speedBox"), child(self, QComboBox, "feltBox")
        self._four_colour = child(self, QCheckBox, "fourColourBox")
        self._speed.setCurrentIndex(SPEEDS.index(settings.speed))
        self._felt.setCurrentIndex(FELTS.index(settings.felt))
        self._four_colour.setChecked(settings.four_colour)
        self._desktop = child(self, QCheckBox, "desktopBox")
        self._desktop.setChecked(settings.desktop_colours)
        for signal in (
            self._desktop.toggled,
            self._speed.currentIndexChanged,
            self._felt.currentIndexChanged,
            self._four_colour.toggled,
        ):
            signal.connect(self._apply)

    def _apply(self) -> None:
        self._settings.speed = SPEEDS[self._speed.currentIndex()]
        self._settings.felt = FELTS[self._felt.currentIndex()]
        self._settings.four_colour = self._four_colour.isChecked()
        self._settings.desktop_colours = self._desktop.isChecked()
        self.changed.emit()
