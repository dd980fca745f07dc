"""All the challenges: the calendar of daily deals, the puzzles, and first to five."""

from datetime import date
from enum import IntEnum

from PySide6.QtCore import Signal
from PySide6.QtWidgets import (
    QButtonGroup,
    QComboBox,
    QDialog,
    QLabel,
    QPushButton,
    QStackedWidget,
    QWidget,
)

from pontoon_qt.challenges.progress import Progress
from pontoon_qt.challenges.puzzles import Puzzle
from pontoon_qt.challenges.solving import MOST_ROUNDS, USUAL_ROUNDS
from pontoon_qt.challenges.words import match_score, puzzle_title, stars_text
from pontoon_qt.gui.challenges import words
from pontoon_qt.gui.challenges.art import DayPage, Medal, OpenFan, Picture
from pontoon_qt.gui.challenges.calendar import DayCalendar
from pontoon_qt.gui.challenges.puzzle_grid import PuzzleGrid
from pontoon_qt.gui.table.felt.backdrop import Backdrop, style_as_table
from pontoon_qt.gui.table.felt.paint import Art
from pontoon_qt.gui.toolkit.forms import child, load_form, show_text
from pontoon_qt.gui.toolkit.spoken import announce
from pontoon_qt.model.sentences import say
from pontoon_qt.narration.terms import rounds_text


class Page(IntEnum):
    DAILY, PUZZLES, MATCH = range(3)


class ChallengesDialog(QDialog):
    day_chosen = Signal(object)
    puzzle_chosen = Signal(int)
    match_chosen = Signal()
    # With the number of rounds.
    file_wanted = Signal(int)

    def __init__(
        self, progress: Progress, today: date, score: tuple[int, int] | None, felt: str, parent: QWidget
    ) -> None:
        """`score` is of a match that was left unfinished."""
        super().__init__(parent)
        load_form(self, "challenges", Backdrop, DayCalendar, Picture, PuzzleGrid)
        style_as_table(self, felt)
        self._progress, self._today, self._match_score = progress, today, match_score(*score) if score else ""
        self._pages = child(self, QStackedWidget, "pages")
        self._calendar, self._grid = (
            child(self, DayCalendar, "calendar"),
            child(self, PuzzleGrid, "puzzleGrid"),
        )
        self._play = child(self, QPushButton, "playButton")
        self._calendar.show_days(progress.days, today)
        self._grid.show_stars(progress.stars)
        self.choose_puzzle(progress.next_puzzle or 1)
        child(self, Picture, "matchPicture").show_art(Medal())
        self._tabs = QButtonGroup(self)
        for page, name in zip(Page, ("daily", "puzzles", "match"), strict=True):
            self._tabs.addButton(child(self, QPushButton, f"{name}Tab"), page)
        self._tabs.idClicked.connect(self.turn_to)
        self._calendar.selectionChanged.connect(self._present)
        self._calendar.activated.connect(self.accept)
        self._grid.currentCellChanged.connect(self._present)
        self._grid.cellDoubleClicked.connect(self.accept)
        self._play.clicked.connect(self.accept)
        child(self, QPushButton, "closeButton").clicked.connect(self.reject)
        rounds = child(self, QComboBox, "roundsBox")
        for count in range(1, MOST_ROUNDS + 1):
            rounds.addItem(rounds_text(count), count)
        rounds.setCurrentIndex(rounds.findData(USUAL_ROUNDS))
        child(self, QPushButton, "fileButton").clicked.connect(
            lambda: self.file_wanted.emit(rounds.currentData())
        )
        self.accepted.connect(self._start)

    def turn_to(self, page: int) -> None:
        self._tabs.button(page).setChecked(True)
        self._pages.setCurrentIndex(page)
        child(self, QWidget, "ownPack").setVisible(page == Page.PUZZLES)
        child(self, QWidget, "sidePicture").setVisible(page != Page.MATCH)
        (self._calendar, self._grid, self._play)[page].setFocus()
        self._present()

    def choose_puzzle(self, number: int) -> None:
        self._grid.choose(number)

    def _present(self) -> None:
        progress, page = self._progress, self._pages.currentIndex()
        self._play.setText(say("&Play"))
        if page == Page.DAILY:
            day, today = self._calendar.day, self._today
            if result := progress.days.get(day):
                self._play.setText(say("See the &result") if result.finished else say("C&ontinue"))
            about = say("Ten rounds, the same for everyone. The coach plays them too, and its wins are par.")
            lines = (words.long_date(day), words.day_standing(result), words.about_day(day, today, result))
            self._tell(DayPage(day), lines, about, words.streak(progress.streak(today)))
        elif page == Page.PUZZLES:
            puzzle = Puzzle.numbered(self._grid.number)
            about = say("Every card is face up. Earn a star for solving it, and another for using no hint.")
            stars = stars_text(progress.stars.get(puzzle.number, 0))
            lines = (puzzle_title(puzzle.number, ""), words.lesson(puzzle)[0], stars)
            self._tell(OpenFan(), lines, about, words.stars_earned(progress))
        else:
            if self._match_score:
                self._play.setText(say("C&ontinue"))
            about = say("Ordinary rounds of Pontoon, until you or the computer has five wins.")
            self._tell(
                Medal(), (say("First to five"), words.matches_record(progress), self._match_score), about, ""
            )

    def _tell(self, art: Art, lines: tuple[str, str, str], about: str, total: str) -> None:
        child(self, Picture, "sidePicture").show_art(art)
        texts = (*lines, about, total)
        for name, text in zip(("title", "figure", "verdict", "about", "total"), texts, strict=True):
            show_text(child(self, QLabel, f"{name}Label"), text)
        announce(self, ". ".join(filter(None, lines)))

    def _start(self) -> None:
        match self._pages.currentIndex():
            case Page.DAILY:
                self.day_chosen.emit(self._calendar.day)
            case Page.PUZZLES:
                self.puzzle_chosen.emit(self._grid.number)
            case Page.MATCH:
                self.match_chosen.emit()
