"""What the counting drills lay on the cloth."""

from collections.abc import Mapping, Sequence
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from pontoon_qt.gui.table.felt.card_art import ASPECT
from pontoon_qt.gui.table.felt.cards import LyingCard, Outline, PackEdges
from pontoon_qt.gui.table.felt.paint import CREAM, GOLD, Art, picture, sized_font
from pontoon_qt.gui.table.felt.plaques import SHADE, Badge, Note
from pontoon_qt.gui.table.felt.tray import Tray, tray_inside
from pontoon_qt.gui.toolkit.theme import scaled
from pontoon_qt.model.cards import Card
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.sentences import say, say_count
from pontoon_qt.storage.settings import Settings

# Pieces are placed about the middle of a stage of this size, which is scaled to fit.
_WIDTH, _HEIGHT = 200, 100
_TRAY_WIDTH, _TRAY_HEIGHT = 46, 84
_MOST_LABELS = 8
# More hands than this have no room to fan sideways.
_MOST_FANNED = 3


class _Piece(NamedTuple):
    art: Art
    x: float
    y: float
    width: float
    height: float


def _card(art: Art, x: float, y: float, width: float) -> _Piece:
    return _Piece(art, x, y, width, width * ASPECT)


class _Figure(NamedTuple):
    name: str
    figure: str
    gold: bool = True

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        height = rect.height()
        painter.setBrush(SHADE)
        painter.drawRoundedRect(rect, height * 0.14, height * 0.14)
        Note(self.name, 0.6).paint(painter, rect.adjusted(0, height * 0.06, 0, -height * 0.64))
        Note(self.figure, 0.75, bold=True, gold=self.gold).paint(
            painter, rect.adjusted(0, height * 0.32, 0, 0)
        )


class DrillFelt(QWidget):
    clicked = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.four_colour, self.back = False, Settings.card_back
        self._pieces: list[_Piece] = []

    def show_deal(self, cards: Sequence[Card | None], left: int, held_back: int) -> None:
        """None is an empty place."""
        pieces = [
            _card(Outline(), -79, -6, 32),
            _Piece(Note(say("{cards} to come", cards=left), 0.55), -79, 26, 42, 10),
        ]
        if left:
            pieces[:1] = _card(PackEdges(), -79, -6, 32), _card(LyingCard(None, back=self.back), -79, -6, 32)
        width = 62 if len(cards) == 1 else 53
        for place, card in enumerate(cards):
            x = (place - (len(cards) - 1) / 2) * (width + 3)
            pieces.append(_card(LyingCard(card, self.four_colour) if card else Outline(), x, 0, width))
        pieces += [
            _card(LyingCard(None, back=self.back), 75 + 3 * place, -6, 28) for place in range(held_back)
        ]
        self._lay([*pieces, _Piece(Note(say("Held back"), 0.55), 79, 26, 42, 10)])

    def show_held_back(self, cards: Sequence[Card], tags: Sequence[str]) -> None:
        pieces = [_Piece(Note(say("Held back"), 0.6), 0, -43, 80, 10)]
        for place, (card, tag) in enumerate(zip(cards, tags, strict=True)):
            x = (place - (len(cards) - 1) / 2) * 48
            pieces.append(_card(LyingCard(card, self.four_colour), x, -4, 43))
            pieces.append(_Piece(Badge("", tag), x, 37, 36, 13))
        self._lay(pieces)

    def show_round(self, hands: Sequence[Sequence[Card | None]], caption: str) -> None:
        """The dealer's hand comes first. None is an empty place. Every card's corner shows."""
        dealer, *others = hands
        room, fanned = _WIDTH / len(others), len(others) <= _MOST_FANNED
        width = 30 if fanned else 22
        top = (width * ASPECT - _HEIGHT) / 2 + 2
        pieces = [_Piece(Note(caption, 0.55), -78, -44, 44, 10)]
        pieces += self._spread(dealer, width, QLineF(-40, top, 40, top), width + 2)
        for place, cards in enumerate(others):
            x, reach = (place + 0.5) * room - _WIDTH / 2, (room - width) / 2 - (3 if fanned else 1)
            if fanned:
                pieces += self._spread(cards, width, QLineF(x - reach, 24, x + reach, 24), width / 2)
            else:
                pieces += self._spread(cards, width, QLineF(x - 2, 2, x + 2, 34), width / 2)
        self._lay(pieces)

    def _spread(self, cards: Sequence[Card | None], width: float, line: QLineF, apart: float) -> list[_Piece]:
        """About the middle of a line, and closer than `apart` if they would not fit on it."""
        step, pieces = min(apart / line.length(), 1 / len(cards[1:] or cards)), []
        for place, card in enumerate(cards):
            point = line.pointAt(0.5 + (place - (len(cards) - 1) / 2) * step)
            art = LyingCard(card, self.four_colour) if card else Outline()
            pieces.append(_card(art, point.x(), point.y(), width))
        return pieces

    def show_figures(self, figures: Mapping[str, str], marked: int | None = None) -> None:
        """In even rows. If one is marked, only that one is gold."""
        rows = ceil(len(figures) / 4)
        across, pieces = ceil(len(figures) / max(rows, 1)), []
        for place, figure in enumerate(figures.items()):
            row, column = divmod(place, across)
            width, height = min(74, _WIDTH / across), min(43, _HEIGHT / rows, 0.62 * _WIDTH / across)
            x = (column - (min(across, len(figures) - row * across) - 1) / 2) * width
            art = _Figure(*figure, gold=marked in (None, place))
            pieces.append(_Piece(art, x, (row - (rows - 1) / 2) * height, width - 4, height - 4))
        self._lay(pieces)

    def show_tray(self, discards: int, rules: Rules, figures: Mapping[str, str], step: float = 0) -> None:
        """Any figures stand beside it. With a `step`, it is marked off in those parts of a pack."""
        x, packs = -45 if figures else 0, rules.packs
        pieces = [
            _Piece(Tray(discards, rules.card_count), x, -6, _TRAY_WIDTH, _TRAY_HEIGHT),
            _Piece(
                Note(say_count("Full at {count} pack", "Full at {count} packs", packs), 0.55), x, 44, 70, 10
            ),
        ]
        if step:
            pieces.append(_Piece(_Scale(packs, round(1 / step)), x + 22, -6, _TRAY_WIDTH + 44, _TRAY_HEIGHT))
        for place, figure in enumerate(figures.items()):
            pieces.append(_Piece(_Figure(*figure), 40, -28 + 44 * place, 70, 39))
        self._lay(pieces)

    def paintEvent(self, event: QPaintEvent) -> None:
        scale, ratio = min(self.width() / _WIDTH, self.height() / _HEIGHT), self.devicePixelRatioF()
        with QPainter(self) as painter:
            for art, x, y, width, height in self._pieces:
                pixmap = picture(art, QRectF(0, 0, width * scale, height * scale).size(), ratio)
                place = QRectF(QPointF(), pixmap.deviceIndependentSize())
                place.moveCenter(QRectF(self.rect()).center() + QPointF(x, y) * scale)
                painter.drawPixmap(place.topLeft().toPoint(), pixmap)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.clicked.emit()

    def _lay(self, pieces: list[_Piece]) -> None:
        self._pieces = pieces
        self.update()


class _Scale(NamedTuple):
    """The packs left when the cards reach each level. It lies over a tray, and out to its right."""

    packs: int
    parts: int

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        unit = rect.height() / _TRAY_HEIGHT
        inside = tray_inside(QRectF(rect.left(), rect.top(), _TRAY_WIDTH * unit, rect.height()))
        edge, parts = rect.left() + _TRAY_WIDTH * unit, self.parts
        painter.setFont(sized_font(max(scaled(10), 5 * unit)))
        for mark in range(self.packs * parts + 1):
            level, named = inside.top() + inside.height() * mark / parts / self.packs, mark % parts == 0
            painter.setPen(QPen(GOLD, max(1, unit / 3)))
            painter.drawLine(QLineF(edge + unit, level, edge + unit * (6 if named else 3.5), level))
            if named or self.packs * parts <= _MOST_LABELS:
                painter.setPen(CREAM)
                label = QRectF(edge + 8 * unit, level - 5 * unit, 36 * unit, 10 * unit)
                painter.drawText(
                    label, Qt.AlignmentFlag.AlignVCenter, say("{packs:g} left", packs=mark / parts)
                )
