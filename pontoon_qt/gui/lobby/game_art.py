"""A picture of a game, worked out from its rules."""

from typing import NamedTuple, Self

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from pontoon_qt.gui.table.felt.card_art import ASPECT
from pontoon_qt.gui.table.felt.cards import LyingCard
from pontoon_qt.gui.table.felt.chips import Stack
from pontoon_qt.gui.table.felt.paint import picture
from pontoon_qt.model.abilities import abilities
from pontoon_qt.model.cards import Card
from pontoon_qt.model.rules import Rules
from pontoon_qt.storage.settings import Settings

_TRICK = "2C 5D 3S 4H 7S"
# By whether there is a hole card, so that the two games of this kind look unlike.
_BONUSES = {True: "6S 7S 8S", False: "7H 7D 7C"}
_NATURALS = {"10": "10D AC", "J": "JS AH", "Q": "QD AC", "K": "KH AS"}
# A picture's width over its height.
_SHAPE = 1.3
_LEAST_EMBLEM = 44


class GameArt(NamedTuple):
    """A fan of cards, with a stack of chips for each amount."""

    cards: tuple[Card | None, ...]
    stacks: tuple[int, ...]
    four_colour: bool
    back: str
    # Whether other players' hands lie to each side.
    company: bool = False

    @classmethod
    def of(cls, rules: Rules, four_colour: bool, back: str = Settings.card_back) -> Self:
        """A hand that pays extra, and otherwise a natural. Card backs stand for several packs."""
        cards: tuple[Card | None, ...]
        if abilities(rules).several_seats:
            return cls(
                tuple(map(Card.parse, _NATURALS[rules.natural_with[-1]].split())),
                (65,),
                four_colour,
                back,
                True,
            )
        if rules.five_card_trick and rules.trick_pays != "1:1":
            cards = tuple(map(Card.parse, _TRICK.split()))
        elif rules.bonuses:
            cards = tuple(map(Card.parse, _BONUSES[rules.hole_card].split()))
        else:
            codes = _NATURALS["10" if rules.tens and "10" in rules.natural_with else rules.natural_with[-1]]
            cards = (*[None, None] * (rules.packs > 1), *map(Card.parse, codes.split()))
        # Amounts that make stacks of mixed colours.
        stacks = (675, 65) if rules.max_bet > 100 else (65,)
        return cls(cards, stacks if rules.stakes else (), four_colour, back)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        if self.company:
            self._paint_round_a_table(painter, rect)
        else:
            self._paint_fan(painter, rect, self.cards)
        self._paint_chips(painter, rect)

    def _paint_round_a_table(self, painter: QPainter, rect: QRectF) -> None:
        backs = (None, None)
        # Where each hand's middle is, as a share of the picture; its angle; and its size.
        for cards, x, y, angle, scale in (
            (backs, 0.5, 0.17, 180, 0.36),
            (backs, 0.17, 0.36, 115, 0.36),
            (backs, 0.83, 0.36, -115, 0.36),
            (self.cards, 0.5, 0.7, 0, 0.64),
        ):
            painter.save()
            painter.translate(rect.left() + rect.width() * x, rect.top() + rect.height() * y)
            painter.rotate(angle)
            size = rect.size() * scale
            self._paint_fan(painter, QRectF(QPointF(size.width(), size.height()) / -2, size), cards)
            painter.restore()

    def _paint_fan(self, painter: QPainter, rect: QRectF, cards: tuple[Card | None, ...]) -> None:
        count, height = len(cards), rect.height()
        width = height * (0.62 if count == 2 else 0.5)
        step = 24 if count == 2 else 40 / (count - 1)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        for number, card in enumerate(cards):
            painter.save()
            # The cards turn about a point below them, as in a hand.
            painter.translate(rect.center().x(), rect.top() + height * 1.15)
            painter.rotate((number - (count - 1) / 2) * step)
            # Drawn at twice the size, since turning a picture blurs it.
            face = picture(LyingCard(card, self.four_colour, self.back), QSizeF(width, width * ASPECT), 2)
            place = QRectF(0, 0, face.width() / 2, face.height() / 2)
            place.moveCenter(QPointF(0, width * ASPECT / 2 - height * (1.12 if count == 2 else 1.05)))
            painter.drawPixmap(place, face, QRectF(face.rect()))
            painter.restore()

    def _paint_chips(self, painter: QPainter, rect: QRectF) -> None:
        chip = rect.height() * (0.24 if self.company else 0.3)
        for number, amount in enumerate(self.stacks):
            # From the cache, since chips are slow to draw and games share them.
            stack = picture(Stack(amount), QSizeF(chip, chip * 1.3), 1)
            left = rect.right() - chip * (1.2 + 0.8 * number)
            top = rect.bottom() - chip * (1.47 - 0.25 * number)
            painter.drawPixmap(round(left), round(top), stack)

    def draw(self, painter: QPainter, room: QRectF) -> None:
        """As large as fits, in the middle of `room`."""
        height = min(room.height(), room.width() / _SHAPE)
        pixmap = picture(self, QSizeF(height * _SHAPE, height), painter.device().devicePixelRatioF())
        place = QRectF(room.topLeft(), pixmap.deviceIndependentSize())
        place.moveCenter(room.center())
        painter.drawPixmap(place.topLeft().toPoint(), pixmap)


class Emblem(QWidget):
    """A game's picture, where there is room for one."""

    art: GameArt | None = None

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.art and self.height() >= _LEAST_EMBLEM:
            with QPainter(self) as painter:
                self.art.draw(painter, QRectF(self.rect()).adjusted(0, 10, 0, -6))
