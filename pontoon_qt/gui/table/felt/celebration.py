"""The name of a fine hand, in a burst of confetti."""

from math import cos, pi, sin
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QLinearGradient, QPainter, QPainterPath, QPen

from pontoon_qt.gui.table.felt.motion import Sprite
from pontoon_qt.gui.table.felt.paint import CREAM, GOLD, picture, sized_font, star

_COLOURS = ("#f2d184", "#fbf7ea", "#f2d184", "#ff7a85", "#7fd6ff", "#ffc247")
_PIECES = 36
# Shares of the whole: the words have sprung out by the first, and everything fades from the second.
_SPRUNG, _FADING = 0.16, 0.82


class Cheer(NamedTuple):
    text: str

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        font, words = sized_font(100, True), QPainterPath()
        font.setFamilies(["Georgia", "DejaVu Serif", "Noto Serif", "serif"])
        font.setStyleHint(QFont.StyleHint.Serif)
        words.addText(0, 0, font, self.text)
        box = words.boundingRect()
        scale = 0.94 * min(rect.width() / box.width(), rect.height() / box.height())
        painter.translate(rect.center())
        painter.scale(scale, scale)
        painter.translate(-box.center())
        for colour, width in ((QColor(0, 0, 0, 60), 24), (QColor("#3a2605"), 13)):
            painter.strokePath(words, QPen(colour, width, j=Qt.PenJoinStyle.RoundJoin))
        gilt = QLinearGradient(box.topLeft(), box.bottomLeft())
        for stop, colour in ((0, CREAM), (0.5, GOLD), (1, QColor("#d99a12"))):
            gilt.setColorAt(stop, colour)
        painter.fillPath(words, gilt)


class Confetto(NamedTuple):
    colour: str
    starry: bool

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        painter.setBrush(QColor(self.colour))
        if self.starry:
            painter.drawPolygon(star(rect))
        else:
            painter.drawRect(rect.adjusted(rect.width() * 0.3, 0, -rect.width() * 0.3, 0))


class Celebration:
    def __init__(self, text: str, band: QRectF, felt: QSizeF, ratio: float) -> None:
        self._centre, self._felt = band.center(), felt
        self._words = picture(Cheer(text), QSizeF(band.width() * 0.8, band.height() * 0.9), ratio)
        source, side = Random(text), min(felt.width(), felt.height()) * 0.042
        self._pieces = [
            (
                picture(
                    Confetto(_COLOURS[number % len(_COLOURS)], number % 5 < 3), QSizeF(side, side), ratio
                ),
                2 * pi * (number + source.random()) / _PIECES,
                source.uniform(0.35, 1),
                source.uniform(-500, 500),
            )
            for number in range(_PIECES)
        ]

    def at(self, progress: float) -> list[Sprite]:
        x, y = self._centre.x(), self._centre.y()
        opacity = min(1.0, (1 - progress) / (1 - _FADING))
        out, fallen = 1 - (1 - progress) ** 4, self._felt.height() * 0.22 * progress**2
        spring = min(1.0, progress / _SPRUNG)
        size = 1 if spring == 1 else 0.3 + 0.7 * spring + 0.3 * sin(pi * spring)
        confetti = [
            Sprite(
                pixmap,
                x + cos(angle) * reach * out * self._felt.width() * 0.48,
                y + sin(angle) * reach * out * self._felt.height() * 0.48 + fallen,
                angle=spin * progress,
                opacity=opacity,
            )
            for pixmap, angle, reach, spin in self._pieces
        ]
        return [*confetti, Sprite(self._words, x, y, size, size)]
