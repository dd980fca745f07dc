"""The icon and the version, in the form that each system wants."""

import struct
import sys
from pathlib import Path

from mac_libraries import LEAST_MACOS
from PySide6.QtCore import QBuffer, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QImageWriter, QPainter
from PySide6.QtSvg import QSvgRenderer

from pontoon_qt import __version__

ICON = Path(__file__).resolve().parents[1] / "icons" / "pontoon.svg"
ICON_SIZES = (16, 24, 32, 48, 64, 128, 256)
_ICNS_TYPES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}

MAC_PROPERTIES = {
    # Or the system takes the app for English, in its own dialogs and in the locale that it tells Qt.
    "CFBundleAllowMixedLocalizations": True,
    "CFBundleExecutable": "pontoon",
    "CFBundleIdentifier": "pontoon-qt.Pontoon",
    "CFBundleShortVersionString": __version__,
    "CFBundleVersion": __version__,
    "LSApplicationCategoryType": "public.app-category.card-games",
    "LSMinimumSystemVersion": LEAST_MACOS,
    "CFBundleDocumentTypes": [
        {
            "CFBundleTypeName": "Pack file",
            "CFBundleTypeRole": "Viewer",
            "LSHandlerRank": "Alternate",
            "LSItemContentTypes": ["public.plain-text", "public.comma-separated-values-text"],
        }
    ],
}


def png(size: int) -> bytes:
    image = QImage(size, size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(ICON)).render(painter)
    return _encoded(image, b"png")


def installer_picture() -> bytes:
    """The icon on green cloth, at twice the size of the installer's side panel."""
    image = QImage(328, 628, QImage.Format.Format_RGB32)
    image.fill(QColor("#0f4a30"))
    with QPainter(image) as painter:
        QSvgRenderer(str(ICON)).render(painter, QRectF(44, 110, 240, 240))
    return _encoded(image, b"bmp")


def _encoded(image: QImage, form: bytes) -> bytes:
    buffer = QBuffer()
    QImageWriter(buffer, form).write(image)
    return bytes(buffer.data().data())


def ico() -> bytes:
    """Qt's own writers of this format and the next hold one size only."""
    images = [png(size) for size in ICON_SIZES]
    header, offset = struct.pack("<3H", 0, 1, len(images)), 6 + 16 * len(images)
    for size, image in zip(ICON_SIZES, images, strict=True):
        header += struct.pack("<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(image), offset)
        offset += len(image)
    return header + b"".join(images)


def icns() -> bytes:
    def block(kind: bytes, data: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(data)) + data

    return block(b"icns", b"".join(block(kind, png(size)) for kind, size in _ICNS_TYPES.items()))


def program_icon(folder: Path) -> str | None:
    """Write the icon that goes into the program. A Linux program holds none."""
    if not (form := {"win32": ico, "darwin": icns}.get(sys.platform)):
        return None
    path = folder / f"pontoon.{form.__name__}"
    path.write_bytes(form())
    return str(path)


def windows_version(program: str) -> object:
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, __version__.split(".")[:3]), 0)
    strings = {
        "FileDescription": "Pontoon",
        "FileVersion": __version__,
        "OriginalFilename": f"{program}.exe",
        "ProductName": "Pontoon",
        "ProductVersion": __version__,
    }
    # British English, in Unicode.
    table = info.StringTable("080904B0", [info.StringStruct(*pair) for pair in strings.items()])
    language = info.VarStruct("Translation", [0x0809, 0x04B0])
    return info.VSVersionInfo(
        info.FixedFileInfo(numbers, numbers), [info.StringFileInfo([table]), info.VarFileInfo([language])]
    )
