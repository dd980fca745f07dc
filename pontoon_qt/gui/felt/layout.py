"""Where everything lies on a felt of a given size."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from pontoon_qt.gui.felt.card_art import ASPECT

# In card widths. The least step between cards leaves each corner index in sight.
_LEAST_STEP, _LONE_STEP, _SPLIT_STEP = 0.27, 1.07, 0.62
_GAP, _LEAST_SLOT = 0.22, 1.4


class Slot(NamedTuple):
    """One hand's place."""

    label: QRectF
    cards: list[QRectF]
    stake: QRectF

    @property
    def bounds(self) -> QRectF:
        return self.label.united(self.cards[-1]).united(self.cards[0]) if self.cards else self.label


class Layout:
    """From the top: the dealer, a band for lettering and results, the player, and the stakes."""

    def __init__(self, width: int, height: int, stakes: bool) -> None:
        self._width = width
        self._row = lru_cache(maxsize=16)(self._lay_row)
        scale = min(height, width * 0.85)
        self._margin = scale * 0.025
        self._label_height = max(23.0, scale * 0.05)
        self._label_gap = scale * 0.016
        self._stake_height = scale * 0.105 if stakes else 0
        self._card_width = scale * (0.265 if stakes else 0.305) / ASPECT
        row = self._label_height + self._label_gap + self._card_width * ASPECT
        # A tall window keeps the two sides together in its middle.
        self._top = self._margin + (height - scale) * 0.36
        self._player_top = height - self._top - self._stake_height - row - (0 if stakes else self._margin / 2)
        band_width = min(width - 2 * self._margin, scale * 1.45)
        band_height = min(self._player_top - self._top - row - 2 * self._label_gap, scale * 0.2)
        self.band = QRectF(0, 0, band_width, band_height)
        self.band.moveCenter(QPointF(width / 2, (self._top + row + self._player_top) / 2))

        self._corner = max(104.0, scale * 0.27)
        reach = min(width / 2 - self._margin, scale * 0.95)
        left = width / 2 + reach - self._corner
        self.pack = QRectF(0, self._top + self._label_gap, scale * 0.135, scale * 0.135 * ASPECT)
        self.pack.moveLeft(left + (self._corner - self.pack.width()) / 2)
        self.pack_label = QRectF(
            left, self.pack.bottom() + self._label_gap, self._corner, self._label_height * 1.6
        )
        self.corner_badge = QRectF(width / 2 - reach, self._top, self._corner, self._label_height)
        self._dealer_room = 2 * (reach - self._corner - self._margin / 2)
        self.dealer_bank = QPointF(width / 2, -self._stake_height)
        self.player_bank = QPointF(width / 2, height + self._stake_height)
        self.corner_chips = QRectF(
            self.corner_badge.left(), self.corner_badge.bottom() + row * 0.2, self._corner, row * 0.55
        )

    def dealer(self, count: int) -> Slot:
        return self._row((count,), self._top, self._dealer_room)[0]

    def player(self, counts: Sequence[int]) -> list[Slot]:
        return self._row(tuple(counts), self._player_top, self._width - 2 * self._margin) if counts else []

    def _lay_row(self, counts: Sequence[int], top: float, room: float) -> list[Slot]:
        """Hands side by side. Cards overlap more as room runs out, and only then get smaller."""

        def spans(step: float) -> list[float]:
            return [max(_LEAST_SLOT, 1 + (max(count, 2) - 1) * step) + _GAP for count in counts]

        step = _LONE_STEP if len(counts) == 1 else _SPLIT_STEP
        while step > _LEAST_STEP and sum(spans(step)) * self._card_width > room:
            step = max(_LEAST_STEP, step - 0.02)
        width = min(self._card_width, room / sum(spans(step)))
        slack = min(room / width - sum(spans(step)), 1.2 * len(counts)) / len(counts)
        widths = [(span + slack) * width for span in spans(step)]
        left, slots = (self._width - sum(widths)) / 2, []
        cards_top = top + self._label_height + self._label_gap
        for count, span in zip(counts, widths, strict=True):
            first = left + (span - (1 + (max(count, 2) - 1) * step) * width) / 2
            cards = [QRectF(first + n * step * width, cards_top, width, width * ASPECT) for n in range(count)]
            label = QRectF(left + 2, top, span - 4, self._label_height)
            stake = QRectF(left, cards_top + width * ASPECT + self._label_gap, span, self._stake_height * 0.9)
            slots.append(Slot(label, cards, stake))
            left += span
        return slots
