"""How a match or a daily deal ended, with its rounds in small cards."""

from collections.abc import Sequence
from math import ceil

from PySide6 import QtWidgets
from PySide6.QtCore import QPointF, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import (
    QApplication,
    QDialog,
    QLabel,
    QListWidget,
    QListWidgetItem,
    QPushButton,
    QStyledItemDelegate,
    QWidget,
)

from pontoon_qt.challenges.attempts import DailyDeal, FirstToFive
from pontoon_qt.challenges.words import day_score, match_score
from pontoon_qt.gui.challenges import words
from pontoon_qt.gui.challenges.art import MUTED, DayPage, Medal, Picture, draw_result, draw_tile
from pontoon_qt.gui.challenges.beside_coach import BesideCoach
from pontoon_qt.gui.history.listing import short_worth
from pontoon_qt.gui.history.small_cards import HEIGHT, STEP, draw_cards
from pontoon_qt.gui.table.felt.backdrop import Backdrop, style_as_table
from pontoon_qt.gui.table.felt.paint import CREAM, GOLD, Art, fitted_font, sized_font
from pontoon_qt.gui.toolkit.forms import Index, child, load_form, open_dialog, set_style_flag, show_text
from pontoon_qt.gui.toolkit.spoken import announce
from pontoon_qt.model.hand import Hand
from pontoon_qt.model.sentences import say
from pontoon_qt.model.settlement import Outcome, Round
from pontoon_qt.narration.rounds import outcome_name
from pontoon_qt.narration.terms import card_name
from pontoon_qt.storage.settings import Settings

_MOST_COLUMNS, _COPIED_MILLISECONDS = 5, 1500
_LEFT = Qt.AlignmentFlag.AlignAbsolute | Qt.AlignmentFlag.AlignVCenter
_RIGHT = _LEFT | Qt.AlignmentFlag.AlignRight


class RoundTiles(QListWidget):
    rounds: Sequence[Round] = ()
    coach_rounds: Sequence[Round] = ()
    four_colour = False

    def show_rounds(self, rounds: Sequence[Round], coach_rounds: Sequence[Round], four_colour: bool) -> None:
        self.rounds, self.coach_rounds, self.four_colour = rounds, coach_rounds, four_colour
        self.setItemDelegate(_Delegate(self))
        for number, played in enumerate(rounds):
            parts = [say("Round {number}", number=number + 1), outcome_name(played.outcome)]
            parts += [", ".join([caption, *map(card_name, hand.cards)]) for caption, hand in _hands(played)]
            parts += map(_coach_result, coach_rounds[number : number + 1])
            QListWidgetItem(". ".join(parts), self)

    def resizeEvent(self, event: QResizeEvent) -> None:
        room = self.maximumViewportSize()
        rows = ceil(self.count() / _MOST_COLUMNS) or 1
        width = (room.width() - 1) // (ceil(self.count() / rows) or 1)
        height = min(room.height() // rows, round(width * 1.15))
        self.setGridSize(QSize(width, height))
        super().resizeEvent(event)


class _Delegate(QStyledItemDelegate):
    def __init__(self, tiles: RoundTiles) -> None:
        super().__init__(tiles)
        self._tiles = tiles

    def sizeHint(self, option: "QtWidgets.QStyleOptionViewItem", index: Index) -> QSize:
        return self._tiles.gridSize()

    def paint(self, painter: QPainter, option: "QtWidgets.QStyleOptionViewItem", index: Index) -> None:
        tiles, number = self._tiles, index.row()
        tile, played = QRectF(option.rect).adjusted(3, 3, -3, -3), tiles.rounds[number]
        coach = tiles.coach_rounds[number] if tiles.coach_rounds else None
        painter.save()
        draw_tile(
            painter, tile, index == tiles.currentIndex() and bool(coach or tiles.hasFocus()), tiles.hasFocus()
        )
        inside = tile.adjusted(7, 5, -7, -5)
        line = min(tiles.fontMetrics().height() * 1.15, inside.height() / 5.5)
        head = QRectF(inside.left(), inside.top(), inside.width(), line)
        draw_result(painter, QRectF(head.left(), head.top(), line, line), played.outcome is Outcome.WIN)
        painter.setFont(sized_font(line * 0.75, True))
        painter.setPen(CREAM)
        painter.drawText(head.adjusted(line + 4, 0, 0, 0), _LEFT, str(number + 1))
        painter.setFont(sized_font(line * 0.68))
        if coach:
            painter.setPen(MUTED if coach.outcome is played.outcome else GOLD)
            painter.drawText(head, _RIGHT, _coach_result(coach))
        half = (inside.height() - line - 2) / 2
        # A low tile has room for the cards alone.
        above = line if half > 2.8 * line else 1
        for row, (caption, hand) in enumerate(_hands(played)):
            top = head.bottom() + 2 + row * half
            painter.setPen(MUTED)
            if above > 1:
                room = QRectF(inside.left(), top, inside.width(), above)
                painter.setFont(fitted_font(caption, room, line * 0.68))
                painter.drawText(room, _LEFT, caption)
            across = inside.width() / (1 + STEP * max(4, len(hand.cards) - 1))
            width = int(min((half - above) / HEIGHT, across))
            draw_cards(painter, QPointF(inside.left(), top + above), hand.cards, width, tiles.four_colour)
        painter.restore()


def _hands(played: Round) -> list[tuple[str, Hand]]:
    return [
        (say("{owner}: {worth}", owner=owner, worth=short_worth(hand.kind(played.rules), hand.total)), hand)
        for owner, hand in ((say("You"), played.hands[0].hand), (say("Computer"), played.dealer))
    ]


def _coach_result(played: Round) -> str:
    return say("Coach won") if played.outcome is Outcome.WIN else say("Coach lost")


class ResultDialog(QDialog):
    def __init__(self, settings: Settings, parent: QWidget) -> None:
        super().__init__(parent)
        load_form(self, "challenge_result", Backdrop, Picture, RoundTiles)
        style_as_table(self, settings.felt)
        self._settings = settings
        self._tiles = child(self, RoundTiles, "roundTiles")
        self.rematch_button, self.all_button = self._button("rematch"), self._button("allChallenges")
        for button in (self.rematch_button, self.all_button, self._button("close")):
            button.clicked.connect(self.accept)

    def show_match(self, match: FirstToFive) -> None:
        self._tell(Medal(), say("First to five"), match_score(*match.tally[:2]), "", "")
        self._tiles.show_rounds(match.played, (), self._settings.four_colour)
        self._lead_with(self.rematch_button, self._button("copy"), self._button("replay"))

    def show_day(self, deal: DailyDeal, coach_rounds: Sequence[Round], streak: int) -> None:
        wins, par = deal.tally.won, deal.par
        verdict, days = words.against_par(wins, par), words.streak(streak)
        self._tell(DayPage(deal.day), words.long_date(deal.day), day_score(wins, par), verdict, days)
        self._tiles.show_rounds(deal.played, coach_rounds, self._settings.four_colour)
        pairs = list(zip(deal.played, coach_rounds, strict=True))
        # The first round that was played differently has the most to teach.
        differing = (number for number, (own, coach) in enumerate(pairs) if own.moves != coach.moves)
        self._tiles.setCurrentRow(next(differing, 0))

        def replay() -> None:
            open_dialog(BesideCoach(pairs, self._tiles.currentRow(), self._settings, self))

        won = [each.outcome is Outcome.WIN for each in deal.played]
        self._button("copy").clicked.connect(lambda: self._copy(words.result_to_send(deal.day, won, par)))
        self._button("replay").clicked.connect(replay)
        self._tiles.itemDoubleClicked.connect(replay)
        self._lead_with(self._button("replay"), self.rematch_button)

    def _tell(self, art: Art, *lines: str) -> None:
        child(self, Picture, "picture").show_art(art)
        for name, text in zip(("title", "figure", "verdict", "total"), lines, strict=True):
            show_text(child(self, QLabel, f"{name}Label"), text)
        self.setAccessibleDescription(". ".join(filter(None, lines)))

    def _lead_with(self, main: QPushButton, *unwanted: QPushButton) -> None:
        main.setDefault(True)
        main.setFocus()
        set_style_flag(main, "accent", True)
        for button in unwanted:
            button.hide()

    def _copy(self, text: str) -> None:
        QApplication.clipboard().setText(text)
        button = self._button("copy")
        button.setMinimumWidth(button.width())
        button.setText(say("Copied"))
        announce(self, say("Copied"))
        QTimer.singleShot(_COPIED_MILLISECONDS, button, lambda: button.setText(say("&Copy result")))

    def _button(self, name: str) -> QPushButton:
        return child(self, QPushButton, f"{name}Button")
