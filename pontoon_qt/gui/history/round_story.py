"""What is told of a stored round, which takes playing it again."""

import re

from PySide6.QtCore import QSizeF
from PySide6.QtGui import QFont, QTextBlockFormat, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QTextEdit

from pontoon_qt.gui.history.story_words import dateline, story
from pontoon_qt.gui.table.felt.card_art import PAPER, suit_ink
from pontoon_qt.model.records import UNREADABLE
from pontoon_qt.model.sentences import say
from pontoon_qt.narration.narrator import narrator
from pontoon_qt.narration.terms import SUIT_SYMBOLS
from pontoon_qt.play.replay import replay
from pontoon_qt.storage.database.rows import StoredRound
from pontoon_qt.storage.files import StorageError

_SUITS = {symbol: suit for suit, symbol in SUIT_SYMBOLS.items()}
_CARD = re.compile(rf"(\w+[{''.join(_SUITS)}])")


class Story:
    """Keeps `box` no taller than its text. Whatever it is given stays text, and is never read as markup."""

    def __init__(self, box: QTextEdit) -> None:
        self._box = box
        self._told: object = None
        box.document().setDocumentMargin(0)
        box.document().documentLayout().documentSizeChanged.connect(self._fit)

    def tell(self, row: StoredRound, errors: tuple[str, ...], four_colour: bool) -> None:
        """Being told the same again leaves alone what the player has selected."""
        if self._told == (row, errors, four_colour):
            return
        self._told = (row, errors, four_colour)
        lines, result = _lines(row)
        self._box.clear()
        cursor, spaced = QTextCursor(self._box.document()), QTextBlockFormat()
        spaced.setTopMargin(3)
        cursor.beginEditBlock()
        for number, line in enumerate([*lines, *errors]):
            look = QTextCharFormat()
            look.setFontWeight(QFont.Weight.Bold if line == result else QFont.Weight.Normal)
            look.setFontItalic(line in errors)
            if number:
                cursor.insertBlock(spaced)
            for piece in _CARD.split(line):
                cursor.insertText(piece, _as_card(piece, four_colour) if _CARD.fullmatch(piece) else look)
        cursor.endEditBlock()
        self._box.moveCursor(QTextCursor.MoveOperation.Start)

    def _fit(self, size: QSizeF) -> None:
        self._box.setMaximumHeight(max(self._box.minimumHeight(), round(size.height()) + 4))


def _lines(row: StoredRound) -> tuple[list[str], str]:
    """All of them, and the one that gives the result."""
    try:
        events = replay(row)
        return [dateline(row), *story(events)], narrator(row.rules).result_lines(events[-1].view)[0]
    except (StorageError, *UNREADABLE):
        return [say("This round is damaged, and cannot be told.")], ""


def _as_card(name: str, four_colour: bool) -> QTextCharFormat:
    look = QTextCharFormat()
    look.setFontWeight(QFont.Weight.Bold)
    look.setForeground(suit_ink(_SUITS[name[-1]], four_colour))
    look.setBackground(PAPER)
    return look
