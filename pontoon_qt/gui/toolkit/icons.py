"""Icons, drawn from their SVG files in the theme's own ink."""

from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon, QPainter, QPalette, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QApplication, QWidget

from pontoon_qt.gui.toolkit.theme import scaled
from pontoon_qt.storage.paths import bundled

_SIZE = 20


def themed_icon(name: str, widget: QWidget) -> QIcon:
    ink = widget.palette().color(QPalette.ColorGroup.Active, QPalette.ColorRole.ButtonText).name()
    ratios = {screen.devicePixelRatio() for screen in QApplication.screens()}
    return _icon(
        _source(name).replace(b"#000000", ink.encode()), [round(scaled(_SIZE) * ratio) for ratio in ratios]
    )


def own_icon(name: str) -> QIcon:
    """An icon that keeps its own colours, whatever the theme."""
    return _icon(_source(name), (32, 128))


def _source(name: str) -> bytes:
    return bundled("resources", "icons", f"{name}.svg").read_bytes()


def _icon(svg: bytes, sizes: Iterable[int]) -> QIcon:
    icon, renderer = QIcon(), QSvgRenderer(svg)
    for size in sizes:
        pixmap = QPixmap(size, size)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            renderer.render(painter)
        icon.addPixmap(pixmap)
    return icon
