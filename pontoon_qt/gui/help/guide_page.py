"""A chapter of the guide, with pictures that fit the window."""

import re
from collections.abc import Iterator

from PySide6.QtCore import QEvent, QPoint, Qt, QUrl
from PySide6.QtGui import (
    QColor,
    QImage,
    QResizeEvent,
    QTextBlock,
    QTextBlockFormat,
    QTextCursor,
    QTextDocument,
    QTextTable,
)
from PySide6.QtWidgets import QTextBrowser, QWidget

from pontoon_qt.storage.paths import bundled

_PICTURE = re.compile(r"(?m)^!\[(.+)\]\((.+)\)$")
_MARGIN = 18
# Grey that is partly clear suits both light and dark themes.
_RULE = QColor("#60808080")


class GuidePage(QTextBrowser):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._markdown = ""
        self._pictures: dict[str, QImage] = {}

    def show_markdown(self, markdown: str) -> None:
        self._markdown = markdown
        self._pictures = {
            name: QImage(bundled("resources", "guide", name)) for _, name in _PICTURE.findall(markdown)
        }
        # Qt gives a picture's alt text to no screen reader, so it is a caption too.
        self.setMarkdown(_PICTURE.sub(r"\g<0>\n\n*\1*", markdown))
        self.document().setDocumentMargin(_MARGIN)
        self.document().setIndentWidth(1.5 * self.fontMetrics().height())
        self._space_out()
        self._underline_links()
        self._fit_pictures()
        self.moveCursor(QTextCursor.MoveOperation.Start)
        self.verticalScrollBar().setValue(0)

    def _blocks(self) -> Iterator[QTextBlock]:
        return map(self.document().findBlockByNumber, range(self.document().blockCount()))

    def _space_out(self) -> None:
        """Qt sets Markdown tightly, and takes no style sheet for it."""
        line = self.fontMetrics().height()
        for block in self._blocks():
            cursor, spacing = QTextCursor(block), QTextBlockFormat()
            if block.blockFormat().headingLevel():
                spacing.setTopMargin(line if block.blockNumber() else 0)
            spacing.setBottomMargin(0 if cursor.currentTable() else line / (5 if block.textList() else 2))
            cursor.mergeBlockFormat(spacing)
        for table in self.document().findChildren(QTextTable):
            look = table.format()
            look.setBorderCollapse(True)
            look.setBorder(1)
            look.setBorderBrush(_RULE)
            look.setCellPadding(line / 4)
            look.setTopMargin(line / 2)
            look.setBottomMargin(line / 2)
            table.setFormat(look)

    def _underline_links(self) -> None:
        """Colour alone does not show them to everyone."""
        for block in self._blocks():
            for piece in block.textFormats():
                if (look := piece.format).isAnchor():
                    cursor = QTextCursor(block)
                    cursor.setPosition(start := block.position() + piece.start)
                    cursor.setPosition(start + piece.length, QTextCursor.MoveMode.KeepAnchor)
                    look.setFontUnderline(True)
                    cursor.setCharFormat(look)

    def _fit_pictures(self) -> None:
        """Scaled here, since Qt would do it roughly."""
        room, ratio = max(self.viewport().width() - 2 * _MARGIN, 1), self.devicePixelRatioF()
        for name, picture in self._pictures.items():
            width = int(min(room, picture.width()) * ratio)
            fitted = picture.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation)
            fitted.setDevicePixelRatio(ratio)
            self.document().addResource(QTextDocument.ResourceType.ImageResource, QUrl(name), fitted)
        self.document().markContentsDirty(0, self.document().characterCount())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_pictures()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        # The links' colour and the spacing are fixed as the text is read.
        if event.type() in (QEvent.Type.PaletteChange, QEvent.Type.FontChange) and self._markdown:
            place = self.cursorForPosition(QPoint()).position()
            self.show_markdown(self._markdown)
            top = self.document().documentLayout().blockBoundingRect(self.document().findBlock(place)).top()
            self.verticalScrollBar().setValue(round(top) - _MARGIN)
