"""Where the boxes of a full table lie. As in a casino, the first is on the right."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import ceil, cos, floor, radians, sin
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF

from pontoon_qt.gui.table.felt.card_art import ASPECT
from pontoon_qt.gui.table.felt.one_seat_layout import Slot, stacked

# A felt that is lower than this has the dealer in a strip along its top.
_LOW = 380
# At 100%, the lowest felt on which words leave room for cards.
_LEAST_HEIGHT = 215
# At 100%, the narrowest sign of bonuses that can be read.
_LEAST_SIGN = 105
# In card widths. The least step leaves each corner index in sight.
_LEAST_STEP, _OVERLAPPED, _APART = 0.29, 0.5, 1.07
# In card heights: how far a second row of cards lies below the first.
_SECOND_ROW = 0.45
# Degrees from the top of a box's circle, by how many side bets there are.
_ANGLES = ((), (58,), (-58, 58), (-64, 0, 64))
# Pixels from the centre of a side bet's circle within which a click is for it, however small it is drawn.
_REACH = 22


class HandPlace(NamedTuple):
    cards: list[QRectF]
    total: QRectF


@dataclass(frozen=True, eq=False)
class BoxPlace:
    """From the table's edge inwards: a name plate, the circles for bets, and `room` for the hands."""

    face: QRectF
    plate: QRectF
    circle: QRectF
    amount: QRectF
    side_circles: list[QRectF]
    room: QRectF
    # The height of a tag, and the width of the largest card.
    line: float
    card: float
    _placed: dict[tuple[int, ...], list[HandPlace]] = field(default_factory=dict)

    @property
    def outline(self) -> QRectF:
        """Where its cards will lie."""
        first, second = self.hands([2])[0].cards
        return first.translated((second.left() - first.left()) / 2, 0)

    def bounds(self, counts: Sequence[int]) -> QRectF:
        """Round hands with these numbers of cards, and all below them."""
        cards, total = self.hands([max(count, 1) for count in counts] or [2])[0]
        top = min(cards[0].top(), total.top()) - self.line * 0.25
        return QRectF(QPointF(self.room.left(), top), QPointF(self.room.right(), self.face.bottom() + 1))

    def side_bet_at(self, point: QPointF) -> int | None:
        """A near miss goes to the nearest circle, and one that is nearest the box's own to none."""
        circles = [*self.side_circles, self.circle]
        nearest = min(circles, key=lambda each: QLineF(point, each.center()).length() - each.width() / 2)
        near = nearest.contains(point) or QLineF(point, nearest.center()).length() <= _REACH
        return circles.index(nearest) if near and nearest is not self.circle else None

    def hands(self, counts: Sequence[int]) -> list[HandPlace]:
        if (key := tuple(counts)) not in self._placed:
            self._placed[key] = self._place(key) if key else []
        return self._placed[key]

    def _place(self, counts: Sequence[int]) -> list[HandPlace]:
        """In whichever grid makes the cards largest. They lie near the circle, and grow towards the dealer."""
        # Sized for a third card, so that a hand does not shrink at its first.
        most, room = max(3, *counts), self.room.adjusted(3, self.line * 0.25, -3, 0)
        # Split hands need the room, so their totals lie over the feet of their cards.
        line = self.line * (1 if len(counts) == 1 else 0.9)
        above, below = (line + 2, 3) if len(counts) == 1 else (0, line * 0.45 + 2)

        def way(across: int, deep: int) -> tuple[int, int, int]:
            wide = (room.width() / across - 3) / (1 + (ceil(most / deep) - 1) * _LEAST_STEP)
            high = (room.height() / ceil(len(counts) / across) - above - below) / (
                1 + (deep - 1) * _SECOND_ROW
            )
            # Few sizes mean few pictures to draw.
            return max(4, 2 * floor(min(self.card, wide, high / ASPECT) / 2)), across, deep

        ways = (way(across, deep) for deep in (1, 2) for across in range(len(counts), 0, -1))
        card, across, deep = max(ways, key=lambda way: way[0] * (1 if way[2] == 1 else 0.85))
        width = min(room.width() / across, card * (1.4 + _OVERLAPPED * (most - 1)))
        in_a_row = ceil(most / deep)
        height = above + card * ASPECT * (1 + (max(counts) > in_a_row) * _SECOND_ROW) + below
        corner = QPointF(room.center().x() - width * across / 2, room.bottom())
        corner -= QPointF(0, height * ceil(len(counts) / across))
        places = []
        for number, count in enumerate(counts):
            cell = QRectF(width * (number % across), height * (number // across), width, height)
            cell.translate(corner)
            tag = min(width - 4, line * 4.4 if above else max(card * 1.3, line * 3))
            foot = cell.top() + card * ASPECT * (1 + (count > in_a_row) * _SECOND_ROW) + below
            total = QRectF(cell.center().x() - tag / 2, cell.top() if above else foot - line - 2, tag, line)
            spread = cell.adjusted(1.5, above, -1.5, 0)
            places.append(HandPlace(_fanned(spread, card, count, in_a_row, _OVERLAPPED), total))
        return places


def _fanned(spread: QRectF, card: float, count: int, in_a_row: int, most_step: float) -> list[QRectF]:
    steps = max(2, min(count, in_a_row)) - 1
    step = min(most_step * card, (spread.width() - card) / steps)
    first = QRectF(spread.center().x() - (card + steps * step) / 2, spread.top(), card, card * ASPECT)
    return [
        first.translated(number % in_a_row * step, number // in_a_row * first.height() * _SECOND_ROW)
        for number in range(count)
    ]


class BoxesLayout:
    """The dealer and the corners are named as for one seat. `signs` are left and right of the dealer, if they fit."""

    def __init__(
        self,
        width: int,
        height: int,
        yours: Sequence[bool],
        side_bets: int,
        tray: bool,
        text: float = 1,
        bonuses: bool = False,
    ) -> None:
        """`yours` has an item for each box. `text` is the text size. The dealer makes way for a sign of `bonuses`."""
        self._makes_way = bonuses
        self._low = height < _LOW * (text if width > 1.75 * height else 0.85)
        self._text = text = min(text, max(1, min(height, width * 0.5) / _LEAST_HEIGHT))
        scale = height if self._low else min(height, width * 0.75)
        self._line = max(15 * text**0.8, scale * 0.039 * text**0.4)
        self._margin = max(4.0, scale * 0.018)
        (self._along_the_top if self._low else self._across_the_table)(width, height, scale, tray)
        self.dealer_bank = QPointF(self._dealer.center().x(), -2 * self._line)

        # The table's padded edge rises by `lift` from its middle to the sides of the felt.
        self.lift = scale * (0.04 if self._low else 0.115)
        self.padding = self._line * 1.25
        self.edge = QRectF(0, 0, width, self.lift + self.padding * 1.3)
        self.edge.moveBottom(height)
        shares = [1.15 + side_bets * (0.14 if self._low else 0.05) if own else 1 for own in yours]
        unit = min(
            (width - self._margin) / sum(shares), scale * max(0.8 if self._low else 0.52, 1.2 / len(yours))
        )
        card = min(scale * (0.3 if self._low else 0.175), unit / 1.85)
        right, self.boxes = (width + unit * sum(shares)) / 2, []
        for own, share in zip(yours, shares, strict=True):
            column = QRectF(right - unit * share, 0, unit * share, height)
            column.setBottom(height - self.lift * (2 * column.center().x() / width - 1) ** 2 - 2)
            self.boxes.append(self._box(column, side_bets * own, card * share**0.4))
            right = column.left()

    def dealer(self, count: int) -> Slot:
        spread = self._dealer
        cards = _fanned(spread, spread.height() / ASPECT, count, max(count, 1), _APART)
        return Slot(self._dealer_label, cards, QRectF())

    def _across_the_table(self, width: int, height: int, scale: float, tray: bool) -> None:
        margin, line = self._margin, self._line
        top, card = margin + (height - scale) * 0.2, scale * 0.135
        corner = min(max(104 * self._text, scale * 0.25), width * 0.24)
        reach = min(width / 2 - margin, scale * 1.1)
        self._dealer_label = QRectF(width / 2 - reach + corner, top, 2 * (reach - corner), line * 1.15)
        self._dealer = QRectF(0, self._dealer_label.bottom() + margin / 2, card * 3.3, card * ASPECT)
        self._dealer.moveLeft((width - self._dealer.width()) / 2)
        high = self._dealer.bottom() - top
        self.band = QRectF(0, self._dealer.bottom() + margin * 0.7, 0, scale * 0.15 * self._text**0.3)
        half = min(width / 2 - margin, scale * 0.64 * self._text**0.3)
        self.band.adjust(width / 2 - half, 0, width / 2 + half, 0)

        left = QRectF(width / 2 - reach, top, corner, high)
        self.corner_badge = QRectF(left.left(), top, corner, line * 1.15)
        self.score, self.streak = stacked(left.adjusted(0, line * 1.15 + margin / 2, 0, 0), 0.55, 0.25)
        right = left.translated(2 * reach - corner, 0)
        self.pack = QRectF(right.center().x() - card * 0.37, top, card * 0.74, card * 0.74 * ASPECT)
        self.tray = self.pack.translated(-(self.pack.width() + margin) / 2, 0)
        self.pack.translate((self.pack.width() + margin) / 2 * tray, 0)
        right.setTop(self.pack.bottom() + margin / 2)
        self.pack_name, self.pack_label = stacked(right, 0.33, 0.67)

        gap = self._dealer.left() - left.right() - 2 * margin
        wide = min(gap, high * 1.7) * (gap > 150 * self._text)
        sign = QRectF(left.right() + margin + (gap - wide) / 2, top, wide, high)
        self.signs = (sign, sign.translated(width - sign.right() - sign.left(), 0))
        if wide:
            self._dealer_label.setLeft(sign.right())
            self._dealer_label.setRight(self.signs[1].left())
        elif self._makes_way:
            self._make_way(QRectF(left.topRight(), right.bottomLeft()).adjusted(margin, 0, -margin, 0))

    def _make_way(self, between: QRectF) -> None:
        """With no room for a sign on each side, the dealer moves over for the one on the right."""
        wide = min(between.width() - self._dealer.width() * 0.8 - self._margin, between.height() * 1.15)
        if wide < _LEAST_SIGN * self._text:
            return
        self.signs = (QRectF(), between.adjusted(between.width() - wide, 0, 0, 0))
        for place in (self._dealer, self._dealer_label):
            place.setLeft(between.left())
            place.setRight(between.right() - wide - self._margin)

    def _along_the_top(self, width: int, height: int, scale: float, tray: bool) -> None:
        """The score, the dealer, the band and the pack, side by side."""
        margin, line = self._margin, self._line
        strip, corner = height * 0.295, min(100 * self._text, width * 0.15)
        left = QRectF(margin, margin, corner, strip)
        self.corner_badge, self.score, self.streak = stacked(left, 0.3, 0.62, 0)
        card = (strip - line * 1.2 - 2) / ASPECT
        self._dealer_label = QRectF(
            left.right() + margin, margin, min(max(card * 3, line * 8), width * 0.21), line * 1.2
        )
        self._dealer = self._dealer_label.translated(0, line * 1.2 + 2)
        self._dealer.setHeight(card * ASPECT)
        pack = strip * 0.42
        right = QRectF(0, margin, max(corner * 0.75, (2 * pack + margin) * tray), strip)
        right.moveRight(width - margin)
        self.pack = QRectF(right.center().x() - pack / 2, margin, pack, pack * ASPECT)
        self.tray = self.pack.translated(-(pack + margin) / 2, 0)
        self.pack.translate((pack + margin) / 2 * tray, 0)
        self.band = QRectF(QPointF(self._dealer.right() + margin, margin), right.bottomLeft())
        self.band.setRight(right.left() - margin)
        right.setTop(self.pack.bottom() + 2)
        self.pack_name, self.pack_label = QRectF(), right
        self.signs = (QRectF(), QRectF())

    def _box(self, column: QRectF, side_bets: int, card: float) -> BoxPlace:
        line, middle = self._line, column.center().x()
        wide, side = min(column.width() - 6, line * 6.2), line * (1.3 if self._low else 1.6)
        face = QRectF(middle - wide / 2, column.bottom() - side, side, side)
        plate = QRectF(face.right(), face.center().y() - line / 2, wide - side, line)
        across = min(line * (2.1 if self._low else 2.7), column.width() * 0.45)
        amount = QRectF(0, 0, min(column.width() - 8, line * 3.6), line * 0.92)
        amount.moveCenter(QPointF(middle, face.top() - amount.height() * 0.5 - 1))
        circle = _circle(QPointF(middle, amount.center().y() - across / 2), across)
        if self._low and side_bets:
            small = min(across * 0.85, (column.width() - across - 8) / side_bets - 1)
            circle.translate(-(small + 1) * side_bets / 2, 0)
            level = amount.top() - small / 2 - 1
            centres = [QPointF(circle.right() + (small + 1) * (n + 0.55), level) for n in range(side_bets)]
            amount.moveLeft(max(column.left() + 4, circle.center().x() - amount.width() / 2))
        else:
            small = min(across * 0.66, column.width() * 0.26)
            out = (across + small) / 2 + 2
            centres = [
                circle.center() + QPointF(sin(angle), -cos(angle)) * out
                for angle in map(radians, _ANGLES[side_bets])
            ]
        sides = [_circle(centre, small) for centre in centres]
        # A box that is clear of the band may reach up beside it.
        under_band = self._low or column.adjusted(4, 0, -4, 0).intersects(self.band)
        top = self.band.bottom() if under_band else self.band.top()
        bottom = min(each.top() for each in (circle, *sides)) - 1
        room = QRectF(QPointF(column.left(), top), QPointF(column.right(), bottom))
        return BoxPlace(face, plate, circle, amount, sides, room, line, card)


def _circle(centre: QPointF, across: float) -> QRectF:
    return QRectF(centre.x() - across / 2, centre.y() - across / 2, across, across)
