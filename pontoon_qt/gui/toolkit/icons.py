"""Icons, drawn from their SVG files in the theme's own ink."""

from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon, QPainter, QPalette, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QApplication, QWidget

from pontoon_qt.gui.toolkit.theme import scaled
from pontoon_qt.storage.paths import bundled

_SIZE, _FACE_SIZE = 20, 32


def themed_icon(name: str, widget: QWidget) -> QIcon:
    ink = widget.palette().color(QPalette.ColorGroup.Active, QPalette.ColorRole.ButtonText).name()
    return _icon(_source(name).replace(b"#000000", ink.encode()), _on_each_screen(scaled(_SIZE)))


def face_icon(face: str, size: int = _FACE_SIZE) -> QIcon:
    """One of `resources/faces`, each of which is a disc with a ground of its own."""
    return _icon(bundled("resources", "faces", f"{face}.svg").read_bytes(), _on_each_screen(size))


def own_icon(name: str) -> QIcon:
    """An icon that keeps its own colours, whatever the theme."""
    return _icon(_source(name), (32, 128))


def _on_each_screen(size: float) -> set[int]:
    return {round(size * screen.devicePixelRatio()) for screen in QApplication.screens()}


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
