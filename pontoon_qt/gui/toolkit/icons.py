"""Icons, drawn from their SVG files in the theme's own ink."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon, QPainter, QPalette, QPixmap
from PySide6.QtSvg import QSvgRenderer

from pontoon_qt.storage.paths import bundled


def themed_icon(name: str, palette: QPalette) -> QIcon:
    ink = palette.color(QPalette.ColorGroup.Active, QPalette.ColorRole.ButtonText).name()
    return _icon(_source(name).replace(b"#000000", ink.encode()), (20, 30, 40))


def program_icon() -> QIcon:
    return _icon(_source("pontoon"), (32, 128))


def _source(name: str) -> bytes:
    return bundled("resources", "icons", f"{name}.svg").read_bytes()


def _icon(svg: bytes, sizes: tuple[int, ...]) -> QIcon:
    icon, renderer = QIcon(), QSvgRenderer(svg)
    for size in sizes:
        pixmap = QPixmap(size, size)
        pixmap.fill(Qt.GlobalColor.transparent)
        painter = QPainter(pixmap)
        renderer.render(painter)
        painter.end()
        icon.addPixmap(pixmap)
    return icon
