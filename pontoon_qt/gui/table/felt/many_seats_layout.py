"""Where several seats lie, on a felt of a given size."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from pontoon_qt.gui.table.felt.card_art import ASPECT

# At 100%, the lowest felt on which words leave room for cards.
_LEAST_HEIGHT = 210
# In card widths.
_LEAST_STEP, _OVERLAPPED, _APART = 0.3, 0.6, 1.06
# In lines: the width of a tag that has room for its label.
_TAG = 4.0
# In lines: the least room for one hand, and for several.
_ONE_HAND, _SPLIT_HANDS = 2.3, 3.6
# A card's rank and suit are clear of this share of it, from the bottom.
_FOOT = 0.45


class HandPlace(NamedTuple):
    cards: list[QRectF]
    total: QRectF
    stake: QRectF
    # Under the stake's tag, where that needs all the room.
    chips: QRectF


@dataclass(frozen=True, eq=False)
class SeatPlace:
    """A mat, with a name plate along its top, the hands in the `room` below, and then a caption if one fits."""

    bounds: QRectF
    face: QRectF
    plate: QRectF
    room: QRectF
    caption: QRectF
    # The height of a tag.
    line: float
    # The height of a caption's letters.
    letters: float
    # Every view of a round asks for much the same hands.
    _placed: dict[tuple[int, ...], list[HandPlace]] = field(default_factory=dict, init=False)
    _with_results: dict[tuple[int, int], "SeatPlace"] = field(default_factory=dict, init=False)

    @property
    def bank(self) -> QRectF:
        """The banker has no stake, so the mark of the bank lies in its place."""
        (place,) = self.hands([2])
        return place.stake.united(place.chips)

    def with_result(self, hands: int, lines: int) -> "SeatPlace":
        """With a caption of so many lines. Where that leaves too little room for the cards, it takes it all."""
        needed = lines * self.letters * 1.36
        if needed <= self.caption.height():
            return self
        if (hands, lines) not in self._with_results:
            caption, room = QRectF(self.caption), QRectF(self.room)
            caption.setTop(caption.bottom() - needed)
            if caption.top() - room.top() < self.line * (_ONE_HAND if hands == 1 else _SPLIT_HANDS):
                caption.setTop(room.top())
            room.setHeight(max(0, int(caption.top() - room.top())))
            self._with_results[hands, lines] = replace(self, room=room, caption=caption)
        return self._with_results[hands, lines]

    def speech(self, counts: list[int]) -> QRectF:
        """Over the cards, and clear of every word. One hand keeps its ranks in sight."""
        spots = self.hands(counts if len(counts) > 1 else [5])
        first, tag = spots[0].cards[0], spots[0].total
        beside = tag.left() > first.right() and tag.top() < first.bottom()
        right = tag.left() - 2 if beside else self.room.right()
        foot = first.bottom() if beside else min(first.bottom(), tag.top() - 1)
        height = min(self.line * 1.6, foot - first.top())
        return QRectF(QPointF(self.room.left(), foot - height), QPointF(right, foot))

    def hands(self, counts: list[int]) -> list[HandPlace]:
        """The places of hands with these numbers of cards."""
        if (key := tuple(counts)) not in self._placed:
            self._placed[key] = self._place(counts) if counts else []
        return self._placed[key]

    def _place(self, counts: list[int]) -> list[HandPlace]:
        """In one row or two, with tags below or beside: whichever makes the cards larger."""
        # Sized for more cards, so that a hand does not shrink with each one that it takes.
        most = 5 if len(counts) == 1 else max(3, *counts)
        ways, gap = [], 2.0 if len(counts) == 1 else max(5.0, self.line * 0.55)
        for across in sorted({len(counts), -(-len(counts) // 2)}, reverse=True):
            width, height = self.room.width() / across, self.room.height() / -(-len(counts) // across)
            ways += [
                (*way, across, width, height)
                for way in self._ways(width - gap, height - 2, most, len(counts) > 1)
            ]
        _, card, place, across, width, height = max(ways, key=lambda way: way[0])
        places = []
        for number, count in enumerate(counts):
            corner = self.room.topLeft() + QPointF(
                width * (number % across) + gap / 2, height * (number // across) + 1
            )
            spread, *tags = (rect.translated(corner) for rect in (*place.cards, *place[1:]))
            places.append(
                HandPlace(
                    _fanned(spread, card, max(count, 1), _APART if len(counts) == 1 else _OVERLAPPED), *tags
                )
            )
        return places

    def _ways(
        self, width: float, height: float, most: int, split: bool
    ) -> Iterator[tuple[float, float, HandPlace]]:
        """Each way's merit, the width of its cards, and its parts, with one rectangle for all the cards."""
        line, fan = self.line, 1 + (most - 1) * _LEAST_STEP
        tag = min(width, line * _TAG * 1.35)
        if width > line * _TAG * 1.8 and height >= 2 * line:
            column = min(tag, max(line * (_TAG + 0.7), width * 0.36))
            card = min(height / ASPECT, (width - column - 3) / fan)
            wide = min(width - column - 3, card * 3.4)
            spread = QRectF(
                (width - column - 3 - wide) / 2, (height - card * ASPECT) / 2, wide, card * ASPECT
            )
            total = QRectF(spread.right() + 3, height / 2 - line - 1, column, line)
            yield card, card, _with_chips(spread, total, total.translated(0, line + 2))
        # The first of two rows may lie over the foot of the cards.
        for rows, over in ((1, 0), (2, 0), *[(2, line + 2)] * split):
            below = rows * (line + 2) - over
            if (card := min((height - below) / ASPECT, width / fan)) < 1 or over > card * ASPECT * _FOOT:
                continue
            spread = QRectF(0, (height - below - card * ASPECT) / 2, width, card * ASPECT)
            wide = min(tag, (width - 2) / 2) if rows == 1 else tag
            total = QRectF((width - wide) / 2, spread.bottom() + 2 - over, wide, line)
            stake = total.translated(0, line + 2)
            if rows == 1:
                total, stake = (total.translated(side * (wide / 2 + 1), 0) for side in (-1, 1))
            # Tags that are too narrow for their labels cost as much as smaller cards.
            merit = card * (1 if over else 1.15) * min(1, 0.4 + 0.6 * wide / (line * _TAG))
            yield merit, card, _with_chips(spread, total, stake)


def _with_chips(spread: QRectF, total: QRectF, stake: QRectF) -> HandPlace:
    side = stake.height()
    if stake.width() < side * _TAG * 0.99:
        under = QRectF(0, 0, side * 0.8, side * 0.8)
        under.moveCenter(stake.center())
        return HandPlace([spread], total, stake, under)
    chips = QRectF(stake.left(), stake.top(), side, side)
    return HandPlace([spread], total, stake.adjusted(side + 1, 0, 0, 0), chips)


def _fanned(spread: QRectF, card: float, count: int, most_step: float) -> list[QRectF]:
    step = min(most_step * card, (spread.width() - card) / max(count - 1, 1))
    first = spread.center().x() - (card + (count - 1) * step) / 2
    return [QRectF(first + number * step, spread.top(), card, spread.height()) for number in range(count)]


class SeatsLayout:
    """Two rows of seats, clockwise from the one in `front`, with the counter, the band and the pack between."""

    def __init__(self, width: int, height: int, seats: int, front: int, lone: bool, text: float = 1) -> None:
        """A `lone` person has the front row to themselves, if that leaves room. `text` is the text size."""
        scale = min(height, width * 0.8)
        self._text = text = min(text, max(1, scale / _LEAST_HEIGHT))
        self._line = max(14 * text**1.15, scale * 0.042 * text**0.5)
        margin = max(2.0, scale * 0.014)
        reach = min(width - 2 * margin, max(scale * 2.1, 720) * text)
        area = QRectF((width - reach) / 2, (height - scale) * 0.25, reach, (height + scale) / 2)
        area.adjust(0, margin, 0, -margin)

        near = 1 if seats < 4 or (lone and seats == 4) else seats // 2
        between = max(40 * text, scale * 0.17 * text**0.4)
        rows = area.height() - between - 2 * margin
        upper = QRectF(
            area.left(), area.top(), reach, rows * (0.46 if lone and near == 1 and scale > 260 else 0.5)
        )
        strip = QRectF(area.left(), upper.bottom() + margin, reach, between)
        lower = QRectF(QPointF(area.left(), strip.bottom() + margin), area.bottomRight())
        first, *others = _side_by_side(lower, near, margin)
        cells = [*others[:1], first] if near == 3 else [first]
        cells += [*_side_by_side(upper, seats - near, margin), *others[-1:]]
        self.seats = [self._seat(cells[(seat - front) % seats]) for seat in range(seats)]

        corner, tall = max(88 * text, between * 1.55), between * 0.86
        # On a narrow felt the band matters more than its being in the middle.
        beside_pack = corner if reach > 7.5 * corner else tall / ASPECT + 6
        self.pack = QRectF(
            strip.right() - (beside_pack + tall / ASPECT) / 2, strip.top(), tall / ASPECT, tall
        )
        self.counter = QRectF(strip.left(), strip.top(), corner, between)
        self.corner_badge = QRectF(strip.left(), strip.top(), corner, min(between * 0.45, self._line * 1.4))
        self.band = strip.adjusted(corner + margin, 0, -beside_pack - margin, 0)

    def _seat(self, mat: QRectF) -> SeatPlace:
        line = self._line
        pad = max(2.0, min(line * 0.3, mat.height() * 0.03))
        inside = mat.adjusted(pad, pad, -pad, -pad)
        side = max(line * 1.35, min(line * 2.1, inside.height() * 0.24, inside.width() * 0.2))
        face = QRectF(inside.left(), inside.top(), side, side)
        high = min(side, line * 1.45)
        plate = QRectF(QPointF(face.center().x(), face.top()), QPointF(inside.right(), face.top() + high))
        caption = QRectF(inside.bottomLeft(), inside.bottomRight())
        if inside.height() > 7.5 * line:
            caption.setTop(
                inside.bottom()
                - (line * 1.1 if inside.width() > 15 * line else max(line * 1.2, 27 * self._text))
            )
        room = QRectF(
            QPointF(inside.left(), (face.bottom() + plate.bottom()) / 2 + pad / 2), caption.topRight()
        )
        return SeatPlace(mat, face, plate, room, caption, line, max(10 * self._text, line * 0.66))


def _side_by_side(row: QRectF, count: int, gap: float) -> list[QRectF]:
    width = min((row.width() - gap * (count - 1)) / count, max(row.height() * 2.6, row.width() * 0.5))
    left = row.center().x() - (width * count + gap * (count - 1)) / 2
    return [QRectF(left + (width + gap) * number, row.top(), width, row.height()) for number in range(count)]
