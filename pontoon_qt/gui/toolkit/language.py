"""The window's language, and the locale's way with numbers and dates."""

from typing import TYPE_CHECKING

from PySide6 import QtCore
from PySide6.QtCore import QLibraryInfo, QLocale, Qt
from PySide6.QtGui import QGuiApplication

from pontoon_qt.model.sentences import Voice, speak, voice

if TYPE_CHECKING:
    from pontoon_qt.model.translation import Translation

_QTS_OWN = "qtTranslator"


def apply_language(translation: "Translation | None") -> None:
    """For windows that are made from now on. None is English."""
    was_translated = voice().translation is not None
    system = QLocale.system()
    words = _locale_of(translation)
    # Where no locale is set, the language has the last word.
    numbers = words if translation and system.language() == QLocale.Language.C else system
    # Our digits are always those on the cards, and the marks of other digits would not suit them.
    marks = (numbers.decimalPoint(), numbers.groupSeparator()) if numbers.zeroDigit() == "0" else (".", ",")
    speak(Voice(translation, *marks, _date_names(words) if words != system or translation else None))
    if translation or was_translated:
        QLocale.setDefault(numbers)
        _translate_qt(words if translation else None)


def locale_of_words() -> QLocale:
    """For what names days and months, which must be in the language of the words around them."""
    return _locale_of(voice().translation)


def _locale_of(translation: "Translation | None") -> QLocale:
    system, own = QLocale.system(), QLocale(translation.code if translation else "en_GB")
    is_plain = not translation and system.language() == QLocale.Language.C
    return system if is_plain or system.language() == own.language() else own


def _date_names(locale: QLocale) -> dict[str, list[str]]:
    short, long = QLocale.FormatType.ShortFormat, QLocale.FormatType.LongFormat
    return {
        "%a": [locale.dayName(day, short) for day in range(1, 8)],
        "%A": [locale.dayName(day, long) for day in range(1, 8)],
        "%b": [locale.monthName(month, short) for month in range(1, 13)],
        "%B": [locale.monthName(month, long) for month in range(1, 13)],
    }


def _translate_qt(locale: QLocale | None) -> None:
    """Its standard buttons, file dialogs and the menus of text boxes."""
    application = QGuiApplication.instance()
    if application is None:
        return
    translator = application.findChild(QtCore.QTranslator, _QTS_OWN)
    if translator is None:
        translator = QtCore.QTranslator(application)
        translator.setObjectName(_QTS_OWN)
    application.removeTranslator(translator)
    folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    if locale is not None and translator.load(f"qtbase_{locale.name()}", folder):
        application.installTranslator(translator)
    direction = Qt.LayoutDirection.LeftToRight if locale is None else locale.textDirection()
    QGuiApplication.setLayoutDirection(direction)
