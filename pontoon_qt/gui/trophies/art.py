"""A trophy's picture: in colour once it is earned, and until then a dim likeness in pewter."""

from functools import cache, lru_cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from pontoon_qt.storage.paths import bundled

_TARNISH = QColor(24, 34, 34, 140)


@cache
def _sheet() -> QSvgRenderer:
    return QSvgRenderer(bundled("resources", "trophies.svg").read_bytes())


@lru_cache(maxsize=48)
def medal(key: str, earned: bool, side: int, ratio: float) -> QPixmap:
    image = QImage(round(side * ratio), round(side * ratio), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        _sheet().render(painter, key, QRectF(image.rect()))
    if not earned:
        grey = image.convertToFormat(QImage.Format.Format_Grayscale8)
        with QPainter(image) as painter:
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
            painter.drawImage(0, 0, grey)
            painter.fillRect(image.rect(), _TARNISH)
    image.setDevicePixelRatio(ratio)
    return QPixmap.fromImage(image)
