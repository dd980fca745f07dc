"""Words on the felt: badges, notes, the banner and the lettering."""

import re
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QLinearGradient, QPainter, QPen

from pontoon_qt.gui.table.felt.paint import (
    CREAM,
    GOLD,
    INK,
    fitted_font,
    sized_font,
    soft_shadow,
    star,
    text_width,
    write,
)
from pontoon_qt.gui.toolkit.theme import scaled
from pontoon_qt.model.sentences import figure

SHADE = QColor(0, 0, 0, 135)
_BUST = QColor("#a3202c")
# Background and text.
_TONES = {
    "win": ("#f4d88f", "#2a1e05"),
    "triumph": ("#ffd45e", "#2a1e05"),
    "lose": ("#2a1418", "#fbf7ea"),
    "plain": ("#14201d", "#fbf7ea"),
    "tip": ("#fbf7ea", "#1d1a16"),
}


class Badge(NamedTuple):
    """A caption and a total in one pill. The hand being played has a gold rim and a pointer."""

    caption: str
    total: str = ""
    active: bool = False
    bust: bool = False

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        height = rect.height()
        for pixels in range(round(height * 0.56), 4, -1):
            fonts = sized_font(pixels), sized_font(pixels, True)
            caption = text_width(self.caption, fonts[0]) + pixels * (1.0 if self.total else 1.5) * bool(
                self.caption
            )
            total = text_width(self.total, fonts[1]) + pixels * 1.2 if self.total else 0
            if caption + total <= rect.width():
                break
        pill = QRectF(rect.center().x() - (caption + total) / 2, rect.top(), caption + total, height)
        painter.setBrush(SHADE)
        painter.drawRoundedRect(pill, height / 2, height / 2)
        write(painter, pill.adjusted(pixels * 0.2 * bool(total), 0, -total, 0), self.caption, fonts[0], CREAM)
        if self.total:
            end = pill.adjusted(caption, 0, 0, 0)
            painter.setBrush(_BUST if self.bust else GOLD if self.active else CREAM)
            painter.drawRoundedRect(end, height / 2, height / 2)
            write(painter, end, self.total, fonts[1], CREAM if self.bust else INK)
        if self.active:
            painter.setPen(QPen(GOLD, height * 0.08))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(pill, height / 2, height / 2)


class Scoreboard(NamedTuple):
    """Two names over their two scores. Whoever leads is in gold."""

    names: tuple[str, str]
    scores: tuple[int, int]

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        height = rect.height()
        painter.setBrush(SHADE)
        painter.drawRoundedRect(rect, height * 0.2, height * 0.2)
        # A long name must keep clear of the rounded corner.
        inner = rect.adjusted(height * 0.08, 0, -height * 0.08, 0)
        split = inner.width() * 0.39
        pixels = max(scaled(10), min(height * 0.24, rect.width() * 0.095))
        spare = inner.width() - text_width(self.names[1], sized_font(pixels)) - 4
        names_split = min(max(spare, inner.width() * 0.32), split)
        for side, name in zip(_sides(inner, names_split), self.names, strict=True):
            above = side.adjusted(2, height * 0.04, -2, -height * 0.6)
            write(painter, above, name, fitted_font(name, above.adjusted(0, -2, 0, 2), pixels), CREAM)
        for side, score, other in zip(_sides(inner, split), self.scores, self.scores[::-1], strict=True):
            below = side.adjusted(5, height * 0.34, -5, 0)
            points = figure(score)
            write(
                painter,
                below,
                points,
                fitted_font(points, below, height * 0.5, True),
                GOLD if score > other else CREAM,
            )
        midway = inner.left() + split / 2 + inner.width() / 4
        painter.fillRect(
            QRectF(midway - height * 0.08, rect.top() + height * 0.66, height * 0.16, max(1, height * 0.035)),
            CREAM,
        )


def _sides(rect: QRectF, split: float) -> tuple[QRectF, QRectF]:
    return rect.adjusted(0, 0, split - rect.width(), 0), rect.adjusted(split, 0, 0, 0)


class Pointer(NamedTuple):
    def paint(self, painter: QPainter, rect: QRectF) -> None:
        painter.setBrush(GOLD)
        painter.drawPolygon([rect.topLeft(), rect.topRight(), QPointF(rect.center().x(), rect.bottom())])


class Note(NamedTuple):
    """Small words straight on the cloth. `size` is their height as a share of the space."""

    text: str
    size: float
    bold: bool = False
    gold: bool = False
    # Whether it is the player's own text, which may be of any length.
    elided: bool = False

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        # A figure stays on one line with its unit, and is never left alone on the last.
        text = re.sub(r"(?<=\d) | (?=\d+$)", "\N{NO-BREAK SPACE}", self.text)
        pixels = max(scaled(11), rect.height() * self.size)
        if self.elided:
            metrics = QFontMetricsF(sized_font(pixels, self.bold))
            text = metrics.elidedText(" ".join(text.split()), Qt.TextElideMode.ElideMiddle, rect.width() - 1)
        font = fitted_font(text, rect, pixels, self.bold)
        write(painter, rect.translated(0, max(1, font.pixelSize() / 14)), text, font, SHADE)
        write(painter, rect, text, font, GOLD if self.gold else CREAM)


class Banner(NamedTuple):
    title: str
    detail: str = ""
    tone: str = "plain"

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        # A gain or a loss stays on one line with its owner.
        height, detail = rect.height(), re.sub(r" (?=[+-]\d)", "\N{NO-BREAK SPACE}", self.detail)
        pad = height * (0.62 if self.tone == "triumph" else 0.3 if height > scaled(75) else 0.14)
        pad = min(pad, rect.width() * 0.15)
        inner = rect.adjusted(pad, height * 0.05, -pad, -height * 0.05)
        top = QRectF(inner.topLeft(), inner.size())
        # A detail that runs to a third line takes some of the title's room.
        crowded = text_width(detail, sized_font(scaled(11))) > 1.8 * inner.width()
        top.setHeight(height * (0.29 if crowded else 0.42 if detail else 0.58))
        below = inner.adjusted(0, top.height() * 0.9, 0, 0)
        unwrapped = 100 * inner.width() / (text_width(self.title, sized_font(100, True)) + 1) - 1
        # On a tall and narrow plate, two lines are larger than one.
        largest = min(height * 0.3, max(unwrapped, height * 0.16)) if detail else height * 0.26
        title_font = fitted_font(self.title, top, largest, True)
        one_line = 100 * inner.width() / (text_width(detail, sized_font(100)) + 1) - 0.5
        detail_font = fitted_font(
            detail, below, min(max(height * 0.21, scaled(11)), max(height * 0.16, scaled(12), one_line))
        )
        widest = max(text_width(self.title, title_font), text_width(detail, detail_font))
        plate = QRectF(0, 0, min(rect.width(), widest + 2 * pad + 2), height if detail else top.height())
        plate.moveCenter(rect.center())
        ground, ink = map(QColor, _TONES[self.tone])
        soft_shadow(painter, plate, height * 0.16, height * 0.07)
        sheen = QLinearGradient(plate.topLeft(), plate.bottomLeft())
        sheen.setColorAt(0, ground.lighter(112))
        sheen.setColorAt(1, ground.darker(112))
        painter.setBrush(sheen)
        painter.setPen(QPen(GOLD.darker(130), max(1, height * 0.016)))
        painter.drawRoundedRect(plate, height * 0.16, height * 0.16)
        if self.tone == "triumph":
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor("#a3202c"))
            for x in (plate.left() + pad * 0.55, plate.right() - pad * 0.55):
                painter.drawPolygon(
                    star(QRectF(x - pad / 3, plate.center().y() - pad / 3, pad / 1.5, pad / 1.5))
                )
        if detail:
            write(painter, top.translated(0, height * 0.03), self.title, title_font, ink)
            write(painter, below, detail, detail_font, ink)
        else:
            write(painter, plate, self.title, title_font, ink)
