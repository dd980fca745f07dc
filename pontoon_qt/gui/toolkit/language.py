"""The window's language, and the locale's way with numbers and dates."""

import os
import sys
from typing import TYPE_CHECKING

from PySide6 import QtCore
from PySide6.QtCore import QLibraryInfo, QLocale, Qt
from PySide6.QtGui import QGuiApplication, QPixmapCache

from pontoon_qt.model.sentences import Voice, speak, voice

if TYPE_CHECKING:
    from pontoon_qt.model.translation import Translation

_QTS_OWN = "qtTranslator"


def apply_language(translation: "Translation | None") -> None:
    """For windows that are made from now on. None is English."""
    was_translated = voice().translation is not None
    words, has_locale = _locale_of(translation), _is_a_locale_set()
    numbers = words if translation and not has_locale else QLocale.system()
    # Our digits are always those on the cards, and the marks of other digits would not suit them.
    marks = (numbers.decimalPoint(), numbers.groupSeparator()) if numbers.zeroDigit() == "0" else (".", ",")
    names = _date_names(words) if translation or has_locale else ()
    speak(Voice(translation, *marks, names, words.textDirection() == Qt.LayoutDirection.RightToLeft))
    if translation or was_translated:
        QLocale.setDefault(numbers)
        # Some pictures have words in them.
        QPixmapCache.clear()
        _translate_qt(words if translation else None)


def locale_of_words() -> QLocale:
    """For what names days and months, which must be in the language of the words around them."""
    return _locale_of(voice().translation)


def _locale_of(translation: "Translation | None") -> QLocale:
    system, own = QLocale.system(), QLocale(translation.code if translation else "en_GB")
    # By its name, since the system's own takes its months from LC_TIME, which may be another language.
    return QLocale(system.name()) if system.language() == own.language() else own


def _is_a_locale_set() -> bool:
    named = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_NUMERIC", "LANG"))), "C")
    return sys.platform != "linux" or named.partition(".")[0] not in ("C", "POSIX")


def _date_names(locale: QLocale) -> tuple[tuple[str, tuple[str, ...]], ...]:
    short, long = QLocale.FormatType.ShortFormat, QLocale.FormatType.LongFormat
    return (
        ("%a", tuple(locale.dayName(day, short) for day in range(1, 8))),
        ("%A", tuple(locale.dayName(day, long) for day in range(1, 8))),
        ("%b", tuple(locale.monthName(month, short) for month in range(1, 13))),
        ("%B", tuple(locale.monthName(month, long) for month in range(1, 13))),
    )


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
