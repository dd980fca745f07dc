"""The challenges' place in New table: today's deal, the next puzzle and a match, each one click away."""

from datetime import date
from functools import partial

from PySide6.QtCore import QEvent, QObject, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QPushButton, QWidget

from pontoon_qt.challenges import clock
from pontoon_qt.challenges.progress import Progress, gather_progress
from pontoon_qt.challenges.puzzles import level_of
from pontoon_qt.challenges.shelf import Shelf
from pontoon_qt.challenges.words import match_score, puzzle_title
from pontoon_qt.gui.challenges import words
from pontoon_qt.gui.challenges.art import MUTED, SHADE, DayPage, Medal, OpenFan, draw_art, draw_tile
from pontoon_qt.gui.lobby.new_table import NewTableDialog
from pontoon_qt.gui.room import Room
from pontoon_qt.gui.table.felt.paint import CREAM, GOLD, Art
from pontoon_qt.gui.toolkit.forms import child, load_form
from pontoon_qt.model.sentences import say

# In lines of text: a tile's height, in full and with only its title, and the least that New table needs for full ones.
_TILE, _LOW_TILE, _ROOMY = 3.7, 1.9, 27
_JOB = "challenge offers"


class OfferTile(QPushButton):
    _art: Art | None = None
    _lines = ("", "")

    def offer(self, art: Art, title: str, line: str, news: str = "") -> None:
        self._art, self._lines = art, (line, news)
        self.setText(title)
        self.setAccessibleDescription(". ".join(filter(None, self._lines)))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        rect, line = QRectF(self.rect()).adjusted(2, 2, -2, -2), self.fontMetrics().height()
        bold = QFont(self.font())
        bold.setBold(True)
        lines = [(self.text(), bold, CREAM), (self._lines[0], self.font(), MUTED)]
        lines += [(self._lines[1], self.font(), GOLD)] * bool(self._lines[1])
        del lines[max(1, int(rect.height() / line)) :]
        with QPainter(self) as painter:
            draw_tile(
                painter, rect, self.hasFocus(), True, QColor(0, 0, 0, 40) if self.underMouse() else SHADE
            )
            side = rect.height() * 0.82
            if self._art is not None:
                draw_art(
                    painter, self._art, QRectF(rect.left() + 8, rect.center().y() - side / 2, side, side)
                )
            room = rect.adjusted(side + 18, (rect.height() - len(lines) * line) / 2, -4, 0)
            for text, font, colour in lines:
                painter.setFont(font)
                painter.setPen(colour)
                painter.drawText(
                    room, QFontMetrics(font).elidedText(text, Qt.TextElideMode.ElideRight, int(room.width()))
                )
                room.translate(0, line)


class Offers(QWidget):
    """In a low window it is one line high. The very lowest keeps only New table's own way to the challenges."""

    def __init__(self, dialog: NewTableDialog) -> None:
        super().__init__(dialog)
        load_form(self, "challenge_offers", OfferTile)
        self.daily, self.puzzle, self.match = (
            child(self, OfferTile, f"{name}Tile") for name in ("daily", "puzzle", "match")
        )
        self._column = dialog.add_row(self)
        self._column.installEventFilter(self)

    def show_progress(self, progress: Progress, today: date, score: tuple[int, int] | None) -> None:
        """`score` is of a match that was left unfinished."""
        result, number = progress.days.get(today), progress.next_puzzle
        line = words.day_standing(result) if result else say("Can you match the coach?")
        self.daily.offer(DayPage(today), say("Today’s deal"), line, words.streak(progress.streak(today)))
        stars = words.stars_earned(progress) if progress.stars else ""
        if number:
            line = say("Level {level}, cards face up", level=level_of(number))
            self.puzzle.offer(OpenFan(), puzzle_title(number, ""), line, stars)
        else:
            self.puzzle.offer(OpenFan(), say("Puzzles"), say("All solved!"), stars)
        self.match.offer(
            Medal(),
            say("First to five"),
            words.matches_record(progress),
            match_score(*score) if score else "",
        )

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            line = self.fontMetrics().height()
            roomy = self.window().height() >= _ROOMY * line
            child(self, QWidget, "offersLabel").setVisible(roomy)
            for tile in (self.daily, self.puzzle, self.match):
                tile.setFixedHeight(round(line * (_TILE if roomy else _LOW_TILE)))
            column, layout = self._column, self._column.layout()
            # Lines that wrap need more than the least size allows for.
            wrapped = layout.minimumHeightForWidth(column.width()) if layout else 0
            spare = column.height() - max(wrapped, column.minimumSizeHint().height())
            self.setVisible(spare >= line * _LOW_TILE)
        return False

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)


class OffersRoom(Room):
    """New table opens at most launches, so this is kept apart from all that it takes to play."""

    # "daily", "puzzle", "match" or "all".
    chosen = Signal(str)

    def add_to(self, dialog: NewTableDialog) -> None:
        offers = Offers(dialog)
        buttons = {"daily": offers.daily, "puzzle": offers.puzzle, "match": offers.match}
        for offer, button in (buttons | {"all": child(dialog, QPushButton, "challengesButton")}).items():
            button.clicked.connect(dialog.reject)
            button.clicked.connect(partial(self.chosen.emit, offer))
        show = partial(offers.show_progress, today=clock.today(), score=Shelf(self.lobby).match_score)
        show(Progress())
        gathering = gather_progress(self.history, list(self.lobby.store.waiting_rounds))
        # A history that cannot be read is already being reported.
        self.jobs.run_steps(_JOB, gathering, show, failed=lambda _: None)
        dialog.finished.connect(lambda: self.jobs.cancel(_JOB))
