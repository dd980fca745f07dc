"""Where one seat and the house lie, on a felt of a given size."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple, Protocol

from PySide6.QtCore import QPointF, QRectF

from pontoon_qt.gui.table.felt.card_art import ASPECT

# In card widths. The least step between cards leaves each corner index in sight.
_LEAST_STEP, _LONE_STEP, _SPLIT_STEP = 0.27, 1.07, 0.62
_GAP, _LEAST_SLOT = 0.22, 1.4
# A felt that is lower than this, and wide, has its two sides next to each other.
_LOW = 350
# At 100%, the lowest felt on which words leave room for cards.
_LEAST_HEIGHT = 170
# A table of odds that is lower than this could not be read.
_LEAST_PAY_TABLE = 95


class Slot(NamedTuple):
    """One hand's place."""

    label: QRectF
    cards: list[QRectF]
    stake: QRectF

    @property
    def bounds(self) -> QRectF:
        return self.label.united(self.cards[-1]).united(self.cards[0]) if self.cards else self.label


class HouseSide(Protocol):
    """What any table against the house has places for."""

    corner_badge: QRectF
    score: QRectF
    streak: QRectF
    pack: QRectF
    tray: QRectF
    pack_name: QRectF
    pack_label: QRectF

    def dealer(self, count: int) -> Slot: ...


class _Row(NamedTuple):
    top: float
    centre: float
    room: float


class Layout:
    """The dealer, the player with the stakes, and a band for lettering and results.
    The score is in one corner and the pack in the other."""

    def __init__(self, width: int, height: int, stakes: bool, tray: bool = False, text: float = 1) -> None:
        """`text` is the text size. Larger words take their room from the cards."""
        self._has_tray, self._text = tray, text
        self._row = lru_cache(maxsize=16)(self._lay_row)
        if height < _LOW * text and width > 1.3 * height:
            self._side_by_side(width, height, stakes)
        else:
            self._face_to_face(width, height, stakes)
        self.dealer_bank = QPointF(self._dealer.centre, -self._stake_height)
        self.player_bank = QPointF(self._player.centre, height + self._stake_height)

    def dealer(self, count: int) -> Slot:
        return self._row((count,), self._dealer)[0]

    def player(self, counts: Sequence[int], pay_table: bool = False) -> list[Slot]:
        """With a `pay_table`, they keep clear of it while they can."""
        beside = pay_table and self.has_room_for_pay_table(len(counts))
        row = self._beside_pay_table[len(counts) - 1] if beside and counts else self._player
        return self._row(tuple(counts), row) if counts else []

    def has_room_for_pay_table(self, hands: int) -> bool:
        return max(hands, 1) <= len(self._beside_pay_table)

    def _place_pay_table(self, place: QRectF, lone: _Row, left: float) -> None:
        """`left` is how far split hands may spread away from it."""
        self.pay_table = place
        split = _Row(lone.top, (left + place.left()) / 2, place.left() - left - self._gap)
        # For one hand, two hands and so on, while their cards need not shrink much.
        needed = self._card_width * (_LEAST_SLOT + _GAP) * 0.9
        rows = [lone, *[split] * (int(split.room / needed) - 1)] if split.room >= needed else []
        self._beside_pay_table = rows if place.height() >= _LEAST_PAY_TABLE else []

    def _face_to_face(self, width: int, height: int, stakes: bool) -> None:
        scale = min(height, width * 0.85)
        margin = scale * 0.025
        # Words here grow with the felt already, so the text size adds less to them than to their least sizes.
        words = scale * self._text**0.3
        self._label_height, self._gap = max(23 * self._text, words * 0.05), scale * 0.016
        self._stake_height = words * 0.105 if stakes else 0
        given_up = (words - scale) * (0.21 if stakes else 0.16)
        self._card_width = (scale * (0.265 if stakes else 0.305) - given_up) / ASPECT
        row = self._label_height + self._gap + self._card_width * ASPECT
        # A tall window keeps the two sides together in its middle.
        top = margin + (height - scale) * 0.36
        player_top = height - top - self._stake_height - row - (0 if stakes else margin / 2)
        band_height = min(player_top - top - row - 2 * self._gap, words * 0.2)
        self.band = QRectF(0, 0, min(width - 2 * margin, words * 1.45), band_height)
        self.band.moveCenter(QPointF(width / 2, (top + row + player_top) / 2))

        corner, reach = (
            min(max(104 * self._text, words * 0.28), max(104, width * 0.24)),
            min(width / 2 - margin, words * 0.95),
        )
        self._dealer = _Row(top, width / 2, 2 * (reach - corner - margin / 2))
        self._player = _Row(player_top, width / 2, width - 2 * margin)
        pay_table = QRectF(width / 2 + reach - corner, player_top, corner, row + self._stake_height * 0.8)
        self._place_pay_table(pay_table, self._dealer._replace(top=player_top), margin)
        right = QRectF(width / 2 + reach - corner, top, corner, row)
        pack = scale * 0.125 - given_up / 2
        self.pack = QRectF(0, top + self._gap, pack, pack * ASPECT)
        self.pack.moveLeft(right.center().x() - self.pack.width() / 2)
        self.tray = self.pack.adjusted(0, 0, 0, self._gap / 3)
        if self._has_tray:
            self.tray.moveRight(right.center().x() - self._gap / 2)
            self.pack.moveLeft(right.center().x() + self._gap / 2)
        right.setTop(self.pack.bottom() + self._gap)
        right.setHeight(min(right.height(), max(44 * self._text, words * 0.115)))
        self.pack_name, self.pack_label = stacked(right, 0.4, 0.6)
        left = QRectF(width / 2 - reach, top, corner, row)
        self.corner_badge = QRectF(left.topLeft(), QPointF(left.right(), top + self._label_height))
        left.setTop(self.corner_badge.bottom() + self._gap / 2 if stakes else top)
        self.score, self.streak, self.corner_chips = stacked(
            left, *((0.42, 0.2, 0.38) if stakes else (0.36, 0.16, 0.48))
        )

    def _side_by_side(self, width: int, height: int, stakes: bool) -> None:
        """One strip along the top holds the score, the band and the pack."""
        text = min(self._text, max(1, height / _LEAST_HEIGHT))
        margin, strip = 5 * text, min(70 * text, height * 0.27 * text**0.3)
        self._label_height, self._gap = 21 * text, 4 * text
        self._stake_height = max(24 * text, height * 0.13) if stakes else 0
        top = strip + 2 * margin
        self._card_width = (
            height - top - self._label_height - self._gap - self._stake_height - 2 * margin
        ) / ASPECT
        share = width * 0.4
        self._card_width = min(self._card_width, (share - 2 * margin) / (1 + _LONE_STEP + _GAP + 0.01))
        self._dealer = _Row(top, share / 2, share - 2 * margin)
        self._player = _Row(top, (share + width) / 2, width - share - 2 * margin)
        corner = min(108 * text, width * 0.19)
        wide = min(124 * text, width * 0.21)
        pay_table = QRectF(width - margin - wide, top, wide, height - top - margin)
        lone = _Row(top, (share + pay_table.left()) / 2, pay_table.left() - share - margin)
        self._place_pay_table(pay_table, lone, share)
        left = QRectF(margin, margin, corner, strip)
        self.corner_badge, self.score, self.streak = stacked(
            left, *((0.34, 0.66, 0) if stakes else (0, 0.72, 0.28))
        )
        if not stakes:
            self.corner_badge = QRectF(margin, margin, corner, self._label_height)
        self.pack = QRectF(width - 2 * margin - strip * 0.62, margin, strip * 0.62, strip * 0.62 * ASPECT)
        self.tray = self.pack.translated(-(self.pack.width() + margin) * self._has_tray, 0)
        words = QRectF(self.tray.left() - corner * 0.7 - margin, margin, corner * 0.7, strip)
        self.pack_name, self.pack_label = stacked(words, 0.4, 0.6)
        self.band = QRectF(QPointF(left.right() + margin, margin), words.bottomLeft() - QPointF(margin, 0))
        self.corner_chips = QRectF(
            margin, height - self._stake_height - 2, share - 2 * margin, self._stake_height
        )

    def _lay_row(self, counts: Sequence[int], row: _Row) -> list[Slot]:
        """Hands side by side. Cards overlap more as room runs out, and only then get smaller."""

        def spans(step: float) -> list[float]:
            return [max(_LEAST_SLOT, 1 + (max(count, 2) - 1) * step) + _GAP for count in counts]

        step = _LONE_STEP if len(counts) == 1 else _SPLIT_STEP
        while step > _LEAST_STEP and sum(spans(step)) * self._card_width > row.room:
            step = max(_LEAST_STEP, step - 0.02)
        width = min(self._card_width, row.room / sum(spans(step)))
        slack = min(row.room / width - sum(spans(step)), 1.2 * len(counts)) / len(counts)
        widths = [(span + slack) * width for span in spans(step)]
        left, slots = row.centre - sum(widths) / 2, []
        cards_top = row.top + self._label_height + self._gap
        for count, span in zip(counts, widths, strict=True):
            first = left + (span - (1 + (max(count, 2) - 1) * step) * width) / 2
            cards = [QRectF(first + n * step * width, cards_top, width, width * ASPECT) for n in range(count)]
            label = QRectF(left + 2, row.top, span - 4, self._label_height)
            stake = QRectF(left, cards_top + width * ASPECT + self._gap, span, self._stake_height * 0.9)
            slots.append(Slot(label, cards, stake))
            left += span
        return slots


def stacked(space: QRectF, *shares: float) -> list[QRectF]:
    tops = [space.top() + space.height() * sum(shares[:number]) for number in range(len(shares))]
    return [
        QRectF(space.left(), top, space.width(), max(0, space.height() * share - 1))
        for top, share in zip(tops, shares, strict=True)
    ]
