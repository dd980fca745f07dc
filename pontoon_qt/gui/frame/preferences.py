"""Language, looks, speed and sound. Each change applies at once, but a language when the dialog closes."""

from functools import partial

from PySide6.QtCore import QEvent, QSize, QTimer, Signal
from PySide6.QtGui import QIcon, QPixmap
from PySide6.QtWidgets import QApplication, QCheckBox, QComboBox, QDialog, QSlider, QToolButton, QWidget

from pontoon_qt.gui.table.felt.card_art import ASPECT, card_image
from pontoon_qt.gui.toolkit.forms import child, fit_screen, keep_on_screen, load_form
from pontoon_qt.gui.toolkit.sheet import style_as_sheet
from pontoon_qt.gui.toolkit.theme import scaled
from pontoon_qt.model.sentences import Voice, say_as, speaking
from pontoon_qt.model.translation import Translation
from pontoon_qt.storage.languages import ENGLISH, SYSTEM, choice_of, translations
from pontoon_qt.storage.paths import data_folder
from pontoon_qt.storage.settings import CARD_BACKS, FELTS, SPEEDS, TEXT_SIZES, Settings

# Each control is named after its setting. A list has its items in the order of these values.
_LISTS = {"text_size": TEXT_SIZES, "felt": FELTS, "speed": SPEEDS}
_SWITCHES = ("four_colour", "desktop_colours", "move_at_once", "remarks")
_BACK_WIDTH = 50


class PreferencesDialog(QDialog):
    changed = Signal()
    volume_set = Signal()

    def __init__(self, settings: Settings, parent: QWidget) -> None:
        super().__init__(parent)
        load_form(self, "preferences")
        style_as_sheet(self)
        self._settings = settings
        for name, values in _LISTS.items():
            box = child(self, QComboBox, name)
            box.setCurrentIndex(values.index(getattr(settings, name)))
            box.currentIndexChanged.connect(partial(self._pick, name))
        for name in _SWITCHES:
            switch = child(self, QCheckBox, name)
            switch.setChecked(getattr(settings, name))
            switch.toggled.connect(partial(self._set, name))
        self._offer_languages()
        for back in CARD_BACKS:
            self._offer_back(back)
        volume = child(self, QSlider, "volume")
        volume.setValue(settings.volume)
        volume.valueChanged.connect(partial(self._set, "volume"))
        volume.valueChanged.connect(self.volume_set)
        self._fit_text()

    def _offer_languages(self) -> None:
        box, home = child(self, QComboBox, "language"), data_folder()
        box.setItemData(0, SYSTEM)
        box.addItem(_own_name(None), ENGLISH)
        for translation in translations(home):
            name = _own_name(translation)
            box.addItem(translation.code if box.findText(name) >= 0 else name, translation.code)
        box.setCurrentIndex(max(0, box.findData(self._settings.language or choice_of(home))))
        box.currentIndexChanged.connect(lambda: self._set("language", box.currentData()))

    def _offer_back(self, back: str) -> None:
        button = child(self, QToolButton, f"{back}Back")
        # Large, for a sharp picture at any text size and on any screen.
        button.setIcon(QIcon(QPixmap.fromImage(card_image(None, 4 * _BACK_WIDTH, back=back))))
        button.setChecked(back == self._settings.card_back)
        button.toggled.connect(lambda chosen: self._set("card_back", back) if chosen else None)

    def _pick(self, name: str, index: int) -> None:
        self._set(name, _LISTS[name][index])
        if name == "text_size":
            QTimer.singleShot(0, self, self._fit_text)

    def _fit_text(self) -> None:
        for button in self.findChildren(QToolButton):
            button.setIconSize(QSize(_BACK_WIDTH, round(_BACK_WIDTH * ASPECT)) * scaled() ** 0.7)
        # A change of layout passes up one parent at a time.
        for _ in range(3):
            QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        self.resize(self.sizeHint())
        (keep_on_screen if self.isVisible() else fit_screen)(self)

    def _set(self, name: str, value: object) -> None:
        setattr(self._settings, name, value)
        self.changed.emit()


def _own_name(translation: Translation | None) -> str:
    with speaking(Voice(translation)):
        # Translators: Not the word for English, but your language's name for itself, as in Deutsch.
        return say_as("this language", "English")
