"""The cloth: lit from above, with a grain."""

from random import Random

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QImage,
    QLinearGradient,
    QPainter,
    QPixmap,
    QRadialGradient,
    QTransform,
)

# Under the lamp, half-way out and in the corners.
_SHADES = {
    "green": ("#2b9560", "#16703f", "#07351f"),
    "blue": ("#3079b8", "#1a5289", "#0a2240"),
    "red": ("#b03a45", "#821f2e", "#3b0a14"),
}
_GRAIN = 128


def cloth(size: QSize, ratio: float, colour: str) -> QPixmap:
    image = QImage(size * ratio, QImage.Format.Format_RGB32)
    width, height = image.width(), image.height()
    painter = QPainter(image)
    light = QRadialGradient(QPointF(0.5, 0.44), 0.78)
    light.setCoordinateMode(QRadialGradient.CoordinateMode.ObjectMode)
    for stop, shade in zip((0, 0.5, 1), _SHADES[colour], strict=True):
        light.setColorAt(stop, QColor(shade))
    painter.fillRect(image.rect(), light)
    grain = QBrush(_grain())
    grain.setTransform(QTransform.fromScale(round(ratio), round(ratio)))
    painter.fillRect(image.rect(), grain)
    # The rail's shadow makes the cloth lie below the window's bars.
    depth = 14 * ratio
    for edge, inner in ((0, depth), (height, height - depth)):
        shadow = QLinearGradient(0, edge, 0, inner)
        shadow.setColorAt(0, QColor(0, 0, 0, 90))
        shadow.setColorAt(1, Qt.GlobalColor.transparent)
        painter.fillRect(QRectF(0, min(edge, inner), width, depth), shadow)
    painter.end()
    image.setDevicePixelRatio(ratio)
    return QPixmap.fromImage(image)


def _grain() -> QImage:
    """Faint specks, which also hide the steps in the gradient."""
    noise = Random(0).randbytes(_GRAIN * _GRAIN)
    tile = QImage(noise, _GRAIN, _GRAIN, _GRAIN, QImage.Format.Format_Indexed8)
    tile.setColorTable([(n // 24) << 24 | (0xFFFFFF if n % 3 == 0 else 0) for n in range(256)])
    return tile.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)
