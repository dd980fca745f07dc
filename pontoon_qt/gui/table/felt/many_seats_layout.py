"""Where several seats lie, on a felt of a given size."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from pontoon_qt.gui.table.felt.card_art import ASPECT

# A felt that is lower than this has all the other seats along its top.
_LOW = 350
# In card widths.
_LEAST_STEP, _MOST_STEP = 0.3, 0.62


class HandPlace(NamedTuple):
    cards: list[QRectF]
    # Under the cards: the stake's chips, and then words.
    chips: QRectF
    words: QRectF


class SeatPlace(NamedTuple):
    plate: QRectF
    room: QRectF
    front: bool

    @property
    def bounds(self) -> QRectF:
        return self.plate.united(self.room)

    @property
    def button(self) -> QRectF:
        """Where the mark of the bank lies: over the left end of the plate."""
        side = self.plate.height() * 1.3
        return QRectF(self.plate.left() - side * 0.12, self.plate.center().y() - side / 2, side, side)

    def hands(self, counts: list[int]) -> list[HandPlace]:
        """In one row or two, whichever makes the cards larger."""
        ways = [self._grid(counts, across) for across in {len(counts), -(-len(counts) // 2)} if across]
        return max(ways, key=lambda places: places[0].cards[0].width(), default=[])

    def _grid(self, counts: list[int], across: int) -> list[HandPlace]:
        room, down = self.room, -(-len(counts) // across)
        width, height = room.width() / across, room.height() / down
        line = max(16.0, min(height * 0.2, width * 0.24, self.plate.height()))
        gap = max(4.0, width * 0.12 * (across > 1))
        # Sized for more cards, so that a hand does not shrink with each one that it takes.
        most = max(4 if len(counts) == 1 else 3, *counts)
        card = min((height - line - 3) / ASPECT, (width - gap) / (1 + (most - 1) * _LEAST_STEP))
        places = []
        for number, count in enumerate(counts):
            centre = room.left() + width * (number % across + 0.5)
            top = room.top() + height * (number // across)
            step = min(
                1.06 if self.front and across == 1 else _MOST_STEP,
                ((width - gap) / card - 1) / max(count - 1, 1),
            )
            first = centre - (1 + (max(count, 1) - 1) * step) * card / 2
            cards = [QRectF(first + n * step * card, top, card, card * ASPECT) for n in range(max(count, 1))]
            span = min(width, line * 6.5)
            under = QRectF(centre - span / 2, top + card * ASPECT + 2, span, line)
            places.append(
                HandPlace(cards, QRectF(under.topLeft(), under.topLeft() + QPointF(line, line)), under)
            )
        return places


class SeatsLayout:
    """One seat is at the front, and the rest go round from its left, with the band and the pack between."""

    def __init__(self, width: int, height: int, seats: int, front: int) -> None:
        low = height < _LOW
        scale = min(height, width * 0.8)
        margin, self._plate = max(4.0, scale * 0.016), max(22.0, scale * 0.056)
        reach = min(width - 2 * margin, scale * 2.7 if low else scale * 1.9)
        area = QRectF(
            (width - reach) / 2,
            margin + (height - scale) * 0.3,
            reach,
            scale + (height - scale) * 0.4 - 2 * margin,
        )
        top, middle = (0.39, 0.19) if low else (0.345, 0.17)
        upper = QRectF(area.left(), area.top(), area.width(), area.height() * top)
        strip = QRectF(area.left(), upper.bottom() + margin / 2, area.width(), area.height() * middle)
        lower = QRectF(QPointF(area.left(), strip.bottom() + margin), area.bottomRight())

        sides = 2 if seats > 4 and not low else 0
        across = seats - 1 - sides
        cell = upper.width() / max(across, 2)
        first = upper.center().x() - cell * across / 2
        cells = [QRectF(first + cell * n, upper.top(), cell, upper.height()) for n in range(across)]
        side = lower.width() * 0.27 if sides else 0
        if sides:
            left = QRectF(lower.left(), lower.top(), side, upper.height())
            cells = [left, *cells, left.translated(lower.width() - side, 0)]
        places = [self._front(lower.adjusted(side, 0, -side, 0), low), *map(self._seat, cells)]
        self.seats = [places[(seat - front) % seats] for seat in range(seats)]

        corner = max(66.0, strip.height() * 1.1)
        tall = strip.height() * 0.86
        self.pack = QRectF(strip.right() - corner / 2 - tall / ASPECT / 2, strip.top(), tall / ASPECT, tall)
        self.counter = QRectF(strip.left(), strip.top(), corner, strip.height())
        self.corner_badge = QRectF(strip.left(), strip.top(), corner, min(strip.height() * 0.4, self._plate))
        self.band = strip.adjusted(corner + margin, 0, -corner - margin, 0)

    def _seat(self, cell: QRectF, front: bool = False) -> SeatPlace:
        cell = cell.adjusted(3, 0, -3, 0)
        height = self._plate * (1.1 if front else 1)
        wide = min(cell.width() - height * 0.2, height * 7.5)
        plate = QRectF(cell.center().x() - wide / 2 + height * 0.1, cell.top(), wide, height)
        return SeatPlace(plate, cell.adjusted(0, height * 1.16, 0, 0), front)

    def _front(self, cell: QRectF, low: bool) -> SeatPlace:
        if not low:
            return self._seat(cell, front=True)
        plate = QRectF(cell.left() + 6, cell.center().y() - self._plate / 2, cell.width() * 0.25, self._plate)
        return SeatPlace(plate, cell.adjusted(cell.width() * 0.27, 0, -cell.width() * 0.05, 0), True)
