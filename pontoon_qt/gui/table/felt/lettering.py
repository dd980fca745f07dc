"""The main rules, printed on the cloth in two arcs."""

from functools import lru_cache
from math import degrees
from typing import NamedTuple

from PySide6 import QtGui
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QLinearGradient, QPainter, QPainterPath, QPen

from pontoon_qt.gui.table.felt.paint import CREAM, GOLD, sized_font
from pontoon_qt.gui.table.felt.plaques import Note
from pontoon_qt.gui.toolkit.theme import scaled

_LEAST_WIDTH = 460
# Outlines of a large font, scaled down, turn without the jitter of hinted glyphs.
_PIXELS = 100


class Lettering(NamedTuple):
    first: str
    second: str

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        height, width = rect.height(), rect.width()
        if width < scaled(_LEAST_WIDTH) or height < scaled(40):
            # Arcs would be too small to read.
            Note(self.first, 0.2, bold=True, gold=True).paint(painter, rect)
            return
        radius = width * width / (8 * height * 0.3)
        painter.translate(rect.center().x(), rect.top() - radius)
        painter.setOpacity(0.9)
        _along_arc(painter, self.first.upper(), radius + height * 0.5, height * 0.24, width * 0.9, True)
        _along_arc(painter, self.second, radius + height * 0.93, height * 0.175, width * 0.9, False)
        fade = QLinearGradient(-width / 2, 0, width / 2, 0)
        for stop, alpha in ((0, 0), (0.2, 150), (0.8, 150), (1, 0)):
            fade.setColorAt(stop, QColor(GOLD.red(), GOLD.green(), GOLD.blue(), alpha))
        rule = QPainterPath(QPointF(-width / 2, radius + height * 0.35))
        rule.quadTo(QPointF(0, radius + height * 0.95), QPointF(width / 2, radius + height * 0.35))
        painter.strokePath(rule, QPen(fade, max(1, height * 0.014)))


def shaped(text: str, font: QFont) -> tuple[list[tuple[QPainterPath, QPointF]], float]:
    """Each glyph's outline and its place from the left end of the baseline; and the width of them all."""
    layout = QtGui.QTextLayout(text, font)
    layout.setTextOption(QtGui.QTextOption(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignAbsolute))
    layout.beginLayout()
    line = layout.createLine()
    layout.endLayout()
    glyphs = []
    for run in layout.glyphRuns():
        face, numbers = run.rawFont(), run.glyphIndexes()
        outlines = {number: face.pathForGlyph(number) for number in set(numbers)}
        places = (place - QPointF(0, line.ascent()) for place in run.positions())
        glyphs += [(outlines[number], place) for number, place in zip(numbers, places, strict=True)]
    return glyphs, line.naturalTextWidth()


@lru_cache(maxsize=8)
def _glyphs(text: str, heading: bool) -> tuple[list[tuple[QPainterPath, QPointF]], float]:
    font = sized_font(_PIXELS, heading)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    if heading:
        font.setFamilies(["Georgia", "DejaVu Serif", "Noto Serif", "serif"])
        font.setStyleHint(QFont.StyleHint.Serif)
        # Spacing would pull a joined script apart, and none of those has capitals.
        if all(letter.isupper() for letter in text if letter.isalpha()):
            font.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, 9)
    return shaped(text, font)


def _along_arc(
    painter: QPainter, text: str, radius: float, pixels: float, room: float, heading: bool
) -> None:
    glyphs, width = _glyphs(text, heading)
    scale = min(pixels / _PIXELS, room / max(width, 1))
    for outline, place in glyphs:
        middle = outline.controlPointRect().center().x()
        painter.save()
        painter.rotate(-degrees((place.x() + middle - width / 2) * scale / radius))
        painter.translate(-middle * scale, radius + place.y() * scale)
        painter.scale(scale, scale)
        painter.fillPath(outline, GOLD if heading else CREAM)
        painter.restore()
