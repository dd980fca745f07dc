"""Text that is larger than usual: the application's font, and the sizes that forms give in numbers."""

import re

from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtGui import QFont, QFontInfo, QPixmapCache
from PySide6.QtWidgets import QApplication, QDialog, QDockWidget, QFrame, QScrollArea, QVBoxLayout, QWidget

from pontoon_qt.gui.toolkit.forms import room_on_screen

_POINTS = r"(?<=font-size:)\s*([\d.]+)pt"
# Qt's QWIDGETSIZE_MAX and QFont::SizeResolved, which PySide lacks.
_NO_LIMIT, _HAS_SIZE = 2**24 - 1, 0x2


def scale_all(factor: float) -> None:
    """Change the application's font, and everything that is open."""
    QPixmapCache.clear()
    widgets = QApplication.allWidgets()
    # A style sheet holds on to the font that it first saw.
    sheets = {widget: sheet for widget in widgets if (sheet := widget.styleSheet())}
    for widget in sheets:
        widget.setStyleSheet("")
    _scale_own_sizes(widgets, factor)
    QApplication.setFont(_larger(QApplication.font(), factor))
    for dock in (widget for widget in widgets if isinstance(widget, QDockWidget)):
        # Qt writes a dock's title in the font that it began with, unless the dock's differs from the application's.
        font = QFont()
        font.setStyleHint(QFont.StyleHint.SansSerif)
        dock.setFont(font)
    QApplication.sendPostedEvents(None, QEvent.Type.ApplicationFontChange)
    for widget, sheet in sheets.items():
        widget.setStyleSheet(_larger_sheet(sheet, factor))


def scale_form(form: QWidget, factor: float) -> None:
    """For a form that has just been loaded."""
    # A form within this one has been through here already.
    widgets = [widget for widget in (form, *form.findChildren(QWidget)) if not widget.property("scaled")]
    _scale_own_sizes(widgets, factor)
    for widget in widgets:
        widget.setProperty("scaled", True)
        if sheet := widget.styleSheet():
            widget.setStyleSheet(_larger_sheet(sheet, factor))
    if isinstance(form, QDialog):
        form.resize(form.size() * factor)


def _scale_own_sizes(widgets: list[QWidget], factor: float) -> None:
    fonts = {
        widget: widget.font() for widget in widgets if widget.testAttribute(Qt.WidgetAttribute.WA_SetFont)
    }
    for widget, font in fonts.items():
        if font.resolveMask() & _HAS_SIZE:
            widget.setFont(_larger(font, factor))
    for widget in widgets:
        # The table makes do with the room that it has, so the main window's least size stays.
        if isinstance(widget.window(), QDialog) and not widget.isWindow():
            least, most = widget.minimumSize(), (widget.maximumWidth(), widget.maximumHeight())
            widget.setMaximumSize(*(side if side == _NO_LIMIT else round(side * factor) for side in most))
            widget.setMinimumSize(least * factor)
    for widget in widgets:
        if isinstance(widget, QDialog) and not widget.findChild(
            _Overflow, options=Qt.FindChildOption.FindDirectChildrenOnly
        ):
            _Overflow(widget)


def _larger(font: QFont, factor: float) -> QFont:
    points = font.pointSizeF() if font.pointSizeF() > 0 else QFontInfo(font).pointSizeF()
    font.setPointSizeF(points * factor)
    return font


def _larger_sheet(sheet: str, factor: float) -> str:
    return re.sub(_POINTS, lambda size: f" {float(size[1]) * factor:g}pt", sheet)


class _Overflow(QObject):
    """A dialog grows to hold what is put in it, and scrolls if the screen has no room for that."""

    def __init__(self, dialog: QDialog) -> None:
        super().__init__(dialog)
        self._page: QWidget | None = None
        dialog.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if isinstance(watched, QDialog) and kind in (QEvent.Type.Show, QEvent.Type.LayoutRequest):
            self._make_room(watched)
        elif self._page and watched is self._page and kind in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            self._page.setMinimumHeight(_least_size(self._page).height())
        return False

    def _make_room(self, dialog: QDialog) -> None:
        room, needed = room_on_screen(dialog), _least_size(dialog)
        if needed.boundedTo(room) != needed and (layout := dialog.layout()):
            dialog.removeEventFilter(self)
            self._page = QWidget(dialog)
            self._page.setLayout(layout)
            self._page.installEventFilter(self)
            scroller = QScrollArea(dialog, widgetResizable=True)
            scroller.setFrameShape(QFrame.Shape.NoFrame)
            scroller.setObjectName("overflow")
            scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            scroller.setWidget(self._page)
            outer = QVBoxLayout(dialog)
            outer.setContentsMargins(0, 0, 0, 0)
            outer.addWidget(scroller)
            scroller.show()
            outer.activate()
        if dialog.size().expandedTo(needed) != dialog.size() or self._page:
            dialog.resize(dialog.size().expandedTo(needed).boundedTo(room))


def _least_size(widget: QWidget) -> QSize:
    """Qt's own takes no account of wrapped lines."""
    size, layout = widget.minimumSizeHint(), widget.layout()
    if layout and layout.hasHeightForWidth():
        size.setHeight(
            max(size.height(), layout.totalMinimumHeightForWidth(max(widget.width(), size.width())))
        )
    return size
