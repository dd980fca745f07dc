"""The colours of everything round the felt, and the size of all text."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication

_Role = QPalette.ColorRole
_TEXTS = (_Role.WindowText, _Role.Text, _Role.ButtonText)
_COLOURS = dict.fromkeys(_TEXTS, "#f1eee3") | {
    _Role.Base: "#2c3532",
    _Role.AlternateBase: "#343e3b",
    _Role.Light: "#3f4a47",
    _Role.PlaceholderText: "#a2a89e",
    _Role.Highlight: "#2e8a5a",
    _Role.HighlightedText: "#ffffff",
    _Role.Accent: "#3aa56d",
    _Role.Link: "#f2d184",
}
_text_scale = 1.0


def scaled(length: float = 1) -> float:
    """A length that holds text, given as it is at 100%."""
    return length * _text_scale


def apply_text_size(percent: int) -> None:
    global _text_scale
    factor, _text_scale = percent / 100 / _text_scale, percent / 100
    if factor != 1:
        # Late, so that the usual size costs a launch nothing.
        from pontoon_qt.gui.toolkit.large_text import scale_all

        scale_all(factor)


def apply_theme(own: bool) -> None:
    """The dark colours of the table's rail, or else the desktop's."""
    QApplication.styleHints().setColorScheme(Qt.ColorScheme.Dark if own else Qt.ColorScheme.Unknown)
    palette = QPalette(QColor("#333b39"), QColor("#161c1a")) if own else QPalette()
    if own:
        for role, colour in _COLOURS.items():
            palette.setColor(role, QColor(colour))
        for role in _TEXTS:
            palette.setColor(QPalette.ColorGroup.Disabled, role, QColor("#7d847d"))
    QApplication.setPalette(palette)
    # A style sheet keeps the colours that it first saw, until it is set again.
    for widget in QApplication.allWidgets():
        if sheet := widget.styleSheet():
            widget.setStyleSheet(sheet)
