"""The game history panel."""

from collections import Counter
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, QSignalBlocker, Qt, QTimer, Signal
from PySide6.QtGui import QAction, QResizeEvent, QShowEvent
from PySide6.QtWidgets import (
    QApplication,
    QBoxLayout,
    QCheckBox,
    QLabel,
    QListView,
    QPushButton,
    QTextEdit,
    QWidget,
)

from pontoon_qt.gui.history.filter_chip import FilterChip
from pontoon_qt.gui.history.listing import round_title
from pontoon_qt.gui.history.round_delegate import RoundDelegate
from pontoon_qt.gui.history.rounds_model import RoundsModel
from pontoon_qt.gui.history.small_cards import CardFan
from pontoon_qt.gui.table.view import TableView
from pontoon_qt.gui.toolkit.forms import child, load_form, shared_style
from pontoon_qt.gui.toolkit.theme import scaled
from pontoon_qt.history.queries import History, Selection
from pontoon_qt.model.sentences import say
from pontoon_qt.model.settlement import Outcome
from pontoon_qt.narration.terms import short_title
from pontoon_qt.play.lobby import Lobby
from pontoon_qt.storage.database.rows import StoredRound
from pontoon_qt.storage.files import StorageError

if TYPE_CHECKING:
    from pontoon_qt.gui.history.round_story import Story

# In the order of the form's list, which ends with "With mistakes".
_OUTCOMES = (None, Outcome.WIN, Outcome.LOSE, Outcome.PUSH)
_NO_TABLE = -1
_COPIED_MILLISECONDS = 1500
_AROUND_FILTERS = 20


class HistoryPanel(QWidget):
    replay_wanted = Signal(object)
    errors_wanted = Signal()

    def __init__(self, lobby: Lobby, history: History, table_view: TableView, parent: QWidget) -> None:
        super().__init__(parent)
        # Before there are any parts, which would have to be styled again.
        self.setStyleSheet(shared_style("history"))
        load_form(self, "history_panel", FilterChip, CardFan)
        self.model = RoundsModel(lobby, history, self)
        self.errors_box = child(self, QCheckBox, "errorsBox")
        self._lobby = lobby
        self._table_view, self._playback = table_view, table_view.playback
        self._history = history
        self._put_off = self._replayed = False
        # The story takes room from the list. The list stays still until a double click has had its time.
        self._keeping_in_view = QTimer(self, singleShot=True, interval=QApplication.doubleClickInterval())
        self._game, self._result, self._scope = (
            child(self, FilterChip, f"{name}Box") for name in ("game", "result", "scope")
        )
        self._story_box = child(self, QTextEdit, "storyText")
        self._view = child(self, QListView, "roundsView")
        self._view.setModel(self.model)
        self._view.setItemDelegate(RoundDelegate(self._view, self.model, lobby.settings))
        self._view.verticalScrollBar().setSingleStep(2 * self.fontMetrics().height())
        self.errors_box.setChecked(lobby.settings.show_errors)
        self._connect()

    @property
    def selection(self) -> Selection:
        with_errors = self._result.currentIndex() == len(_OUTCOMES)
        table_id = self._table_view.table_id or _NO_TABLE
        return Selection(
            game=self._game.currentData(),
            table_id=table_id if self._scope.currentIndex() else None,
            outcome=None if with_errors else _OUTCOMES[self._result.currentIndex()],
            with_errors=with_errors,
        )

    def refresh(self) -> None:
        """Read the history again, keeping the chosen round. A closed panel waits until it is opened."""
        # While cards are moving, the history may hold a result that the player has not seen.
        self._put_off = self._playback.busy
        if self._put_off or not self.isVisible():
            return
        with suppress(StorageError):
            self._list_games()
        self._list_again()
        played = self._game.count() > 1 or bool(self.model.rows)
        advice = say("Play a round! Each one that you finish is kept here, with its cards.")
        child(self, QLabel, "emptyTitle").setText(say("Nothing here") if played else say("No rounds yet"))
        child(self, QLabel, "emptyLabel").setText(say("No round fits these filters.") if played else advice)
        for name in ("filters", "historyButtons"):
            child(self, QWidget, name).setVisible(played)
        child(self, QWidget, "emptyFace").setVisible(not self.model.rows)
        self._view.setVisible(bool(self.model.rows))
        self._show_story()

    def follow_play(self) -> None:
        """After a replay, go back to where new rounds arrive."""
        if self._replayed:
            self._replayed = False
            self._keeping_in_view.stop()
            self._view.selectionModel().clear()
            self._view.scrollToTop()

    def _list_games(self) -> None:
        games = self._history.games()
        if not games:
            # The history has been cleared, and its games go from the filter.
            self._game.setCurrentIndex(0)
            while self._game.count() > 1:
                self._game.removeItem(1)
        shared = Counter(games.values())
        for game, title in games.items():
            label = short_title(title if shared[title] == 1 else f"{title} ({Path(game).name})")
            if (number := self._game.findData(game)) < 0:
                self._game.addItem(label, game)
            else:
                self._game.setItemText(number, label)

    def _follow_faces(self) -> None:
        if self.model.follow_faces():
            self.refresh()

    def _recount(self) -> None:
        """Refresh, where rounds may have been put back into the middle of a sitting."""
        self.model.sittings.forget()
        self.refresh()

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        lesser = (self._result, self._scope)
        for name, boxes in (("filtersLayout", (self._game, *lesser)), ("lesserFiltersLayout", lesser)):
            in_a_row = self.width() >= sum(box.sizeHint().width() for box in boxes) + _AROUND_FILTERS
            direction = QBoxLayout.Direction.LeftToRight if in_a_row else QBoxLayout.Direction.TopToBottom
            child(self, QBoxLayout, name).setDirection(direction)
        self._show_story()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The first click on a round may open its story under the pointer. The second is still meant for the round."""
        if event.type() != QEvent.Type.MouseButtonDblClick or not self._keeping_in_view.isActive():
            return False
        self._replay()
        return True

    @cached_property
    def _story(self) -> "Story":
        from pontoon_qt.gui.history.round_story import Story

        # Not at launch: to name the viewport's class, PySide builds every class of widget.
        for part in (child(self, QWidget, "storyCard"), self._story_box.viewport()):
            part.installEventFilter(self)
        return Story(self._story_box)

    def _connect(self) -> None:
        self._table_view.home_changed.connect(self.refresh)
        self._lobby.settings_changed.connect(self.refresh)
        self._lobby.players_changed.connect(self._follow_faces)
        self._lobby.rounds_added.connect(self._recount)
        self._playback.rested.connect(lambda: self.refresh() if self._put_off else None)
        for box in (self._game, self._result, self._scope):
            box.currentIndexChanged.connect(self._filter)
        self.model.fetched.connect(self._offer_to_hide_errors)
        self.errors_box.toggled.connect(self._show_errors)
        self._view.selectionModel().selectionChanged.connect(self._choose)
        self._keeping_in_view.timeout.connect(lambda: self._view.scrollTo(self._view.currentIndex()))
        self._view.activated.connect(self._replay)
        child(self, QAction, "copyRoundAction").triggered.connect(self._copy)
        buttons = {"replay": self._replay, "copy": self._copy, "closeStory": self._view.clearSelection}
        for name, command in buttons.items():
            child(self, QPushButton, f"{name}Button").clicked.connect(command)

    def _list_again(self) -> None:
        """A list that has been scrolled stays on the same rounds, though new ones come above them."""
        view, bar, chosen = self._view, self._view.verticalScrollBar(), self._chosen()
        top = view.indexAt(view.rect().topLeft()) if bar.value() else None
        anchor = (
            (self.model.rows[top.row()], view.visualRect(top).bottom()) if top and top.isValid() else None
        )
        self.model.select(self.selection, len(self.model.rows) if anchor or chosen else 0)
        if chosen and self.model.rows and chosen.place < self.model.rows[-1].place:
            self.model.fetchMore(view.rootIndex())
        # Left to find out that it needs a scroll bar, the list would be laid out twice.
        policy = Qt.ScrollBarPolicy
        long = self.model.canFetchMore(view.rootIndex())
        view.setVerticalScrollBarPolicy(policy.ScrollBarAlwaysOn if long else policy.ScrollBarAsNeeded)
        numbers = {row.place: number for number, row in enumerate(self.model.rows)}
        if chosen and chosen.place in numbers:
            with QSignalBlocker(view.selectionModel()):
                view.setCurrentIndex(self.model.index(numbers[chosen.place]))
        if anchor and anchor[0].place in numbers:
            moved = view.visualRect(self.model.index(numbers[anchor[0].place])).bottom() - anchor[1]
            bar.setValue(bar.value() + moved)

    def _filter(self) -> None:
        self._view.scrollToTop()
        self.refresh()
        if self.selection.with_errors:
            self.errors_wanted.emit()

    def _offer_to_hide_errors(self) -> None:
        self.errors_box.setVisible(any(row.errors for row in self.model.rows))

    def _show_errors(self, shown: bool) -> None:
        self._lobby.settings.show_errors = shown
        self._lobby.save_settings()
        self.refresh()

    def _chosen_number(self) -> int | None:
        return next((index.row() for index in self._view.selectionModel().selectedIndexes()), None)

    def _chosen(self) -> StoredRound | None:
        number = self._chosen_number()
        return None if number is None else self.model.rows[number]

    def _choose(self) -> None:
        self._show_story()
        if self._chosen():
            self._keeping_in_view.start()

    def _show_story(self) -> None:
        number, card = self._chosen_number(), child(self, QWidget, "storyCard")
        child(self, QPushButton, "replayButton").setEnabled(number is not None)
        if number is not None:
            row = self.model.rows[number]
            listed, title = self.model.listed(number), round_title(row)
            fits = self.fontMetrics().horizontalAdvance(title) < self.width() / 3
            child(self, QLabel, "storyTitle").setText(title if fits else listed.number)
            self._story.tell(row, listed.errors, self._lobby.settings.four_colour)
        card.setVisible(number is not None)
        if self.model.rows:
            # In a low panel the story needs the filters' room.
            child(self, QWidget, "filters").setVisible(number is None or self.height() > scaled(420))

    def _copy(self) -> None:
        """What is selected of the story, or else all of it."""
        if row := self._chosen():
            part = self._story_box.textCursor().selection().toPlainText()
            QApplication.clipboard().setText(part or f"{round_title(row)}\n{self._story_box.toPlainText()}")
            button = child(self, QPushButton, "copyButton")
            button.setText(say("Copied"))
            QTimer.singleShot(_COPIED_MILLISECONDS, button, lambda: button.setText(say("Copy")))

    def _replay(self) -> None:
        if row := self._chosen():
            self.replay_wanted.emit(row)
            self._replayed = True
