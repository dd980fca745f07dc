"""Where each part of a listed round goes, at any width. Titles and names are cut short; the rest wraps."""

from collections.abc import Iterable
from functools import lru_cache
from math import ceil
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFont, QFontInfo, QFontMetricsF

from pontoon_qt.gui.history.listing import Heading, ListedHand, ListedRound, ListedSeat
from pontoon_qt.gui.history.small_cards import HEIGHT, STEP, spread_width
from pontoon_qt.model.cards import Card

if TYPE_CHECKING:
    from pontoon_qt.gui.table.seat_looks import Look

PADDING = 7
_BETWEEN_ROUNDS = 4
_BETWEEN_HANDS = 6
# In lines of text: the width from which the result stands beside the cards and not over them.
_WIDE = 17
# And that from which the cards are larger.
_ROOMY = 26
# The narrowest column of names that has cards beside it.
_LEAST_NAME = 4.5


class Words(NamedTuple):
    rect: QRectF
    text: str
    font: QFont
    # "plain", "quiet", "error", "bank", "result" for the round's outcome, or an outcome.
    tone: str = "plain"
    # A seat's name is in its colour.
    look: "Look | None" = None


class PlacedHand(NamedTuple):
    hand: ListedHand
    mark: QRectF
    rows: list[tuple[QPointF, tuple[Card, ...]]]


class PlacedRound(NamedTuple):
    tile: QRectF
    badge: QRectF
    hands: list[PlacedHand]
    words: list[Words]
    error_marks: list[QRectF]
    height: int
    # What the badge says.
    result: str
    faces: tuple[tuple["Look", QRectF], ...] = ()


class RoundLayout:
    """For one font and one width."""

    def __init__(self, font: QFont, width: int) -> None:
        self.font, self.width = font, width
        self.bold, self.small = QFont(font), QFont(font)
        self.bold.setBold(True)
        self.small.setPointSizeF(max(QFontInfo(font).pointSizeF() * 0.9, 1))
        self.line = round(QFontMetricsF(font).height())
        self.card_width = 2 * round(self.line * (0.85 if width < _ROOMY * self.line else 1))
        self._small_line = round(QFontMetricsF(self.small).height())
        self._placed: dict[ListedRound, PlacedRound] = {}
        self.heading = lru_cache(maxsize=512)(self._heading)

    def round(self, listed: ListedRound) -> PlacedRound:
        return self._placed.get(listed) or self._placed.setdefault(listed, self._round(listed))

    def keep_only(self, rounds: Iterable[ListedRound]) -> None:
        self._placed = {listed: placed for listed in rounds if (placed := self._placed.get(listed))}

    def _heading(self, heading: Heading) -> tuple[list[Words], int]:
        """The words, and their height."""
        left, width, top = 3, self.width - 6, 8.0
        game = _elided(heading.game, self.bold, width - 2)
        words = []
        for main, aside, font in (
            (game, heading.when, self.bold),
            (heading.score, heading.net, self.font),
        ):
            if main:
                words.append(self._wrapped(main, font, left, top, width))
                top = words[-1].rect.bottom()
            if aside:
                font, tone = (self.small, "quiet") if font is self.bold else (self.bold, "plain")
                beside = _advance(main, words[-1].font) + _advance(aside, font) + 8 <= width
                x = left + width - _advance(aside, font) if beside else left
                rect = QRectF(x, top - self.line if beside else top, _advance(aside, font), self.line)
                words.append(Words(rect, aside, font, tone))
                top = rect.bottom()
            top += 1
        return words, round(top + 4)

    def _round(self, listed: ListedRound) -> PlacedRound:
        if listed.seats:
            return self._ledger(listed)
        left, top, right, line = float(PADDING), float(PADDING), self.width - PADDING, self.line
        badge_width = max(4 * line, _advance(listed.result, self.bold) + 1.9 * line)
        badge = QRectF(left, top, round(badge_width), line + 5)
        number, net = _advance(listed.number, self.small), _advance(listed.net, self.bold)
        if self.width >= _WIDE * line:
            column = max(badge.width(), number, net)
            net_at = QRectF(left + (column - net) / 2, badge.bottom() + 2, net, line if listed.net else 2)
            number_at = QRectF(left + (column - number) / 2, net_at.bottom(), number, self._small_line)
            left += column + 10
        else:
            net_at = QRectF(badge.right() + 6, top, net, badge.height())
            number_at = QRectF(right - number, top, number, badge.height())
            if net_at.right() + 4 > number_at.left():
                net_at.moveTo(left, badge.bottom())
            top = net_at.bottom() + 4
        words = [
            Words(number_at, listed.number, self.small, "quiet"),
            Words(net_at, listed.net, self.bold, "result"),
        ]
        hands, bottom = self._hands(listed.hands, left, top, right - left, words)
        bottom, marks = max(bottom, number_at.bottom()), []
        for error in listed.errors:
            marks.append(QRectF(PADDING, bottom + 6, self._small_line, self._small_line))
            x = marks[-1].right() + 5
            words.append(self._wrapped(error, self.small, x, bottom + 6, right - x)._replace(tone="error"))
            bottom = words[-1].rect.bottom()
        tile = QRectF(0, 0, self.width, round(bottom + PADDING))
        return PlacedRound(
            tile, badge, hands, words, marks, round(tile.height()) + _BETWEEN_ROUNDS, listed.result
        )

    def _ledger(self, listed: ListedRound) -> PlacedRound:
        """For each seat its name, its cards and its net."""
        line, room = self.line, self.width - 2 * PADDING
        number = _advance(listed.number, self.small)
        result = _elided(listed.result, self.bold, room - number - 2.2 * line)
        badge = QRectF(
            PADDING, PADDING, round(max(4 * line, _advance(result, self.bold) + 1.9 * line)), line + 5
        )
        number_at = QRectF(PADDING + room - number, PADDING, number, badge.height())
        place_at = QRectF(
            badge.right() + 6, PADDING, _advance(listed.place_in_match, self.small), badge.height()
        )
        if place_at.right() + 4 > number_at.left():
            place_at.moveTo(PADDING, badge.bottom())
        words = [
            Words(number_at, listed.number, self.small, "quiet"),
            Words(place_at, listed.place_in_match, self.small, "quiet"),
        ]
        hands: list[PlacedHand] = []
        most = max(len(cards) for seat in listed.seats for _, cards, _ in seat.hands)
        nets = max(_advance(seat.net, self.bold) for seat in listed.seats) + 4
        # The same in most rounds, so that the cards line up down the list.
        column = min(round(room * 0.42), room - nets - spread_width(most, self.card_width))
        top = place_at.bottom() + 5
        faces = []
        for seat in listed.seats:
            faces.append((seat.look, QRectF(PADDING, top, line, line)))
            top = self._seat(seat, top, column if column >= _LEAST_NAME * line else 0, words, hands)
        tile = QRectF(0, 0, self.width, round(top + PADDING - 4))
        return PlacedRound(
            tile, badge, hands, words, [], round(tile.height()) + _BETWEEN_ROUNDS, result, tuple(faces)
        )

    def _seat(
        self, seat: ListedSeat, top: float, column: float, words: list[Words], hands: list[PlacedHand]
    ) -> float:
        """The cards go beside a column of words, or under them if it has no width. Returns the bottom."""
        line, net, card = self._small_line, _advance(seat.net, self.bold), self.card_width
        right, font = self.width - PADDING, self.bold if seat.person else self.font
        width = (column or right - PADDING - net) - 4
        face = self.line + 3
        name = _elided(seat.name, font, width - face)
        words.append(
            Words(QRectF(PADDING + face, top, width + 4 - face, self.line), name, font, look=seat.look)
        )
        words.append(Words(QRectF(right - net, top, net, self.line), seat.net, self.bold, seat.outcome))
        x, y = PADDING, top + self.line
        if seat.bank:
            words.append(
                Words(QRectF(x, y, _advance(seat.bank, self.small) + 8, line), seat.bank, self.small, "bank")
            )
            x += round(words[-1].rect.width()) + 4
        for caption, cards, _ in seat.hands:
            if x > PADDING and _advance(caption, self.small) > PADDING + width + 4 - x:
                x, y = PADDING, y + line
            words.append(
                self._wrapped(caption, self.small, x, y, PADDING + width + 4 - x)._replace(tone="quiet")
            )
            below = words[-1].rect.bottom()
            at = QPointF(PADDING + column, top if column else below + 2)
            hands.append(PlacedHand(ListedHand(caption, cards), QRectF(), [(at, cards)]))
            top = y = max(below, at.y() + round(card * HEIGHT) * bool(cards)) + 4
        return top

    def _hands(
        self, hands: tuple[ListedHand, ...], left: float, top: float, room: float, words: list[Words]
    ) -> tuple[list[PlacedHand], float]:
        """Side by side while they fit, in columns where they can be. Adds their captions."""
        card, x, bottom = self.card_width, 0.0, top
        placed: list[PlacedHand] = []
        in_a_row = max(1, int((room - card) // round(card * STEP)) + 1)
        column = room * 0.96 / max(2, min(len(hands), room // spread_width(4, card)))
        for hand in hands:
            mark = self._small_line + 2 if hand.outcome else 0
            caption = _advance(hand.caption, self.small) + mark
            width = max(caption, spread_width(min(len(hand.cards), in_a_row), card))
            # Side bets have no cards, and go on lines of their own.
            if x and (x + width > room or bool(hand.cards) != bool(placed[-1].hand.cards)):
                x, top = 0, bottom + 5
            elif x:
                x = round(max(x, min(ceil(x / column) * column, room - width)))
            words.append(self._wrapped(hand.caption, self.small, left + x + mark, top, room - x - mark + 2))
            y, rows = words[-1].rect.bottom() + 2, []
            for first in range(0, len(hand.cards), in_a_row):
                rows.append((QPointF(left + x, y), hand.cards[first : first + in_a_row]))
                y += round(card * HEIGHT) + 3
            placed.append(PlacedHand(hand, QRectF(left + x, top + 1, mark - 4, mark - 4), rows))
            x, bottom = x + width + _BETWEEN_HANDS, max(bottom, y - 3)
        return placed, bottom

    def _wrapped(self, text: str, font: QFont, x: float, y: float, width: float) -> Words:
        needed = QFontMetricsF(font).boundingRect(QRectF(0, 0, width, 0), Qt.TextFlag.TextWordWrap, text)
        return Words(QRectF(x, y, width, round(needed.height())), text, font)


def _elided(text: str, font: QFont, width: float) -> str:
    return QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideMiddle, width)


def _advance(text: str, font: QFont) -> int:
    return int(QFontMetricsF(font).horizontalAdvance(text)) + 2
