"""The look that pages of figures and settings share."""

from PySide6.QtCore import QObject, Qt, Slot
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLabel, QWidget

from pontoon_qt.gui.toolkit.forms import apply_style

# A style sheet cannot size text in proportion to the player's own font.
_SCALES = {"figure": 2.4, "result": 1.7, "lead": 1.35, "heading": 1.1, "aside": 0.92}


def style_as_sheet(form: QWidget) -> None:
    """Style a loaded form's parts by their "role" properties."""
    for label in form.findChildren(QLabel):
        if scale := _SCALES.get(label.property("role")):
            font = label.font()
            font.setPointSizeF(font.pointSizeF() * scale)
            font.setBold(scale > 1)
            label.setFont(font)
    apply_style(form, "sheet")
    _ThemeFollower(form)


class _ThemeFollower(QObject):
    """A style sheet keeps the colours that it first saw, until it is set again."""

    def __init__(self, form: QWidget) -> None:
        super().__init__(form)
        self._form = form
        # Queued, because the palette changes after the signal.
        QGuiApplication.styleHints().colorSchemeChanged.connect(
            self._restyle, Qt.ConnectionType.QueuedConnection
        )

    @Slot()
    def _restyle(self) -> None:
        self._form.setStyleSheet(self._form.styleSheet())
