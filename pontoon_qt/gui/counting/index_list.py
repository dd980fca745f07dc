"""A list of index plays, each with a tick and a number that can be changed."""

from PySide6.QtCore import QAbstractItemModel, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPalette
from PySide6.QtWidgets import (
    QHeaderView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from pontoon_qt.counting.index_draft import IndexDraft, Play
from pontoon_qt.counting.index_fit import why_skipped
from pontoon_qt.counting.ramps import FURTHEST_COUNT
from pontoon_qt.counting.words import index_name, index_sentence, move_word, signed
from pontoon_qt.gui.toolkit import forms
from pontoon_qt.gui.toolkit.amount_box import AmountBox
from pontoon_qt.gui.toolkit.spoken import announce
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.sentences import say

HAND, NUMBER, NOTE = 0, 1, 4
_STATES = {False: Qt.CheckState.Unchecked, True: Qt.CheckState.Checked}


class _NumberEditing(QStyledItemDelegate):
    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: forms.Index) -> QWidget:
        box = AmountBox(parent, minimum=-FURTHEST_COUNT, maximum=FURTHEST_COUNT)
        box.setAccessibleName(say("Index of {hand}", hand=index.sibling(index.row(), HAND).data()))
        return box

    def setEditorData(self, editor: QWidget, index: forms.Index) -> None:
        editor.setProperty("value", _number_in(index.data()))

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: forms.Index) -> None:
        if isinstance(editor, AmountBox) and not editor.refusal:
            model.setData(index, signed(editor.read(editor.text())))
        elif isinstance(editor, AmountBox) and isinstance(plays := self.parent(), IndexList):
            plays.refused.emit(editor.refusal)


class IndexList(QTreeWidget):
    """Wherever the cursor is in a row, Space ticks it and typing changes its number."""

    edited = Signal()
    # Why a typed number was not taken.
    refused = Signal(str)

    def follow(self, draft: IndexDraft, rules: Rules) -> None:
        """Once the form has given it its columns."""
        self._draft, self._rules = draft, rules
        self.setItemDelegateForColumn(NUMBER, _NumberEditing(self))
        self.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.header().setMinimumSectionSize(self.fontMetrics().horizontalAdvance("0" * 12))
        self.headerItem().setTextAlignment(NUMBER, Qt.AlignmentFlag.AlignCenter)
        self.itemChanged.connect(self._take)
        self.itemClicked.connect(
            lambda item, column: self.editItem(item, NUMBER) if column == NUMBER else None
        )

    def refresh(self) -> None:
        """The rows are kept, so that the player keeps their place when more arrive."""
        draft = self._draft
        with QSignalBlocker(self):
            for _ in draft.plays[self.topLevelItemCount() :]:
                new = QTreeWidgetItem(self)
                new.setFlags(new.flags() | Qt.ItemFlag.ItemIsEditable)
                new.setTextAlignment(NUMBER, Qt.AlignmentFlag.AlignCenter)
            for row, play in enumerate(draft.plays):
                if item := self.topLevelItem(row):
                    self._fill(item, play)
        if not self.currentItem() and (first := self.topLevelItem(0)):
            self.setCurrentItem(first)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        item, typed = self.currentItem(), event.text()
        if item and event.key() == Qt.Key.Key_Space:
            item.setCheckState(HAND, _STATES[item.checkState(HAND) is Qt.CheckState.Unchecked])
        elif item and (event.key() == Qt.Key.Key_F2 or typed.isdigit() or typed in ("+", "-")):
            self.setCurrentItem(item, NUMBER)
            self.editItem(item, NUMBER)
            if typed and isinstance(box := self.indexWidget(self.currentIndex()), AmountBox):
                box.lineEdit().setText(typed)
        else:
            super().keyPressEvent(event)

    def _take(self, item: QTreeWidgetItem, column: int) -> None:
        row = self.indexOfTopLevelItem(item)
        play = self._draft.plays[row]
        self._draft.renumber(row, _number_in(item.text(NUMBER)))
        # Whoever changes a number means to play it.
        play.ticked = column == NUMBER or item.checkState(HAND) is Qt.CheckState.Checked
        with QSignalBlocker(self):
            self._fill(item, play)
        self.edited.emit()
        if column == NUMBER:
            announce(self, index_sentence(play.index, self._rules))

    def _fill(self, item: QTreeWidgetItem, play: Play) -> None:
        index, rules = play.index, self._rules
        skipped, ours = why_skipped(index, rules), self._draft.our_number(index)
        note = "" if ours in (None, index.at) else say("Ours is {count}", count=signed(ours or 0))
        note = say("Skipped: {reason}", reason=skipped) if skipped else note
        texts = (
            index_name(index),
            signed(index.at),
            *(move_word(move, index, rules) for move in index.moves),
            note,
        )
        for column, text in enumerate(texts):
            item.setText(column, text)
        item.setCheckState(HAND, _STATES[play.ticked])
        item.setToolTip(NOTE, note)
        item.setForeground(NOTE, self.palette().brush(QPalette.ColorRole.PlaceholderText))
        item.setData(
            HAND, Qt.ItemDataRole.AccessibleTextRole, f"{index_sentence(index, rules)} {note}".strip()
        )


def _number_in(cell: str) -> int:
    return int(cell.removeprefix("\N{LEFT-TO-RIGHT MARK}"))
