"""A document on one page of paper, or in a PDF."""

from collections.abc import Callable, Iterable

from PySide6 import QtGui
from PySide6.QtCore import QBuffer, QLocale
from PySide6.QtGui import QFont, QPainter
from PySide6.QtWidgets import QWidget

from pontoon_qt.model.errors import PontoonError
from pontoon_qt.model.sentences import say

Draw = Callable[["QtGui.QPagedPaintDevice"], None]
_MARGIN = 0.07
# By Unicode's CLDR. Qt knows a locale's units, but not its paper.
_USES_LETTER = ("BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE")


def document_of(html: str) -> "QtGui.QTextDocument":
    font = QFont()
    font.setPixelSize(13)
    document = QtGui.QTextDocument()
    document.setDefaultFont(font)
    document.setUseDesignMetrics(True)
    document.setHtml(html)
    return document


def fill_page(
    page: "QtGui.QPagedPaintDevice", document: "QtGui.QTextDocument", widths: Iterable[int]
) -> None:
    """Laid out at whichever of the `widths` lets it be largest."""
    painter = QPainter()
    if not painter.begin(page):
        raise PontoonError(say("The printer did not take the page."))
    margin = _MARGIN * min(page.width(), page.height())

    def scale_at(width: int) -> float:
        document.setTextWidth(width)
        size = document.size()
        return min((page.width() - 2 * margin) / size.width(), (page.height() - 2 * margin) / size.height())

    scale = scale_at(max(widths, key=scale_at))
    painter.translate((page.width() - scale * document.size().width()) / 2, margin)
    painter.scale(scale, scale)
    document.drawContents(painter)
    painter.end()


def as_pdf(title: str, draw: Draw) -> bytes:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QtGui.QPdfWriter(buffer)
    writer.setTitle(title)
    sizes, home = QtGui.QPageSize.PageSizeId, QLocale.territoryToCode(QLocale.system().territory())
    writer.setPageSize(QtGui.QPageSize(sizes.Letter if home in _USES_LETTER else sizes.A4))
    draw(writer)
    return bytes(buffer.data().data())


def offer_to_print(parent: QWidget, draw: Draw) -> None:
    # Slow to load, and seldom wanted.
    from PySide6.QtPrintSupport import QPrintDialog, QPrinter

    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    dialog = QPrintDialog(printer, parent)
    accepted = dialog.exec()
    dialog.setParent(None)
    if accepted:
        draw(printer)
