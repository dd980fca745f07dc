"""What marks out a seat among several: its mat, name plate, tags and speech, and the counter of rounds."""

import re
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPainterPath, QPen

from pontoon_qt.gui.table.felt.paint import CREAM, GOLD, INK, fitted_font, sized_font, text_width, write
from pontoon_qt.gui.table.felt.plaques import SHADE
from pontoon_qt.gui.table.seat_looks import Look
from pontoon_qt.gui.toolkit.theme import scaled

_LEAST_PIXELS = 9
_RED, _DARK = QColor("#a3202c"), QColor("#14201d")
# Ground and ink.
_TONES = {
    "total": (CREAM, INK),
    "bust": (_RED, CREAM),
    "stake": (_DARK, CREAM),
    "playing": (GOLD, INK),
    "win": (QColor("#b6f5c6"), QColor("#0b3d1c")),
    "lose": (QColor("#2a1418"), QColor("#ffb3b3")),
    "push": (_DARK, CREAM),
    "bank": (_RED, CREAM),
}


class Mat(NamedTuple):
    """It is lit while it is that seat's turn, and has a dashed line round it while the seat is settled."""

    lit: bool
    corner: float
    settling: bool = False

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        rim = max(2.5, self.corner * 0.36)
        painter.setBrush(QColor(255, 240, 190, 58) if self.lit else QColor(0, 0, 0, 52))
        if self.lit:
            painter.setPen(QPen(GOLD, rim))
        elif self.settling:
            painter.setPen(QPen(CREAM, rim * 0.6, Qt.PenStyle.DashLine))
        painter.drawRoundedRect(rect, self.corner, self.corner)


class Plate(NamedTuple):
    """A name and its cash, in the seat's colour. The face lies over the first `indent` pixels."""

    look: Look
    name: str
    # With its label, and then without.
    cash: tuple[str, ...]
    lit: bool
    indent: float

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        height, colour = rect.height(), self.look.colour()
        painter.setBrush(colour if self.lit else QColor(0, 0, 0, 160))
        painter.drawRoundedRect(rect, height * 0.3, height * 0.3)
        room = rect.adjusted(self.indent + height * 0.16, 0, -height * 0.22, 0)
        pixels = max(10, min(height * 0.56, room.width() / 10.5))
        bold, plain = sized_font(pixels, True), sized_font(max(_LEAST_PIXELS, pixels * 0.88))
        spare = room.width() - min(text_width(self.name, bold), pixels * 4.2) - pixels * 0.4
        cash = next((text for text in self.cash if text_width(text, plain) <= spare), self.cash[-1])
        _line(painter, room, cash, plain, INK if self.lit else CREAM, Qt.AlignmentFlag.AlignRight)
        room.setRight(room.right() - text_width(cash, plain) - pixels * 0.3)
        if (wanted := text_width(self.name, bold)) > room.width() > 0:
            # A long name is made a little smaller before it is cut short.
            smaller = int(pixels * max(0.7, 0.96 * room.width() / wanted))
            bold = sized_font(max(_LEAST_PIXELS, smaller), True)
        _line(painter, room, self.name, bold, INK if self.lit else colour, Qt.AlignmentFlag.AlignLeft)


class Crown(NamedTuple):
    def paint(self, painter: QPainter, rect: QRectF) -> None:
        points = ((0.1, 1), (0, 0.15), (0.29, 0.52), (0.5, 0), (0.71, 0.52), (1, 0.15), (0.9, 1))
        painter.setBrush(QColor("#ffd45e"))
        painter.setPen(QPen(QColor("#5a3c05"), max(1, rect.width() * 0.06), j=Qt.PenJoinStyle.RoundJoin))
        painter.drawPolygon(
            [rect.topLeft() + QPointF(x * rect.width(), y * rect.height()) for x, y in points]
        )


class Tag(NamedTuple):
    """A pill with the first of its texts that can be read in the room that it has."""

    texts: tuple[str, ...]
    tone: str

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        height, (ground, ink) = rect.height(), _TONES[self.tone]
        inside = rect.adjusted(
            min(height * 0.2, rect.width() * 0.04), -height, -min(height * 0.2, rect.width() * 0.04), height
        )
        text, font = _first_to_fit(self.texts, inside, max(10, height * 0.62), wrapped=False)
        painter.setBrush(ground)
        if self.tone == "bank":
            painter.setPen(QPen(GOLD, max(1.2, height * 0.08)))
        painter.drawRoundedRect(rect, height / 2, height / 2)
        _line(painter, rect, text, font, ink, Qt.AlignmentFlag.AlignHCenter, elided=False)


class Caption(NamedTuple):
    """The same, straight on the mat."""

    texts: tuple[str, ...]
    pixels: float
    lit: bool

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        texts = tuple(map(_kept_together, self.texts))
        text, font = _first_to_fit(texts, rect, self.pixels, wrapped=True, bold=self.lit, least=10)
        write(painter, rect.translated(0, 1), text, font, SHADE)
        write(painter, rect, text, font, CREAM)


class Bubble(NamedTuple):
    """Its tail points up, at the speaker's face."""

    text: str

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        height = rect.height()
        body = rect.adjusted(0, height * 0.22, 0, 0)
        font = fitted_font(self.text, body.adjusted(3, -2, -3, 2), height * 0.5)
        body.setWidth(min(body.width(), text_width(self.text, font) + height * 0.7))
        painter.setBrush(QColor("#fff3c4"))
        painter.setPen(QPen(INK, max(1, height * 0.04)))
        shape, tail = QPainterPath(), QPainterPath()
        shape.addRoundedRect(body, height * 0.3, height * 0.3)
        tail.addPolygon(
            [rect.topLeft() + QPointF(x, y) * height for x, y in ((0.3, 0.4), (0.3, -0.08), (0.8, 0.4))]
        )
        painter.drawPath(shape | tail)
        write(painter, body, self.text, font, INK)


class Counter(NamedTuple):
    """As many of its lines as fit, each with whether it stands out."""

    lines: tuple[tuple[str, bool], ...]

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        lines = self.lines[: max(1, int(rect.height() // scaled(13)))]
        step = min(rect.height() / len(lines), rect.width() * 0.17)
        row = QRectF(rect.left(), rect.center().y() - step * len(lines) / 2, rect.width(), step)
        for text, stands_out in lines:
            fitting = 100 * rect.width() // (text_width(text, sized_font(100, stands_out)) + 1)
            pixels = max(10, min(step * 0.74, rect.width() / 9.2))
            font = sized_font(max(0.8 * pixels, min(pixels, fitting)), stands_out)
            for down, ink in ((1, SHADE), (0, GOLD if stands_out else CREAM)):
                _line(painter, row.translated(0, down), text, font, ink, Qt.AlignmentFlag.AlignHCenter)
            row.translate(0, step)


def _kept_together(text: str) -> str:
    """In a list no line is broken. Otherwise a sum in brackets stays with its result."""
    unbroken = r".+" if "\n" in text else r"\(.*?\): "
    return re.sub(unbroken, lambda part: part[0].replace(" ", "\N{NO-BREAK SPACE}"), text)


def _first_to_fit(
    texts: tuple[str, ...],
    rect: QRectF,
    pixels: float,
    wrapped: bool,
    bold: bool = True,
    least: int = _LEAST_PIXELS,
) -> tuple[str, QFont]:
    flags = Qt.TextFlag.TextWordWrap if wrapped else Qt.TextFlag.TextSingleLine
    for text in texts:
        smallest = 6 if text is texts[-1] else max(least, round(pixels * 0.72))
        for size in range(round(pixels), smallest - 1, -1):
            needed = QFontMetricsF(font := sized_font(size, bold)).boundingRect(rect, flags, text)
            if needed.width() <= rect.width() and needed.height() <= rect.height() + 2:
                return text, font
    return texts[-1], sized_font(6, bold)


def _line(
    painter: QPainter,
    rect: QRectF,
    text: str,
    font: QFont,
    ink: QColor,
    side: Qt.AlignmentFlag,
    elided: bool = True,
) -> None:
    painter.setFont(font)
    painter.setPen(ink)
    if elided:
        text = QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideRight, rect.width() + 1)
    flags = Qt.TextFlag.TextSingleLine | Qt.TextFlag.TextDontClip
    painter.drawText(rect, side | Qt.AlignmentFlag.AlignVCenter | flags, text)
