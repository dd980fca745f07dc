"""Reads whatever is on the screen, and notes what is in English, is cut off, or shares an access key."""

import os
import re
from collections import defaultdict
from functools import cache
from pathlib import Path

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import (
    QFontMetrics,
    QFontMetricsF,
    QPainter,
    QPainterPath,
    QTextDocument,
    QTextDocumentFragment,
    QTextLayout,
)
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QComboBox,
    QDialogButtonBox,
    QGroupBox,
    QHeaderView,
    QLabel,
    QMenu,
    QMenuBar,
    QScrollArea,
    QStyle,
    QStyleOptionComboBox,
    QTabBar,
    QTextEdit,
    QToolBar,
    QToolButton,
    QWidget,
)

from pontoon_qt.gui.toolkit import forms
from pontoon_qt.gui.toolkit.language import locale_of_words
from pontoon_qt.gui.toolkit.spoken import SpokenLabel
from pontoon_qt.model.sentences import voice
from tests import made_up
from tests.gui.toolkit.test_large_text import is_whole, settle

_PROPERTIES = (
    *("text", "title", "windowTitle", "toolTip", "statusTip", "whatsThis", "accessibleName"),
    *("accessibleDescription", "placeholderText", "specialValueText", "prefix", "suffix"),
)
_ROLE = Qt.ItemDataRole
_ROLES = (_ROLE.DisplayRole, _ROLE.ToolTipRole, _ROLE.AccessibleTextRole, _ROLE.AccessibleDescriptionRole)
# The same in every language: paths, files, keys, cards, the shorthand of rules, and names.
_UNIVERSAL = re.compile(
    r"\S*[/\\]\S+[/\\]\S+|[\w-]*\.(txt|toml|csv|pdf)|(Ctrl|Alt|Shift)\+\S+|\b(10|[2-9AJQK])[CDHS]\b"
    r"|\b(N?DAS|[LE]S|E?NHC|N?RSA|HSA|OBB?O|DDR|BJ|[DR][hs])\b|\b(Pontoon|Qt|PySide6|Python|SQLite|NumPy)\b"
    # Each language is listed under its own name.
    r"|\b(English|Deutsch|Español|Français)\b"
    # What is stored, or is a name in a program.
    r"|\b(Ann|Bo|Run \d)\b|\bMy [\w ]+|\w+_\w+"
)
# The guide stays in English.
_IN_ENGLISH = ("contents", "page")
_ENGLISH_NUMBER = re.compile(r"(?<![\d.])(?![1-9]\d*\.\d{3}\b)\d+\.\d+(?![\d.])|[1-9]\d*,000\b")
_LEAST_PIXELS = 8


class Proofreader:
    """With `finds_english`, it takes any word in plain Latin letters to be untranslated."""

    def __init__(self, monkeypatch, finds_english=True):
        self.faults, self.forms_seen = {}, set()
        self._finds_english, self._place = finds_english, ""
        self._painted = []
        self._watch_painting(monkeypatch)
        load, in_our_language, loading = forms._Loader.load, forms._in_our_language, []
        monkeypatch.setattr(
            forms, "_in_our_language", lambda form: loading.append(form.stem) or in_our_language(form)
        )
        monkeypatch.setattr(
            forms._Loader,
            "load",
            lambda loader, form: (loader._root.setProperty("form", loading.pop()), load(loader, form))[1],
        )

    def look(self, window, place):
        settle()
        self._place = place
        picture = window.grab()
        if folder := os.environ.get("PONTOON_SCREENSHOTS"):
            picture.save(str(Path(folder, f"{place}.png")))
        self.read_painted()
        room = window.screen().availableSize()
        if window.size().boundedTo(room) != window.size() or window.findChild(QScrollArea, "overflow"):
            self.note("too large", f"{window.width()}x{window.height()}")
        keys = defaultdict(list)
        for part in (window, *window.findChildren(QWidget)):
            if part.window() is not window or _is_qts_own(part) or part.objectName() in _IN_ENGLISH:
                continue
            for text in _texts(part):
                self.read(text, part.objectName())
            if part.isVisible():
                self.forms_seen.add(part.property("form"))
                for text in _cut_off(part):
                    self.note("cut off", f"{part.objectName()}: {text}")
                for text in with_access_keys(part):
                    keys[access_key(text)].append(text)
        for key, texts in keys.items():
            if key and len(texts) > 1:
                self.note("same access key", " and ".join(texts))

    def read_painted(self):
        painted, self._painted = self._painted, []
        for text, fault in painted:
            self.read(text, "painted")
            if fault:
                self.note(fault, f"painted: {text}")

    def read(self, text, name):
        if re.search(r"<\w.*>|&\w+;", text, re.DOTALL):
            text = QTextDocumentFragment.fromHtml(text).toPlainText()
        if self._finds_english and (words := _english_in(text)):
            self.note("untranslated", f"{name}: {' '.join(words[:8])}")
        if voice().point == ",":
            for number in set(_ENGLISH_NUMBER.findall(_UNIVERSAL.sub(" ", text))) - _left_to_translators():
                self.note("English number", f"{name}: {number}")

    def note(self, kind, what):
        self.faults.setdefault(f"{kind}: {what}", self._place)

    def report(self):
        return "".join(f"\n{place}: {fault}" for fault, place in self.faults.items())

    def _watch_painting(self, monkeypatch):
        def watch(kind, name, note):
            real = getattr(kind, name)

            def watched(*given):
                result = real(*given)
                note(result, *given)
                return result

            monkeypatch.setattr(kind, name, watched)

        def drawn(_, painter, *given):
            text = next(each for each in given if isinstance(each, str))
            self._painted.append((text, _fault_in_drawing(painter, text, given)))

        def elided(shown, _, text, *rest):
            self._painted.append((text, "shortened" * (shown != text)))

        watch(QPainter, "drawText", drawn)
        watch(QPainterPath, "addText", lambda *given: self._painted.append((given[-1], "")))
        watch(QTextLayout, "endLayout", lambda _, layout: self._painted.append((layout.text(), "")))
        watch(
            QTextDocument,
            "drawContents",
            lambda _, page, *rest: self._painted.append((page.toPlainText(), "")),
        )
        for metrics in (QFontMetrics, QFontMetricsF):
            watch(metrics, "elidedText", elided)


def access_key(text):
    found = re.search("&(.)", text.replace("&&", ""))
    return found and found[1].casefold()


def _english_in(text):
    words = re.findall(r"[^\W\d_]{2,}", _UNIVERSAL.sub(" ", text))
    words = [word for word in words if word.isascii()]
    return words and [word for word in words if word not in _date_names()]


@cache
def _left_to_translators():
    return set(_ENGLISH_NUMBER.findall(" ".join(str(message.id) for message in made_up.english())))


def _date_names():
    locale = locale_of_words()
    names = [
        name(number, length)
        for name, last in ((locale.monthName, 12), (locale.dayName, 7))
        for number in range(1, last + 1)
        for length in (locale.FormatType.LongFormat, locale.FormatType.ShortFormat)
    ]
    return re.findall(r"\w+", " ".join(names))


def _is_qts_own(part):
    """Qt has no catalogue for a made-up language."""
    holder = part.parentWidget()
    is_standard = isinstance(holder, QDialogButtonBox) and holder.standardButton(part).value
    return is_standard or part.objectName().startswith(("qt_dockwidget", "Scroll"))


def _texts(part):
    for holder in (part, *part.actions()):
        yield from (text for name in _PROPERTIES if isinstance(text := holder.property(name), str) and text)
    if isinstance(part, QTabBar):
        yield from map(part.tabText, range(part.count()))
    elif isinstance(part, QTextEdit):
        yield re.sub(
            "<table.*?</table>",
            lambda table: table[0] * ("monospace" not in table[0]),
            part.toHtml(),
            flags=re.S,
        )
    elif isinstance(part, QComboBox | QAbstractItemView) and (model := part.model()):
        if isinstance(part, QHeaderView):
            cells = [
                model.headerData(n, part.orientation(), role) for n in range(part.count()) for role in _ROLES
            ]
        else:
            cells = [index.data(role) for index in _indexes(model) for role in _ROLES]
        yield from (cell for cell in cells if isinstance(cell, str))


def _indexes(model):
    for row in range(60):
        for column in range(12):
            if not model.hasIndex(row, column):
                break
            yield model.index(row, column)


def _cut_off(part):
    if isinstance(part, SpokenLabel):
        return
    if isinstance(part, QComboBox):
        option = QStyleOptionComboBox()
        part.initStyleOption(option)
        room = part.style().subControlRect(
            QStyle.ComplexControl.CC_ComboBox, option, QStyle.SubControl.SC_ComboBoxEditField, part
        )
        if part.fontMetrics().horizontalAdvance(part.currentText()) > room.width():
            yield part.currentText()
    elif isinstance(part, QLabel | QAbstractButton):
        if _is_squeezed(part) or not (is_whole(part) or _has_lost_only_padding(part)):
            yield part.text()
    elif isinstance(part, QGroupBox) and part.minimumSizeHint().width() > part.width():
        yield part.title()
    elif isinstance(part, QTabBar) and part.sizeHint().width() > part.width():
        # The window keeps spare ones out of sight.
        yield from [part.tabText(0)] * (not part.visibleRegion().isEmpty())
    elif isinstance(part, QToolBar):
        yield from (
            item.text()
            for item in part.actions()
            if item.isVisible() and part.widgetForAction(item).isHidden()
        )
    elif isinstance(part, QHeaderView) and part.orientation() == Qt.Orientation.Horizontal:
        for column in range(part.count()):
            if 0 < part.sectionSize(column) < part.sectionSizeHint(column) - 4:
                yield part.model().headerData(column, part.orientation())
    elif isinstance(part, QScrollArea) and part.widget().width() > part.viewport().width():
        yield "scrolls sideways"


def _is_squeezed(part):
    """A label that gives way to its neighbours has no least width."""
    is_plain = type(part) is QLabel and not part.wordWrap()
    return is_plain and part.text() and part.sizeHint().width() > part.width()


def _has_lost_only_padding(part):
    shown = part.visibleRegion().boundingRect()
    is_wide_enough = isinstance(part, QToolButton) and shown.width() >= part.sizeHint().width()
    return is_wide_enough and shown.height() >= part.sizeHint().height() - 2


def with_access_keys(part):
    if isinstance(part, QMenu | QMenuBar):
        return [action.text() for action in part.actions() if action.isVisible()]
    if isinstance(part, QTabBar):
        return map(part.tabText, range(part.count()))
    if isinstance(part, QAbstractButton) or (isinstance(part, QLabel) and part.buddy()):
        return [part.text()]
    return [part.title()] if isinstance(part, QGroupBox) else []


def _fault_in_drawing(painter, text, given):
    if sum(map(str.isalpha, text)) < 2:
        return ""
    if 0 < painter.font().pixelSize() < _LEAST_PIXELS:
        return "too small to read"
    if isinstance(given[0], QRect | QRectF):
        room, flags = QRectF(given[0]), 0 if isinstance(given[1], str) else int(given[1])
        needed = QFontMetricsF(painter.font()).boundingRect(room, flags, text)
        # A line has some room to spare above and below its letters.
        if (
            needed.width() > room.width() + 2
            or needed.height() > room.height() + painter.fontMetrics().height() / 2
        ):
            return "cut off"
    return ""
