"""Strokes that the pieces on the felt share, and the cache of their pictures."""

from functools import reduce
from math import ceil, cos, pi, sin
from operator import or_
from typing import Protocol

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QImage, QPainter, QPixmap, QPixmapCache

GOLD = QColor("#f2d184")
CREAM = QColor("#fbf7ea")
INK = QColor("#1d1a16")
# Each picture has this share of its shorter side around it, for shadows.
_MARGIN = 0.12
# In pixels.
_WORTH_TRIMMING = 80_000


class Art(Protocol):
    """A value whose `repr` says all that `paint` depends on."""

    def paint(self, painter: QPainter, rect: QRectF) -> None: ...


def picture(art: Art, size: QSizeF, ratio: float) -> QPixmap:
    """The art with a margin, on whole device pixels so that it is sharp."""
    width, height = (max(2, 2 * round(side * ratio / 2)) for side in (size.width(), size.height()))
    key = f"{art!r} {width} {height} {ratio}"
    pixmap = QPixmap()
    if not QPixmapCache.find(key, pixmap):
        margin = ceil(min(width, height) * _MARGIN)
        pixmap = QPixmap(width + 2 * margin, height + 2 * margin)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            art.paint(painter, QRectF(margin, margin, width, height))
        pixmap.setDevicePixelRatio(ratio)
        QPixmapCache.insert(key, pixmap)
    return pixmap


def trimmed(pixmap: QPixmap) -> QPixmap:
    """A large picture without its empty border, which would be repainted for nothing. Its centre stays put."""
    width, height = pixmap.width(), pixmap.height()
    if width * height < _WORTH_TRIMMING:
        return pixmap
    alpha = pixmap.toImage().convertToFormat(QImage.Format.Format_Alpha8)
    bits, step = bytes(alpha.constBits()), alpha.bytesPerLine()
    rows = [bits[start : start + width] for start in range(0, step * height, step)]
    inked = [number for number, row in enumerate(rows) if row.count(0) < width]
    if not inked:
        return pixmap
    columns = reduce(or_, map(int.from_bytes, set(rows))).to_bytes(width)
    across = width - max(len(columns.lstrip(b"\0")), len(columns.rstrip(b"\0")))
    down = min(inked[0], height - 1 - inked[-1])
    return pixmap.copy(across, down, width - 2 * across, height - 2 * down)


def soft_shadow(painter: QPainter, rect: QRectF, radius: float, blur: float) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(0, 0, 0, 15))
    for layer in range(1, 8):
        spread = blur * (layer / 7) ** 1.5
        shape = rect.adjusted(-spread, -spread, spread, spread).translated(0, blur * 0.45)
        painter.drawRoundedRect(shape, radius + spread, radius + spread)


def star(rect: QRectF) -> list[QPointF]:
    radii = (rect.height() / 2, rect.height() / 4.6) * 5
    return [
        rect.center() + QPointF(sin(n * pi / 5), -cos(n * pi / 5)) * radius for n, radius in enumerate(radii)
    ]


def sized_font(pixels: float, bold: bool = False) -> QFont:
    font = QFont()
    font.setPixelSize(max(1, round(pixels)))
    font.setBold(bold)
    return font


def text_width(text: str, font: QFont) -> float:
    return QFontMetricsF(font).horizontalAdvance(text)


def fitted_font(text: str, rect: QRectF, pixels: float, bold: bool = False) -> QFont:
    """The largest font up to `pixels` in which the text, wrapped, stays inside `rect`."""
    for size in range(round(pixels), 5, -1):
        needed = QFontMetricsF(sized_font(size, bold)).boundingRect(rect, Qt.TextFlag.TextWordWrap, text)
        if needed.width() <= rect.width() and needed.height() <= rect.height():
            return sized_font(size, bold)
    return sized_font(5, bold)


def write(painter: QPainter, rect: QRectF, text: str, font: QFont, colour: QColor) -> None:
    painter.setFont(font)
    painter.setPen(colour)
    painter.drawText(rect, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, text)
    painter.setPen(Qt.PenStyle.NoPen)
